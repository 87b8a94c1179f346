/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <gio/gio.h>

#include "cauri-setup.h"

G_BEGIN_DECLS

/* The values of the key "speed", for g_settings_get_enum(). */
typedef enum
{
  CAURI_SPEED_SLOW,
  CAURI_SPEED_NORMAL,
  CAURI_SPEED_FAST,
  CAURI_SPEED_INSTANT,
} CauriSpeed;

#define CAURI_N_SPEEDS (CAURI_SPEED_INSTANT + 1)

/* Its name in the settings and on the command line. */
const char *cauri_speed_get_id (CauriSpeed speed);

GSettings *cauri_settings_new (void);
/* The same settings, but what is set waits for g_settings_apply() and is then one write. In a
 * Flatpak, each write syncs the disk on the main thread. */
GSettings *cauri_settings_new_batch (GSettings *settings);

/* The next game: the chosen table if there is one, or else one's own setup. Whatever is stored out
 * of range falls back to its default. The seed is empty. */
void cauri_settings_get_setup (GSettings *settings, CauriSetup *setup);
/* The game, rules and seats that were set while no table was chosen. */
void cauri_settings_get_own_setup (GSettings *settings, CauriSetup *setup);
/* Makes @setup the next game. If it names a table, it is kept as a copy of that, while the saved
 * table and one's own setup wait. Else it becomes one's own setup, and the house rules of other
 * games stay as they are. The seed is not stored. */
void cauri_settings_set_setup (GSettings *settings, const CauriSetup *setup);
/* The house rules last set for @preset. */
CauriOptions cauri_settings_get_options (GSettings *settings, const CauriPreset *preset);

/* A table is a setup saved under a name. The names come in the order of saving. */
GStrv cauri_settings_dup_table_names (GSettings *settings);
/* FALSE, leaving @setup alone, if there is no such table. */
gboolean cauri_settings_get_table (GSettings *settings, const char *name, CauriSetup *setup);
/* Replaces the table of that name, if there is one. */
void cauri_settings_save_table (GSettings *settings, const char *name, const CauriSetup *setup);
void cauri_settings_remove_table (GSettings *settings, const char *name);

G_END_DECLS
