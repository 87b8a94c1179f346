/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* Messages are translated and name the cause. What they quote has no control characters. */
#define CAURI_ERROR (cauri_error_quark ())

typedef enum
{
  CAURI_ERROR_INVALID, /* a wrong value, or a damaged record */
  CAURI_ERROR_NEWER,   /* a record of a format that came after this program */
  CAURI_ERROR_LIMIT,   /* too large, too deep or too long */
} CauriError;

GQuark cauri_error_quark (void);

/* Sets a CAURI_ERROR_INVALID and returns FALSE. */
gboolean cauri_refuse (GError **error, const char *format, ...) G_GNUC_PRINTF (2, 3);

G_END_DECLS
