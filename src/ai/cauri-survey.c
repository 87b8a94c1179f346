/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-survey.h"

#include <glib.h>
#include <string.h>

/* All pairs of posts are compared, a block of posts at a time. These are the compiler's portable
 * vectors: a comparison gives all ones or all zeros in each lane. */
enum
{
  BLOCK = 16,
  MAX_BLOCKS = (CAURI_MAX_POSTS + BLOCK - 1) / BLOCK,
  PURSUIT_RANGE = 24,
};

typedef uint8_t Block __attribute__ ((vector_size (BLOCK)));

/* One number for each post. */
typedef union
{
  Block blocks[MAX_BLOCKS];
  uint8_t posts[MAX_BLOCKS * BLOCK];
} Column;

typedef struct
{
  Column ring;
  Column side;
  Column out;   /* all ones for a post that is not the base */
  Column limit; /* how far it can go on the track */
  Column gap;
  Column pursuit;
  uint64_t barring; /* a bit for each post */
  int n_blocks;
  uint8_t lap;
} Sheet;

static void
gather_posts (CauriSurvey *restrict self,
              Sheet *restrict sheet,
              const CauriTerrain *terrain,
              const CauriState *state)
{
  const CauriRules *rules = &terrain->rules;
  float per_step = 1.0F / (float) rules->last_step;
  int n_posts = 0;

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    {
      const CauriCell *cells = state->pawns.cells[colour];
      uint64_t packed = ~UINT64_C (0);

      for (int pawn = CAURI_MAX_PAWNS - 1; pawn >= 0; pawn--)
        packed = packed << 8 | cells[pawn];

      self->wait[colour] = colour - state->turn + (colour < state->turn ? rules->n_seats : 0);
      self->in_base[colour] =
        (cauri_cells_match (packed, CAURI_CELL_BASE) >> 7) * UINT64_C (0x0101010101010101) >> 56;

      /* Each pawn is written down, but kept only if it is the first of a post. */
      for (int pawn = 0; pawn < rules->n_pawns; pawn++)
        {
          CauriSpot spot = terrain->spots[colour][cells[pawn]];
          int footing = rules->footing[colour][cells[pawn]];
          uint64_t alike = cauri_cells_match (packed, cells[pawn]);
          bool shares = (footing != 0) & (state->crowd[footing] > 1);
          bool paired = (alike & (alike - 1)) != 0;
          int company = paired * CAURI_COMPANY_OWN + (shares & !paired) * CAURI_COMPANY_MIXED;
          int stance = terrain->stances[spot.ground][company];
          bool kept = (spot.ring != 0) & (__builtin_ctzll (alike) / 8 == pawn);

          self->posts[n_posts] =
            (CauriPost){ spot, colour, company, stance, 0, (float) spot.step * per_step };
          sheet->ring.posts[n_posts] = spot.ring;
          sheet->side.posts[n_posts] = rules->side[colour];
          sheet->out.posts[n_posts] = -(kept & (cells[pawn] != CAURI_CELL_BASE));
          sheet->limit.posts[n_posts] = spot.room;
          sheet->barring |= (uint64_t) (kept & (stance >= CAURI_STANCE_BARS_ENEMIES)) << n_posts;
          n_posts += kept;
        }
    }

  self->n_posts = n_posts;
  sheet->n_blocks = (n_posts + BLOCK - 1) / BLOCK;
}

static inline Block
spread (uint8_t value)
{
  return (Block){ 0 } + value;
}

static inline Block
measure (Block from, Block to, uint8_t lap)
{
  return to - from + ((Block) (to < from) & lap);
}

/* Cuts each post's way short at the nearest post that bars it. */
static void
find_gaps (const CauriSurvey *self, Sheet *sheet)
{
  for (uint64_t barring = sheet->barring; barring != 0; barring &= barring - 1)
    {
      int bar = __builtin_ctzll (barring);
      uint8_t bars_all = -!!(self->posts[bar].stance & CAURI_STANCE_BARS_OWN);

      for (int i = 0; i < sheet->n_blocks; i++)
        {
          Block distance =
            measure (sheet->ring.blocks[i], spread (sheet->ring.posts[bar]), sheet->lap);
          Block barred = ((Block) (sheet->side.blocks[i] != sheet->side.posts[bar]) | bars_all) &
                         (Block) (distance != 0) & (Block) (distance <= sheet->limit.blocks[i]) &
                         (Block) (distance <= PURSUIT_RANGE);

          sheet->limit.blocks[i] = (distance & barred) | (sheet->limit.blocks[i] & ~barred);
          sheet->gap.blocks[i] = (distance & barred) | (sheet->gap.blocks[i] & ~barred);
        }
    }
}

