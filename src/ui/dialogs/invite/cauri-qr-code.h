/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Black on white in every style, which is what all cameras read. */

#include <adwaita.h>

G_BEGIN_DECLS

#define CAURI_TYPE_QR_CODE (cauri_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (CauriQrCode, cauri_qr_code, CAURI, QR_CODE, GtkDrawingArea)

void cauri_qr_code_set_text (CauriQrCode *self, const char *text);

G_END_DECLS
