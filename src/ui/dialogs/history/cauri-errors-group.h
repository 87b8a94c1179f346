/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/cauri-history.h"

G_BEGIN_DECLS

/* How people's error rate moves, in all games or in one kind. */
#define CAURI_TYPE_ERRORS_GROUP (cauri_errors_group_get_type ())
G_DECLARE_FINAL_TYPE (
  CauriErrorsGroup, cauri_errors_group, CAURI, ERRORS_GROUP, AdwPreferencesGroup)

/* Call it once. The group follows @history for as long as it lives. */
void cauri_errors_group_follow (CauriErrorsGroup *self, CauriHistory *history);

G_END_DECLS
