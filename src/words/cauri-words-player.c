/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-words-player.h"

#include <glib/gi18n.h>

typedef struct
{
  const char *id;
  const char *line;
  const char *names[CAURI_MAX_SEATS];
} Level;

/* clang-format off */
static const Level levels[] = {
  { "random", N_("Makes any move at all"),
    /* Translators: this and the next seven are short names for a robot. Choose your own, all different. */
    { NC_("computer player", "Bolt"), NC_("computer player", "Bleep"),
      NC_("computer player", "Gizmo"), NC_("computer player", "Sprocket"),
      NC_("computer player", "Pixel"), NC_("computer player", "Rivet"),
      NC_("computer player", "Sparky"), NC_("computer player", "Widget") } },
  { "greedy", N_("Follows a fixed list, with captures first"),
    /* Translators: this and the next seven are short names for a robot. Choose your own, all different. */
    { NC_("computer player", "Magnet"), NC_("computer player", "Gobble"),
      NC_("computer player", "Clamp"), NC_("computer player", "Turbo"),
      NC_("computer player", "Piston"), NC_("computer player", "Crank"),
      NC_("computer player", "Dynamo"), NC_("computer player", "Ratchet") } },
  { "beginner", N_("Rushes ahead and never looks back"),
    /* Translators: this and the next seven are short names for a chick. Choose your own, all different. */
    { NC_("computer player", "Pip"), NC_("computer player", "Peep"),
      NC_("computer player", "Fluff"), NC_("computer player", "Sunny"),
      NC_("computer player", "Pebble"), NC_("computer player", "Button"),
      NC_("computer player", "Dot"), NC_("computer player", "Sprout") } },
  { "steady", N_("Plays it safe, and captures when it can"),
    /* Translators: this and the next seven are short names for a bear. Choose your own, all different. */
    { NC_("computer player", "Bruno"), NC_("computer player", "Honey"),
      NC_("computer player", "Teddy"), NC_("computer player", "Maple"),
      NC_("computer player", "Barley"), NC_("computer player", "Cocoa"),
      NC_("computer player", "Moss"), NC_("computer player", "Bramble") } },
  { "strong", N_("Knows the odds, and seldom slips"),
    /* Translators: this and the next seven are short names for a fox. Choose your own, all different. */
    { NC_("computer player", "Rusty"), NC_("computer player", "Amber"),
      NC_("computer player", "Flint"), NC_("computer player", "Ginger"),
      NC_("computer player", "Dash"), NC_("computer player", "Ember"),
      NC_("computer player", "Copper"), NC_("computer player", "Saffron") } },
  { "expert", N_("Plays each move out in its head first"),
    /* Translators: this and the next seven are short names for an owl. Choose your own, all different. */
    { NC_("computer player", "Merlin"), NC_("computer player", "Athena"),
      NC_("computer player", "Hoot"), NC_("computer player", "Luna"),
      NC_("computer player", "Sage"), NC_("computer player", "Quill"),
      NC_("computer player", "Dusk"), NC_("computer player", "Minerva") } },
};
/* clang-format on */

static const Level *
get_level (const CauriPlayer *player)
{
  for (gsize i = 0; i < G_N_ELEMENTS (levels); i++)
    if (g_str_equal (levels[i].id, cauri_player_get_id (player)))
      return &levels[i];

  g_assert_not_reached ();
}

/* The first seat is usually a person's, so the first character sits in the second. */
int
cauri_words_get_player_variant (CauriSeat seat)
{
  return (seat + CAURI_MAX_SEATS - 1) % CAURI_MAX_SEATS;
}

const char *
cauri_words_get_player_name (const CauriPlayer *player, CauriSeat seat)
{
  g_return_val_if_fail (player != NULL, NULL);

  return g_dpgettext2 (NULL, "computer player",
                       get_level (player)->names[cauri_words_get_player_variant (seat)]);
}

const char *
cauri_words_get_player_line (const CauriPlayer *player)
{
  g_return_val_if_fail (player != NULL, NULL);

  return _ (get_level (player)->line);
}
