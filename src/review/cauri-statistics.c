/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-statistics.h"

#include <glib/gi18n.h>

#include "words/cauri-words.h"

CauriPerson
cauri_person_at (const CauriSummary *game, CauriSeat seat)
{
  const CauriSeatSummary *own = &game->seats[seat];
  CauriPerson person = { own->player, NULL, NULL, -1 };

  if (own->player == NULL && own->name[0] != '\0')
    return (CauriPerson){ NULL, own->name, own->key, -1 };

  if (own->player == NULL && cauri_summary_get_people (game) != 1U << seat)
    person.hue = (int) own->hue;

  return person;
}

gboolean
cauri_person_equal (const CauriPerson *a, const CauriPerson *b)
{
  return a->player == b->player && a->key == b->key && a->hue == b->hue;
}

const char *
cauri_person_get_label (const CauriPerson *self)
{
  if (self->player != NULL)
    return cauri_player_get_label (self->player);

  if (self->name != NULL)
    return self->name;

  return self->hue >= 0 ? cauri_words_get_hue (self->hue) : C_ ("in the statistics", "You");
}

/* A bit for each seat that @person played. */
static unsigned
find_seats (const CauriSummary *game, const CauriPerson *person)
{
  unsigned seats = 0;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    {
      CauriPerson found = cauri_person_at (game, seat);

      if (cauri_person_equal (&found, person))
        seats |= 1U << seat;
    }

  return seats;
}

/* @seats and their partners'. */
static unsigned
add_partners (const CauriSummary *game, unsigned seats)
{
  unsigned sides = 0;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    if (seats & 1U << seat)
      sides |= 1U << game->seats[seat].side;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    if (sides & 1U << game->seats[seat].side)
      seats |= 1U << seat;

  return seats;
}

/* The seats of @person, or none if @selection leaves the game out. */
static unsigned
select_seats (const CauriSummary *game, const CauriPerson *person, CauriSelection selection)
{
  unsigned seats;

  if (!cauri_summary_is_ratable (game) || (game->help != 0 && !selection.with_assisted) ||
      (selection.preset != NULL && game->preset != selection.preset))
    return 0;

  seats = find_seats (game, person);
  if (selection.opponent != NULL &&
      selection.opponent != cauri_summary_find_strongest (game, ~add_partners (game, seats)))
    return 0;

  return seats;
}

static void
count_win (CauriWins *wins, const CauriSummary *game, unsigned seats)
{
  wins->played++;
  wins->won += (game->winners & seats) != 0;
  wins->par += (double) __builtin_popcount (add_partners (game, seats)) / game->n_seats;
}

static int
find_best_place (const CauriSummary *game, unsigned seats)
{
  int place = CAURI_MAX_SEATS;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    if (seats & 1U << seat)
      place = MIN (place, game->seats[seat].place);

  return place;
}

static CauriRelation *
ensure_relation (GArray *relations, const CauriPerson *other)
{
  for (guint i = 0; i < relations->len; i++)
    if (cauri_person_equal (&g_array_index (relations, CauriRelation, i).other, other))
      return &g_array_index (relations, CauriRelation, i);

  g_array_append_vals (relations, &(CauriRelation){ *other }, 1);

  return &g_array_index (relations, CauriRelation, relations->len - 1);
}

static guint
count_meetings (const CauriRelation *relation)
{
  return relation->together.played + relation->ahead + relation->behind;
}

static int
compare_most_met_first (gconstpointer a, gconstpointer b)
{
  return (count_meetings (a) < count_meetings (b)) - (count_meetings (a) > count_meetings (b));
}

GArray *
cauri_statistics_dup_people (const GArray *games, const CauriPreset *preset)
{
  g_autoptr (GArray) met = g_array_new (FALSE, FALSE, sizeof (CauriRelation));
  GArray *people = g_array_new (FALSE, FALSE, sizeof (CauriPerson));

  for (guint i = 0; i < games->len; i++)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i);

      if (!cauri_summary_is_ratable (game) || (preset != NULL && game->preset != preset))
        continue;

      for (CauriSeat seat = 0; seat < game->n_seats; seat++)
        {
          CauriPerson person = cauri_person_at (game, seat);

          if (person.player == NULL)
            ensure_relation (met, &person)->together.played++;
        }
    }

  g_array_sort (met, compare_most_met_first);
  for (guint i = 0; i < met->len; i++)
    g_array_append_val (people, g_array_index (met, CauriRelation, i).other);

  return people;
}

