/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A lesson or a round of practice, on a board of its own. The game in progress is left alone. */

#include <adwaita.h>

#include "table/cauri-exercise.h"

G_BEGIN_DECLS

#define CAURI_TYPE_EXERCISE_WINDOW (cauri_exercise_window_get_type ())
G_DECLARE_FINAL_TYPE (CauriExerciseWindow, cauri_exercise_window, CAURI, EXERCISE_WINDOW, AdwWindow)

/* Takes @exercise, which has yet to begin. @farewell is said at its end. */
void cauri_exercise_window_present (GtkWidget *parent,
                                    const char *title,
                                    const char *farewell,
                                    CauriExercise *exercise);

G_END_DECLS
