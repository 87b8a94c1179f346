/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "review/cauri-fairness.h"

G_BEGIN_DECLS

/* One player's throws, as a chart and for a screen reader. */
#define CAURI_TYPE_THROWER_ROW (cauri_thrower_row_get_type ())
G_DECLARE_FINAL_TYPE (CauriThrowerRow, cauri_thrower_row, CAURI, THROWER_ROW, AdwPreferencesRow)

/* @by_seat is for one game, in which a thrower has a colour. */
void cauri_thrower_row_set (CauriThrowerRow *self, const CauriThrower *thrower, gboolean by_seat);

/* The name that the row shows. */
char *cauri_thrower_dup_name (const CauriThrower *thrower, gboolean by_seat);
/* "The 6 came up 31 times; fair dice give 4 to 27." */
char *cauri_thrower_dup_face (const CauriThrower *thrower, int face);

G_END_DECLS