static void
add_to_career (CauriCareer *career, const CauriSummary *game, unsigned seats)
{
  count_win (&career->wins, game, seats);
  career->n_rated += game->rated;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    if (seats & 1U << seat)
      {
        career->captures += game->seats[seat].captures;
        career->pawns_lost += game->seats[seat].pawns_lost;
        career->luck += game->seats[seat].luck;
      }
}

CauriCareer
cauri_statistics_sum (const GArray *games, const CauriPerson *person, CauriSelection selection)
{
  CauriSelection wider = { selection.preset, selection.opponent, TRUE };
  CauriCareer career = { 0 };

  for (guint i = 0; i < games->len; i++)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i);
      unsigned seats = select_seats (game, person, wider);

      if (seats != 0 && game->help != 0 && !selection.with_assisted)
        count_win (&career.assisted, game, seats);
      else if (seats != 0)
        add_to_career (&career, game, seats);
    }

  return career;
}

/* A level that held several seats is met once, and stands where the best of them does. */
static void
relate (GArray *relations, const CauriSummary *game, unsigned seats)
{
  unsigned side = add_partners (game, seats);
  unsigned done = seats;

  for (CauriSeat seat = 0; seat < game->n_seats; seat++)
    {
      CauriPerson other = cauri_person_at (game, seat);
      CauriRelation *relation;
      unsigned theirs;
      int lead;

      if (done & 1U << seat)
        continue;

      theirs = find_seats (game, &other);
      done |= theirs;
      relation = ensure_relation (relations, &other);
      if (theirs & side)
        count_win (&relation->together, game, seats);

      lead =
        theirs & ~side ? find_best_place (game, theirs & ~side) - find_best_place (game, seats) : 0;
      relation->ahead += lead > 0;
      relation->behind += lead < 0;
    }
}

GArray *
cauri_statistics_dup_relations (const GArray *games,
                                const CauriPerson *person,
                                CauriSelection selection)
{
  GArray *relations = g_array_new (FALSE, FALSE, sizeof (CauriRelation));

  for (guint i = 0; i < games->len; i++)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i);
      unsigned seats = select_seats (game, person, selection);

      if (seats != 0)
        relate (relations, game, seats);
    }

  g_array_sort (relations, compare_most_met_first);

  return relations;
}

const CauriRelation *
cauri_statistics_find_best_partner (const GArray *relations)
{
  const CauriRelation *best = NULL;

  for (guint i = 0; i < relations->len; i++)
    {
      const CauriRelation *relation = &g_array_index (relations, CauriRelation, i);
      const CauriWins *wins = &relation->together;

      if (wins->won > 0 &&
          (best == NULL || wins->won - wins->par > best->together.won - best->together.par))
        best = relation;
    }

  return best;
}

GArray *
cauri_statistics_dup_errors (const GArray *games,
                             const CauriPerson *person,
                             CauriSelection selection,
                             gboolean earlier)
{
  GArray *all = g_array_new (FALSE, FALSE, sizeof (CauriErrors));

  for (guint i = games->len; i > 0; i--)
    {
      const CauriSummary *game = &g_array_index (games, CauriSummary, i - 1);
      unsigned seats = select_seats (game, person, selection);
      CauriErrors errors = { 0 };

      for (CauriSeat seat = 0; seat < game->n_seats; seat++)
        if (seats & 1U << seat)
          {
            errors.n_decisions += game->seats[seat].errors.n_decisions;
            errors.loss += game->seats[seat].errors.loss;
          }

      if (errors.n_decisions > 0 && (game->analyser != CAURI_ANALYSIS_VERSION) == earlier)
        g_array_append_val (all, errors);
    }

  return all;
}

double
cauri_statistics_get_rate (const GArray *errors, guint end, guint length)
{
  CauriErrors sum = { 0 };

  for (guint i = end - MIN (end, length); i < end; i++)
    {
      sum.n_decisions += g_array_index (errors, CauriErrors, i).n_decisions;
      sum.loss += g_array_index (errors, CauriErrors, i).loss;
    }

  return cauri_errors_get_rate (&sum);
}

guint
cauri_statistics_count_unrated (const GArray *games)
{
  guint count = 0;

  for (guint i = 0; i < games->len; i++)
    count += cauri_summary_is_ratable (&g_array_index (games, CauriSummary, i)) &&
             !g_array_index (games, CauriSummary, i).rated;

  return count;
}
