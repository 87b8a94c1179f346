/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art/cauri-svg.h"

static void
test_document (void)
{
  GString *svg = cauri_svg_new (-1.5, -1.5, 3, 3);
  g_autofree char *text = NULL;

  cauri_svg_append (svg, "<circle r='%.2f'/>", 0.25);
  text = cauri_svg_finish (svg);

  g_assert_cmpstr (text, ==,
                   "<svg xmlns='http://www.w3.org/2000/svg' width='3' height='3' "
                   "viewBox='-1.5 -1.5 3 3'>\n<circle r='0.25'/></svg>\n");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/svg/document", test_document);

  return g_test_run ();
}
