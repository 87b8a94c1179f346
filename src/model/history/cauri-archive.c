/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-archive.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cauri-archive-index.h"
#include "model/cauri-aside.h"
#include "model/cauri-autosave-file.h"
#include "model/cauri-text.h"

#define INDEX_NAME "index"
#define CLEARED_PREFIX "cleared-"
#define RESCUED_PREFIX "replaced-"

struct _CauriArchive
{
  char *data_folder;
  char *folder;
  GHashTable *summaries; /* by file name; NULL until the games are first listed */
  gboolean index_is_stale;
  gboolean index_is_foreign; /* unreadable, and could not be set aside */
  GHashTable *unwritten;     /* records, by file name */
  GHashTable *outdated;      /* the names of files to remove once all of those are written */
};

static GHashTable *
table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

CauriArchive *
cauri_archive_new (void)
{
  CauriArchive *self = g_new0 (CauriArchive, 1);

  self->data_folder = g_build_filename (g_get_user_data_dir (), "cauri", NULL);
  self->folder = g_build_filename (self->data_folder, "history", NULL);
  self->unwritten = table_new ((GDestroyNotify) cauri_record_free);
  self->outdated = table_new (NULL);

  return self;
}

void
cauri_archive_free (CauriArchive *self)
{
  g_clear_pointer (&self->summaries, g_hash_table_unref);
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->outdated);
  g_free (self->data_folder);
  g_free (self->folder);
  g_free (self);
}

static GFile *
dup_file (CauriArchive *self, const char *name)
{
  return g_file_new_build_filename (self->folder, name, NULL);
}

static GPtrArray *
list_folder (const char *folder, const char *prefix)
{
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *names = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (g_str_has_prefix (name, prefix))
      g_ptr_array_add (names, g_strdup (name));

  return names;
}

/* The folder as it will be after a sync. */
static GHashTable *
list_names (CauriArchive *self)
{
  g_autoptr (GPtrArray) files = list_folder (self->folder, "");
  g_autoptr (GList) unwritten = g_hash_table_get_keys (self->unwritten);
  GHashTable *names = table_new (NULL);

  for (guint i = 0; i < files->len; i++)
    if (!g_hash_table_contains (self->outdated, files->pdata[i]))
      g_hash_table_add (names, g_steal_pointer (&files->pdata[i]));

  for (GList *link = unwritten; link != NULL; link = link->next)
    g_hash_table_add (names, g_strdup (link->data));

  return names;
}

static char *
dup_cleared_name (const CauriLine *line)
{
  return g_strconcat (CLEARED_PREFIX, line->game.text, "-", line->steps.text, NULL);
}

static gboolean
is_outdated_by (const CauriLine *line, const CauriSitting *sitting)
{
  CauriLine origin;

  if (line->finished || !g_str_equal (line->game.text, cauri_line_get_game (sitting->now).text))
    return FALSE;

  origin = cauri_line_of (sitting->origin);

  return cauri_line_equal (line, &origin) || cauri_line_leads_to (line, sitting->now);
}

static void
forget (CauriArchive *self, const char *name)
{
  g_hash_table_remove (self->unwritten, name);
  if (self->summaries != NULL)
    self->index_is_stale |= g_hash_table_remove (self->summaries, name);
}

void
cauri_archive_add (CauriArchive *self, const CauriSitting *sitting, gint64 time)
{
  g_autoptr (GHashTable) names = list_names (self);
  g_autoptr (GList) list = g_hash_table_get_keys (names);
  CauriLine line = cauri_line_of (sitting->now);
  g_autofree char *cleared = dup_cleared_name (&line);
  gboolean is_known = g_hash_table_contains (names, cleared);
  char *name;

  for (GList *link = list; link != NULL; link = link->next)
    {
      CauriLine other;
      gint64 other_time;

      if (strstr (link->data, line.game.text) == NULL ||
          !cauri_line_parse_file_name (&other, &other_time, link->data))
        continue;

      /* The first ending counts, so the lines of a game must stay in order whatever the clock says.
       */
      time = MAX (time, other_time + 1);
      is_known |= other.finished && cauri_line_equal (&other, &line);
      if (is_outdated_by (&other, sitting))
        {
          forget (self, link->data);
          g_hash_table_add (self->outdated, g_strdup (link->data));
        }
    }

  if (is_known)
    return;

  name = cauri_line_dup_file_name (&line, time);
  g_hash_table_remove (self->outdated, name);
  g_hash_table_insert (self->unwritten, name, cauri_record_copy (sitting->now));
}

