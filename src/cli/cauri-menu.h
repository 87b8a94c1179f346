/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

/* The lines of the terminal's menu, for those of cauri_chooser_dup_answers(). */
GStrv cauri_menu_dup_labels (CauriChooser *chooser, GArray *answers);

G_END_DECLS
