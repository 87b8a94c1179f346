/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Holds the table for as long as each event is to be shown, at the chosen speed. The signals:
 *
 *   frame   (double progress) the motion of the event that the table has just told has got this
 *           far, from 0 to 1. The last has 1, unless the game is reset first. With animations off
 *           that is the only one, and the time still passes, so that people can follow.
 *   moment  (const CauriMoment *) has come. At instant speed only a win or a loss does.
 *   speed-changed */

#pragma once

#include <gtk/gtk.h>

#include "setup/cauri-settings.h"
#include "table/cauri-moment.h"
#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_PACE (cauri_pace_get_type ())
G_DECLARE_FINAL_TYPE (CauriPace, cauri_pace, CAURI, PACE, GObject)

/* Frames come from the clock of @window. Once that is gone, nothing is held any more. */
CauriPace *cauri_pace_new (CauriTable *table, GtkWidget *window);

CauriSpeed cauri_pace_get_speed (CauriPace *self);

/* Applies at once, also to what is being shown. */
void cauri_pace_set_speed (CauriPace *self, CauriSpeed speed);

/* Whether things are to move, rather than jump to where they end. */
gboolean cauri_pace_is_animated (CauriPace *self);

/* While other seats play, shows them faster until it is the turn of somebody at this screen, and
 * returns TRUE: the click or key that asked for it must then do nothing else. */
gboolean cauri_pace_hurry (CauriPace *self);

G_END_DECLS
