/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "host/cauri-host.h"

G_BEGIN_DECLS

/* Works out any throw or deal of a game from its seed, step by step. */
#define CAURI_TYPE_CHECK_GROUP (cauri_check_group_get_type ())
G_DECLARE_FINAL_TYPE (CauriCheckGroup, cauri_check_group, CAURI, CHECK_GROUP, AdwPreferencesGroup)

/* Call it once. The group follows @host for as long as it lives. */
void cauri_check_group_follow (CauriCheckGroup *self, CauriHost *host);

G_END_DECLS
