/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "store-test-util.h"

#include <signal.h>
#include <sys/resource.h>

#include "review/cauri-statistics.h"

Sitting
sit_down (CauriRecord *first)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) fallback = first != NULL ? first : fresh_record ("human,human");
  Sitting self = { cauri_store_open (&error) };
  CauriRecord *last;

  g_assert_no_error (error);
  last = cauri_store_load_game (self.store, &error);
  g_assert_no_error (error);

  self.game = cauri_host_new (last != NULL ? last : g_steal_pointer (&fallback));
  cauri_store_follow (self.store, self.game);
  self.history = cauri_store_get_history (self.store);

  return self;
}

void
get_up (Sitting *self)
{
  if (self->store != NULL)
    cauri_store_close (self->store);

  self->history = NULL;
  g_clear_object (&self->store);
  g_clear_object (&self->game);
  drain ();
}

void
restart (Sitting *self)
{
  get_up (self);
  *self = sit_down (NULL);
}

static void
set_up (Sitting *self, gconstpointer data)
{
  clean_up_later ();
  g_test_queue_destroy ((GDestroyNotify) get_up, self);
  *self = sit_down (NULL);
}

void
add_sitting (const char *path, void (*test) (Sitting *, gconstpointer), gconstpointer data)
{
  g_test_add (path, Sitting, data, set_up, test, NULL);
}

void
start_another (Sitting *self)
{
  cauri_host_replace (self->game, fresh_record ("human,human"));
}

void
open_and_add (Sitting *self, CauriRecord *record)
{
  cauri_host_replace (self->game, record);
  cauri_history_add (self->history);
}

void
flush (Sitting *self)
{
  g_autoptr (GError) error = NULL;

  cauri_store_flush (self->store, &error);
  g_assert_no_error (error);
}

static void
set_flag (gboolean *flag)
{
  *flag = TRUE;
}

const GArray *
list_games (CauriHistory *history)
{
  gboolean changed = FALSE;
  gulong id = g_signal_connect_swapped (history, "changed", G_CALLBACK (set_flag), &changed);

  cauri_history_load (history);
  while (!changed)
    g_main_context_iteration (NULL, TRUE);
  g_signal_handler_disconnect (history, id);

  return cauri_history_get_games (history);
}

const CauriSummary *
get_game (CauriHistory *history, guint index)
{
  g_assert_cmpuint (index, <, cauri_history_get_games (history)->len);

  return &g_array_index (cauri_history_get_games (history), CauriSummary, index);
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer place)
{
  *(GAsyncResult **) place = g_object_ref (result);
}

CauriRecord *
open_game (CauriHistory *history, guint index, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  cauri_history_open_async (history, get_game (history, index), NULL, keep_result, &result);
  while (result == NULL)
    g_main_context_iteration (NULL, TRUE);

  return cauri_history_open_finish (result, error);
}

void
await_rates (CauriHistory *history)
{
  while (cauri_statistics_count_unrated (cauri_history_get_games (history)) > 0)
    g_main_context_iteration (NULL, TRUE);
}

char *
dup_data_path (const char *name)
{
  return g_build_filename (g_get_user_data_dir (), "cauri", name, NULL);
}

guint
count_files (const char *part)
{
  g_autofree char *folder = dup_data_path ("history");
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    count += strstr (name, part) != NULL;

  return count;
}

void
clean_up_later (void)
{
  g_object_unref (dup_test_file (NULL));
}

void
set_disk_full (gboolean is_full)
{
  struct rlimit limit;

  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno (getrlimit (RLIMIT_FSIZE, &limit));
  limit.rlim_cur = is_full ? 100 : limit.rlim_max;
  g_assert_no_errno (setrlimit (RLIMIT_FSIZE, &limit));
}

CauriCareer
sum_career (CauriHistory *history, CauriSelection selection)
{
  const GArray *games = list_games (history);
  g_autoptr (GArray) people = cauri_statistics_dup_people (games, NULL);

  if (people->len == 0)
    return (CauriCareer){ 0 };

  return cauri_statistics_sum (games, &g_array_index (people, CauriPerson, 0), selection);
}
