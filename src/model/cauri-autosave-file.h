/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The autosave on disk. Safe on any thread. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* A number for a write, higher than all before it. */
guint cauri_autosave_file_take_ticket (void);
/* Writes @record, unless one with a later ticket got there first. */
gboolean cauri_autosave_file_write (const CauriRecord *record, guint ticket, GError **error);

G_END_DECLS
