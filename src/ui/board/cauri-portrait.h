/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "table/cauri-table.h"
#include "ui/draw/cauri-sprite.h"

G_BEGIN_DECLS

/* The face of the computer player at @seat, in its present mood. For a person, CAURI_MOTIF_NONE. */
CauriMotif cauri_portrait_of_seat (CauriTable *table, CauriSeat seat);

G_END_DECLS
