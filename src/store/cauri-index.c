/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-index.h"

#include "cauri-index-file.h"

#define FILE_NAME CAURI_ARCHIVE_FOLDER "/index"
/* Also what a killed process left of it. */
#define FILE_PATTERN "index(\\.[A-Z0-9]{6})?$"
#define GAMES_AT_A_TIME 64
#define FIRST_ANALYSER 1 /* of all error rates in version 1 */

struct _CauriIndex
{
  CauriFolder *folder;
  CauriArchive *archive;
  GHashTable *summaries; /* by file name */
  GHashTable *old;       /* from version 1: the CauriErrors of all a game's people together */
  GHashTable *unread;    /* the names of games that the present update could not read */
  gboolean is_read;
  gboolean has_changed;
  gboolean is_foreign; /* the file is unreadable, and could not be set aside */
};

static GHashTable *
table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

CauriIndex *
cauri_index_new (CauriFolder *folder, CauriArchive *archive)
{
  CauriIndex *self = g_new (CauriIndex, 1);

  *self = (CauriIndex){ folder, archive, table_new (g_free), table_new (g_free), table_new (NULL) };

  return self;
}

void
cauri_index_free (CauriIndex *self)
{
  g_hash_table_unref (self->summaries);
  g_hash_table_unref (self->old);
  g_hash_table_unref (self->unread);
  g_free (self);
}

static void
read_file (CauriIndex *self, GError **problem)
{
  g_autoptr (GFile) file = cauri_folder_dup_file (self->folder, FILE_NAME);
  g_autoptr (GError) cause = NULL;

  self->is_read = TRUE;
  if (!cauri_index_file_read (g_file_peek_path (file), self->summaries, self->old, &cause))
    self->is_foreign = !cauri_folder_set_aside (self->folder, FILE_NAME, ".index", cause, problem);
}

/* Returns whether @name is that of a game. */
static gboolean
summarise (CauriIndex *self, const char *name, GError **problem)
{
  const CauriErrors *old = g_hash_table_lookup (self->old, name);
  g_autoptr (CauriRecord) record = NULL;
  CauriSummary *summary;
  CauriLine line;
  gint64 time;
  unsigned people;

  if (!cauri_line_parse_file_name (&line, &time, name))
    return FALSE;

  record = cauri_archive_open (self->archive, name, *problem == NULL ? problem : NULL);
  if (record == NULL)
    {
      g_hash_table_add (self->unread, g_strdup (name));
      return TRUE;
    }

  summary = g_new (CauriSummary, 1);
  cauri_summary_init (summary, record);
  summary->line = line;
  summary->time = time;

  /* What several people lost together cannot be shared out, so they are rated afresh. */
  people = cauri_summary_get_people (summary);
  if (old != NULL && __builtin_popcount (people) == 1)
    {
      summary->seats[g_bit_nth_lsf (people, -1)].errors = *old;
      summary->analyser = old->n_decisions > 0 ? FIRST_ANALYSER : 0;
    }

  g_hash_table_insert (self->summaries, g_strdup (name), summary);
  self->has_changed = TRUE;

  return TRUE;
}

static gboolean
is_missing (gpointer name, gpointer summary, gpointer names)
{
  return !g_hash_table_contains (names, name);
}

gboolean
cauri_index_update (CauriIndex *self, GError **problem)
{
  g_autoptr (GHashTable) names = cauri_archive_dup_names (self->archive);
  g_autoptr (GList) list = g_hash_table_get_keys (names);
  int n_opened = 0;

  g_return_val_if_fail (problem != NULL, TRUE);

  if (!self->is_read)
    read_file (self, problem);

  self->has_changed |= g_hash_table_foreach_remove (self->summaries, is_missing, names) > 0;
  for (GList *link = list; link != NULL; link = link->next)
    if (!g_hash_table_contains (self->summaries, link->data) &&
        !g_hash_table_contains (self->unread, link->data) &&
        summarise (self, link->data, problem) && ++n_opened == GAMES_AT_A_TIME)
      return FALSE;

  g_hash_table_remove_all (self->unread);
  g_hash_table_remove_all (self->old);

  return TRUE;
}

static int
compare_newest_first (gconstpointer a, gconstpointer b)
{
  const CauriSummary *one = a;
  const CauriSummary *other = b;

  if (one->time != other->time)
    return one->time > other->time ? -1 : 1;

  return strcmp (one->line.game.text, other->line.game.text);
}

/* Chooses the line that counts for each game. An unfinished line has the marks of the newer ones,
 * as it will when it is opened. */
static void
relate_lines (GArray *games)
{
  g_autoptr (GHashTable) chosen = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GHashTable) newest = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < games->len; i++)
    {
      CauriSummary *game = &g_array_index (games, CauriSummary, i);
      CauriSummary *newer = g_hash_table_lookup (chosen, game->line.game.text);
      const CauriSummary *last = g_hash_table_lookup (newest, game->line.game.text);

      if (last == NULL)
        g_hash_table_insert (newest, game->line.game.text, game);
      else if (!game->line.finished)
        game->help |= last->help;

      game->counts = newer == NULL || game->line.finished ||
                     (!newer->line.finished && game->line.n_steps > newer->line.n_steps);
      if (game->counts && newer != NULL)
        newer->counts = FALSE;
      if (game->counts)
        g_hash_table_insert (chosen, game->line.game.text, game);
    }
}

GArray *
cauri_index_list (CauriIndex *self, const CauriRecord *current)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (CauriSummary));
  GHashTableIter iter;
  CauriSummary *summary;
  gpointer name;

  g_hash_table_iter_init (&iter, self->summaries);
  while (g_hash_table_iter_next (&iter, &name, (gpointer *) &summary))
    if (!cauri_archive_is_superseded (self->archive, name, &summary->line, current))
      g_array_append_val (games, *summary);

  g_array_sort (games, compare_newest_first);
  relate_lines (games);

  return games;
}

void
cauri_index_set_rating (CauriIndex *self, const CauriSummary *game)
{
  g_autofree char *name = cauri_line_dup_file_name (&game->line, game->time);
  CauriSummary *summary = g_hash_table_lookup (self->summaries, name);

  if (summary == NULL)
    return;

  cauri_summary_copy_rating (summary, game);
  self->has_changed = TRUE;
}

void
cauri_index_save (CauriIndex *self)
{
  g_autoptr (GBytes) contents = NULL;

  /* An older file stays until all its error rates have been taken over. */
  if (!self->has_changed || self->is_foreign || g_hash_table_size (self->old) > 0)
    return;

  contents = cauri_index_file_dup_contents (self->summaries);
  self->has_changed = !cauri_folder_write (self->folder, FILE_NAME, contents, NULL);
}

gboolean
cauri_index_clear (CauriIndex *self, GError **error)
{
  g_hash_table_remove_all (self->summaries);
  g_hash_table_remove_all (self->old);
  self->has_changed = FALSE;

  return cauri_folder_remove_matching (self->folder, CAURI_ARCHIVE_FOLDER, FILE_PATTERN, error);
}
