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
  summary->name = g_intern_string (name);
}

static gboolean
read_summary (Group *group, CauriSummary *summary)
{
  g_autofree char *game = g_key_file_get_string (group->file, group->name, "game", NULL);

  summary->preset = game != NULL ? cauri_preset_find (game) : NULL;
  summary->n_seats = get_number (group, "seats", 1, CAURI_MAX_SEATS);
  summary->n_shells = get_number (group, "shells", 0, CAURI_MAX_FACES - 1);
  summary->winners = get_number (group, "winners", 0, (1 << summary->n_seats) - 1);
  summary->allies = get_number (group, "allies", 0, (1 << summary->n_seats) - 1);
  summary->help = get_number (group, "help", 0, CAURI_HELP_ALL);

  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    read_seat (group, seat, &summary->seats[seat]);

  summary->rated = g_key_file_has_key (group->file, group->name, "decisions", NULL);
  if (summary->rated)
    {
      summary->errors.n_decisions = get_number (group, "decisions", 0, CAURI_MAX_STEPS);
      summary->errors.loss = g_key_file_get_double (group->file, group->name, "loss", NULL);
    }

  return !group->faulty && summary->preset != NULL && summary->errors.loss >= 0 &&
         summary->errors.loss <= summary->errors.n_decisions &&
         cauri_line_parse_file_name (&summary->line, &summary->time, group->name);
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
      CauriSummary summary = { 0 };

      if (read_summary (&(Group){ file, *name }, &summary))
        g_hash_table_insert (version == VERSION ? summaries : old, g_strdup (*name),
                             g_memdup2 (&summary, sizeof summary));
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
write_summary (gpointer group, gpointer value, gpointer file)
{
  const CauriSummary *summary = value;

  g_key_file_set_string (file, group, "game", summary->preset->id);
  g_key_file_set_integer (file, group, "seats", summary->n_seats);
  g_key_file_set_integer (file, group, "shells", summary->n_shells);
  g_key_file_set_integer (file, group, "winners", (int) summary->winners);
  g_key_file_set_integer (file, group, "allies", (int) summary->allies);
  g_key_file_set_integer (file, group, "help", summary->help);

  for (CauriSeat seat = 0; seat < summary->n_seats; seat++)
    write_seat (file, group, seat, &summary->seats[seat]);

  if (summary->rated)
    {
      g_key_file_set_integer (file, group, "decisions", (int) summary->errors.n_decisions);
      g_key_file_set_double (file, group, "loss", summary->errors.loss);
    }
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
