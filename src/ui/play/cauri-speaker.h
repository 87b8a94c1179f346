/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Tells a screen reader each event and each question, once. */

#include <gtk/gtk.h>

#include "cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_SPEAKER (cauri_speaker_get_type ())
G_DECLARE_FINAL_TYPE (CauriSpeaker, cauri_speaker, CAURI, SPEAKER, GObject)

/* @widget must outlive the speaker. */
CauriSpeaker *cauri_speaker_new (CauriChooser *chooser, GtkWidget *widget);
void cauri_speaker_say (CauriSpeaker *self, const char *text);

G_END_DECLS
