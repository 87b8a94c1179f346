/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-archive.h"

#include "record/cauri-help.h"

#define NOTE_PREFIX "cleared-"
/* Also what a killed process left of a game. */
#define GAME_PATTERN "[0-9]{8}T[0-9]{6}Z-.*finished\\.cauri"

struct _CauriArchive
{
  CauriFolder *folder;
  GHashTable *unwritten; /* records by file name; NULL for a note, which is an empty file */
  GHashTable *dropped;   /* the names of files to remove once all of those are written */
  GHashTable *undone;    /* the names of lines undone since the game came on the board */
};

/* A file of the history. */
typedef struct
{
  char *name;
  CauriLine line;
  gint64 time;
} Entry;

static void
entry_clear (gpointer entry)
{
  g_free (((Entry *) entry)->name);
}

static void
free_unwritten (gpointer record)
{
  if (record != NULL)
    cauri_record_free (record);
}

static GHashTable *
table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, free_value);
}

CauriArchive *
cauri_archive_new (CauriFolder *folder)
{
  CauriArchive *self = g_new (CauriArchive, 1);

  *self = (CauriArchive){ folder, table_new (free_unwritten), table_new (NULL), table_new (NULL) };

  return self;
}

void
cauri_archive_free (CauriArchive *self)
{
  g_hash_table_unref (self->unwritten);
  g_hash_table_unref (self->dropped);
  g_hash_table_unref (self->undone);
  g_free (self);
}

static char *
dup_path (const char *name)
{
  return g_build_filename (CAURI_ARCHIVE_FOLDER, name, NULL);
}

static char *
dup_note_name (const CauriLine *line)
{
  return g_strconcat (NOTE_PREFIX, line->game.text, "-", line->steps.text, NULL);
}

/* The set of those that have @part in them. */
static GHashTable *
dup_names (CauriArchive *self, const char *part)
{
  g_autofree char *pattern = g_strconcat (".*", part, NULL);
  g_auto (GStrv) files = cauri_folder_list (self->folder, CAURI_ARCHIVE_FOLDER, pattern);
  g_autoptr (GList) unwritten = g_hash_table_get_keys (self->unwritten);
  GHashTable *names = table_new (NULL);

  for (char **name = files; *name != NULL; name++)
    if (!g_hash_table_contains (self->dropped, *name))
      g_hash_table_add (names, g_strdup (*name));

  for (GList *link = unwritten; link != NULL; link = link->next)
    if (strstr (link->data, part) != NULL)
      g_hash_table_add (names, g_strdup (link->data));

  return names;
}

GHashTable *
cauri_archive_dup_names (CauriArchive *self)
{
  return dup_names (self, "");
}

/* An Entry for each line of the game. */
static GArray *
dup_lines (CauriArchive *self, const CauriRecord *record)
{
  const char *id = cauri_record_get_id (record);
  g_autoptr (GHashTable) names = dup_names (self, id);
  g_autoptr (GList) list = g_hash_table_get_keys (names);
  GArray *entries = g_array_new (FALSE, FALSE, sizeof (Entry));

  g_array_set_clear_func (entries, entry_clear);
  for (GList *link = list; link != NULL; link = link->next)
    {
      Entry entry;

      if (cauri_line_parse_file_name (&entry.line, &entry.time, link->data) &&
          g_str_equal (entry.line.game.text, id))
        {
          entry.name = g_strdup (link->data);
          g_array_append_val (entries, entry);
        }
    }

  return entries;
}

static CauriRecord *
load (CauriArchive *self, const char *name, GError **error)
{
  const CauriRecord *unwritten = g_hash_table_lookup (self->unwritten, name);
  g_autofree char *path = dup_path (name);
  g_autoptr (GFile) file = cauri_folder_dup_file (self->folder, path);

  return unwritten != NULL ? cauri_record_copy (unwritten) : cauri_record_load (file, error);
}

CauriRecord *
cauri_archive_open (CauriArchive *self, const char *name, GError **error)
{
  g_autofree char *path = dup_path (name);
  g_autoptr (GError) cause = NULL;
  CauriRecord *record = load (self, name, &cause);

  /* Else the disk may mend, and a newer Cauri, whose limits may be higher too, will look for its
   * games where it left them. */
  if (g_error_matches (cause, CAURI_ERROR, CAURI_ERROR_INVALID))
    cauri_folder_set_aside (self->folder, path, CAURI_RECORD_SUFFIX, cause, error);
  else if (cause != NULL)
    cauri_folder_report_left (cause, error);

  return record;
}

