/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* All that is particular to the art of one kind of board. A preset names its look. */

#include "boards/cauri-canvas.h"

G_BEGIN_DECLS

/* Each boards/cauri-board-NAME.c defines one, as cauri_look_NAME. */
typedef struct
{
  void (*add_arm) (CauriLayout *layout, int arm);
  void (*draw) (CauriCanvas *canvas);
  const char *shares; /* a file of data/art/boards that its own builds on, or NULL */
} CauriLook;

/* Never NULL: a preset that names no look of the build is a fault of the program. */
const CauriLook *cauri_look_get (const CauriRules *rules);
/* Appends the contents of data/art/@folder/@name.svg. */
void cauri_look_append_file (GString *svg, const char *folder, const char *name);

G_END_DECLS
