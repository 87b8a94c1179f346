/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-record.h"

G_BEGIN_DECLS

/* For saving where no file chooser has asked: refuses a @file that is neither absent, empty nor a
 * saved game. @held is set to the game that saving would replace, or to NULL. */
gboolean cauri_record_check_target (GFile *file, CauriRecord **held, GError **error);

G_END_DECLS
