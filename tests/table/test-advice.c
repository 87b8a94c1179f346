/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "ai/net/cauri-evaluator.h"
#include "coach-test-util.h"
#include "host/cauri-think.h"
#include "words/cauri-words-chance.h"

static void
assert_same_advice (const CauriRecord *record, const CauriRecord *other)
{
  g_autoptr (CauriAdvice) a = advice_of (record);
  g_autoptr (CauriAdvice) b = advice_of (other);

  g_assert_cmpint (cauri_advice_get_n_moves (a), >, 1);
  g_assert_cmpint (cauri_advice_get_n_moves (a), ==, cauri_advice_get_n_moves (b));
  for (int rank = 0; rank < cauri_advice_get_n_moves (a); rank++)
    {
      g_assert_cmpint (cauri_advice_judge (b, cauri_advice_get_move (a, rank)).rank, ==, rank);
      g_assert_cmpfloat (cauri_advice_get_chance (a, rank), ==, cauri_advice_get_chance (b, rank));
      g_assert_cmpstr (cauri_advice_get_reason (a, rank), ==, cauri_advice_get_reason (b, rank));
    }
}

static void
test_hidden_cards (void)
{
  const char *pawns = "10 20 base base / 5 15 base base";
  g_autoptr (CauriRecord) record = record_with_hands ("dog", pawns, "A 7 J / 5 7 joker");
  g_autoptr (CauriRecord) other = record_with_hands ("dog", pawns, "A 7 J / 2 2 2");

  assert_same_advice (record, other);
}

static CauriRecord *
record_after_six (const char *seed)
{
  CauriSetup setup = setup_of ("ludo", "human,human", NULL, seed);
  CauriRecord *record =
    cauri_record_new_full (&setup, &(CauriStart){ 0, "10 33 base base / 30 5 base base" }, NULL);

  give_throw (record, 6);

  return record;
}

static void
test_dice_to_come (void)
{
  g_autoptr (CauriRecord) record = record_after_six ("one");
  g_autoptr (CauriRecord) other = record_after_six ("another");

  assert_same_advice (record, other);
}

/* Builds a move from random parts, as a person might, and so in orders that are not listed. */
static CauriMove
build_at_random (const CauriState *state, const CauriMove *like, GRand *rand)
{
  CauriMove move = { like->uses, like->as };
  CauriPartList parts;

  while (cauri_list_next_parts (state, &move, &parts) > 0)
    move.parts[move.n_parts++] = parts.parts[g_rand_int_range (rand, 0, parts.n_parts)];

  return move;
}

/* The same for pawns that only trade places. */
static guint64
sum_up_ending (const CauriState *state, const CauriMove *move)
{
  CauriState after = *state;
  guint64 sum = 0;

  cauri_preview (&after, move, NULL);
  for (CauriSeat colour = 0; colour < state->rules->n_seats; colour++)
    for (int pawn = 0; pawn < state->rules->n_pawns; pawn++)
      {
        guint64 place = colour * CAURI_N_CELLS + after.pawns.cells[colour][pawn];

        sum += place * place * place * place;
      }

  return sum;
}

static void
check_decision (const CauriRecord *record, const CauriMoveList *moves, gpointer rand)
{
  const CauriState *state = cauri_record_get_state (record);
  g_autoptr (CauriAdvice) advice = advice_of (record);
  int strong = cauri_think (record, cauri_player_find ("strong"), moves, NULL);
  double best = cauri_advice_get_chance (advice, 0);

  g_assert_cmpint (cauri_advice_get_n_moves (advice), ==, moves->n_moves);
  g_assert_cmpfloat (cauri_advice_judge (advice, &moves->moves[strong]).loss, <=,
                     CAURI_PASS_MARGIN);

  for (int rank = 0; rank < moves->n_moves; rank += moves->n_moves / 20 + 1)
    {
      const CauriMove *listed = cauri_advice_get_move (advice, rank);
      CauriMove built = build_at_random (state, listed, rand);
      CauriJudgement judgement = cauri_advice_judge (advice, listed);
      const CauriMove *found =
        cauri_advice_get_move (advice, cauri_advice_judge (advice, &built).rank);

      g_assert_cmpint (judgement.rank, ==, rank);
      g_assert_cmpfloat_with_epsilon (judgement.loss, best - cauri_advice_get_chance (advice, rank),
                                      1e-6);
      g_assert_cmpfloat (cauri_advice_get_chance (advice, MAX (rank - 1, 0)), >=,
                         cauri_advice_get_chance (advice, rank));
      g_assert_cmpint (found->uses, ==, built.uses);
      g_assert_cmpuint (sum_up_ending (state, found), ==, sum_up_ending (state, &built));
    }
}

