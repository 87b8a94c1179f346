/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-exercise.h"

G_BEGIN_DECLS

/* The lesson for the game and the rules of @setup: each example of its rule book, to be played. */
CauriExercise *cauri_lesson_new (const CauriSetup *setup);

G_END_DECLS
