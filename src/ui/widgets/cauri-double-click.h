/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

/* Keeps the second half of a double click, and any clicks that follow it as quickly, from @widget
 * and all that is in it. The first half may have changed what lies under the pointer. */
void cauri_ignore_double_clicks (GtkWidget *widget);

G_END_DECLS
