/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>
#include <stdio.h>

#include "cauri-cli.h"
#include "cauri-saver.h"
#include "net/cauri-address.h"
#include "net/cauri-party.h"
#include "text/cauri-typed.h"

#define KEYS_SUFFIX ".keys"
#define RETRY_MS 1000

static const int stop_signals[] = { SIGHUP, SIGINT, SIGTERM };

typedef struct
{
  CauriHost *host;
  CauriSaver *saver;
  guint64 saved_revision;
  guint save_id;
} Keeper;

static void
save_cb (gpointer data)
{
  Keeper *self = data;

  self->save_id = 0;
  if (!cauri_saver_update (self->saver))
    {
      self->save_id = g_timeout_add_once (RETRY_MS, save_cb, self);
      return;
    }

  self->saved_revision = cauri_host_get_revision (self->host);
  cauri_host_set_kept_revision (self->host, self->saved_revision);
}

static gboolean
idle_save_cb (gpointer data)
{
  save_cb (data);

  return G_SOURCE_REMOVE;
}

/* With the guests' own priority, so that computers' steps are gathered, and no flood starves it. */
static void
changed_cb (Keeper *self)
{
  if (self->save_id == 0 && self->saved_revision != cauri_host_get_revision (self->host))
    self->save_id = g_idle_add_full (G_PRIORITY_LOW, idle_save_cb, self, NULL);
}

static gboolean
stop_cb (gpointer loop)
{
  g_main_loop_quit (loop);

  return G_SOURCE_CONTINUE;
}

static void
complain_cb (CauriKeyring *keyring, const char *message)
{
  cauri_cli_fail (CAURI_EXIT_BAD_FILE, message);
}

static void
serve_until_stopped (CauriParty *party)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autofree char *link = cauri_party_dup_link (party);
  guint ids[G_N_ELEMENTS (stop_signals)];

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    ids[i] = g_unix_signal_add (stop_signals[i], stop_cb, loop);

  g_signal_connect (cauri_party_get_keyring (party), "failed", G_CALLBACK (complain_cb), NULL);
  puts (link);
  if (!g_str_has_prefix (link, cauri_party_get_direct_url (party)))
    cauri_cli_print_line (_ ("Listening on %s"), cauri_party_get_direct_url (party));

  if (fflush (stdout) == 0)
    g_main_loop_run (loop);

  for (gsize i = 0; i < G_N_ELEMENTS (stop_signals); i++)
    g_source_remove (ids[i]);
}

/* Takes @record. @source and @target may be NULL. */
static CauriExit
host_game (CauriRecord *record, CauriVenue venue, const char *source, const char *target)
{
  g_autofree char *keys_path = target != NULL ? g_strconcat (target, KEYS_SUFFIX, NULL) : NULL;
  CauriGuests guests = cauri_record_get_guests (record);
  g_autoptr (CauriHost) host = NULL;
  g_autoptr (CauriSaver) saver = NULL;
  g_autoptr (GError) error = NULL;
  CauriParty *party;
  Keeper keeper;

  cauri_record_set_guests (
    record, (CauriGuests){ true, guests.invited ? guests.late : source != NULL, G_MAXUINT });
  host = cauri_host_new (record);
  saver = cauri_saver_new (host, source, target);
  if (saver == NULL)
    return CAURI_EXIT_BAD_FILE;

  venue.keys_path = keys_path;
  party = cauri_party_open (host, &venue, &error);

  /* Else the same call, once mended, would find a game in its way. */
  if (party == NULL && source == NULL && target != NULL)
    g_unlink (target);

  if (party == NULL)
    return cauri_cli_fail (CAURI_EXIT_BAD_FILE, error->message);

  keeper = (Keeper){ host, saver };
  g_signal_connect_swapped (host, "changed", G_CALLBACK (changed_cb), &keeper);
  save_cb (&keeper);
  serve_until_stopped (party);

  cauri_party_close (party, FALSE);
  g_signal_handlers_disconnect_by_data (host, &keeper);
  g_clear_handle_id (&keeper.save_id, g_source_remove);

  return cauri_saver_finish (saver) ? CAURI_EXIT_SUCCESS : CAURI_EXIT_BAD_FILE;
}

CauriExit
cauri_cmd_host (GOptionContext *context, char ***argv)
{
  g_autofree char *listen = NULL, *public = NULL, *save = NULL;
  const GOptionEntry entries[] = {
    { "listen", 0, 0, G_OPTION_ARG_FILENAME, &listen,
      N_ ("Listen here, and not on 127.0.0.1 and a free port"), N_ ("ADDRESS:PORT") },
    { "public", 0, 0, G_OPTION_ARG_FILENAME, &public,
      N_ ("The address that guests open, behind a proxy or tunnel"), N_ ("URL") },
    { "save", 0, 0, G_OPTION_ARG_FILENAME, &save, N_ ("Keep the game in this file as it goes"),
      N_ ("FILE") },
    G_OPTION_ENTRY_NULL,
  };
  CauriCall call = { .flags = CAURI_FLAG_ALL, .entries = entries, .max_arguments = 1 };
  g_autofree char *public_url = NULL, *source = NULL, *target = NULL;
  g_autoptr (GInetAddress) address = NULL;
  g_autoptr (CauriRecord) record = NULL;
  g_autoptr (GError) error = NULL;
  guint16 port = 0;

  if (!cauri_cli_parse (context, argv, &call))
    return CAURI_EXIT_WRONG_CALL;

  if ((*argv)[1] != NULL && call.given != 0)
    return cauri_cli_fail (CAURI_EXIT_WRONG_CALL,
                           _ ("A saved game has its own --game, --seats, --rule and --seed"));

  address = cauri_address_parse (listen != NULL ? listen : CAURI_LOOPBACK, &port, &error);
  if (address != NULL && public != NULL)
    public_url = cauri_address_dup_public (public, &error);

  if (error != NULL)
    return cauri_cli_fail (CAURI_EXIT_WRONG_CALL, error->message);

  record = (*argv)[1] != NULL ? cauri_cli_load ((*argv)[1]) : cauri_record_new_typed (&call.setup);
  if (record == NULL)
    return CAURI_EXIT_BAD_FILE;

  if (cauri_setup_get_people (cauri_record_get_setup (record)) == 0)
    return cauri_cli_fail (CAURI_EXIT_WRONG_CALL,
                           _ ("No seat is “human”, so there is none for a guest"));

  source = (*argv)[1] != NULL ? cauri_typed_dup_path ((*argv)[1], NULL) : NULL;
  target = save != NULL ? cauri_typed_dup_path (save, NULL) : NULL;

  return host_game (g_steal_pointer (&record), (CauriVenue){ address, port, public_url }, source,
                    target);
}
