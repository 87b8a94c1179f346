/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-player.h"

#include <glib/gi18n-lib.h>

#include "cauri-decision.h"

struct _CauriPlayer
{
  const char *id;
  const char *label;
  gboolean offered;
  int (*choose) (CauriDecision *decision);
};

/* What a thread keeps from one decision to the next, because it is slow to make. */
typedef struct
{
  CauriTerrain terrain;
  CauriMoveList scratch;
} Desk;

static int
choose_at_random (CauriDecision *decision)
{
  return (int) cauri_random_draw ((unsigned) decision->moves->n_moves, &decision->random);
}

static const CauriPlayer players[] = {
  { "random", NC_ ("computer level", "Random"), TRUE, choose_at_random },
    { "beginner", NC_ ("computer level", "Beginner"), TRUE, cauri_beginner_choose },
      { "greedy", NC_ ("computer level", "Greedy"), FALSE, cauri_greedy_choose },
        { "steady", NC_ ("computer level", "Steady"), TRUE, cauri_steady_choose },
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

static Desk *
get_desk (const CauriRules *rules)
{
  static GPrivate desks = G_PRIVATE_INIT (g_free);
  Desk *desk = g_private_get (&desks);

  if (desk == NULL)
    {
      desk = g_new (Desk, 1);
      g_private_set (&desks, desk);
    }
  else if (cauri_terrain_fits (&desk->terrain, rules))
    return desk;

  cauri_terrain_init (&desk->terrain, rules, &desk->scratch);

  return desk;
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
  Desk *desk;

  if (moves->n_moves < 2)
    return 0;

  desk = get_desk (view->state.rules);
  decision = (CauriDecision){
    .view = view,
    .moves = moves,
    .terrain = &desk->terrain,
    .scratch = &desk->scratch,
    .random = cauri_random_new (seed, 0),
    .n_threads = n_threads,
    .cancellable = cancellable,
  };
  cauri_view_imagine (view, cauri_random_draw, &decision.random, &decision.state);

  return player->choose (&decision);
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
