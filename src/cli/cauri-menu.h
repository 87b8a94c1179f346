/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "table/cauri-chooser.h"

G_BEGIN_DECLS

/* A line of the terminal's menu, for one of cauri_chooser_dup_answers(). */
char *cauri_menu_dup_label (CauriChooser *chooser, const CauriMove *answer);

G_END_DECLS
