/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

/* @text is plain, never markup. */
AdwToast *cauri_toast_new (const char *text);
/* Takes @toast and shows it in place of the last one. @widget is, or is in, a toast overlay. */
void cauri_toast_show (GtkWidget *widget, AdwToast *toast);

G_END_DECLS
