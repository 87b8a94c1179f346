/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A short sound for a throw, a step, a card, and each moment. */

#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SOUNDS (cauri_sounds_get_type ())
G_DECLARE_FINAL_TYPE (CauriSounds, cauri_sounds, CAURI, SOUNDS, GObject)

/* Follows the key "sound", once @window has been shown. At instant speed only the end is heard. */
CauriSounds *
cauri_sounds_new (CauriTable *table, CauriPace *pace, GSettings *settings, GtkWidget *window);

G_END_DECLS
