/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The flourishes of a game's end. Whatever they leave on the board is clear of the winners' pawns.
 */

#pragma once

#include "cauri-flourish.h"

G_BEGIN_DECLS

void cauri_finale_put_win (CauriCast *cast, const CauriOccasion *occasion, double progress);
void cauri_finale_put_loss (CauriCast *cast, const CauriOccasion *occasion, double progress);

G_END_DECLS
