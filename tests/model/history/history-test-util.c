/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history-test-util.h"

#include "model/history/cauri-statistics.h"

CauriRecord *
fresh_record (const char *seats)
{
  static guint n_made;
  g_autofree char *seed = g_strdup_printf ("%032x", n_made++);
  CauriSetup setup = setup_of ("ludo", seats, NULL, seed);

  return cauri_record_new (&setup);
}

CauriRecord *
played (CauriRecord *record, guint n_steps, guint32 way)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (way);

  random_steps (record, rand, n_steps);

  return record;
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
