/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-launch.h"

#include <glib/gi18n.h>

#include "text/cauri-typed.h"

enum
{
  EXIT_BAD_FILE = 1,
  EXIT_WRONG_CALL = 2,
};

typedef struct
{
  char *game;
  char *seats;
  GStrv rules;
  char *seed;
  char *speed;
  GStrv files;
} Flags;

static void
flags_clear (Flags *flags)
{
  g_free (flags->game);
  g_free (flags->seats);
  g_strfreev (flags->rules);
  g_free (flags->seed);
  g_free (flags->speed);
  g_strfreev (flags->files);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Flags, flags_clear)

static gboolean
read_flags (CauriLaunch *self, Flags *flags, char *const *arguments, GError **error)
{
  /* Values are taken as bytes, so that they mean the same in every locale. */
  const GOptionEntry entries[] = {
    { "game", 0, 0, G_OPTION_ARG_FILENAME, &flags->game, N_ ("Start a game of this kind"),
      N_ ("GAME") },
    { "seats", 0, 0, G_OPTION_ARG_FILENAME, &flags->seats,
      N_ ("Who plays, as in human,steady,steady,steady"), N_ ("LIST") },
    { "rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->rules,
      N_ ("Set a house rule; may be repeated"), N_ ("KEY=VALUE") },
    { "seed", 0, 0, G_OPTION_ARG_FILENAME, &flags->seed,
      N_ ("The text from which all dice and cards follow"), N_ ("TEXT") },
    { "speed", 0, 0, G_OPTION_ARG_FILENAME, &flags->speed,
      N_ ("The speed of play, until the window is closed"), "slow|normal|fast|instant" },
    { "alert", 0, 0, G_OPTION_ARG_NONE, &self->wants_alert,
      N_ ("Tell of a bad file in the window, not on the terminal") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->wants_version, N_ ("Show the version") },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &flags->files, NULL,
      N_ ("[SAVED-GAME]") },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_auto (GStrv) copy = g_strdupv ((char **) arguments);

  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);

  return g_option_context_parse_strv (context, &copy, error);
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
cauri_launch_parse (CauriLaunch *self,
                    char *const *arguments,
                    const char *directory,
                    GError **error)
{
  g_auto (Flags) flags = { 0 };
  g_autofree char *path = NULL;
  gboolean starts_game;
  CauriSetup setup;

  cauri_setup_init (&setup, cauri_preset_nth (0));

  if (!read_flags (self, &flags, arguments, error) || !read_speed (self, flags.speed, error) ||
      !cauri_setup_apply_flags (&setup, flags.game, flags.seats, (const char *const *) flags.rules,
                                flags.seed, error))
    return EXIT_WRONG_CALL;

  starts_game =
    flags.game != NULL || flags.seats != NULL || flags.rules != NULL || flags.seed != NULL;

  if (flags.files == NULL)
    {
      self->record = starts_game ? cauri_record_new_typed (&setup) : NULL;
      return 0;
    }

  if (starts_game || flags.files[1] != NULL)
    {
      g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                           _ ("Give either one saved game or the flags of a new one."));
      return EXIT_WRONG_CALL;
    }

  path = cauri_typed_dup_path (flags.files[0], directory);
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

  return self->record != NULL || self->wants_alert ? 0 : EXIT_BAD_FILE;
}

void
cauri_launch_clear (CauriLaunch *self)
{
  g_clear_pointer (&self->record, cauri_record_free);
  g_clear_object (&self->file);
  g_clear_error (&self->unopened);
}
