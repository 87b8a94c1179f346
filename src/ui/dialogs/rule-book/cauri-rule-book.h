/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gtk/gtk.h>

#include "setup/cauri-setup.h"

G_BEGIN_DECLS

/* Opens on the game of @in_force, which is copied, with its house rules and number of players. The
 * other games show their usual rules. */
void cauri_rule_book_present (GtkWidget *parent, const CauriSetup *in_force);

G_END_DECLS
