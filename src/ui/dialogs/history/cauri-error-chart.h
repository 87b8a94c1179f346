/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* The line is the error rate over this many games. */
#define CAURI_ERROR_CHART_SPAN 10

/* A dot for each of the latest games in @errors, an array of CauriErrors that is not empty. */
void cauri_error_chart_draw (GtkWidget *widget, cairo_t *cr, const GArray *errors);
/* "0.85%", for a chance from 0 to 1. */
char *cauri_error_chart_dup_rate (double rate);

G_END_DECLS