static void
test_self_play (gconstpointer preset)
{
  g_autoptr (CauriRecord) record = record_of (preset, 4, "steady", "advice");
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  play_through (record, cauri_record_get_rules (record)->uses_cards ? 3 : 41, check_decision, rand);
}

static void
test_grades (gconstpointer preset)
{
  for (int n_seats = 2; n_seats <= CAURI_MAX_SEATS; n_seats++)
    {
      g_autoptr (CauriRecord) record = record_of (preset, n_seats, "steady", "abc");
      CauriGrade last = CAURI_GRADE_FINE;

      g_assert_cmpint (cauri_grade_from_loss (cauri_record_get_rules (record), 0), ==, last);
      for (int i = 1; i < 500; i++)
        {
          CauriGrade grade = cauri_grade_from_loss (cauri_record_get_rules (record), i / 1000.0);

          g_assert_true (grade == last || grade == last + 1);
          last = grade;
        }

      g_assert_cmpint (last, ==, CAURI_GRADE_BLUNDER);
    }
}

static void
test_chance_texts (void)
{
  static const struct
  {
    double chance;
    const char *text;
    const char *fine_text;
  } cases[] = {
    { 0, "0%", "0.0%" },          { 0.0001, "<1%", "<0.1%" }, { 0.004, "<1%", "0.4%" },
    { 0.007, "1%", "0.7%" },      { 0.314, "31%", "31.4%" },  { 0.997, ">99%", "99.7%" },
    { 0.9999, ">99%", ">99.9%" }, { 1, "100%", "100.0%" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = cauri_chance_dup_text (cases[i].chance);
      g_autofree char *fine_text = cauri_chance_dup_fine_text (cases[i].chance);

      g_assert_cmpstr (text, ==, cases[i].text);
      g_assert_cmpstr (fine_text, ==, cases[i].fine_text);
    }
}

static void
test_async (void)
{
  g_autoptr (CauriRecord) record = record_after_six ("abc");
  g_autoptr (CauriAdvice) expected = advice_of (record);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) advised = NULL;
  g_autoptr (GAsyncResult) cancelled = NULL;
  g_autoptr (GAsyncResult) reasoned = NULL;
  g_autoptr (CauriAdvice) advice = NULL;
  g_autofree char *reason = NULL;
  CauriView view = view_of (record);

  cauri_advice_new_async (&view, NULL, keep_result, &advised);
  cauri_advice_new_async (&view, cancellable, keep_result, &cancelled);
  cauri_reason_find_async (&view, cauri_advice_get_move (expected, 1), NULL, keep_result,
                           &reasoned);
  g_cancellable_cancel (cancellable);
  g_assert_null (cauri_advice_new (&view, cancellable));
  g_clear_pointer (&record, cauri_record_free);
  await_result (&advised);
  await_result (&cancelled);
  await_result (&reasoned);

  advice = cauri_advice_new_finish (advised, NULL);
  reason = cauri_reason_find_finish (reasoned, NULL);
  g_assert_null (cauri_advice_new_finish (cancelled, NULL));
  g_assert_cmpstr (cauri_advice_get_reason (advice, 0), ==, cauri_advice_get_reason (expected, 0));
  g_assert_cmpstr (reason, ==, cauri_advice_get_reason (expected, 1));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/advice/hidden-cards", test_hidden_cards);
  g_test_add_func ("/advice/dice-to-come", test_dice_to_come);
  g_test_add_func ("/advice/chance-texts", test_chance_texts);
  g_test_add_func ("/advice/async", test_async);
  add_for_each_game ("/advice/grades", test_grades);
  add_for_each_game ("/advice/self-play", test_self_play);

  return g_test_run ();
}
