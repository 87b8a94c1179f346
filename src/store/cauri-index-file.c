/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-index-file.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "text/cauri-text.h"

#define HEADER "cauri-history"
#define VERSION 2
#define MAX_BYTES (256 << 20)
#define N_COUNTS (CAURI_N_SOURCES * CAURI_MAX_FACES)

/* The keys with a whole number for each seat. */
static const struct
{
  const char *key;
  gsize offset;
  int max;
} columns[] = {
  { "sides", offsetof (CauriSeatSummary, side), CAURI_MAX_SEATS - 1 },
  { "places", offsetof (CauriSeatSummary, place), CAURI_MAX_SEATS },
  { "cells", offsetof (CauriSeatSummary, cells_walked), G_MAXINT },
  { "captures", offsetof (CauriSeatSummary, captures), G_MAXINT },
  { "lost", offsetof (CauriSeatSummary, pawns_lost), G_MAXINT },
};

/* The group of one game. */
typedef struct
{
  GKeyFile *file;
  const char *name;
  gboolean faulty;
} Group;

static int
get_number (Group *group, const char *key, int min, int max)
{
  g_autoptr (GError) error = NULL;
  int value = g_key_file_get_integer (group->file, group->name, key, &error);

  group->faulty |= error != NULL || value < min || value > max;

  return CLAMP (value, min, max);
}

static guint
parse_number (Group *group, const char *text, guint max)
{
  guint64 value = 0;

  group->faulty |= !g_ascii_string_to_unsigned (text, 10, 0, max, &value, NULL);

  return (guint) value;
}

/* The player, the hue, the counts and the name. */
static void
read_seat (Group *group, CauriSeat seat, CauriSeatSummary *summary)
{
  g_autofree char *key = g_strdup_printf ("seat%d", seat);
  g_autofree char *text = g_key_file_get_string (group->file, group->name, key, NULL);
  g_auto (GStrv) words = g_strsplit (text != NULL ? text : "", " ", N_COUNTS + 3);
  g_autofree char *name = NULL;

  if (g_strv_length (words) < N_COUNTS + 2 ||
      !cauri_agent_from_id (words[0], &summary->player, NULL))
    {
      group->faulty = TRUE;
      return;
    }

  summary->hue = parse_number (group, words[1], CAURI_N_HUES - 1);
  for (int i = 0; i < N_COUNTS; i++)
    summary->faces[i / CAURI_MAX_FACES][i % CAURI_MAX_FACES] =
      parse_number (group, words[2 + i], CAURI_MAX_STEPS * CAURI_MAX_DICE);

  name = cauri_text_dup_printable (words[N_COUNTS + 2] != NULL ? words[N_COUNTS + 2] : "");
  cauri_seat_summary_set_name (summary, name);
}

/* A number from @min to @max for each seat, which the caller frees. */
static double *
dup_by_seat (Group *group, const char *key, int n_seats, double min, double max)
{
  gsize length = 0;
  g_autofree double *list =
    g_key_file_get_double_list (group->file, group->name, key, &length, NULL);
  double *values = g_new0 (double, n_seats);

  group->faulty |= length != (gsize) n_seats;
  for (int i = 0; i < n_seats && !group->faulty; i++)
    {
      group->faulty = !(list[i] >= min && list[i] <= max);
      values[i] = group->faulty ? 0 : list[i];
    }

  return values;
}

/* For the first @n_seats. */
static void
read_errors (Group *group, CauriSummary *summary, int n_seats)
{
  g_autofree double *decisions = dup_by_seat (group, "decisions", n_seats, 0, CAURI_MAX_STEPS);
  g_autofree double *loss = dup_by_seat (group, "loss", n_seats, 0, CAURI_MAX_STEPS);

  for (CauriSeat seat = 0; seat < n_seats; seat++)
    {
      summary->seats[seat].errors = (CauriErrors){ (guint) decisions[seat], loss[seat] };
      group->faulty |= loss[seat] > decisions[seat];
    }
}

static void
read_luck (Group *group, CauriSummary *summary)
{
  g_autofree double *luck =
    dup_by_seat (group, "luck", summary->n_seats, -CAURI_MAX_STEPS, CAURI_MAX_STEPS);

  summary->rated = TRUE;
  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    summary->seats[seat].luck = luck[seat];
}

