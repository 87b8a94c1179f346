/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Whose turn it is and what to do, with the cup or the hand and the choices. It keeps the keyboard
 * focus on a choice whenever there is one. */

#include <adwaita.h>

#include "cauri-hand-view.h"
#include "ui/draw/cauri-pace.h"

G_BEGIN_DECLS

/* What the window can spare, in pixels. Choices are shortened to fit it. */
typedef struct
{
  int width;
  int height;
  int em;
  int card_height;
} CauriControlsRoom;

#define CAURI_TYPE_CONTROLS (cauri_controls_get_type ())
G_DECLARE_FINAL_TYPE (CauriControls, cauri_controls, CAURI, CONTROLS, GtkBox)

/* Both must outlive the controls. */
CauriControls *cauri_controls_new (CauriChooser *chooser, CauriPace *pace);
CauriHandView *cauri_controls_get_hand (CauriControls *self);
/* Puts a button beside the question. */
void cauri_controls_add_tool (CauriControls *self, GtkWidget *button);
void cauri_controls_show_discards (CauriControls *self);

/* For the window's layout, with a board whose side is @board. The usual height is enough for most
 * questions of the game under the board, so that the board need not move for them. */
gboolean cauri_controls_has_hand (CauriControls *self);
int cauri_controls_get_card_height (int board);
int cauri_controls_get_usual_height (CauriControls *self, int em, int board);
void cauri_controls_set_room (CauriControls *self, CauriControlsRoom room);

/* Puts the focus on the obvious choice, unless a dialog or a menu has it. */
void cauri_controls_take_focus (CauriControls *self);
/* Acts on Space, Enter, Escape, C, the arrows and the digits. With @repeated, a key that is held
 * down takes no choice. Returns whether the key was one of them. */
gboolean cauri_controls_handle_key (CauriControls *self, guint keyval, gboolean repeated);

G_END_DECLS
