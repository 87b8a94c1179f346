/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Keeps the danger to a person's pawns at hand, while the key "show-danger" is on and that person
 * is asked to act. It is worked out on a worker: "changed" tells of each result, and "warned"
 * (const char *text) puts the one for a previewed move in words. */

#include "ai/analysis/cauri-danger.h"
#include "cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_DANGER_WATCH (cauri_danger_watch_get_type ())
G_DECLARE_FINAL_TYPE (CauriDangerWatch, cauri_danger_watch, CAURI, DANGER_WATCH, GObject)

CauriDangerWatch *cauri_danger_watch_new (CauriChooser *chooser, GSettings *settings);
/* As the pawns are shown, or NULL while it is not known. */
const CauriDanger *cauri_danger_watch_get_danger (CauriDangerWatch *self);
/* The risk to the pawn of the offer that is pointed at, on its end. FALSE while it is not known. */
gboolean cauri_danger_watch_get_previewed (CauriDangerWatch *self, CauriPart *part, double *risk);

G_END_DECLS
