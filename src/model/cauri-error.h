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

G_END_DECLS
