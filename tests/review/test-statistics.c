/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history-test-util.h"
#include "review/cauri-statistics.h"

static const CauriSelection unassisted = { NULL };

/* @seats lists who played, from the first place down: names, levels, and "-" for a person with no
 * name. Partners are joined by "+". */
static CauriSummary *
add_game (GArray *games, const char *game, const char *seats)
{
  g_auto (GStrv) sides = g_strsplit (seats, " ", -1);
  CauriSummary summary = { .line.finished = TRUE, .counts = TRUE };

  summary.preset = cauri_preset_find (game);
  for (int side = 0; sides[side] != NULL; side++)
    {
      g_auto (GStrv) names = g_strsplit (sides[side], "+", -1);

      for (char **name = names; *name != NULL; name++)
        {
          CauriSeatSummary *seat = &summary.seats[summary.n_seats];

          *seat = (CauriSeatSummary){ cauri_player_find (*name), .hue = summary.n_seats,
                                      .side = side, .place = side + 1 };
          cauri_seat_summary_set_name (seat, seat->player != NULL || **name == '-' ? "" : *name);
          summary.winners |= (unsigned) (side == 0) << summary.n_seats++;
        }
    }

  return &g_array_index (g_array_prepend_val (games, summary), CauriSummary, 0);
}

static GArray *
new_history (void)
{
  return g_array_new (FALSE, FALSE, sizeof (CauriSummary));
}

static CauriPerson
find_person (const GArray *games, const char *label)
{
  g_autoptr (GArray) people = cauri_statistics_dup_people (games, NULL);

  for (guint i = 0; i < people->len; i++)
    if (g_str_equal (cauri_person_get_label (&g_array_index (people, CauriPerson, i)), label))
      return g_array_index (people, CauriPerson, i);

  g_error ("%s has not played", label);
}

static void
assert_wins (CauriWins wins, guint won, guint played, double par)
{
  g_assert_cmpuint (wins.won, ==, won);
  g_assert_cmpuint (wins.played, ==, played);
  g_assert_cmpfloat_with_epsilon (wins.par, par, 1e-9);
}

static CauriCareer
sum (const GArray *games, const char *label, CauriSelection selection)
{
  CauriPerson person = find_person (games, label);

  return cauri_statistics_sum (games, &person, selection);
}

static void
test_people (void)
{
  g_autoptr (GArray) games = new_history ();
  g_autoptr (GArray) people = NULL;

  add_game (games, "ludo", "Bruno mari\u0301a steady");
  add_game (games, "ludo", "María Bruno");
  add_game (games, "parchis", "María -");
  add_game (games, "parchis", "steady - steady steady");
  add_game (games, "parchis", "steady strong");
  add_game (games, "parchis", "Carla María")->line.finished = FALSE;
  add_game (games, "parchis", "Carla María")->counts = FALSE;

  people = cauri_statistics_dup_people (games, NULL);
  g_assert_cmpuint (people->len, ==, 4);
  g_assert_cmpstr (g_array_index (people, CauriPerson, 0).name, ==, "María");
  assert_wins (sum (games, "María", unassisted).wins, 2, 3, 1 / 3.0 + 0.5 + 0.5);
  assert_wins (sum (games, "Bruno", unassisted).wins, 1, 2, 1 / 3.0 + 0.5);
  assert_wins (sum (games, "Blue", unassisted).wins, 0, 1, 0.5);
  assert_wins (sum (games, "You", unassisted).wins, 0, 1, 0.25);
  assert_wins (sum (games, "María", (CauriSelection){ cauri_preset_find ("parchis") }).wins, 1, 1,
               0.5);
  assert_wins (sum (games, "María", (CauriSelection){ NULL, cauri_player_find ("steady") }).wins, 0,
               1, 1 / 3.0);
}

static void
test_assisted_apart (void)
{
  g_autoptr (GArray) games = new_history ();
  CauriSummary *game = add_game (games, "ludo", "Ana Bruno");

  game->help = CAURI_HELP_UNDO;
  game->seats[0].captures = 5;
  add_game (games, "ludo", "Bruno Ana")->seats[1].captures = 2;

  assert_wins (sum (games, "Ana", unassisted).wins, 0, 1, 0.5);
  assert_wins (sum (games, "Ana", unassisted).assisted, 1, 1, 0.5);
  g_assert_cmpuint (sum (games, "Ana", unassisted).captures, ==, 2);
  assert_wins (sum (games, "Ana", (CauriSelection){ .with_assisted = TRUE }).wins, 1, 2, 1);
  g_assert_cmpuint (sum (games, "Ana", (CauriSelection){ .with_assisted = TRUE }).captures, ==, 7);
}

static void
test_rivals_and_partners (void)
{
  g_autoptr (GArray) games = new_history ();
  g_autoptr (GArray) relations = NULL;
  const CauriRelation *bruno, *steady;
  CauriPerson ana;

  add_game (games, "dog", "Ana+Carla Bruno+steady");
  add_game (games, "dog", "Ana+Bruno steady+steady");
  add_game (games, "dog", "steady+strong Bruno+Ana");
  add_game (games, "ludo", "steady Bruno Ana steady");
  add_game (games, "ludo", "Ana Bruno");

  ana = find_person (games, "Ana");
  relations = cauri_statistics_dup_relations (games, &ana, unassisted);
  g_assert_cmpuint (relations->len, ==, 4);
  bruno = &g_array_index (relations, CauriRelation, 0);
  steady = &g_array_index (relations, CauriRelation, 1);

  g_assert_cmpstr (bruno->other.name, ==, "Bruno");
  assert_wins (bruno->together, 1, 2, 1);
  g_assert_cmpuint (bruno->ahead, ==, 2);
  g_assert_cmpuint (bruno->behind, ==, 1);
  g_assert_true (steady->other.player == cauri_player_find ("steady"));
  g_assert_cmpuint (steady->ahead, ==, 2);
  g_assert_cmpuint (steady->behind, ==, 2);
  g_assert_cmpstr (cauri_statistics_find_best_partner (relations)->other.name, ==, "Carla");
}

/* Between two sides, what one captures the other loses. */
static void
test_captures (void)
{
  g_autoptr (CauriRecord) record = played (fresh_record ("human,human"), TO_THE_END, 0);
  CauriSummary game;

  cauri_summary_init (&game, record);
  g_assert_cmpint (game.seats[0].captures + game.seats[1].captures, >, 0);
  g_assert_cmpint (game.seats[0].captures, ==, game.seats[1].pawns_lost);
  g_assert_cmpint (game.seats[1].captures, ==, game.seats[0].pawns_lost);
  g_assert_cmpint (game.seats[game.winners >> 1].place, ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/people", test_people);
  g_test_add_func ("/statistics/assisted-apart", test_assisted_apart);
  g_test_add_func ("/statistics/rivals-and-partners", test_rivals_and_partners);
  g_test_add_func ("/statistics/captures", test_captures);

  return g_test_run ();
}
