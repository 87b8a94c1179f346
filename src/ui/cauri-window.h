/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "common/cauri-settings.h"
#include "model/history/cauri-history.h"
#include "play/cauri-chooser.h"
#include "play/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_WINDOW (cauri_window_get_type ())
G_DECLARE_FINAL_TYPE (CauriWindow, cauri_window, CAURI, WINDOW, AdwApplicationWindow)

CauriWindow *cauri_window_new (GtkApplication *application,
                               CauriGame *game,
                               CauriHistory *history,
                               GSettings *settings);

CauriChooser *cauri_window_get_chooser (CauriWindow *self);
CauriPace *cauri_window_get_pace (CauriWindow *self);
GSettings *cauri_window_get_settings (CauriWindow *self);

/* Takes @record and plays it in place of the present game, which moves to the history. */
void cauri_window_play (CauriWindow *self, CauriRecord *record);
/* An alert the first time. A full disk fails the autosave and the history alike, so later it is
 * only a toast. */
void cauri_window_tell_unsaved (CauriWindow *self, const char *cause);
/* @text is plain. */
void cauri_window_toast (CauriWindow *self, const char *text);

G_END_DECLS
