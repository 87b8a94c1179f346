/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "cauri-window.h"
#include "panel/cauri-controls.h"
#include "play/cauri-coach.h"
#include "play/cauri-lookout.h"
#include "play/cauri-sounds.h"
#include "play/cauri-speaker.h"

struct _CauriWindow
{
  AdwApplicationWindow parent_instance;

  CauriGame *game;
  GSettings *settings;
  CauriStore *store;
  CauriChooser *chooser;
  CauriPace *pace;
  CauriSpeaker *speaker;
  CauriSounds *sounds;
  CauriCoach *coach;
  CauriLookout *lookout;
  guint held_key; /* its key code */
  gboolean focus_in_menu;
  gboolean told_unsaved;
  guint refocus_id;

  GtkLabel *title;
  GtkWidget *subtitle;
  AdwToastOverlay *toasts;
  GtkOverlay *table;
  GtkBox *panel;
  CauriControls *controls;
};

void cauri_window_class_install_actions (GtkWidgetClass *widget_class);
