/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-lengths.h"

#include <glib/gi18n.h>
#include <math.h>

#include "cauri-think.h"
#include "table/cauri-timing.h"

#define N_GAMES 20
#define PLAYER_ID "steady"
#define MINUTE 60000.0

/* What a person is allowed, in milliseconds. */
#define TO_ACT 1500 /* to throw, or to play the only move */
#define TO_CHOOSE_A_PAWN 4000
#define TO_CHOOSE_A_CARD 8000

struct _CauriLengths
{
  GObject parent_instance;

  GHashTable *minutes; /* by the string of dup_key() */
  char *measuring;     /* the key that the worker is at, or NULL */
};

G_DEFINE_FINAL_TYPE (CauriLengths, cauri_lengths, G_TYPE_OBJECT)

static guint measured_signal;

static double
time_person (const CauriState *state, CauriMoveList *scratch)
{
  if (cauri_list_moves (state, scratch) < 2)
    return TO_ACT;

  return state->rules->uses_cards ? TO_CHOOSE_A_CARD : TO_CHOOSE_A_PAWN;
}

/* What the window takes to show the @events that lead on from @before. */
static double
time_showing (const CauriState *before, const CauriEvents *events, unsigned people)
{
  g_autoptr (GArray) list = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  CauriTold told = { .state = *before };
  double time = 0;

  g_array_append_vals (list, events->events, events->n_events);
  for (guint i = 0; i < list->len; i++)
    {
      CauriTiming timing;

      cauri_told_advance (&told, list, i, people);
      timing = cauri_timing_of_event (&told, &events->events[i], people);
      time += timing.motion + timing.rest;
    }

  return time;
}

/* Computers play every seat of @setup, and those of @people are timed as people. */
static double
time_game (const CauriSetup *setup, unsigned people, CauriMoveList *scratch)
{
  g_autoptr (CauriRecord) record = cauri_record_new (setup);
  const CauriState *state = cauri_record_get_state (record);
  double time = 0;

  while (state->phase != CAURI_PHASE_OVER && time < CAURI_LENGTH_ENDLESS * MINUTE)
    {
      CauriState before = *state;
      CauriEvents events;

      if (state->phase != CAURI_PHASE_DEAL && people & 1U << state->turn)
        time += time_person (state, scratch);
      cauri_think_and_step (record, scratch, &events, NULL);
      time += time_showing (&before, &events, people);
    }

  return time / MINUTE;
}

static int
round_minutes (double minutes)
{
  int step = minutes < 15 ? 1 : minutes < 60 ? 5 : minutes < 180 ? 10 : 30;

  return MAX ((int) round (minutes / step) * step, 1);
}

int
cauri_length_measure (const CauriSetup *setup)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  CauriSetup played = *setup;
  double total = 0;

  played.starter = 0;
  for (CauriSeat seat = 0; seat < played.n_seats; seat++)
    played.seats[seat].player = cauri_player_find (PLAYER_ID);

  for (int game = 0; game < N_GAMES; game++)
    {
      double minutes;

      g_snprintf (played.seed, sizeof played.seed, "length %d", game);
      minutes = time_game (&played, cauri_setup_get_people (setup), scratch);
      if (minutes >= CAURI_LENGTH_ENDLESS)
        return CAURI_LENGTH_ENDLESS;
      total += minutes;
    }

  return round_minutes (total / N_GAMES);
}

char *
cauri_length_dup_text (int minutes)
{
  if (minutes == CAURI_LENGTH_UNKNOWN)
    return NULL;

  if (minutes >= CAURI_LENGTH_ENDLESS)
    /* Translators: how long a game lasts. */
    return g_strdup (_ ("Many hours"));

  /* Translators: how long a game usually lasts, in minutes. */
  return g_strdup_printf (_ ("About %d min"), minutes);
}

static void
cauri_lengths_finalize (GObject *object)
{
  g_hash_table_unref (CAURI_LENGTHS (object)->minutes);

  G_OBJECT_CLASS (cauri_lengths_parent_class)->finalize (object);
}

static void
cauri_lengths_class_init (CauriLengthsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_lengths_finalize;

  measured_signal = g_signal_new ("measured", CAURI_TYPE_LENGTHS, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
cauri_lengths_init (CauriLengths *self)
{
  self->minutes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

CauriLengths *
cauri_lengths_new (void)
{
  return g_object_new (CAURI_TYPE_LENGTHS, NULL);
}

/* Where the people sit makes no difference, so a shuffle leaves the length as it is. */
static CauriSetup
seat_people_first (const CauriSetup *setup)
{
  int n_people = __builtin_popcount (cauri_setup_get_people (setup));
  CauriSetup seated = *setup;

  for (CauriSeat seat = 0; seat < seated.n_seats; seat++)
    seated.seats[seat].player = seat < n_people ? NULL : cauri_player_find (PLAYER_ID);

  return seated;
}

static char *
dup_key (const CauriSetup *setup)
{
  g_autofree char *options =
    g_base64_encode ((const guchar *) &setup->options, sizeof setup->options);

  return g_strdup_printf ("%s %d %u %s", setup->preset->id, setup->n_seats,
                          cauri_setup_get_people (setup), options);
}

static void
measure_in_thread (GTask *task, gpointer self, gpointer setup, GCancellable *cancellable)
{
  g_task_return_int (task, cauri_length_measure (setup));
}

static void
measured_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  CauriLengths *self = CAURI_LENGTHS (source);

  g_hash_table_insert (self->minutes, g_steal_pointer (&self->measuring),
                       GINT_TO_POINTER (g_task_propagate_int (G_TASK (result), NULL)));
  g_signal_emit (self, measured_signal, 0);
}

int
cauri_lengths_get (CauriLengths *self, const CauriSetup *setup)
{
  CauriSetup seated = seat_people_first (setup);
  g_autofree char *key = dup_key (&seated);
  int minutes = GPOINTER_TO_INT (g_hash_table_lookup (self->minutes, key));

  if (minutes == CAURI_LENGTH_UNKNOWN && self->measuring == NULL)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, measured_cb, NULL);

      self->measuring = g_steal_pointer (&key);
      g_task_set_task_data (task, g_memdup2 (&seated, sizeof seated), g_free);
      g_task_run_in_thread (task, measure_in_thread);
    }

  return minutes;
}
