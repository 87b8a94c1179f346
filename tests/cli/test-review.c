/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The command "review" and the op "rate". */

#include "cli-test-util.h"
#include "host/cauri-think.h"
#include "record/cauri-json.h"
#include "review/cauri-review.h"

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

static JsonObject *
parse_reply (const Run *run, const char *text)
{
  g_autoptr (JsonNode) node = json_from_string (text, NULL);

  g_assert_cmpstr (run->err, ==, "");
  g_assert_cmpint (run->status, ==, 0);
  g_assert_nonnull (node);

  return json_node_dup_object (node);
}

static void
test_finished (void)
{
  g_autoptr (CauriRecord) record = save_game ("parchis", G_MAXUINT);
  g_autoptr (CauriReview) review = cauri_review_new (record, NULL);
  g_auto (Run) text = run_cli ("review game.cauri", "");
  g_auto (Run) json = run_cli ("review game.cauri --json", "");
  g_autoptr (JsonObject) reply = parse_reply (&json, json.out);
  JsonArray *steps = json_object_get_array_member (reply, "steps");

  assert_contains (text.out, "Seed: the secret");
  assert_contains (text.out, "Yellow: Throws ");
  assert_contains (text.out, "points lost per decision");
  g_assert_cmpstr (json_object_get_string_member (reply, "seed"), ==, "the secret");
  g_assert_cmpuint (json_array_get_length (steps), ==, cauri_record_get_n_steps (record));

  for (guint i = 0; i < json_array_get_length (steps); i++)
    {
      JsonObject *step = json_array_get_object_element (steps, i);
      const CauriReviewStep *found = cauri_review_get_step (review, i);

      g_assert_cmpint (json_object_has_member (step, "loss"), ==, found->judged);
      g_assert_cmpfloat_with_epsilon (json_object_get_double_member_with_default (step, "loss", 0),
                                      found->loss, 1e-6);
    }
}

static void
test_unfinished (void)
{
  g_autoptr (CauriRecord) record = save_game ("dog", 40);
  g_auto (Run) text = run_cli ("review game.cauri", "");
  g_auto (Run) json = run_cli ("review --json game.cauri", "");
  g_autoptr (JsonObject) reply = parse_reply (&json, json.out);
  JsonArray *steps = json_object_get_array_member (reply, "steps");

  g_assert_null (strstr (text.out, "the secret"));
  g_assert_null (strstr (json.out, "the secret"));
  assert_contains (text.out, "Blue: Pass on");
  assert_contains (text.out, "Red: Passes a card to the partner");
  g_assert_cmpint (json_object_get_int_member (reply, "viewer"), ==, 0);

  /* The deal, and then the four gifts. */
  for (guint i = 0; i < 5; i++)
    g_assert_cmpint (json_object_has_member (json_array_get_object_element (steps, i), "text"), ==,
                     i == 1);

  for (guint i = 0; i < json_array_get_length (steps); i++)
    if (cauri_record_get_step (record, i)->seat != 0)
      g_assert_false (json_object_has_member (json_array_get_object_element (steps, i), "best"));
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
static JsonArray *
dup_rates (const char *seed, const char *other_hand)
{
  g_autofree char *requests = g_strdup_printf (
    "{'op':'new','game':'dog','players':2,'seed':'%s','pawns':'l4 l3 l2 64 / l4 l3 l2 60',"
    "'hands':[['2','K'],[%s]]}\n{'op':'rate'}",
    seed, other_hand);
  g_auto (Run) run = run_cli ("serve", g_strdelimit (requests, "'", '"'));
  g_autoptr (JsonObject) reply = parse_reply (&run, strchr (run.out, '\n'));

  return json_array_ref (json_object_get_array_member (reply, "chances"));
}

static void
test_rate (void)
{
  g_autoptr (JsonArray) rates = dup_rates ("one", "'3','3'");
  g_autoptr (JsonArray) others = dup_rates ("another", "'6','joker'");
  g_auto (Run) early =
    run_cli ("serve", "{\"op\":\"new\",\"game\":\"ludo\",\"players\":2}\n{\"op\":\"rate\"}");

  g_assert_cmpuint (json_array_get_length (rates), ==, 3);
  g_assert_cmpfloat (json_array_get_double_element (rates, 0), ==, 1);
  g_assert_cmpfloat (json_array_get_double_element (rates, 2), <, 1);
  g_assert_true (json_array_equal (rates, others));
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
