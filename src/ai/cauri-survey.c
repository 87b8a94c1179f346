/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-survey.h"

#include <glib.h>

enum
{
  SORT_BLOCK = 8 /* keys are compared so many at a time, which the compiler makes one instruction */
};

G_STATIC_ASSERT (CAURI_MAX_POSTS % SORT_BLOCK == 0);

void
cauri_count_unseen (const CauriState *state, const CauriHand *hand, uint8_t *unseen)
{
  for (int card = 0; card < CAURI_N_CARDS; card++)
    unseen[card] = MAX (state->rules->deck[card] - state->cards.discards[card], 0);

  for (int i = 0; i < hand->n_cards; i++)
    unseen[hand->cards[i]] -= unseen[hand->cards[i]] > 0;
}

/* Adds the posts of @colour to the @n_posts in @posts, and returns how many there are then. */
static int
gather_posts (const CauriTerrain *terrain,
              const CauriState *state,
              CauriSeat colour,
              CauriPost *posts,
              int n_posts)
{
  const CauriRules *rules = &terrain->rules;
  const CauriCell *cells = state->pawns.cells[colour];
  float per_step = 1.0F / (float) rules->last_step;

  for (int pawn = 0; pawn < rules->n_pawns; pawn++)
    {
      CauriSpot spot = terrain->spots[colour][cells[pawn]];
      int footing = rules->footing[colour][cells[pawn]];
      int alike = 0;
      int company;

      for (int other = 0; other < CAURI_MAX_PAWNS; other++)
        alike |= (cells[other] == cells[pawn]) << other;

      company = footing && state->crowd[footing] > 1 ? CAURI_COMPANY_MIXED : CAURI_COMPANY_ALONE;
      company = alike != 1 << pawn ? CAURI_COMPANY_OWN : company;
      posts[n_posts] = (CauriPost){
        .spot = spot,
        .colour = colour,
        .company = company,
        .stance = terrain->stances[spot.ground][company],
        .progress = (float) spot.step * per_step,
      };
      n_posts += (spot.ring != 0) & ((alike & ((1 << pawn) - 1)) == 0);
    }

  return n_posts;
}

/* Sorts by counting the smaller keys, which takes no branch that could be guessed wrong. Ties go
 * by colour and ground, so that the order of a colour's pawns does not matter. */
static void
sort_posts (CauriSurvey *self, const CauriPost *posts)
{
  int16_t keys[CAURI_MAX_POSTS] = { 0 };

  for (int i = 0; i < self->n_posts; i++)
    keys[i] = (int16_t) (posts[i].spot.ring << 7 | posts[i].spot.ground << 4 |
                         posts[i].colour << 1 | (posts[i].spot.room == 0));

  for (int first = 0; first < self->n_posts; first += SORT_BLOCK)
    {
      int16_t ranks[SORT_BLOCK] = { 0 };

      for (int other = 0; other < self->n_posts; other++)
        for (int i = 0; i < SORT_BLOCK; i++)
          ranks[i] = (int16_t) (ranks[i] + (keys[other] < keys[first + i]));

      for (int i = 0; i < MIN (SORT_BLOCK, self->n_posts - first); i++)
        self->posts[ranks[i]] = posts[first + i];
    }
}

/* Follows the track from one post until something bars the way. @tries scales @chances. */
static void
look_ahead (
  CauriSurvey *self, const CauriTerrain *terrain, int from, const float *chances, float tries)
{
  const CauriRules *rules = &terrain->rules;
  CauriPost *chaser = &self->posts[from];
  int limit = MIN (chaser->spot.room, terrain->horizon);
  int side = rules->side[chaser->colour];
  int wait = self->wait[chaser->colour];
  int origin = chaser->spot.ring;
  int n_chases = self->n_chases;
  float fading = 1.0F / (float) (terrain->horizon + 1);

  for (int to = from + 1;; to++)
    {
      CauriPost *quarry;
      int distance;
      bool enemy;
      bool first;
      float chance;

      if (to == self->n_posts)
        {
          to = 0;
          origin -= rules->track_length;
        }

      quarry = &self->posts[to];
      distance = quarry->spot.ring - origin;
      if (distance > limit)
        break;

      enemy = (rules->side[quarry->colour] != side) & (distance > 0) &
              (quarry->spot.ground != CAURI_GROUND_BASE);
      first = wait < self->wait[quarry->colour];
      chance = chances[distance] * tries * (float) (enemy & quarry->stance & CAURI_STANCE_EXPOSED);

      quarry->risk[first] += chance;
      quarry->pursuit += (float) enemy * (1 - (float) distance * fading);
      self->chases[n_chases] = (CauriChase){ from, to, distance, first, chance };
      n_chases += enemy & (distance <= CAURI_NEAR);

      if (distance > 0 &&
          quarry->stance & (enemy ? CAURI_STANCE_BARS_ENEMIES : CAURI_STANCE_BARS_OWN))
        {
          chaser->gap = distance;
          break;
        }
    }

  self->n_chases = n_chases;
}

/* How many cards' worth of chances a colour has. More cards are partly the same ones again, and
 * even an empty hand is dealt anew. */
static float
count_tries (const CauriState *state, CauriSeat colour)
{
  static const float tries[CAURI_MAX_HAND + 1] = { 0.5F, 1, 1.8F, 2.5F, 3.1F, 3.6F, 4 };

  return state->phase == CAURI_PHASE_DEAL ? tries[3] : tries[state->cards.hands[colour].n_cards];
}

void
cauri_survey_init (CauriSurvey *self,
                   const CauriTerrain *terrain,
                   const CauriState *state,
                   const CauriHand *hand)
{
  const CauriRules *rules = &terrain->rules;
  const CauriReach *reach = &terrain->reach;
  CauriPost posts[CAURI_MAX_POSTS];
  CauriReach card_reach;

  self->n_posts = 0;
  self->n_chases = 0;
  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    {
      self->wait[colour] = colour - state->turn + (colour < state->turn ? rules->n_seats : 0);
      self->in_base[colour] = cauri_state_count (state, colour, CAURI_CELL_BASE);
      self->n_posts = gather_posts (terrain, state, colour, posts, self->n_posts);
    }
  sort_posts (self, posts);

  if (rules->uses_cards)
    {
      uint8_t unseen[CAURI_N_CARDS];

      cauri_count_unseen (state, hand, unseen);
      cauri_terrain_get_card_reach (terrain, unseen, &card_reach);
      reach = &card_reach;
    }

  for (int i = 0; i < self->n_posts; i++)
    {
      const CauriPost *post = &self->posts[i];
      CauriRunner runner = self->in_base[post->colour] ? CAURI_RUNNER_OUT : CAURI_RUNNER_ALL_OUT;

      runner = post->spot.ground == CAURI_GROUND_BASE ? CAURI_RUNNER_IN_BASE : runner;
      look_ahead (self, terrain, i, reach->chances[runner],
                  rules->uses_cards ? count_tries (state, post->colour) : 1);
    }
}
