/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-error.h"

G_DEFINE_QUARK (cauri_error, cauri_error)

gboolean
cauri_refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error,
                     g_error_new_valist (CAURI_ERROR, CAURI_ERROR_INVALID, format, arguments));
  va_end (arguments);

  return FALSE;
}