/* The index, or -1. */
static int
find_line (const GArray *entries, const CauriLine *line)
{
  for (guint i = 0; i < entries->len; i++)
    if (cauri_line_equal (&g_array_index (entries, Entry, i).line, line))
      return (int) i;

  return -1;
}

static void
take_marks (CauriArchive *self, const Entry *entry, CauriRecord *record)
{
  g_autoptr (CauriRecord) other = load (self, entry->name, NULL);

  if (other != NULL)
    cauri_record_add_marks_of (record, other);

  if (!cauri_line_leads_to (&entry->line, record))
    cauri_record_add_mark (record, CAURI_MARK_UNDO);
}

static void
take_all_marks (CauriArchive *self, const GArray *entries, CauriRecord *record)
{
  for (guint i = 0; i < entries->len; i++)
    take_marks (self, &g_array_index (entries, Entry, i), record);
}

gboolean
cauri_archive_recall (CauriArchive *self, CauriRecord *record)
{
  g_autoptr (GArray) entries = dup_lines (self, record);
  CauriLine line = cauri_line_of (record);
  int ending = line.finished ? find_line (entries, &line) : -1;

  if (ending >= 0)
    take_marks (self, &g_array_index (entries, Entry, ending), record);
  else
    take_all_marks (self, entries, record);

  return ending >= 0;
}

static gboolean
is_over (const CauriRecord *record)
{
  return cauri_record_get_state (record)->phase == CAURI_PHASE_OVER;
}

gboolean
cauri_archive_is_superseded (CauriArchive *self,
                             const char *name,
                             const CauriLine *line,
                             const CauriRecord *record)
{
  if (line->finished || !g_str_equal (line->game.text, cauri_record_get_id (record)))
    return FALSE;

  if (g_hash_table_contains (self->undone, name))
    return is_over (record) || cauri_record_get_n_steps (record) >= line->n_steps;

  return cauri_line_leads_to (line, record);
}

void
cauri_archive_remove (CauriArchive *self, const char *name)
{
  g_hash_table_add (self->dropped, g_strdup (name));
  g_hash_table_remove (self->unwritten, name);
  g_hash_table_remove (self->undone, name);
}

/* Having seen what is to come counts too, or an earlier save of the game would pass for clean. */
gboolean
cauri_archive_is_worth_keeping (const CauriRecord *record)
{
  for (guint i = 0; i < cauri_record_get_n_steps (record); i++)
    if (cauri_record_get_step (record, i)->by_person || cauri_record_get_step (record, i)->given)
      return TRUE;

  return (cauri_help_from_marks (record) & CAURI_HELP_INSIGHT) != 0;
}

static gboolean
is_kept_out (CauriArchive *self, const CauriLine *line)
{
  g_autofree char *note = dup_note_name (line);
  g_autoptr (GHashTable) names = dup_names (self, note);

  return g_hash_table_contains (names, note);
}

/* Takes @record, in place of the line @replaced if that is not NULL. */
static void
insert (CauriArchive *self,
        const GArray *entries,
        CauriRecord *record,
        const Entry *replaced,
        gboolean undone)
{
  CauriLine line = cauri_line_of (record);
  gint64 time = g_get_real_time () / G_USEC_PER_SEC;
  char *name;

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      /* The first ending counts, so a game's lines stay in order whatever the clock says. */
      time = MAX (time, entry->time + 1);
      if (replaced != NULL ? entry == replaced
                           : cauri_archive_is_superseded (self, entry->name, &entry->line, record))
        cauri_archive_remove (self, entry->name);
    }

  name = cauri_line_dup_file_name (&line, time);
  g_hash_table_remove (self->dropped, name);
  g_hash_table_insert (self->unwritten, name, record);
  if (undone)
    g_hash_table_add (self->undone, g_strdup (name));
}

