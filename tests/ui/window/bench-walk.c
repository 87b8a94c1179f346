/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main thread's CPU time for each frame in which a pawn walks, on the eight-arm board. */

#include "rig.h"

#define BOARD_SIDE 1600
#define N_FRAMES 300
#define REST " / base base base base"

typedef struct
{
  GArray *costs;
  double began;
} Timer;

static void
before_paint_cb (Timer *timer)
{
  timer->began = rig_get_thread_ms ();
}

static void
after_paint_cb (Timer *timer)
{
  double cost = rig_get_thread_ms () - timer->began;

  g_array_append_val (timer->costs, cost);
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static void
time_a_walk (Rig *rig, Timer *timer)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (rig->window);

  rig_start (rig, &(Table){ "parchis", "human,human,human,human,human,human,human,human", NULL,
                            "6 base base base" REST REST REST REST REST REST REST, .thrown = 4 });
  await_workers ();
  rig_await_frame (rig);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (before_paint_cb), timer);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (after_paint_cb), timer);
  rig_feed_key (rig, GDK_KEY_space);
  AWAIT (cauri_table_get_told (table_of (rig->game))->state.turn == 1);
  g_signal_handlers_disconnect_by_data (clock, timer);
}

int
main (int argc, char **argv)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  Timer timer = { costs };
  Rig rig;

  rig_init (&argc, &argv);
  rig_open (&rig, NULL);
  rig_resize (&rig, BOARD_SIDE + 500,
              gtk_widget_get_height (rig.window) + BOARD_SIDE -
                gtk_widget_get_height (GTK_WIDGET (rig.board)));
  g_settings_set_enum (rig.settings, "speed", CAURI_SPEED_SLOW);

  while (costs->len < N_FRAMES)
    time_a_walk (&rig, &timer);

  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (rig.board)), ==, BOARD_SIDE);
  g_array_sort (costs, compare_costs);
  g_print ("A frame of a walking pawn at %d px: median %.1f ms, 90th percentile %.1f ms, worst "
           "%.1f ms (%u frames)\n",
           gtk_widget_get_height (GTK_WIDGET (rig.board)),
           g_array_index (costs, double, costs->len / 2),
           g_array_index (costs, double, costs->len * 9 / 10),
           g_array_index (costs, double, costs->len - 1), costs->len);
  rig_close (&rig, NULL);

  return EXIT_SUCCESS;
}