static void
read_summary (Group *group, CauriSummary *summary)
{
  g_autofree char *game = g_key_file_get_string (group->file, group->name, "game", NULL);

  summary->preset = game != NULL ? cauri_preset_find (game) : NULL;
  summary->n_seats = get_number (group, "seats", 1, CAURI_MAX_SEATS);
  summary->n_shells = get_number (group, "shells", 0, CAURI_MAX_FACES - 1);
  summary->winners = get_number (group, "winners", 0, (1 << summary->n_seats) - 1);
  summary->help = get_number (group, "help", 0, CAURI_HELP_ALL);

  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    read_seat (group, seat, &summary->seats[seat]);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      g_autofree double *values =
        dup_by_seat (group, columns[i].key, summary->n_seats, 0, columns[i].max);

      for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
        G_STRUCT_MEMBER (int, &summary->seats[seat], columns[i].offset) = (int) values[seat];
    }

  summary->analyser = get_number (group, "analyser", 0, G_MAXINT);
  read_errors (group, summary, summary->n_seats);
  if (g_key_file_has_key (group->file, group->name, "luck", NULL))
    read_luck (group, summary);

  group->faulty |= summary->preset == NULL ||
                   !cauri_line_parse_file_name (&summary->line, &summary->time, group->name);
}

static gboolean
is_plain_file (const char *path)
{
  GStatBuf status;

  return g_stat (path, &status) == 0 && S_ISREG (status.st_mode) && status.st_size <= MAX_BYTES;
}

gboolean
cauri_index_file_read (const char *path, GHashTable *summaries, GHashTable *old, GError **error)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  g_auto (GStrv) names = NULL;
  int version = 0;

  if (!g_file_test (path, G_FILE_TEST_EXISTS))
    return TRUE;

  if (is_plain_file (path) && g_key_file_load_from_file (file, path, G_KEY_FILE_NONE, NULL))
    version = g_key_file_get_integer (file, HEADER, "version", NULL);

  if (version < 1 || version > VERSION)
    return cauri_refuse (error,
                         _ ("The index of the history is damaged, or is from a newer Cauri"));

  names = g_key_file_get_groups (file, NULL);
  for (char **name = names; *name != NULL; name++)
    {
      Group group = { file, *name };
      CauriSummary summary = { 0 };

      if (version == VERSION)
        read_summary (&group, &summary);
      else
        read_errors (&group, &summary, 1);

      if (!group.faulty && version == VERSION)
        g_hash_table_insert (summaries, g_strdup (*name), g_memdup2 (&summary, sizeof summary));
      else if (!group.faulty)
        g_hash_table_insert (old, g_strdup (*name),
                             g_memdup2 (&summary.seats[0].errors, sizeof (CauriErrors)));
    }

  return TRUE;
}

static void
write_seat (GKeyFile *file, const char *group, CauriSeat seat, const CauriSeatSummary *summary)
{
  g_autofree char *key = g_strdup_printf ("seat%d", seat);
  g_autoptr (GString) text = g_string_new (cauri_agent_get_id (summary->player));

  g_string_append_printf (text, " %d", summary->hue);
  for (int i = 0; i < N_COUNTS; i++)
    g_string_append_printf (text, " %u", summary->faces[i / CAURI_MAX_FACES][i % CAURI_MAX_FACES]);

  if (summary->name[0] != '\0')
    g_string_append_printf (text, " %s", summary->name);

  g_key_file_set_string (file, group, key, text->str);
}

static void
write_rating (GKeyFile *file, const char *group, const CauriSummary *summary)
{
  int decisions[CAURI_MAX_SEATS];
  double loss[CAURI_MAX_SEATS];
  double luck[CAURI_MAX_SEATS];

  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    {
      decisions[seat] = (int) summary->seats[seat].errors.n_decisions;
      loss[seat] = summary->seats[seat].errors.loss;
      luck[seat] = summary->seats[seat].luck;
    }

  g_key_file_set_integer (file, group, "analyser", summary->analyser);
  g_key_file_set_integer_list (file, group, "decisions", decisions, summary->n_seats);
  g_key_file_set_double_list (file, group, "loss", loss, summary->n_seats);
  if (summary->rated)
    g_key_file_set_double_list (file, group, "luck", luck, summary->n_seats);
}

static void
write_summary (gpointer group, gpointer value, gpointer file)
{
  const CauriSummary *summary = value;

  g_key_file_set_string (file, group, "game", summary->preset->id);
  g_key_file_set_integer (file, group, "seats", summary->n_seats);
  g_key_file_set_integer (file, group, "shells", summary->n_shells);
  g_key_file_set_integer (file, group, "winners", (int) summary->winners);
  g_key_file_set_integer (file, group, "help", summary->help);

  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    write_seat (file, group, seat, &summary->seats[seat]);

  for (gsize i = 0; i < G_N_ELEMENTS (columns); i++)
    {
      int values[CAURI_MAX_SEATS];

      for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
        values[seat] = G_STRUCT_MEMBER (int, &summary->seats[seat], columns[i].offset);

      g_key_file_set_integer_list (file, group, columns[i].key, values, summary->n_seats);
    }

  write_rating (file, group, summary);
}

GBytes *
cauri_index_file_dup_contents (GHashTable *summaries)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  gsize size;
  char *text;

  g_key_file_set_integer (file, HEADER, "version", VERSION);
  g_hash_table_foreach (summaries, write_summary, file);
  text = g_key_file_to_data (file, &size, NULL);

  return g_bytes_new_take (text, size);
}
