/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-dice.h"

#include <errno.h>
#include <sys/random.h>

static guint64
hash_to_number (const char *seed, const char *infix, guint64 counter)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  char suffix[32];
  guint64 digest[4];
  gsize size = sizeof digest;

  g_snprintf (suffix, sizeof suffix, "%s%" G_GUINT64_FORMAT, infix, counter);
  g_checksum_update (checksum, (const guchar *) seed, -1);
  g_checksum_update (checksum, (const guchar *) suffix, -1);
  g_checksum_get_digest (checksum, (guint8 *) digest, &size);

  return GUINT64_FROM_BE (digest[0]);
}

unsigned
cauri_dice_draw (unsigned n, void *dice)
{
  CauriDice *self = dice;

  return (unsigned) (hash_to_number (self->seed, ":", self->n_draws++) % n);
}

guint64
cauri_dice_peek (const CauriDice *self)
{
  return hash_to_number (self->seed, ":", self->n_draws);
}

guint64
cauri_dice_get_player_seed (const char *seed, guint step)
{
  return hash_to_number (seed, ":ai:", step);
}

char *
cauri_dice_dup_fresh_seed (void)
{
  guint32 words[4];

  if (getentropy (words, sizeof words) != 0)
    g_error ("The system gives no random numbers: %s", g_strerror (errno));

  return g_strdup_printf ("%08x%08x%08x%08x", words[0], words[1], words[2], words[3]);
}
