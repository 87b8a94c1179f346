/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-report.h"

#include <glib/gi18n.h>
#include <unistd.h>

#include "art/cauri-style.h"
#include "cauri-cli.h"
#include "text/cauri-text.h"
#include "words/cauri-words.h"

static gboolean
uses_colour (void)
{
  const char *no_colour = g_getenv ("NO_COLOR");

  return isatty (STDOUT_FILENO) && (no_colour == NULL || no_colour[0] == '\0') &&
         g_strcmp0 (g_getenv ("TERM"), "dumb") != 0;
}

void
cauri_report_line (const CauriRules *rules, CauriSeat seat, const char *text)
{
  if (uses_colour () && seat != CAURI_NO_SEAT)
    {
      guint32 rgb =
        cauri_style_get_shades (CAURI_STYLE_LIGHT, cauri_rules_get_hue (rules, seat)).main;

      printf ("\033[38;2;%u;%u;%um●\033[0m %s\n", rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff, text);
    }
  else
    {
      printf ("  %s\n", text);
    }
}

static void
report_house_rules (const CauriSetup *setup)
{
  g_autoptr (GString) changed = g_string_new (NULL);
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (setup->preset->family, i)) != NULL; i++)
    {
      const CauriChoice *choice = cauri_options_get (&setup->options, option);

      if (choice != cauri_options_get (&setup->preset->options, option))
        g_string_append_printf (changed, " %s=%s", option->key, choice->name);
    }

  if (changed->len > 0)
    printf ("%s%s\n", _ ("House rules:"), changed->str);
}

const char *
cauri_report_get_who (const CauriPlayer *player)
{
  return player != NULL ? cauri_player_get_label (player) : C_ ("who plays", "Person");
}

static void
report_seat (const CauriSetup *setup, const CauriRules *rules, CauriSeat seat)
{
  const char *who = cauri_report_get_who (setup->seats[seat].player);
  g_autofree char *name = cauri_words_dup_seat (setup, rules, seat);
  g_autofree char *partners =
    cauri_words_dup_seats (setup, rules, rules->side_seats[seat] & ~(1U << seat));
  g_autofree char *line = NULL;

  if (partners[0] == '\0')
    line = cauri_words_dup_said_of (name, who);
  else
    /* Translators: a player's name or colour, who plays that seat, and the partners' names. */
    line = g_strdup_printf (_ ("%s: %s (same side: %s)"), name, who, partners);

  cauri_report_line (rules, seat, line);
}

void
cauri_report_setup (const CauriRecord *record, const CauriSetup *setup)
{
  printf ("%s\n", _ (cauri_preset_get_name (setup->preset, setup->n_seats)));
  report_house_rules (setup);
  for (CauriSeat seat = 0; seat < setup->n_seats; seat++)
    report_seat (setup, cauri_record_get_rules (record), seat);

  cauri_cli_print_line (_ ("SHA-256 of the seed: %s"), cauri_record_get_seed_hash (record));
}

void
cauri_report_position (const CauriRecord *record)
{
  g_autofree char *position =
    cauri_words_dup_position (cauri_record_get_setup (record), cauri_record_get_state (record));
  g_auto (GStrv) lines = g_strsplit (position, "\n", -1);

  for (CauriSeat seat = 0; lines[seat] != NULL; seat++)
    cauri_report_line (cauri_record_get_rules (record), seat, lines[seat]);
}

static void
report_places (const CauriSetup *setup, const CauriState *state)
{
  const CauriRules *rules = state->rules;

  for (int place = 1; place <= rules->n_sides; place++)
    for (CauriSeat side = 0; side < rules->n_sides; side++)
      if (cauri_state_get_place (state, side) == place)
        {
          g_autofree char *names = cauri_words_dup_seats (setup, rules, rules->side_seats[side]);
          g_autofree char *line = g_strdup_printf ("%d. %s", place, names);

          cauri_report_line (rules, side, line);
        }
}

void
cauri_report_standing (const CauriRecord *record)
{
  const CauriSetup *setup = cauri_record_get_setup (record);
  const CauriState *state = cauri_record_get_state (record);
  g_autofree char *name = cauri_words_dup_seat (setup, state->rules, state->turn);

  switch (state->phase)
    {
    case CAURI_PHASE_OVER:
      puts (_ ("The game is over."));
      report_places (setup, state);
      break;
    case CAURI_PHASE_DEAL:
      puts (_ ("The game is waiting for a deal"));
      break;
    case CAURI_PHASE_THROW:
      cauri_cli_print_line (_ ("To throw: %s"), name);
      break;
    case CAURI_PHASE_GIVE:
      cauri_cli_print_line (_ ("To pass a card: %s"), name);
      break;
    default:
      cauri_cli_print_line (_ ("To move: %s"), name);
      break;
    }
}

void
cauri_report_seed (const CauriRecord *record)
{
  g_autofree char *seed = cauri_text_dup_printable (cauri_record_get_seed (record));

  /* Translators: the text from which all dice and cards of a game follow. */
  cauri_cli_print_line (_ ("Seed: %s"), seed);
}
