/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The slowest mix of rules in the window: how long each thing takes, and for how long at most it
 * keeps the main thread from its events. Usage: bench-long-game [STEPS]
 *
 * With STEPS it takes the game at that step, for comparison, and leaves out the end. */

#include "rig.h"
#include "ui/dialogs/review/cauri-review-page.h"
#include "ui/window/cauri-files.h"

#define N_TURNS 20

static guint n_steps;

static struct
{
  gint64 began;
  clock_t cpu_began;
  double woken;
  double longest;
} watch;

static int
poll_and_watch (GPollFD *fds, guint n_fds, int timeout)
{
  int result;

  watch.longest = MAX (watch.longest, rig_get_thread_ms () - watch.woken);
  result = g_poll (fds, n_fds, timeout);
  watch.woken = rig_get_thread_ms ();

  return result;
}

static void
begin (void)
{
  watch.began = g_get_monotonic_time ();
  watch.cpu_began = clock ();
  watch.woken = rig_get_thread_ms ();
  watch.longest = 0;
}

static void
report (Rig *rig, const char *what)
{
  rig_await_frame (rig);
  g_print ("%-44s %8.2f s %8.2f s %8.0f ms\n", what,
           (double) (g_get_monotonic_time () - watch.began) / G_USEC_PER_SEC,
           (double) (clock () - watch.cpu_began) / CLOCKS_PER_SEC, watch.longest);
  begin ();
}

/* Random play, which is taken back a little whenever it ends too soon. */
static CauriRecord *
make_game (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  CauriRecord *record =
    record_at ("parchis-two-dice", "human,random,random,random,random,random,random,random",
               "forced-capture=yes capture-bonus=0", NULL);

  while (cauri_record_get_n_steps (record) < n_steps || !is_over (record))
    {
      if (is_over (record))
        cauri_record_rewind (record, cauri_record_get_n_steps (record) * 3 / 4);

      random_step (record, rand, NULL);
    }

  return record;
}

static void
saved_cb (GObject *source, GAsyncResult *result, gpointer saved)
{
  g_assert_true (cauri_record_save_finish (result, NULL));
  *(gboolean *) saved = TRUE;
}

static void
play_turns (Rig *rig)
{
  for (int turn = 0; turn < N_TURNS; turn++)
    {
      rig_feed_key (rig, GDK_KEY_space);
      rig_settle (rig);
    }
}

static void
activate (Rig *rig, const char *action)
{
  g_assert_true (gtk_widget_activate_action (rig->window, action, NULL));
}

static gboolean
has_review (GtkWidget *dialog)
{
  g_autoptr (GPtrArray) pages = cauri_probe_list (dialog, CAURI_TYPE_REVIEW_PAGE);

  return pages->len > 0;
}

static void
bench_unfinished (Rig *rig, const CauriRecord *whole)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_cache_dir (), "long.cauri", NULL);
  g_autoptr (CauriRecord) record = cauri_record_copy (whole);
  gboolean saved = FALSE;
  GtkWidget *dialog;

  cauri_record_rewind (record, n_steps);
  cauri_record_add_mark (record, CAURI_MARK_REVEALED_SEED);
  begin ();

  cauri_record_save_async (record, file, saved_cb, &saved);
  AWAIT (saved);
  report (rig, "Saving");

  cauri_files_load (CAURI_WINDOW (rig->window), file);
  AWAIT (count_steps (rig->game) >= n_steps);
  rig_settle (rig);
  report (rig, "Opening, to the first prompt");

  play_turns (rig);
  report (rig, G_STRINGIFY (N_TURNS) " prompts, each after its autosave");

  activate (rig, "win.undo");
  rig_settle (rig);
  report (rig, "Undo");

  activate (rig, "win.dice");
  dialog = cauri_dialog_get_top (GTK_WINDOW (rig->window));
  AWAIT (cauri_probe_shows (dialog, "unusual"));
  report (rig, "The dice dialog");

  cauri_host_set_player (rig->game, 0, cauri_player_find ("random"));
  AWAIT (count_steps (rig->game) >= n_steps + 1000 || rig_is_over (rig));
  report (rig, "Computers behind it, to 1000 steps in all");
  rig_cancel_dialog (rig);
}

static void
bench_finished (Rig *rig, const CauriRecord *whole)
{
  GtkWidget *dialog;

  begin ();
  cauri_window_play (CAURI_WINDOW (rig->window), cauri_record_copy (whole));
  rig_await_result (rig);
  report (rig, "The result");

  activate (rig, "win.review");
  dialog = cauri_dialog_get_top (GTK_WINDOW (rig->window));
  AWAIT (has_review (dialog));
  report (rig, "The review");

  rig_await_dialog (rig);
  rig_press ("Page_Down Page_Down Right Right End Home");
  report (rig, "Six keys in it");
  rig_cancel_dialog (rig);
}

int
main (int argc, char **argv)
{
  g_autoptr (CauriRecord) whole = NULL;
  Rig rig;

  /* The review takes minutes. */
  g_setenv ("CAURI_PATIENCE", "3600", FALSE);
  n_steps = argc > 1 ? (guint) g_ascii_strtoull (argv[1], NULL, 10) : 367000;
  rig_init (&argc, &argv);
  whole = make_game ();
  rig_open (&rig, NULL);
  g_main_context_set_poll_func (NULL, poll_and_watch);

  g_print ("At step %u of %u: the clock, CPU of all threads, the main thread's longest stretch\n",
           n_steps, cauri_record_get_n_steps (whole));
  bench_unfinished (&rig, whole);

  if (argc == 1)
    bench_finished (&rig, whole);

  rig_close (&rig, NULL);

  return EXIT_SUCCESS;
}
