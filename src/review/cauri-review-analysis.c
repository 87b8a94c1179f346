/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The walk through a record that makes its review. The evaluator is only ever shown views. */

#include "cauri-review-private.h"

#include "ai/analysis/cauri-ranking.h"
#include "ai/cauri-random.h"

/* Between the best and the worst move of a real decision. */
#define LEAST_STAKE 0.001F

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
} Analysis;

static CauriChances
rate_as (const Analysis *analysis, const CauriState *state, CauriSeat seat)
{
  CauriView view;

  cauri_view_init (&view, state, seat);

  return cauri_evaluator_rate (analysis->evaluator, &view);
}

/* With cards each seat sees other chances, and this is the mean of those that may be shown. */
static CauriChances
rate (const Analysis *analysis, const CauriState *state)
{
  const CauriRules *rules = analysis->rules;
  CauriSeat viewer = analysis->review->viewer;
  CauriChances mean = { 0 };

  if (state->n_places > 0)
    {
      mean.sides[state->places[0]] = 1;
      return mean;
    }

  if (!rules->uses_cards || viewer != CAURI_NO_SEAT)
    return rate_as (analysis, state, MAX (viewer, 0));

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    {
      CauriChances chances = rate_as (analysis, state, seat);

      for (int side = 0; side < rules->n_sides; side++)
        mean.sides[side] += chances.sides[side] / (float) rules->n_seats;
    }

  return mean;
}

static void
weigh_throw (const Analysis *analysis,
             const CauriState *before,
             const CauriStep *step,
             CauriReviewStep *found)
{
  CauriView view;
  CauriChances luck;

  cauri_view_init (&view, before, step->seat);
  luck = cauri_evaluator_rate_luck (analysis->evaluator, &view, &step->thrown);
  found->luck[step->seat] = luck.sides[analysis->rules->side[step->seat]];
}

/* Adds @weight times what each seat makes of its hand in @dealt. */
static void
add_hands (const Analysis *analysis, const CauriState *dealt, float weight, float *luck)
{
  for (CauriSeat seat = 0; seat < analysis->rules->n_seats; seat++)
    if (cauri_review_shows_seat (analysis->review, seat) && !(dealt->dropped & 1U << seat))
      luck[seat] += weight * rate_as (analysis, dealt, seat).sides[analysis->rules->side[seat]];
}

static void
weigh_deal (const Analysis *analysis,
            const CauriState *before,
            const CauriState *after,
            CauriReviewStep *found)
{
  CauriRandom random = cauri_random_new (0, before->cards.n_deals);

  add_hands (analysis, after, 1, found->luck);
  for (int i = 0; i < OTHER_DEALS; i++)
    {
      /* Before a deal every card has been shown, so this state holds no secret. */
      CauriState other = *before;

      cauri_deal (&other, cauri_random_draw, &random, NULL);
      add_hands (analysis, &other, -1.0F / OTHER_DEALS, found->luck);
    }
}

static void
judge_move (const Analysis *analysis,
            const CauriState *before,
            const CauriStep *step,
            CauriReviewStep *found)
{
  g_autoptr (GArray) ranking = NULL;
  CauriView view;

  if (!cauri_review_shows_seat (analysis->review, step->seat))
    return;

  cauri_view_init (&view, before, step->seat);
  ranking = cauri_ranking_new (analysis->evaluator, &view, analysis->scratch);
  if (cauri_ranking_get_loss (ranking, (int) ranking->len - 1) < LEAST_STAKE)
    return;

  found->judged = true;
  found->loss = cauri_ranking_get_loss (ranking, cauri_ranking_find (ranking, &view, &step->move));
  found->grade = cauri_grade_from_loss (analysis->rules, found->loss);
  found->best = found->loss > 0 ? cauri_ranking_get (ranking, 0)->move : step->move;
}

static void
add_error (CauriErrors *errors, float loss)
{
  errors->n_decisions++;
  errors->loss += loss;
}

static void
book_step (CauriReview *self, const CauriStep *step, const CauriReviewStep *found)
{
  CauriReviewSeat *mover = &self->seats[step->seat];

  for (CauriSeat seat = 0; seat < CAURI_MAX_SEATS; seat++)
    self->seats[seat].luck += found->luck[seat];

  if (!found->judged)
    return;

  mover->n_graded[found->grade]++;
  add_error (&mover->all, found->loss);
  if (step->by_person)
    add_error (&mover->by_person, found->loss);
}

static void
analyse_step (const Analysis *analysis, CauriReplay *replay)
{
  CauriReviewStep *found = &analysis->review->steps[replay->n_steps];
  CauriState before = replay->state;
  const CauriStep *step = cauri_replay_next (replay, NULL);

  if (step->kind == CAURI_STEP_THROW)
    weigh_throw (analysis, &before, step, found);
  else if (step->kind == CAURI_STEP_DEAL)
    weigh_deal (analysis, &before, &replay->state, found);
  else
    judge_move (analysis, &before, step, found);

  found->chances = rate (analysis, &replay->state);
  book_step (analysis->review, step, found);
}

gboolean
cauri_review_analyse (CauriReview *self,
                      GCancellable *cancellable,
                      CauriProgressFunc progress,
                      gpointer user_data)
{
  const CauriRules *rules = cauri_record_get_rules (self->record);
  guint n_steps = cauri_record_get_n_steps (self->record);
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new (rules);
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  Analysis analysis = { self, rules, evaluator, scratch };
  CauriReplay replay;

  cauri_replay_init (&replay, self->record, 0);
  self->opening = rate (&analysis, &replay.state);

  while (replay.n_steps < n_steps && !g_cancellable_is_cancelled (cancellable))
    {
      analyse_step (&analysis, &replay);
      if (progress != NULL)
        progress ((double) replay.n_steps / n_steps, user_data);
    }

  return !g_cancellable_is_cancelled (cancellable);
}
