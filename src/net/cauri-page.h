/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-request.h"

G_BEGIN_DECLS

/* Answers with a file of the guests' page, from the program's resources and never from the disk. */
void cauri_page_serve (CauriRequest *request);

G_END_DECLS
