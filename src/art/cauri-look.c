/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-look.h"

#include "boards/cauri-look-list.h"
#include "boards/cauri-look-resources.h"

#define DECLARE(name, look) extern const CauriLook look;
#define LIST(name, look) { name, &(look) },

CAURI_FOR_EACH_LOOK (DECLARE)

const CauriLook *
cauri_look_get (const CauriRules *rules)
{
  static const struct
  {
    const char *name;
    const CauriLook *look;
  } looks[] = { CAURI_FOR_EACH_LOOK (LIST) };

  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    if (g_strcmp0 (looks[i].name, rules->preset->look) == 0)
      return looks[i].look;

  g_error ("The look of %s is not listed in src/art/boards/meson.build", rules->preset->id);
}

void
cauri_look_append_file (GString *svg, const char *folder, const char *name)
{
  g_autofree char *path = g_strdup_printf ("/cauri/art/%s/%s.svg", folder, name);

  cauri_svg_append_resource (svg, cauri_look_get_resource (), path);
}
