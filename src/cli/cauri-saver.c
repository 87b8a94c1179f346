/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-saver.h"

#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "cauri-cli.h"
#include "cauri-input.h"
#include "record/cauri-record-file.h"
#include "record/cauri-record-past.h"
#include "text/cauri-text.h"
#include "text/cauri-typed.h"

struct _CauriSaver
{
  CauriHost *host;
  const char *opened;
  CauriRecord *safe; /* as it was begun, opened or last saved anywhere */

  /* For --save. */
  GFile *file;
  CauriRecord *written;
  gboolean failing;
  CauriRecord *line;  /* the game as far as redo would take it */
  GFile *undone_file; /* that holds that line, or NULL */
};

static const CauriRecord *
get_record (CauriSaver *self)
{
  return cauri_host_get_record (self->host);
}

static void
set_copy (CauriRecord **slot, const CauriRecord *record)
{
  g_clear_pointer (slot, cauri_record_free);
  *slot = cauri_record_copy (record);
}

static gboolean
complain (const GError *error)
{
  cauri_cli_fail (CAURI_EXIT_BAD_FILE, error->message);

  return FALSE;
}

/* @stem with the ending of a saved game, and with a number if that name is taken. */
static char *
dup_free_path (const char *stem)
{
  char *path = g_strconcat (stem, CAURI_RECORD_SUFFIX, NULL);
  GStatBuf status;

  for (int number = 2; g_lstat (path, &status) == 0; number++)
    {
      g_free (path);
      path = g_strdup_printf ("%s-%d" CAURI_RECORD_SUFFIX, stem, number);
    }

  return path;
}

static gboolean
write_undone_line (CauriSaver *self, GError **error)
{
  g_autoptr (GString) stem = g_string_new (g_file_peek_path (self->file));
  g_autofree char *path = NULL;
  g_autofree char *name = NULL;
  g_autoptr (GFile) file = NULL;

  if (g_str_has_suffix (stem->str, CAURI_RECORD_SUFFIX))
    g_string_truncate (stem, stem->len - strlen (CAURI_RECORD_SUFFIX));

  path = dup_free_path (g_string_append (stem, "-undone")->str);
  file = g_file_new_for_path (path);
  cauri_record_add_mark (self->line, CAURI_MARK_UNDO);
  if (!cauri_record_save (self->line, file, error))
    return FALSE;

  name = cauri_text_dup_file_name (file);
  cauri_cli_print_line (_ ("The game as it was before the undo is kept in “%s”."), name);
  self->undone_file = g_steal_pointer (&file);

  return TRUE;
}

/* To take back one decision is to ask for just that. More than one is a stretch of play, which
 * gets a file of its own until it is redone. */
static gboolean
keep_undone_line (CauriSaver *self, GError **error)
{
  const CauriRecord *record = get_record (self);
  int n_shared = cauri_record_count_shared (record, self->line);

  if (self->undone_file == NULL && cauri_record_find_decision (self->line) > n_shared &&
      !write_undone_line (self, error))
    return FALSE;

  /* Play has left the line, which stays in its file. */
  if (n_shared <
      (int) MIN (cauri_record_get_n_steps (record), cauri_record_get_n_steps (self->line)))
    g_clear_object (&self->undone_file);

  if (n_shared < (int) cauri_record_get_n_steps (record))
    set_copy (&self->line, record);

  return TRUE;
}

static void
remove_redone_line (CauriSaver *self)
{
  g_autoptr (GFile) file = NULL;
  g_autoptr (CauriRecord) held = NULL;

  if (self->undone_file == NULL || !cauri_record_continues (self->written, self->line))
    return;

  /* Somebody may have played on in that file. */
  file = g_steal_pointer (&self->undone_file);
  held = cauri_record_load (file, NULL);
  if (held != NULL && cauri_record_continues (self->written, held))
    g_file_delete (file, NULL, NULL);
}

static gboolean
write_file (CauriSaver *self, GError **error)
{
  const CauriRecord *record = get_record (self);
  g_autofree char *name = cauri_text_dup_file_name (self->file);
  g_autoptr (CauriRecord) held = NULL;

  if (!cauri_record_check_target (self->file, &held, error))
    return FALSE;

  if (held != NULL && !cauri_record_continues (self->written, held) &&
      !cauri_record_continues (record, held))
    return cauri_refuse (error, _ ("Cannot save “%s”: another game has been saved there meanwhile"),
                         name);

  if (!keep_undone_line (self, error) || !cauri_record_save (record, self->file, error))
    return FALSE;

  set_copy (&self->written, record);
  set_copy (&self->safe, record);
  remove_redone_line (self);

  return TRUE;
}

gboolean
cauri_saver_update (CauriSaver *self)
{
  g_autoptr (GError) error = NULL;

  if (self->file == NULL)
    return TRUE;

  if (!write_file (self, &error))
    complain (error);
  else if (self->failing)
    puts (_ ("The game is saved."));

  self->failing = error != NULL;

  return !self->failing;
}