/* A bit for each lane of @mask that is set. */
static inline uint64_t
to_bits (Block mask)
{
  uint64_t halves[2];
  uint64_t bits = 0;

  memcpy (halves, &mask, sizeof halves);
  for (int i = 0; i < 2; i++)
    bits |= ((GUINT64_FROM_LE (halves[i]) & 0x8040201008040201U) * 0x0101010101010101U >> 56)
            << 8 * i;

  return bits;
}

/* Adds @chaser to the pursuit of the enemies ahead of it in one block, and returns a bit for each
 * of them that is within @horizon. */
static inline uint64_t
look_ahead (Sheet *sheet, int chaser, int block, uint8_t horizon)
{
  Block distance =
    measure (spread (sheet->ring.posts[chaser]), sheet->ring.blocks[block], sheet->lap);
  Block ahead = (Block) (sheet->side.blocks[block] != sheet->side.posts[chaser]) &
                sheet->out.blocks[block] & (Block) (distance - 1 < sheet->limit.posts[chaser]);
  Block pursuit = sheet->pursuit.blocks[block] +
                  ((PURSUIT_RANGE + 1 - distance) & ahead & (Block) (distance <= PURSUIT_RANGE));

  /* A sum that has overflowed is less than what it was. */
  sheet->pursuit.blocks[block] = pursuit | (Block) (pursuit < sheet->pursuit.blocks[block]);

  return to_bits (ahead & (Block) (distance <= horizon));
}

/* The chances of a colour's hits, from the track and from the base. */
typedef struct
{
  const float *chances[2];
  float tries;
} Threat;

static inline CauriChase
follow_chase (CauriSurvey *self, const Threat *threats, int lap, int from, int to)
{
  const CauriPost *chaser = &self->posts[from];
  const Threat *threat = &threats[chaser->colour];
  CauriPost *quarry = &self->posts[to];
  int distance =
    quarry->spot.ring - chaser->spot.ring + (quarry->spot.ring < chaser->spot.ring) * lap;
  bool first = self->wait[chaser->colour] < self->wait[quarry->colour];
  float chance = threat->chances[chaser->spot.ground == CAURI_GROUND_BASE][distance] *
                 threat->tries * (float) (quarry->stance & CAURI_STANCE_EXPOSED);

  quarry->risk[first] += chance;

  return (CauriChase){ from, to, distance, first, chance };
}

/* Several chasers share a word of bits, since the end of each word costs a wrong guess. */
static void
find_chases (CauriSurvey *self, Sheet *sheet, const Threat *threats, uint8_t horizon)
{
  enum
  {
    GROUP = 64 / BLOCK
  };
  int n_chases = 0;

  for (int block = 0; block < sheet->n_blocks; block++)
    {
      uint64_t words[CAURI_MAX_POSTS / GROUP] = { 0 };

      for (int chaser = 0; chaser < self->n_posts; chaser++)
        words[chaser / GROUP] |= look_ahead (sheet, chaser, block, horizon)
                                 << chaser % GROUP * BLOCK;

      for (int first = 0; first < self->n_posts; first += GROUP)
        for (uint64_t bits = words[first / GROUP]; bits != 0; bits &= bits - 1)
          {
            int bit = __builtin_ctzll (bits);

            self->chases[n_chases++] = follow_chase (self, threats, sheet->lap, first + bit / BLOCK,
                                                     block * BLOCK + bit % BLOCK);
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
  Threat threats[CAURI_MAX_SEATS];
  CauriReach card_reach;
  Sheet sheet;

  for (int i = 0; i < MAX_BLOCKS; i++)
    sheet.ring.blocks[i] = sheet.side.blocks[i] = sheet.out.blocks[i] = sheet.limit.blocks[i] =
      sheet.gap.blocks[i] = sheet.pursuit.blocks[i] = spread (0);
  sheet.barring = 0;
  sheet.lap = rules->track_length;

  gather_posts (self, &sheet, terrain, state);

  if (rules->uses_cards)
    {
      self->unseen = cauri_terrain_count_unseen (terrain, state, hand, &card_reach);
      reach = &card_reach;
    }

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    threats[colour] = (Threat){
      { reach->chances[CAURI_RUNNER_OUT + (self->in_base[colour] == 0)],
        reach->chances[CAURI_RUNNER_IN_BASE] },
      rules->uses_cards ? count_tries (state, colour) : 1,
    };

  find_gaps (self, &sheet);
  find_chases (self, &sheet, threats, terrain->horizon);

  for (int i = 0; i < self->n_posts; i++)
    {
      self->posts[i].gap = sheet.gap.posts[i];
      self->posts[i].pursuit = (float) sheet.pursuit.posts[i] * (1.0F / PURSUIT_RANGE);
    }
}
