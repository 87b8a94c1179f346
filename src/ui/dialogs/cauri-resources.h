/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Gives the default display the dialogs' stylesheet and icons. Only the first call does anything.
 */
void cauri_resources_ensure (void);

G_END_DECLS
