/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walk through a record that finds its chances, its luck and its decisions. The evaluator is
 * only ever shown views. */

#include "cauri-review-private.h"

#include "ai/cauri-random.h"

enum
{
  OTHER_DEALS = 32, /* that a deal is compared with to judge its luck */
};

typedef struct
{
  CauriReview *review;
  const CauriRules *rules;
  CauriEvaluator *evaluator;
  CauriMoveList *scratch;
  GArray *by_computers; /* their decisions */
} Survey;

static CauriChances
rate_as (const Survey *survey, const CauriState *state, CauriSeat seat)
{
  CauriView view;

  cauri_view_init (&view, state, seat);

  return cauri_evaluator_rate (survey->evaluator, &view);
}

/* With cards each seat sees other chances, and this is the mean of those that may be shown. */
static CauriChances
rate (const Survey *survey, const CauriState *state)
{
  const CauriRules *rules = survey->rules;
  CauriSeat viewer = survey->review->viewer;
  CauriChances mean = { 0 };

  if (state->n_places > 0)
    {
      mean.sides[state->places[0]] = 1;
      return mean;
    }

  if (!rules->uses_cards || viewer != CAURI_NO_SEAT)
    return rate_as (survey, state, MAX (viewer, 0));

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    {
      CauriChances chances = rate_as (survey, state, seat);

      for (int side = 0; side < rules->n_sides; side++)
        mean.sides[side] += chances.sides[side] / (float) rules->n_seats;
    }

  return mean;
}

static void
weigh_throw (const Survey *survey,
             const CauriState *before,
             const CauriStep *step,
             CauriReviewStep *found)
{
  CauriView view;
  CauriChances luck;

  cauri_view_init (&view, before, step->seat);
  luck = cauri_evaluator_rate_luck (survey->evaluator, &view, &step->thrown);
  found->luck[step->seat] = luck.sides[survey->rules->side[step->seat]];
}

/* Adds @weight times what each seat makes of its hand in @dealt. */
static void
add_hands (const Survey *survey, const CauriState *dealt, float weight, float *luck)
{
  for (CauriSeat seat = 0; seat < survey->rules->n_seats; seat++)
    if (cauri_review_shows_seat (survey->review, seat) && !(dealt->dropped & 1U << seat))
      luck[seat] += weight * rate_as (survey, dealt, seat).sides[survey->rules->side[seat]];
}

static void
weigh_deal (const Survey *survey,
            const CauriState *before,
            const CauriState *after,
            CauriReviewStep *found)
{
  CauriRandom random = cauri_random_new (0, before->cards.n_deals);

  add_hands (survey, after, 1, found->luck);
  for (int i = 0; i < OTHER_DEALS; i++)
    {
      /* Before a deal every card has been shown, so this state holds no secret. */
      CauriState other = *before;

      cauri_deal (&other, cauri_random_draw, &random, NULL);
      add_hands (survey, &other, -1.0F / OTHER_DEALS, found->luck);
    }
}

static void
note_decision (const Survey *survey, const CauriState *before, const CauriStep *step, guint index)
{
  CauriReview *review = survey->review;

  review->steps[index].pending =
    cauri_review_shows_seat (review, step->seat) && cauri_list_moves (before, survey->scratch) > 1;
  if (review->steps[index].pending)
    g_array_append_val (step->by_person ? review->decisions : survey->by_computers, index);
}

static void
survey_step (const Survey *survey, CauriReplay *replay)
{
  CauriReviewStep *found = &survey->review->steps[replay->n_steps];
  CauriState before = replay->state;
  const CauriStep *step = cauri_replay_next (replay, NULL);

  if (step->kind == CAURI_STEP_THROW)
    weigh_throw (survey, &before, step, found);
  else if (step->kind == CAURI_STEP_DEAL)
    weigh_deal (survey, &before, &replay->state, found);
  else
    note_decision (survey, &before, step, replay->n_steps - 1);

  found->chances = rate (survey, &replay->state);
  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    survey->review->seats[seat].luck += found->luck[seat];
}

gboolean
cauri_review_survey (CauriReview *self, GCancellable *cancellable)
{
  const CauriRules *rules = cauri_record_get_rules (self->record);
  guint n_steps = cauri_record_get_n_steps (self->record);
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (rules);
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  g_autoptr (GArray) by_computers = g_array_new (FALSE, FALSE, sizeof (guint));
  Survey survey = { self, rules, evaluator, scratch, by_computers };
  CauriReplay replay;

  cauri_replay_init (&replay, self->record, 0);
  self->opening = rate (&survey, &replay.state);

  while (replay.n_steps < n_steps && !g_cancellable_is_cancelled (cancellable))
    survey_step (&survey, &replay);

  self->n_by_people = self->decisions->len;
  g_array_append_vals (self->decisions, by_computers->data, by_computers->len);

  return !g_cancellable_is_cancelled (cancellable);
}
