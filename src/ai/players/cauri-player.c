/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-player.h"

#include <glib/gi18n-lib.h>

#include "ai/analysis/cauri-analysis.h"
#include "cauri-decision.h"

enum
{
  PATIENCE = 32 /* one time in so many, a throw that would be declined is played */
};

struct _CauriPlayer
{
  const char *id;
  const char *label;
  gboolean offered;
  int (*choose) (CauriDecision *decision);
  gboolean needs_net; /* and plays as `steady` in a game that has none */
};

static int
choose_at_random (CauriDecision *decision)
{
  return (int) cauri_random_draw ((unsigned) decision->moves->n_moves, &decision->random);
}

static int
choose_by_analysis (CauriDecision *decision, CauriDepth depth, int n_threads)
{
  CauriInquiry inquiry = { depth, cauri_random_next (&decision->random), n_threads,
                           decision->cancellable };
  g_autoptr (CauriAnalysis) analysis =
    cauri_analysis_new (decision->view, decision->moves, &inquiry);

  return cauri_analysis_get (analysis, 0)->index;
}

static int
choose_as_strong (CauriDecision *decision)
{
  return choose_by_analysis (decision, CAURI_DEPTH_STRONG, 1);
}

static int
choose_as_expert (CauriDecision *decision)
{
  return choose_by_analysis (decision, CAURI_DEPTH_EXPERT, decision->n_threads);
}

static const CauriPlayer players[] = {
  { "random", NC_ ("computer level", "Random"), TRUE, choose_at_random },
  { "beginner", NC_ ("computer level", "Beginner"), TRUE, cauri_beginner_choose },
  { "greedy", NC_ ("computer level", "Greedy"), FALSE, cauri_greedy_choose },
  { "steady", NC_ ("computer level", "Steady"), TRUE, cauri_steady_choose },
  { "strong", NC_ ("computer level", "Strong"), TRUE, choose_as_strong, TRUE },
  { "expert", NC_ ("computer level", "Expert"), TRUE, choose_as_expert, TRUE },
};

const CauriPlayer *
cauri_player_nth (int index)
{
  return index >= 0 && index < CAURI_N_ELEMENTS (players) ? &players[index] : NULL;
}

const CauriPlayer *
cauri_player_find (const char *id)
{
  for (int i = 0; i < CAURI_N_ELEMENTS (players); i++)
    if (g_strcmp0 (players[i].id, id) == 0)
      return &players[i];

  return NULL;
}

const char *
cauri_player_get_id (const CauriPlayer *player)
{
  return player->id;
}

const char *
cauri_player_get_label (const CauriPlayer *player)
{
  return g_dpgettext2 (GETTEXT_PACKAGE, "computer level", player->label);
}

gboolean
cauri_player_is_offered (const CauriPlayer *player)
{
  return player->offered;
}

/* Where throws may be declined, every seat could wait for another to leave its shelter, for ever.
 * So now and then the pawn with the least to lose goes ahead. */
static int
lose_patience (CauriDecision *decision, int choice)
{
  const CauriMoveList *moves = decision->moves;
  int least = CAURI_OFF_ROUTE;

  if (moves->moves[choice].uses != CAURI_USE_PASS || decision->state.play.left.bonus > 0 ||
      cauri_random_draw (PATIENCE, &decision->random) > 0)
    return choice;

  for (int i = 0; i < moves->n_moves; i++)
    if (moves->moves[i].n_parts > 0)
      {
        const CauriPart *part = &moves->moves[i].parts[0];
        const uint8_t *step = decision->state.rules->step[part->colour];

        if (step[part->to] > step[part->from] && step[part->from] < least)
          {
            least = step[part->from];
            choice = i;
          }
      }

  return choice;
}

int
cauri_player_choose_on_threads (const CauriPlayer *player,
                                const CauriView *view,
                                const CauriMoveList *moves,
                                guint64 seed,
                                int n_threads,
                                GCancellable *cancellable)
{
  CauriDecision decision;
  CauriEvaluator *evaluator;

  if (moves->n_moves < 2)
    return 0;

  decision = (CauriDecision){
    .view = view,
    .moves = moves,
    .random = cauri_random_new (seed, 0),
    .n_threads = n_threads,
    .cancellable = cancellable,
  };
  evaluator = cauri_evaluator_get_kept (view->state.rules, 0);
  decision.profile = cauri_evaluator_get_profile (evaluator);
  decision.scratch = cauri_evaluator_get_scratch (evaluator);
  cauri_view_imagine (view, cauri_random_draw, &decision.random, &decision.state);

  if (player->needs_net && cauri_evaluator_get_net (evaluator) == NULL)
    player = cauri_player_find ("steady");

  return lose_patience (&decision, player->choose (&decision));
}

int
cauri_player_choose (const CauriPlayer *player,
                     const CauriView *view,
                     const CauriMoveList *moves,
                     guint64 seed,
                     GCancellable *cancellable)
{
  return cauri_player_choose_on_threads (player, view, moves, seed, (int) g_get_num_processors (),
                                         cancellable);
}
