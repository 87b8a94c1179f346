/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-player.h"

#include <glib/gi18n-lib.h>

#include "cauri-random.h"

struct _CauriPlayer
{
  const char *id;
  const char *label;
  gboolean offered;
};

static const CauriPlayer players[] = {
  { "random", NC_ ("computer level", "Random"), TRUE },
    { "steady", NC_ ("computer level", "Steady"), TRUE },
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

int
cauri_player_choose (const CauriPlayer *player,
                     const CauriView *view,
                     const CauriMoveList *moves,
                     guint64 seed,
                     GCancellable *cancellable)
{
  CauriRandom random = cauri_random_new (seed, 0);

  return (int) cauri_random_draw ((unsigned) moves->n_moves, &random);
}
