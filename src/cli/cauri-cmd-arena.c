/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib/gi18n.h>
#include <stdio.h>
#include <unistd.h>

#include "ai/match/cauri-match.h"
#include "cauri-cli.h"
#include "record/cauri-dice.h"
#include "text/cauri-error.h"
#include "text/cauri-text.h"

enum
{
  MAX_GAMES = 100000000,
  MAX_THREADS = 256,
  BAR_WIDTH = 40,
};

static void
draw_bar (int n_done, int n_games)
{
  static int drawn = -1;
  int percent = (int) (100 * (gint64) n_done / n_games);
  char bar[BAR_WIDTH + 1] = { 0 };

  if (percent == drawn)
    return;

  drawn = percent;
  memset (bar, '#', percent * BAR_WIDTH / 100);
  (void) fprintf (stderr, "\r[%-*s] %3d%%", BAR_WIDTH, bar, percent);
}

static void
set_rate (json_t *seat, const char *key, const CauriRate *rate)
{
  g_autofree char *interval_key = g_strconcat (key, "_interval", NULL);

  json_object_set_new (seat, key, json_real (rate->rate));
  json_object_set_new (seat, interval_key, json_pack ("[f, f]", rate->low, rate->high));
}

static json_t *
new_seat (const CauriMatch *match, int entrant, const CauriStanding *standing)
{
  json_t *seat =
    json_pack ("{s:s, s:i, s:i}", "player", cauri_player_get_id (match->players[entrant]), "side",
               match->rules->side[entrant], "wins", standing->n_wins);

  set_rate (seat, "win_rate", &standing->wins);
  if (match->subtracts_luck)
    set_rate (seat, "skill_rate", &standing->skill);

  json_object_set_new (seat, "decisions", json_integer (standing->n_decisions));
  json_object_set_new (seat, "mean_ms", json_real (1000 * standing->mean_seconds));
  json_object_set_new (seat, "most_ms", json_real (1000 * standing->most_seconds));

  return seat;
}

static json_t *
new_calibration (const CauriTenth *tenths)
{
  json_t *array = json_array ();

  for (const CauriTenth *tenth = tenths; tenth < tenths + CAURI_N_TENTHS; tenth++)
    json_array_append_new (array, json_pack ("{s:I, s:f, s:f}", "forecasts",
                                             (json_int_t) tenth->n_forecasts, "forecast",
                                             tenth->forecast, "outcome", tenth->outcome));

  return array;
}

static void
print_json (const CauriMatch *match,
            const CauriMatchResult *result,
            const char *seed,
            double seconds)
{
  json_t *seats = json_array ();
  json_t *root = json_pack ("{s:s, s:i, s:i, s:f, s:s, s:o}", "game", match->rules->preset->id,
                            "games", match->n_games, "threads", match->n_threads, "seconds",
                            seconds, "seed", seed, "seats", seats);

  for (int i = 0; i < match->rules->n_seats; i++)
    json_array_append_new (seats, new_seat (match, i, &result->standings[i]));

  if (match->checks_forecasts)
    json_object_set_new (root, "calibration", new_calibration (result->tenths));

  cauri_cli_print_json (root);
}

static void
print_standing (const CauriMatch *match, int entrant, const CauriStanding *standing)
{
  const CauriRate *wins = &standing->wins;
  const CauriRate *skill = &standing->skill;

  printf ("%-9s ", cauri_player_get_id (match->players[entrant]));
  /* Translators: a win rate, and then the two ends of its confidence interval */
  printf (_ ("wins %5.1f%% (%.1f–%.1f)"), 100 * wins->rate, 100 * wins->low, 100 * wins->high);
  if (match->subtracts_luck)
    {
      printf ("  ");
      /* Translators: a win rate with the luck of the dice taken out, and then the two ends of its
       * confidence interval */
      printf (_ ("less luck %5.1f%% (%.1f–%.1f)"), 100 * skill->rate, 100 * skill->low,
              100 * skill->high);
    }

  printf ("  ");
  /* Translators: the mean time and the longest time, in milliseconds */
  cauri_cli_print_line (_ ("%.3f ms a decision, at most %.1f"), 1000 * standing->mean_seconds,
                        1000 * standing->most_seconds);
}

