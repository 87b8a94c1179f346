/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Presses of the button that are not one plain click. */

#include "rig.h"

/* Makes the last click a double one, however long ago it was. */
void rig_click_again (void);
/* Presses the button at one point, and releases it at the other. */
void rig_drag (GtkWidget *widget, CauriPoint from, CauriPoint to);
/* The two halves of a drag. */
void rig_hold (GtkWidget *widget, CauriPoint from, CauriPoint to);
void rig_let_go (void);
