/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ui/panel/cauri-controls.h"

G_BEGIN_DECLS

/* Gives the keys of @window to @controls, wherever its focus is, unless a dialog or a menu is open.
 * While a step is shown, a key that would answer hurries it. Both must last as long as @window
 * can be typed at. */
void cauri_keys_install (GtkWindow *window, CauriControls *controls, CauriPace *pace);

G_END_DECLS
