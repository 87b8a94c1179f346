/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "review/cauri-fairness.h"

G_BEGIN_DECLS

/* A bar for each face, before the range that fair throws give. With @in_hue the bars have the
 * thrower's colour, which tells nothing that the rest does not. */
void cauri_throw_chart_draw (GtkWidget *widget,
                             cairo_t *cr,
                             const CauriThrower *thrower,
                             gboolean in_hue);

G_END_DECLS
