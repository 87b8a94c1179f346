/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "record/cauri-record.h"
#include "table/cauri-messages.h"

G_BEGIN_DECLS

/* Replays the whole record. Safe on any thread. */
void cauri_figures_init (CauriFigures *self, const CauriRecord *record);

G_END_DECLS
