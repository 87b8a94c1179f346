/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A dice cup with what was last thrown from it, or the bonus that is due. It shakes before the dice
 * roll out, and puts them aside when the turn has passed. */

#include "ui/draw/cauri-pace.h"
#include "ui/draw/cauri-stage.h"

G_BEGIN_DECLS

#define CAURI_TYPE_CUP (cauri_cup_get_type ())
G_DECLARE_FINAL_TYPE (CauriCup, cauri_cup, CAURI, CUP, CauriStage)

/* The cup of @seat or, with CAURI_NO_SEAT, of whoever has the turn. */
CauriCup *cauri_cup_new (CauriTable *table, CauriPace *pace, CauriSeat seat);

G_END_DECLS
