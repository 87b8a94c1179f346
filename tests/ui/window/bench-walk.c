/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The main thread's CPU time for each frame of a walk and of flourishes, on the eight-arm board. */

#include "rig.h"

#define N_FRAMES 100
#define REST " / base base base base"

typedef struct
{
  GArray *costs;
  double began;
  gint64 painted;
} Timer;

typedef struct
{
  const char *name;
  const char *pawns; /* before a 4 is played */
} Scene;

static const Scene scenes[] = {
  { "a walk", "6 base base base" REST REST REST REST REST REST REST },
  { "a capture", "6 base base base / 10 base base base" REST REST REST REST REST REST },
  { "a pawn home", "l4 base base base" REST REST REST REST REST REST REST },
  { "a win", "l4 home home home" REST REST REST REST REST REST REST },
};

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
  timer->painted = g_get_monotonic_time ();
}

static int
compare_costs (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* Until the board has stood still for half a second. */
static void
time_scene (Rig *rig, const Scene *scene, Timer *timer)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (rig->window);

  rig_start (rig, &(Table){ "parchis", "human,human,human,human,human,human,human,human", NULL,
                            scene->pawns, .thrown = 4 });
  await_workers ();
  rig_await_frame (rig);

  g_signal_connect_swapped (clock, "before-paint", G_CALLBACK (before_paint_cb), timer);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (after_paint_cb), timer);
  rig_feed_key (rig, GDK_KEY_space);
  AWAIT (!cauri_table_is_telling (table_of (rig->game)) &&
         g_get_monotonic_time () - timer->painted > G_USEC_PER_SEC / 2);
  g_signal_handlers_disconnect_by_data (clock, timer);
}

static void
bench_scene (Rig *rig, const Scene *scene)
{
  g_autoptr (GArray) costs = g_array_new (FALSE, FALSE, sizeof (double));
  Timer timer = { costs };

  while (costs->len < N_FRAMES)
    time_scene (rig, scene, &timer);

  g_array_sort (costs, compare_costs);
  g_print (
    "A frame of %s at %d px: median %.1f ms, 90th percentile %.1f ms, worst %.1f ms (%u frames)\n",
    scene->name, gtk_widget_get_height (GTK_WIDGET (rig->board)),
    g_array_index (costs, double, costs->len / 2),
    g_array_index (costs, double, costs->len * 9 / 10),
    g_array_index (costs, double, costs->len - 1), costs->len);
}

int
main (int argc, char **argv)
{
  static const int sides[] = { 700, 1600 };
  Rig rig;

  rig_init (&argc, &argv);
  rig_open (&rig, NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    {
      rig_resize (&rig, sides[i] * 3 / 2,
                  gtk_widget_get_height (rig.window) + sides[i] -
                    gtk_widget_get_height (GTK_WIDGET (rig.board)));
      g_settings_set_enum (rig.settings, "speed", CAURI_SPEED_NORMAL);

      for (gsize j = 0; j < G_N_ELEMENTS (scenes); j++)
        bench_scene (&rig, &scenes[j]);
    }

  rig_close (&rig, NULL);

  return EXIT_SUCCESS;
}