static char *
dup_asked_path (CauriSaver *self)
{
  g_autofree char *usual = self->opened != NULL
                             ? g_strdup (self->opened)
                             : dup_free_path (cauri_host_get_setup (self->host)->preset->id);
  g_autofree char *name = cauri_text_dup_printable (usual);
  g_autofree char *prompt = g_strdup_printf (_ ("Name of the file (Enter for “%s”) >"), name);
  g_autofree char *answer = cauri_input_dup_answer (prompt);

  if (answer == NULL)
    return NULL;

  return answer[0] != '\0' ? cauri_typed_dup_path (answer, NULL) : g_steal_pointer (&usual);
}

static gboolean
may_replace (CauriSaver *self, GFile *file, const CauriRecord *held)
{
  g_autofree char *name = cauri_text_dup_file_name (file);
  g_autofree char *question = NULL;

  if (held == NULL || !cauri_input_is_terminal () ||
      cauri_record_continues (get_record (self), held))
    return TRUE;

  if (cauri_record_count_shared (get_record (self), held) < 0)
    question = g_strdup_printf (_ ("“%s” holds another game. Replace it?"), name);
  else
    question = g_strdup_printf (_ ("“%s” holds moves that this game lacks. Replace it?"), name);

  return cauri_input_confirm (question, FALSE);
}

gboolean
cauri_saver_save_as (CauriSaver *self, const char *typed)
{
  g_autofree char *path =
    typed[0] != '\0' ? cauri_typed_dup_path (typed, NULL) : dup_asked_path (self);
  g_autoptr (GFile) file = path != NULL ? g_file_new_for_path (path) : NULL;
  g_autoptr (CauriRecord) held = NULL;
  g_autoptr (GError) error = NULL;

  if (file == NULL)
    return FALSE;

  if (!cauri_record_check_target (file, &held, &error))
    return complain (error);

  if (!may_replace (self, file, held))
    return FALSE;

  if (!cauri_record_save (get_record (self), file, &error))
    return complain (error);

  set_copy (&self->safe, get_record (self));
  puts (_ ("The game is saved."));

  return TRUE;
}

static gboolean
has_unsaved_play (CauriSaver *self)
{
  const CauriRecord *record = get_record (self);

  return cauri_record_find_personal (record, cauri_record_get_n_steps (record)) >=
         cauri_record_count_shared (record, self->safe);
}

static gboolean
rescue_into (CauriSaver *self, const char *folder)
{
  g_autofree char *stem =
    g_strdup_printf ("%s/%s-unsaved", folder, cauri_host_get_setup (self->host)->preset->id);
  g_autofree char *path = dup_free_path (stem);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autofree char *name = cauri_text_dup_file_name (file);
  g_autoptr (GError) error = NULL;

  if (!cauri_record_save (get_record (self), file, &error))
    return complain (error);

  cauri_cli_print_line (_ ("The game is kept in “%s”."), name);

  return TRUE;
}

gboolean
cauri_saver_finish (CauriSaver *self)
{
  gboolean updated = cauri_saver_update (self);
  gboolean over = cauri_host_get_state (self->host)->phase == CAURI_PHASE_OVER;

  if (!cauri_input_is_terminal () || (over && updated))
    return updated;

  while (has_unsaved_play (self) &&
         cauri_input_confirm (_ ("Save the game before you leave?"), TRUE))
    cauri_saver_save_as (self, "");

  if (has_unsaved_play (self) && cauri_input_is_cut_off () && !rescue_into (self, "."))
    rescue_into (self, g_get_home_dir ());

  return updated;
}

static gboolean
are_one_file (const char *a, const char *b)
{
  GStatBuf first;
  GStatBuf second;

  return g_stat (a, &first) == 0 && g_stat (b, &second) == 0 && first.st_dev == second.st_dev &&
         first.st_ino == second.st_ino;
}

/* The same call, repeated from the shell's history, would begin a new game over the last. */
static gboolean
check_unused (CauriSaver *self, GError **error)
{
  g_autofree char *name = cauri_text_dup_file_name (self->file);
  g_autoptr (CauriRecord) held = NULL;

  if (!cauri_record_check_target (self->file, &held, error))
    return FALSE;

  if (held == NULL ||
      (self->opened != NULL && are_one_file (self->opened, g_file_peek_path (self->file))))
    return TRUE;

  return cauri_refuse (
    error,
    _ ("“%s” holds a game already. To go on with it, name it both after the command "
       "and after --save"),
    name);
}

CauriSaver *
cauri_saver_new (CauriHost *host, const char *opened, const char *path)
{
  g_autoptr (CauriSaver) self = g_new0 (CauriSaver, 1);
  g_autoptr (GError) error = NULL;

  self->host = host;
  self->opened = opened;
  self->file = path != NULL ? g_file_new_for_path (path) : NULL;
  self->safe = cauri_record_copy (get_record (self));
  self->written = cauri_record_copy (self->safe);
  self->line = cauri_record_copy (self->safe);

  if (path == NULL || (check_unused (self, &error) && write_file (self, &error)))
    return g_steal_pointer (&self);

  complain (error);

  return NULL;
}

void
cauri_saver_free (CauriSaver *self)
{
  cauri_record_free (self->safe);
  cauri_record_free (self->written);
  cauri_record_free (self->line);
  g_clear_object (&self->file);
  g_clear_object (&self->undone_file);
  g_free (self);
}
