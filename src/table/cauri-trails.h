/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-chooser.h"

G_BEGIN_DECLS

/* The CauriEvents, oldest first, by which others have moved pawns since the seat to act last
 * played or, if that seat is not at this screen, since any did that is. */
GArray *cauri_trails_dup_events (CauriTable *table);

/* Adds to @events the parts of a half-made move and, @with_others, those of the above. */
void cauri_trails_list (CauriChooser *chooser, gboolean with_others, GArray *events);

G_END_DECLS
