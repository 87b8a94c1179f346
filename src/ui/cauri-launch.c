/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-launch.h"

#include <glib/gi18n.h>

#include "text/cauri-typed.h"

void
cauri_launch_add_flags (GApplication *application)
{
  static const GOptionEntry entries[] = {
    { "speed", 0, 0, G_OPTION_ARG_FILENAME, NULL,
      N_ ("The speed of play, until the window is closed"), "slow|normal|fast|instant" },
    { "alert", 0, 0, G_OPTION_ARG_NONE, NULL,
      N_ ("Tell of a bad file in the window, not on the terminal") },
    { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, NULL, NULL, N_ ("[SAVED-GAME]") },
    G_OPTION_ENTRY_NULL,
  };

  g_application_add_main_option_entries (application, cauri_game_flags);
  g_application_add_main_option_entries (application, entries);
}

/* NULL if the flag was not given. The text is borrowed from @flags. */
static const char *
get_value (GVariantDict *flags, const char *name)
{
  const char *value;

  return g_variant_dict_lookup (flags, name, "^&ay", &value) ? value : NULL;
}

static GStrv
dup_values (GVariantDict *flags, const char *name)
{
  GStrv values;

  return g_variant_dict_lookup (flags, name, "^aay", &values) ? values : NULL;
}

static gboolean
read_speed (CauriLaunch *self, const char *name, GError **error)
{
  for (CauriSpeed speed = 0; name != NULL && speed < CAURI_N_SPEEDS; speed++)
    if (cauri_typed_means (name, cauri_speed_get_id (speed)))
      {
        self->has_speed = TRUE;
        self->speed = speed;
      }

  if (name != NULL && !self->has_speed)
    /* Translators: keep the four values in English. */
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                         _ ("--speed must be slow, normal, fast or instant."));

  return name == NULL || self->has_speed;
}

int
cauri_launch_read (CauriLaunch *self, GVariantDict *flags, const char *directory, GError **error)
{
  const char *game = get_value (flags, "game");
  const char *seats = get_value (flags, "seats");
  const char *seed = get_value (flags, "seed");
  g_auto (GStrv) rules = dup_values (flags, "rule");
  g_auto (GStrv) files = dup_values (flags, G_OPTION_REMAINING);
  gboolean starts_game = game != NULL || seats != NULL || rules != NULL || seed != NULL;
  g_autofree char *path = NULL;
  CauriSetup setup;

  self->wants_alert = g_variant_dict_contains (flags, "alert");
  self->wants_version = g_variant_dict_contains (flags, "version");

  cauri_setup_init (&setup, cauri_preset_nth (0));
  if (!read_speed (self, get_value (flags, "speed"), error) ||
      !cauri_setup_apply_flags (&setup, game, seats, (const char *const *) rules, seed, error))
    return CAURI_EXIT_WRONG_CALL;

  if (files == NULL)
    {
      self->record = starts_game ? cauri_record_new_typed (&setup) : NULL;
      return 0;
    }

  if (starts_game || files[1] != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either one saved game or the flags of a new one."));
      return CAURI_EXIT_WRONG_CALL;
    }

  path = cauri_typed_dup_path (files[0], directory);
  self->file = g_file_new_for_commandline_arg_and_cwd (path, directory);

  return 0;
}

int
cauri_launch_load (CauriLaunch *self, GError **error)
{
  g_autoptr (GFile) file = g_steal_pointer (&self->file);

  if (file == NULL)
    return 0;

  self->record = cauri_record_load (file, self->wants_alert ? &self->unopened : error);

  return self->record != NULL || self->wants_alert ? 0 : CAURI_EXIT_BAD_FILE;
}

void
cauri_launch_clear (CauriLaunch *self)
{
  g_clear_pointer (&self->record, cauri_record_free);
  g_clear_object (&self->file);
  g_clear_error (&self->unopened);
}
