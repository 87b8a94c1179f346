/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Hints, and the tutor, which follows the key "tutor". Both speak through the chooser, and both
 * mark the game as assisted. */

#include "cauri-chooser.h"

G_BEGIN_DECLS

#define CAURI_TYPE_COACH (cauri_coach_get_type ())
G_DECLARE_FINAL_TYPE (CauriCoach, cauri_coach, CAURI, COACH, GObject)

CauriCoach *cauri_coach_new (CauriChooser *chooser, GSettings *settings);
gboolean cauri_coach_can_hint (CauriCoach *self);
/* The advice is worked out on a worker, and dropped if the position has gone by then. */
void cauri_coach_hint (CauriCoach *self);

G_END_DECLS
