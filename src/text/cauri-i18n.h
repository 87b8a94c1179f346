/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets the locale and binds the translations: those of $CAURI_LOCALEDIR, or else the installed
 * ones. Call it first in main(). */
void cauri_i18n_init (void);

G_END_DECLS
