/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Sets the locale and finds the translations, whether the program is installed, has been moved
 * with its prefix, or runs from the build folder. Call it first in main(). */
void cauri_i18n_init (void);

G_END_DECLS
