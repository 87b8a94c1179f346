/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-cast.h"

static void
clear_prop (gpointer prop)
{
  g_free ((char *) ((CauriProp *) prop)->motif.text);
}

CauriCast *
cauri_cast_new (void)
{
  CauriCast *self = g_array_new (FALSE, FALSE, sizeof (CauriProp));

  g_array_set_clear_func (self, clear_prop);

  return self;
}

void
cauri_cast_put (CauriCast *self, CauriMotif motif, CauriPose pose)
{
  motif.text = g_strdup (motif.text);
  g_array_append_vals (self, &(CauriProp){ motif, pose }, 1);
}
