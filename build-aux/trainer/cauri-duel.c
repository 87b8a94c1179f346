/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Plays one side of a level against the same level of another build of cauri-cli, which it drives
 * through `serve`. See docs/benchmarks.md. */

#include <locale.h>

#include "ai/cauri-random.h"
#include "ai/match/cauri-match.h"
#include "json/cauri-json-state.h"

enum
{
  N_SEATS = 4,
  MOST_UNREAD = 8, /* replies; more could fill the pipe */
};

typedef struct
{
  const CauriRules *rules;
  const char *level;
  GOutputStream *requests;
  GDataInputStream *replies;
  int n_unread;
  char *reply; /* the last that was read */
} Rival;

static void
catch_up (Rival *self)
{
  for (; self->n_unread > 0; self->n_unread--)
    {
      g_free (self->reply);
      self->reply = g_data_input_stream_read_line (self->replies, NULL, NULL, NULL);
      if (self->reply == NULL || !g_str_has_prefix (self->reply, "{\"ok\":true"))
        g_error ("The other program does not follow: %s", self->reply);
    }
}

/* Takes @request. */
static void
send_request (Rival *self, json_t *request)
{
  g_autofree char *line = cauri_json_dup_line (request);

  json_decref (request);
  g_output_stream_printf (self->requests, NULL, NULL, NULL, "%s\n", line);
  if (++self->n_unread == MOST_UNREAD)
    catch_up (self);
}

static json_t *
parse_reply (Rival *self)
{
  catch_up (self);

  return json_loads (self->reply, 0, NULL);
}

/* The same for each order of a seat's pawns. */
static guint
hash_position (json_t *move)
{
  g_auto (GStrv) words = g_strsplit (json_string_value (json_object_get (move, "pawns")), " ", -1);
  guint hash = 0;

  for (guint i = 0, seat = 0; words[i] != NULL; i++)
    if (g_str_equal (words[i], "/"))
      seat++;
    else
      hash += (guint) cauri_random_new (g_str_hash (words[i]), seat).state;

  return hash;
}

/* The two programs need not list their moves in the same order. */
static int
find_move (json_t *moves, json_t *wanted)
{
  guint hash = hash_position (wanted);

  for (size_t i = 0; i < json_array_size (moves); i++)
    {
      json_t *move = json_array_get (moves, i);

      if (json_equal (json_object_get (move, "uses"), json_object_get (wanted, "uses")) &&
          hash_position (move) == hash)
        return (int) i;
    }

  g_error ("The two programs disagree on the legal moves");
}

static void
begin (int number, void *data)
{
  Rival *self = data;

  send_request (self,
                json_pack ("{s:s, s:s, s:i, s:o}", "op", "new", "game", self->rules->preset->id,
                           "players", N_SEATS, "seed", json_sprintf ("%d", number)));
}

static int
find_their_id (Rival *self, const CauriState *state, const CauriMoveList *moves, int choice)
{
  g_autoptr (json_t) reply = parse_reply (self);
  g_autoptr (json_t) ours = cauri_json_new_moves (state, moves);

  return find_move (json_object_get (reply, "moves"), json_array_get (ours, choice));
}

static void
follow (const CauriState *before,
        const CauriState *after,
        const CauriMoveList *moves,
        int choice,
        void *data)
{
  const uint8_t *values = after->thrown.values;

  if (before->phase == CAURI_PHASE_THROW)
    send_request (data, json_pack (after->thrown.n_values > 1 ? "{s:s, s:[ii]}" : "{s:s, s:[i]}",
                                   "op", "throw", "values", values[0], values[1]));
  else if (before->phase == CAURI_PHASE_DEAL)
    send_request (data, json_pack ("{s:s, s:o}", "op", "deal", "hands",
                                   cauri_json_new_hands (after->cards.hands, N_SEATS)));
  else
    send_request (data,
                  json_pack ("{s:s, s:i}", "op", "play", "move",
                             moves->n_moves > 1 ? find_their_id (data, before, moves, choice) : 0));
}

static int
choose (const CauriState *state, const CauriMoveList *moves, void *data)
{
  Rival *self = data;
  g_autoptr (json_t) ours = cauri_json_new_moves (state, moves);
  g_autoptr (json_t) reply = NULL;

  send_request (self, json_pack ("{s:s, s:s}", "op", "best", "player", self->level));
  reply = parse_reply (self);

  return find_move (ours, json_array_get (json_object_get (reply, "moves"),
                                          json_integer_value (json_object_get (reply, "move"))));
}

static void
print_row (const CauriMatch *match, const char *level, const CauriStanding *standing)
{
  g_print ("| `%s` | `%s` | %d | %d | %.1f (%.1f–%.1f) | %.1f (%.1f–%.1f) | %.2g (%.0f) |\n",
           match->rules->preset->id, level, 100 / match->rules->n_sides, match->n_games,
           100 * standing->wins.rate, 100 * standing->wins.low, 100 * standing->wins.high,
           100 * standing->skill.rate, 100 * standing->skill.low, 100 * standing->skill.high,
           1e3 * standing->mean_seconds, 1e3 * standing->most_seconds);
}

/* A rule whose default has changed can be set to what the other program plays by. */
static bool
read_rules (const CauriPreset *preset, char **words, CauriRules *rules)
{
  const CauriOption *option =
    words[0] != NULL ? cauri_option_find (preset->family, words[0]) : NULL;
  const CauriChoice *choice = option != NULL ? cauri_option_find_choice (option, words[1]) : NULL;
  CauriOptions options = preset->options;

  if (choice != NULL)
    cauri_options_set (&options, option, choice);

  cauri_rules_init (rules, preset, &options, N_SEATS);

  return words[0] == NULL || choice != NULL;
}

int
main (int argc, char **argv)
{
  const CauriPreset *preset = argc == 5 || argc == 7 ? cauri_preset_find (argv[2]) : NULL;
  g_autoptr (GSubprocess) process = NULL;
  g_autoptr (GDataInputStream) replies = NULL;
  g_autoptr (GError) error = NULL;
  CauriRules rules;
  Rival rival;
  CauriOutsider outsider = { begin, follow, choose, &rival };
  CauriMatch match = { &rules, .n_threads = 1, .subtracts_luck = TRUE, .outsider = &outsider };
  CauriMatchResult result;
  guint64 n_games;

  setlocale (LC_CTYPE, "");
  if (preset == NULL || !read_rules (preset, argv + 5, &rules) ||
      cauri_player_find (argv[3]) == NULL ||
      !g_ascii_string_to_unsigned (argv[4], 10, 1, G_MAXINT, &n_games, NULL))
    {
      g_printerr ("Usage: cauri-duel OTHER_CAURI_CLI GAME LEVEL GAMES [RULE VALUE]\n");
      return 2;
    }

  process = g_subprocess_new (G_SUBPROCESS_FLAGS_STDIN_PIPE | G_SUBPROCESS_FLAGS_STDOUT_PIPE,
                              &error, argv[1], "serve", NULL);
  if (process == NULL)
    {
      g_printerr ("%s\n", error->message);
      return 1;
    }

  replies = g_data_input_stream_new (g_subprocess_get_stdout_pipe (process));
  rival = (Rival){ &rules, argv[3], g_subprocess_get_stdin_pipe (process), replies };
  match.n_games = (int) n_games;
  for (CauriSeat seat = 0; seat < N_SEATS; seat += rules.n_sides)
    match.players[seat] = cauri_player_find (argv[3]);

  cauri_match_run (&match, &result);
  print_row (&match, argv[3], &result.standings[0]);
  catch_up (&rival);
  g_free (rival.reply);

  return 0;
}