/* Tries every one, and tells of the first that fails. */
static gboolean
write_games (CauriArchive *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;
  gpointer record;
  gboolean all_written = TRUE;

  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &record))
    {
      g_autoptr (GFile) file = dup_file (self, name);
      g_autoptr (GFile) folder = g_file_get_parent (file);
      GError **cause = all_written ? error : NULL;

      if (cauri_aside_make_folder (folder, cause) && cauri_record_save (record, file, cause))
        g_hash_table_iter_remove (&iter);
      else
        all_written = FALSE;
    }

  return all_written;
}

static gboolean
remove_file (CauriArchive *self, const char *name, GError **error)
{
  g_autoptr (GFile) file = dup_file (self, name);
  g_autofree char *shown = NULL;
  int cause;

  if (g_unlink (g_file_peek_path (file)) == 0 || errno == ENOENT || errno == ENOTDIR)
    return TRUE;

  cause = errno;
  shown = cauri_text_dup_file_name (file);
  g_set_error (error, G_IO_ERROR, g_io_error_from_errno (cause),
               /* Translators: a file's name, and the cause. */
               _ ("Cannot remove “%s”: %s"), shown, g_strerror (cause));

  return FALSE;
}

static gboolean
remove_outdated (gpointer name, gpointer value, gpointer self)
{
  return remove_file (self, name, NULL);
}

gboolean
cauri_archive_sync (CauriArchive *self, GError **error)
{
  g_autoptr (GFile) index = dup_file (self, INDEX_NAME);

  if (!write_games (self, error))
    return FALSE;

  g_hash_table_foreach_remove (self->outdated, remove_outdated, self);

  /* Without its index the history is slower to open but no less whole, so this is no failure. */
  if (self->index_is_stale && !self->index_is_foreign)
    self->index_is_stale =
      !cauri_archive_index_write (g_file_peek_path (index), self->summaries, NULL);

  return TRUE;
}

void
cauri_archive_rescue_autosave (CauriArchive *self)
{
  g_autofree char *path =
    g_strdup_printf ("%s/" RESCUED_PREFIX "%" G_GINT64_FORMAT CAURI_RECORD_SUFFIX,
                     self->data_folder, g_get_real_time ());

  cauri_autosave_file_link (path);
}

static void
take_in_rescued (CauriArchive *self)
{
  g_autoptr (GPtrArray) names = list_folder (self->data_folder, RESCUED_PREFIX);

  /* While the disk fails, the same games are in memory. */
  for (guint i = 0; i < names->len && write_games (self, NULL); i++)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (self->data_folder, names->pdata[i], NULL);
      g_autoptr (CauriRecord) record = cauri_record_load (file, NULL);
      GStatBuf status;

      if (record == NULL || g_stat (g_file_peek_path (file), &status) != 0)
        continue;

      if (cauri_record_get_n_steps (record) > 0)
        cauri_archive_add (self, &(CauriSitting){ record, record }, status.st_mtime);
      if (write_games (self, NULL))
        g_file_delete (file, NULL, NULL);
    }
}

/* Tells of @cause in @error, unless that is set already. */
static void
report (const GError *cause, GFile *aside, GError **error)
{
  if (error != NULL && *error == NULL)
    cauri_aside_report (cause, aside, error);
}

static CauriRecord *
load (CauriArchive *self, const char *name, GError **error)
{
  const CauriRecord *unwritten = g_hash_table_lookup (self->unwritten, name);
  g_autoptr (GFile) file = dup_file (self, name);
  g_autoptr (GFile) aside = NULL;
  g_autoptr (GError) cause = NULL;
  CauriRecord *record =
    unwritten != NULL ? cauri_record_copy (unwritten) : cauri_record_load (file, &cause);

  if (cause == NULL)
    return record;

  /* The disk may mend, and a newer Cauri, whose limits may be higher too, will look for its games
   * where it left them. */
  if (g_error_matches (cause, CAURI_ERROR, CAURI_ERROR_INVALID))
    aside = cauri_aside_move (file, CAURI_RECORD_SUFFIX, NULL);

  report (cause, aside, error);

  return NULL;
}

CauriRecord *
cauri_archive_open (CauriArchive *self, const CauriSummary *game, GError **error)
{
  g_autofree char *name = cauri_line_dup_file_name (&game->line, game->time);

  return load (self, name, error);
}

static void
read_index (CauriArchive *self, GError **problem)
{
  g_autoptr (GFile) index = dup_file (self, INDEX_NAME);
  g_autoptr (GFile) aside = NULL;
  g_autoptr (GError) cause = NULL;

  cauri_aside_sweep (self->folder, INDEX_NAME "|.*finished\\.cauri");
  self->summaries = table_new (g_free);
  if (cauri_archive_index_read (g_file_peek_path (index), self->summaries, &cause))
    return;

  aside = cauri_aside_move (index, "." INDEX_NAME, NULL);
  self->index_is_foreign = aside == NULL;
  report (cause, aside, problem);
}

