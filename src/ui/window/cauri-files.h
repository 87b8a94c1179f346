/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Open and Save As. A file that is opened is only ever read. */

#include "cauri-window.h"

G_BEGIN_DECLS

void cauri_files_open (CauriWindow *window);
/* Plays @file once it has been read on a worker. */
void cauri_files_load (CauriWindow *window, GFile *file);
void cauri_files_save_as (CauriWindow *window);
/* Says why a game could not be opened. */
void cauri_files_alert_unopened (CauriWindow *window, const GError *error);

G_END_DECLS
