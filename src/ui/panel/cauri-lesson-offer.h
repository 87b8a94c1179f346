/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Offers the lesson beside the first game of each kind that is begun, and never again. */

#include <gtk/gtk.h>

#include "table/cauri-table.h"

G_BEGIN_DECLS

#define CAURI_TYPE_LESSON_OFFER (cauri_lesson_offer_get_type ())
G_DECLARE_FINAL_TYPE (CauriLessonOffer, cauri_lesson_offer, CAURI, LESSON_OFFER, GtkBox)

GtkWidget *cauri_lesson_offer_new (CauriTable *table, GSettings *settings);

G_END_DECLS
