/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Preloaded into a GTK program, this ends it after its first frame and prints the monotonic clock
 * and the CPU time that all its threads have used, in milliseconds. */

#include <gtk/gtk.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static void
painted_cb (void)
{
  dprintf (STDOUT_FILENO, "%f %f\n", (double) g_get_monotonic_time () / 1000,
           (double) clock () * 1000 / CLOCKS_PER_SEC);
  _exit (EXIT_SUCCESS);
}

static gboolean
render_hook (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  g_signal_connect (gdk_surface_get_frame_clock (g_value_get_object (values)), "after-paint",
                    painted_cb, NULL);

  return FALSE;
}

__attribute__ ((constructor)) static void
watch (void)
{
  g_type_class_ref (GDK_TYPE_SURFACE);
  g_signal_add_emission_hook (g_signal_lookup ("render", GDK_TYPE_SURFACE), 0, render_hook, NULL,
                              NULL);
}
