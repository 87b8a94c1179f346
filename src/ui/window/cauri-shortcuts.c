/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-shortcuts.h"

#include <glib/gi18n.h>

#include "ui/cauri-compat.h"

#define PLAYING NC_ ("shortcuts", "Playing")
#define BOARD NC_ ("shortcuts", "Board")
#define GAMES NC_ ("shortcuts", "Games")
#define GENERAL NC_ ("shortcuts", "General")

static const struct
{
  CauriShortcut shown;
  const char *action; /* NULL for the keys of CauriControls, and those of the board below */
  /* The same key on a Russian keyboard. GTK finds it by itself only if a Latin layout is set too.
   */
  const char *russian;
} table[] = {
  /* clang-format off */
  { { PLAYING, NC_("shortcuts", "Throw, or take the focused choice"), "space" } },
  { { PLAYING, NC_("shortcuts", "Go to another choice"), "Left Right" } },
  { { PLAYING, NC_("shortcuts", "Take a choice by its number"), "1...9" } },
  { { PLAYING, NC_("shortcuts", "Choose again"), "Escape" } },
  { { PLAYING, NC_("shortcuts", "Show or hide your cards on a shared screen"), "c" } },
  { { PLAYING, NC_("shortcuts", "Undo"), "<Control>z" }, "win.undo", "<Control>Cyrillic_ya" },
  { { PLAYING, NC_("shortcuts", "Redo"), "<Shift><Control>z" }, "win.redo", "<Shift><Control>Cyrillic_ya" },
  { { PLAYING, NC_("shortcuts", "Hint"), "<Control>h" }, "win.hint", "<Control>Cyrillic_er" },
  { { PLAYING, NC_("shortcuts", "Read out where the pawns stand"), "F2" }, "win.read-position" },
  { { PLAYING, NC_("shortcuts", "Look through the discards"), "<Control>d" }, "win.discards", "<Control>Cyrillic_ve" },
  { { BOARD, NC_("shortcuts", "Zoom in"), "<Control>plus" } },
  { { BOARD, NC_("shortcuts", "Zoom out"), "<Control>minus" } },
  { { BOARD, NC_("shortcuts", "Show the whole board"), "<Control>0" } },
  { { BOARD, NC_("shortcuts", "Look at another part"), "<Control>Left <Control>Right <Control>Up <Control>Down" } },
  { { GAMES, NC_("shortcuts", "New game"), "<Control>n" }, "win.new-game", "<Control>Cyrillic_te" },
  { { GAMES, NC_("shortcuts", "Invite players"), "<Control>i" }, "win.invite", "<Control>Cyrillic_sha" },
  { { GAMES, NC_("shortcuts", "Open"), "<Control>o" }, "win.open", "<Control>Cyrillic_shcha" },
  { { GAMES, NC_("shortcuts", "Save as"), "<Control>s" }, "win.save-as", "<Control>Cyrillic_yeru" },
  { { GENERAL, NC_("shortcuts", "Rules"), "F1" }, "win.rules" },
  { { GENERAL, NC_("shortcuts", "Preferences"), "<Control>comma" }, "win.preferences", "<Control>Cyrillic_be" },
  { { GENERAL, NC_("shortcuts", "Keyboard shortcuts"), "<Control>question" }, "win.shortcuts" },
  { { GENERAL, NC_("shortcuts", "Close the window"), "<Control>w" }, "window.close", "<Control>Cyrillic_tse" },
  { { GENERAL, NC_("shortcuts", "Quit"), "<Control>q" }, "app.quit", "<Control>Cyrillic_shorti" },
  /* clang-format on */
};

/* An action, and its keys. */
static const char *const board_keys[][5] = {
  { "win.zoom(1.5)", "<Control>plus", "<Control>equal", "<Control>KP_Add" },
  { "win.zoom(0.666)", "<Control>minus", "<Control>KP_Subtract" },
  { "win.zoom(0.0)", "<Control>0", "<Control>KP_0" },
  { "win.pan((-1,0))", "<Control>Left" },
  { "win.pan((1,0))", "<Control>Right" },
  { "win.pan((0,-1))", "<Control>Up" },
  { "win.pan((0,1))", "<Control>Down" },
};

void
cauri_shortcuts_install (GtkApplication *application)
{
  for (gsize i = 0; i < G_N_ELEMENTS (board_keys); i++)
    gtk_application_set_accels_for_action (application, board_keys[i][0], &board_keys[i][1]);

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    if (table[i].action != NULL)
      gtk_application_set_accels_for_action (
        application, table[i].action,
        (const char *[]){ table[i].shown.accelerator, table[i].russian, NULL });
}

void
cauri_shortcuts_present (GtkWidget *parent)
{
  CauriShortcut shortcuts[G_N_ELEMENTS (table)];

  for (gsize i = 0; i < G_N_ELEMENTS (table); i++)
    {
      shortcuts[i] = table[i].shown;
      shortcuts[i].section = g_dpgettext2 (NULL, "shortcuts", shortcuts[i].section);
      shortcuts[i].title = g_dpgettext2 (NULL, "shortcuts", shortcuts[i].title);
    }

  cauri_compat_present (parent, cauri_compat_shortcuts_new (shortcuts, G_N_ELEMENTS (shortcuts)));
}