static void
summarise (CauriArchive *self, const char *name, GError **problem)
{
  g_autoptr (CauriRecord) record = NULL;
  CauriSummary *summary;
  CauriLine line;
  gint64 time;

  if (!cauri_line_parse_file_name (&line, &time, name))
    return;

  record = load (self, name, problem);
  if (record == NULL)
    return;

  summary = g_new (CauriSummary, 1);
  cauri_summary_init (summary, record);
  summary->line = line;
  summary->time = time;
  g_hash_table_insert (self->summaries, g_strdup (name), summary);
  self->index_is_stale = TRUE;
}

static gboolean
is_missing (gpointer name, gpointer summary, gpointer names)
{
  return !g_hash_table_contains (names, name);
}

static void
update_summaries (CauriArchive *self, GCancellable *cancellable, GError **problem)
{
  g_autoptr (GHashTable) names = list_names (self);
  g_autoptr (GList) list = g_hash_table_get_keys (names);

  self->index_is_stale |= g_hash_table_foreach_remove (self->summaries, is_missing, names) > 0;
  for (GList *link = list; link != NULL; link = link->next)
    if (!g_hash_table_contains (self->summaries, link->data) &&
        !g_cancellable_is_cancelled (cancellable))
      summarise (self, link->data, problem);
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

static void
choose_counting_lines (GArray *games)
{
  g_autoptr (GHashTable) chosen = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < games->len; i++)
    {
      CauriSummary *game = &g_array_index (games, CauriSummary, i);
      CauriSummary *newer = g_hash_table_lookup (chosen, game->line.game.text);

      game->counts = newer == NULL || game->line.finished ||
                     (!newer->line.finished && game->line.n_steps > newer->line.n_steps);
      if (game->counts && newer != NULL)
        newer->counts = FALSE;
      if (game->counts)
        g_hash_table_insert (chosen, game->line.game.text, game);
    }
}

GArray *
cauri_archive_list (CauriArchive *self,
                    const CauriSitting *current,
                    GCancellable *cancellable,
                    GError **problem)
{
  GArray *games = g_array_new (FALSE, FALSE, sizeof (CauriSummary));
  GHashTableIter iter;
  CauriSummary *summary;

  if (self->summaries == NULL)
    read_index (self, problem);

  take_in_rescued (self);
  update_summaries (self, cancellable, problem);

  g_hash_table_iter_init (&iter, self->summaries);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &summary))
    if (!is_outdated_by (&summary->line, current))
      g_array_append_val (games, *summary);

  g_array_sort (games, compare_newest_first);
  choose_counting_lines (games);

  return games;
}

void
cauri_archive_set_errors (CauriArchive *self, const CauriSummary *game)
{
  g_autofree char *name = cauri_line_dup_file_name (&game->line, game->time);
  CauriSummary *summary = g_hash_table_lookup (self->summaries, name);

  if (summary == NULL)
    return;

  summary->rated = TRUE;
  summary->errors = game->errors;
  self->index_is_stale = TRUE;
}

static void
remove_rescued (CauriArchive *self)
{
  g_autoptr (GPtrArray) names = list_folder (self->data_folder, RESCUED_PREFIX);

  for (guint i = 0; i < names->len; i++)
    {
      g_autofree char *path = g_build_filename (self->data_folder, names->pdata[i], NULL);

      if (g_regex_match_simple ("^" RESCUED_PREFIX "[0-9]+\\.cauri$", names->pdata[i], G_REGEX_RAW,
                                0))
        g_unlink (path);
    }
}

gboolean
cauri_archive_clear (CauriArchive *self, const CauriRecord *current, GError **error)
{
  g_autoptr (GPtrArray) names = list_folder (self->folder, "");
  CauriLine line = cauri_line_of (current);
  g_autofree char *cleared = dup_cleared_name (&line);
  g_autoptr (GFile) note = dup_file (self, cleared);

  g_hash_table_remove_all (self->unwritten);
  remove_rescued (self);

  for (guint i = 0; i < names->len; i++)
    {
      const char *name = names->pdata[i];
      CauriLine other;
      gint64 time;

      if ((cauri_line_parse_file_name (&other, &time, name) ||
           g_str_has_prefix (name, CLEARED_PREFIX)) &&
          !remove_file (self, name, error))
        return FALSE;
    }

  if (line.finished)
    g_file_set_contents (g_file_peek_path (note), "", 0, NULL);

  return TRUE;
}
