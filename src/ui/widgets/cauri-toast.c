/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-toast.h"

#include "ui/cauri-compat.h"

AdwToast *
cauri_toast_new (const char *text)
{
  /* Every version reads the title as markup unless told otherwise, and the oldest cannot be. */
  g_autofree char *markup = g_markup_escape_text (text, -1);

  return adw_toast_new (markup);
}

void
cauri_toast_show (GtkWidget *widget, AdwToast *toast)
{
  static AdwToast *last;

  /* In a queue, a toast would tell of something long after it was done. */
  if (last != NULL)
    adw_toast_dismiss (last);

  g_set_weak_pointer (&last, toast);
  cauri_compat_add_toast (widget, toast);
}
