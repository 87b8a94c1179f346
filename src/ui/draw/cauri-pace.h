/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Gives widgets the time to show an event: it holds the game while they do, at the chosen speed. */

#include <gtk/gtk.h>

#include "setup/cauri-settings.h"
#include "table/cauri-table.h"

G_BEGIN_DECLS

/* @progress goes from 0 to 1. */
typedef void (*CauriFrameFunc) (GtkWidget *widget, double progress);

#define CAURI_TYPE_PACE (cauri_pace_get_type ())
G_DECLARE_FINAL_TYPE (CauriPace, cauri_pace, CAURI, PACE, GObject)

/* Frames come from the clock of @window, which must dispose of the pace before its children. */
CauriPace *cauri_pace_new (CauriTable *table, GtkWidget *window);

CauriSpeed cauri_pace_get_speed (CauriPace *self);
/* Applies at once, also to what is being shown. */
void cauri_pace_set_speed (CauriPace *self, CauriSpeed speed);

/* Calls @frame, which may be NULL, for @motion milliseconds at normal speed, and then rests for
 * @rest. The last call has the progress 1, unless the game is reset first. With animations off that
 * is the only call, and the time still passes, so that people can follow. */
void cauri_pace_show (
  CauriPace *self, GtkWidget *widget, CauriFrameFunc frame, double motion, double rest);

G_END_DECLS