static void
print_text (const CauriMatch *match,
            const CauriMatchResult *result,
            const char *seed,
            double seconds)
{
  /* Translators: the number of games, the time that they took in seconds, and the seed */
  cauri_cli_print_line (
    ngettext ("%d game in %.1f s from the seed “%s”, with 95%% intervals:",
              "%d games in %.1f s from the seed “%s”, with 95%% intervals:", match->n_games),
    match->n_games, seconds, cauri_text_excerpt (seed).text);

  for (int i = 0; i < match->rules->n_seats; i++)
    print_standing (match, i, &result->standings[i]);

  for (int i = 0; i < CAURI_N_TENTHS; i++)
    if (result->tenths[i].n_forecasts > 0)
      /* Translators: the mean of some forecast winning chances, and how often the side then won */
      cauri_cli_print_line (_ ("forecast %5.1f%%, won %5.1f%%"), 100 * result->tenths[i].forecast,
                            100 * result->tenths[i].outcome);
}

static gboolean
check_count (const char *flag, int count, int most, GError **error)
{
  if (count >= 1 && count <= most)
    return TRUE;

  /* Translators: a command-line flag, its greatest value, and the value that was given */
  return cauri_refuse (error, _ ("%s must be from 1 to %d, not %d"), flag, most, count);
}

static gboolean
check_call (const CauriCall *call, const CauriMatch *match, GError **error)
{
  if (!(call->given & CAURI_FLAG_SEATS))
    return cauri_refuse (error, _ ("Name the players with --seats, such as strong,steady"));

  for (int i = 0; i < call->setup.n_seats; i++)
    if (call->setup.seats[i].player == NULL)
      return cauri_refuse (error, _ ("Only computer players can enter the arena"));

  return check_count ("--games", match->n_games, MAX_GAMES, error) &&
         check_count ("--threads", match->n_threads, MAX_THREADS, error);
}

CauriExit
cauri_cmd_arena (GOptionContext *context, char ***argv)
{
  CauriRules rules;
  CauriMatch match = { &rules, .n_games = 1000,
                       .n_threads = MIN (g_get_num_processors (), MAX_THREADS) };
  gboolean json = FALSE;
  const GOptionEntry entries[] = {
    { "games", 0, 0, G_OPTION_ARG_INT, &match.n_games, N_ ("How many games to play"), N_ ("N") },
    { "threads", 0, 0, G_OPTION_ARG_INT, &match.n_threads, N_ ("How many games to play at once"),
      N_ ("N") },
    { "subtract-luck", 0, 0, G_OPTION_ARG_NONE, &match.subtracts_luck,
      N_ ("Also give win rates less the luck of the throws and deals") },
    { "calibration", 0, 0, G_OPTION_ARG_NONE, &match.checks_forecasts,
      N_ ("Compare the forecast winning chances with what happened") },
    { "json", 0, 0, G_OPTION_ARG_NONE, &json, N_ ("Write JSON") },
    G_OPTION_ENTRY_NULL,
  };
  CauriCall call = { CAURI_FLAG_ALL, entries };
  g_autoptr (GError) error = NULL;
  g_autoptr (GTimer) timer = g_timer_new ();
  g_autofree char *seed = NULL;
  CauriMatchResult result;

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  if (!check_call (&call, &match, &error))
    return cauri_cli_fail (CAURI_EXIT_WRONG_CALL, error->message);

  cauri_rules_init (&rules, call.setup.preset, &call.setup.options, call.setup.n_seats);
  for (int i = 0; i < rules.n_seats; i++)
    match.players[i] = call.setup.seats[i].player;

  seed = call.setup.seed[0] != '\0' ? g_strdup (call.setup.seed) : cauri_dice_dup_fresh_seed ();
  match.seed = cauri_dice_get_player_seed (seed, 0);
  match.report = isatty (STDERR_FILENO) ? draw_bar : NULL;
  cauri_match_run (&match, &result);
  if (match.report != NULL)
    (void) fprintf (stderr, "\r%*s\r", BAR_WIDTH + (int) strlen ("[] 100%"), "");

  (json ? print_json : print_text) (&match, &result, seed, g_timer_elapsed (timer, NULL));

  return CAURI_EXIT_SUCCESS;
}
