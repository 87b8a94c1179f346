/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "art/cauri-layout-private.h"

typedef void (*BoardFunc) (const CauriLayout *layout);

/* Calls @func for every game at every size of table, with its first seat at the bottom or, if
 * @turned, with each seat there in turn; and for each house rule that changes a board. */
void for_each_board (BoardFunc func, gboolean turned);
/* For each look: the emptiest table, and the fullest on each size of board. */
void for_each_look (BoardFunc func);

/* The cell whose outline holds @point, or NULL. */
const CauriPlace *find_place (const CauriLayout *layout, CauriPoint point);
