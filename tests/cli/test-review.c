/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "review" and the op "rate". */

#include "cli-test-util.h"
#include "coach-test-util.h"
#include "host/cauri-think.h"
#include "json/cauri-json.h"

static CauriRecord *
save_game (const char *game, guint n_steps)
{
  CauriSetup setup = setup_of (game, "beginner,steady,steady,steady", NULL, "the secret");
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  CauriRecord *record = cauri_record_new (&setup);

  for (guint i = 0; i < n_steps && !is_over (record); i++)
    cauri_think_and_step (record, scratch, NULL, NULL);

  save_as (record, "game.cauri");

  return record;
}

static CauriRecord *
save_missed_captures (void)
{
  CauriRecord *record = record_of_missed_captures ();

  save_as (record, "game.cauri");

  return record;
}

static json_t *
parse_reply (const Run *run, const char *text)
{
  json_t *reply = json_loads (text, 0, NULL);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  g_assert_nonnull (reply);

  return reply;
}

static void
test_finished (void)
{
  g_autoptr (CauriRecord) record = save_missed_captures ();
  g_autoptr (CauriReview) review = review_of (record);
  g_auto (Run) text = run_cli ("review game.cauri", "");
  g_auto (Run) json = run_cli ("review game.cauri --json", "");
  g_autoptr (json_t) reply = parse_reply (&json, json.out);
  json_t *steps = json_object_get (reply, "steps");

  assert_contains (text.out, "Seed: abc");
  assert_contains (text.out, "Lost to better play");
  assert_contains (text.out, "Passing up captures — 2 times");
  assert_contains (text.out, "Captures on 21.");
  assert_contains (text.out, "Bruno: Throws ");
  assert_contains (text.out, "points lost per decision");
  g_assert_cmpstr (cauri_json_get_string (reply, "seed", NULL), ==, "abc");
  g_assert_cmpuint (json_array_size (steps), ==, cauri_record_get_n_steps (record));

  for (guint i = 0; i < json_array_size (steps); i++)
    {
      json_t *step = json_array_get (steps, i);
      const CauriVerdict *found = &cauri_review_get_step (review, i)->verdict;

      g_assert_cmpint (cauri_json_has (step, "loss"), ==, found->is_real);
      g_assert_cmpint (cauri_json_has (step, "margin"), ==, found->is_real);
      g_assert_cmpfloat_with_epsilon (json_real_value (json_object_get (step, "loss")), found->loss,
                                      1e-6);
    }
}

static void
test_unfinished (void)
{
  g_autoptr (CauriRecord) record = save_game ("dog", 40);
  g_auto (Run) text = run_cli ("review game.cauri", "");
  g_auto (Run) json = run_cli ("review --json game.cauri", "");
  g_autoptr (json_t) reply = parse_reply (&json, json.out);
  json_t *steps = json_object_get (reply, "steps");

  g_assert_null (strstr (text.out, "the secret"));
  g_assert_null (strstr (json.out, "the secret"));
  assert_contains (text.out, "Sprout: Pass on");
  assert_contains (text.out, "Bruno: Passes a card to the partner");
  assert_contains (json.out, "\"viewer\":0,");

  /* The deal, and then the four gifts. */
  for (guint i = 0; i < 5; i++)
    g_assert_cmpint (cauri_json_has (json_array_get (steps, i), "text"), ==, i == 1);

  for (guint i = 0; i < json_array_size (steps); i++)
    if (cauri_record_get_step (record, i)->seat != 0)
      g_assert_false (cauri_json_has (json_array_get (steps, i), "best"));
}

static void
test_wrong_calls (void)
{
  g_auto (Run) bare = run_cli ("review", "");
  g_auto (Run) missing = run_cli ("review missing.cauri", "");

  g_assert_cmpint (bare.status, ==, 2);
  g_assert_cmpint (missing.status, ==, 1);
  assert_contains (missing.err, "missing.cauri");
}

/* The first seat wins with its first move. */
static json_t *
dup_rates (const char *seed, const char *other_hand)
{
  g_autofree char *requests = g_strdup_printf (
    "{'op':'new','game':'dog','players':2,'seed':'%s','pawns':'l4 l3 l2 64 / l4 l3 l2 60',"
    "'hands':[['2','K'],[%s]]}\n{'op':'rate'}",
    seed, other_hand);
  g_auto (Run) run = run_cli ("serve", g_strdelimit (requests, "'", '"'));
  g_autoptr (json_t) reply = parse_reply (&run, strchr (run.out, '\n'));

  g_assert_cmpuint (json_array_size (json_object_get (reply, "margins")), ==, 3);

  return json_incref (json_object_get (reply, "chances"));
}

static void
test_rate (void)
{
  g_autoptr (json_t) rates = dup_rates ("one", "'3','3'");
  g_autoptr (json_t) others = dup_rates ("another", "'6','joker'");
  g_auto (Run) early =
    run_cli ("serve", "{\"op\":\"new\",\"game\":\"ludo\",\"players\":2}\n{\"op\":\"rate\"}");

  g_assert_cmpuint (json_array_size (rates), ==, 3);
  g_assert_cmpfloat (json_real_value (json_array_get (rates, 0)), ==, 1);
  g_assert_cmpfloat (json_real_value (json_array_get (rates, 2)), <, 1);
  g_assert_true (json_equal (rates, others));
  assert_contains (early.out, "\"ok\":false");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  use_test_folder ();
  g_test_add_func ("/review/finished", test_finished);
  g_test_add_func ("/review/unfinished", test_unfinished);
  g_test_add_func ("/review/wrong-calls", test_wrong_calls);
  g_test_add_func ("/serve/rate", test_rate);

  return g_test_run ();
}