/* The line that goes on from @line, and its @record. */
static const Entry *
find_longer (CauriArchive *self, const GArray *entries, const CauriLine *line, CauriRecord **record)
{
  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);
      g_autoptr (CauriRecord) other =
        entry->line.n_steps > line->n_steps ? load (self, entry->name, NULL) : NULL;

      if (other != NULL && cauri_line_leads_to (line, other))
        {
          *record = g_steal_pointer (&other);
          return entry;
        }
    }

  return NULL;
}

static gboolean
add (CauriArchive *self, const CauriRecord *record, gboolean undone)
{
  g_autoptr (GArray) entries = dup_lines (self, record);
  g_autoptr (CauriRecord) marked = cauri_record_copy (record);
  g_autoptr (CauriRecord) longer = NULL;
  CauriLine line = cauri_line_of (record);
  const Entry *holder;

  if (line.finished ? find_line (entries, &line) >= 0 || is_kept_out (self, &line)
                    : !cauri_archive_is_worth_keeping (record))
    return FALSE;

  take_all_marks (self, entries, marked);
  holder = find_longer (self, entries, &line, &longer);

  if (holder == NULL)
    insert (self, entries, g_steal_pointer (&marked), NULL, undone && !line.finished);
  else if (!holder->line.finished && cauri_record_add_marks_of (longer, marked))
    insert (self, entries, g_steal_pointer (&longer), holder,
            g_hash_table_contains (self->undone, holder->name));
  else
    return FALSE;

  return TRUE;
}

gboolean
cauri_archive_add (CauriArchive *self, const CauriRecord *record)
{
  return add (self, record, FALSE);
}

gboolean
cauri_archive_add_undone (CauriArchive *self, const CauriRecord *record)
{
  return add (self, record, TRUE);
}

void
cauri_archive_leave (CauriArchive *self, const CauriRecord *record)
{
  g_autoptr (GArray) entries = dup_lines (self, record);

  for (guint i = 0; i < entries->len; i++)
    {
      const Entry *entry = &g_array_index (entries, Entry, i);

      if (g_hash_table_contains (self->undone, entry->name) &&
          cauri_archive_is_superseded (self, entry->name, &entry->line, record))
        cauri_archive_remove (self, entry->name);
    }

  g_hash_table_remove_all (self->undone);
}

void
cauri_archive_set_kept_out (CauriArchive *self, const CauriLine *line, gboolean kept_out)
{
  g_autofree char *note = dup_note_name (line);

  if (!kept_out)
    {
      cauri_archive_remove (self, note);
      return;
    }

  g_hash_table_remove (self->dropped, note);
  g_hash_table_insert (self->unwritten, g_steal_pointer (&note), NULL);
}

gboolean
cauri_archive_clear (CauriArchive *self, GError **error)
{
  g_hash_table_remove_all (self->unwritten);
  g_hash_table_remove_all (self->undone);

  return cauri_folder_remove_matching (self->folder, CAURI_ARCHIVE_FOLDER,
                                       GAME_PATTERN "|" NOTE_PREFIX "|" CAURI_ASIDE_PREFIX, error);
}

static gboolean
write_file (CauriArchive *self, const char *name, const CauriRecord *record, GError **error)
{
  g_autofree char *path = dup_path (name);
  g_autoptr (GBytes) nothing = g_bytes_new_static ("", 0);

  return record != NULL ? cauri_folder_write_record (self->folder, path, record, error)
                        : cauri_folder_write (self->folder, path, nothing, error);
}

gboolean
cauri_archive_sync (CauriArchive *self, GError **error)
{
  GHashTableIter iter;
  gpointer name;
  gpointer record;
  gboolean all_done = TRUE;

  /* Every one is tried, and the first that fails is told of. */
  g_hash_table_iter_init (&iter, self->unwritten);
  while (g_hash_table_iter_next (&iter, &name, &record))
    if (write_file (self, name, record, all_done ? error : NULL))
      g_hash_table_iter_remove (&iter);
    else
      all_done = FALSE;

  g_hash_table_iter_init (&iter, self->dropped);
  while (all_done && g_hash_table_iter_next (&iter, &name, NULL))
    {
      g_autofree char *path = dup_path (name);

      all_done = cauri_folder_remove (self->folder, path, error);
      if (all_done)
        g_hash_table_iter_remove (&iter);
    }

  return all_done;
}

gboolean
cauri_archive_is_synced (CauriArchive *self)
{
  return g_hash_table_size (self->unwritten) == 0;
}
