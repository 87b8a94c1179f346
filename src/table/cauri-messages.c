/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-messages.h"

void
cauri_update_free (CauriUpdate *self)
{
  g_clear_pointer (&self->events, g_array_unref);
  cauri_view_free (self->view);
  g_free (self);
}
