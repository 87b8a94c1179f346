/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "setup/cauri-settings.h"
#include "store/cauri-store.h"
#include "table/cauri-chooser.h"
#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_WINDOW (cauri_window_get_type ())
G_DECLARE_FINAL_TYPE (CauriWindow, cauri_window, CAURI, WINDOW, AdwApplicationWindow)

/* @store follows @host, and must stay open until the window is destroyed. */
CauriWindow *cauri_window_new (GtkApplication *application,
                               CauriHost *host,
                               CauriStore *store,
                               GSettings *settings);

CauriHost *cauri_window_get_host (CauriWindow *self);
CauriChooser *cauri_window_get_chooser (CauriWindow *self);
CauriPace *cauri_window_get_pace (CauriWindow *self);
GSettings *cauri_window_get_settings (CauriWindow *self);

/* Takes @record and plays it in place of the present game, which moves to the history. */
void cauri_window_play (CauriWindow *self, CauriRecord *record);
/* Closes it even if a dialog is open, but asks first if the game cannot be saved. */
void cauri_window_quit (CauriWindow *self);
/* @text is plain. */
void cauri_window_toast (CauriWindow *self, const char *text);

G_END_DECLS
