/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "rig.h"

#include <glib/gi18n.h>
#include <locale.h>

#include "ui/cauri-application.h"

static gint64 patience = 60 * G_TIME_SPAN_SECOND;

static void
wake_cb (gpointer data)
{
  *(guint *) data = 0;
}

void
rig_iterate (gint64 since, const char *awaited)
{
  static guint wake_id;

  if (g_get_monotonic_time () - since > patience)
    g_error ("Waited in vain at %s", awaited);

  if (wake_id == 0)
    wake_id = g_timeout_add_once (100, wake_cb, &wake_id);

  g_main_context_iteration (NULL, TRUE);
}

double
rig_get_thread_ms (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return (double) now.tv_sec * 1e3 + (double) now.tv_nsec / 1e6;
}

void
rig_init (int *argc, char ***argv)
{
  g_autofree char *mark = g_build_filename (g_get_user_runtime_dir (), "openbox-ready", NULL);
  static GApplication *application;

  if (!g_file_test (mark, G_FILE_TEST_EXISTS))
    {
      g_print ("1..0 # SKIP real keys and clicks need the desktop of build-aux/headless\n");
      exit (EXIT_SUCCESS);
    }

  if (g_getenv ("CAURI_PATIENCE") != NULL)
    patience = g_ascii_strtoll (g_getenv ("CAURI_PATIENCE"), NULL, 10) * G_TIME_SPAN_SECOND;

  g_setenv ("GSETTINGS_BACKEND", "memory", TRUE);
  g_test_init (argc, argv, NULL);

  application = G_APPLICATION (cauri_application_new ());
  g_assert_true (g_application_register (application, NULL, NULL));
  g_assert_false (g_application_get_is_remote (application));
}

static gpointer
find_only (GtkWidget *root, GType type)
{
  g_autoptr (GPtrArray) found = cauri_probe_list (root, type);

  g_assert_cmpuint (found->len, ==, 1);

  return found->pdata[0];
}

void
rig_adopt (Rig *rig, GtkWidget *window)
{
  gtk_window_present (GTK_WINDOW (window));
  rig->window = window;
  rig->settings = cauri_window_get_settings (CAURI_WINDOW (window));
  rig->chooser = cauri_window_get_chooser (CAURI_WINDOW (window));
  rig->game = cauri_window_get_host (CAURI_WINDOW (window));
  rig->board = find_only (window, CAURI_TYPE_BOARD_VIEW);
  rig->pawns = find_only (window, CAURI_TYPE_PAWN_LAYER);
  rig_await_keyboard (rig);
  rig_await_frame (rig);
}

void
rig_open (Rig *rig, gconstpointer unused)
{
  g_autoptr (GSettings) settings = cauri_settings_new ();
  g_autoptr (CauriHost) game = cauri_host_new (record_at ("ludo", "human,random", NULL, NULL));
  g_autoptr (GSettingsSchema) schema = NULL;
  g_auto (GStrv) keys = NULL;

  g_object_get (settings, "settings-schema", &schema, NULL);
  keys = g_settings_schema_list_keys (schema);
  for (char **key = keys; *key != NULL; key++)
    g_settings_reset (settings, *key);

  rig->store = cauri_store_open (NULL);
  cauri_store_follow (rig->store, game);
  g_settings_set_boolean (settings, "sound", FALSE);
  g_settings_set_string (settings, "invite-address", "127.0.0.1");
  g_settings_set_enum (settings, "speed", CAURI_SPEED_INSTANT);
  g_settings_set_int (settings, "window-width", 800);
  g_settings_set_int (settings, "window-height", 520);
  rig_adopt (rig, GTK_WIDGET (cauri_window_new (GTK_APPLICATION (g_application_get_default ()),
                                                game, rig->store, settings)));
}

void
rig_close (Rig *rig, gconstpointer unused)
{
  /* The window and the store own the game, and nothing else may keep it. */
  g_object_add_weak_pointer (G_OBJECT (rig->game), (gpointer *) &rig->game);
  if (rig->window != NULL)
    gtk_window_destroy (GTK_WINDOW (g_steal_pointer (&rig->window)));

  cauri_store_close (rig->store);
  g_clear_object (&rig->store);
  AWAIT (rig->game == NULL);
  await_workers ();
}

void
rig_add (const char *path, RigFunc test, gconstpointer data)
{
  g_test_add (path, Rig, data, rig_open, test, rig_close);
}

static void
read_hands (const CauriRules *rules, const char *text, CauriHand *hand)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);

  for (char **word = words; *word != NULL; word++)
    {
      if (g_str_equal (*word, "/"))
        hand++;
      else
        hand->cards[hand->n_cards++] = cauri_card_from_name (rules, *word);
    }
}

CauriRecord *
rig_record_new (const Table *table)
{
  CauriSetup setup = setup_of (table->game, table->seats, table->rules, "abc");
  g_autoptr (CauriRecord) plain = cauri_record_new (&setup);
  g_autoptr (GError) error = NULL;
  CauriHand hands[CAURI_MAX_SEATS] = { 0 };
  CauriStart start = { 0, table->pawns, table->hands != NULL ? hands : NULL };
  CauriRecord *record;

  if (table->hands != NULL)
    read_hands (cauri_record_get_rules (plain), table->hands, hands);

  record = cauri_record_new_full (&setup, &start, &error);
  g_assert_no_error (error);

  if (table->thrown != 0)
    give_throw (record, table->thrown);

  return record;
}

void
rig_start (Rig *rig, const Table *table)
{
  cauri_host_replace (rig->game, rig_record_new (table));
  rig_settle (rig);
}

gboolean
rig_is_over (Rig *rig)
{
  return is_over (cauri_host_get_record (rig->game)) &&
         !cauri_table_is_telling (table_of (rig->game));
}

void
rig_settle (Rig *rig)
{
  AWAIT (cauri_chooser_get_ask (rig->chooser) != CAURI_ASK_NOTHING || rig_is_over (rig));
  rig_await_frame (rig);
}

void
rig_await_result (Rig *rig)
{
  AWAIT (rig_find_button (rig->window, "Play Again") != NULL);
}

static void
await_frame_of (GtkWidget *widget)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (widget);
  /* The first may change a style, which the second lays out. */
  for (int i = 0; i < 2; i++)
    {
      gint64 frame = gdk_frame_clock_get_frame_counter (clock);

      gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
      AWAIT (gdk_frame_clock_get_frame_counter (clock) > frame);
    }
}

void
rig_await_frame (Rig *rig)
{
  await_frame_of (rig->window);
}

void
rig_resize (Rig *rig, int width, int height)
{
  GdkSurface *surface = gtk_native_get_surface (GTK_NATIVE (rig->window));
  int frame = gdk_surface_get_width (surface) - gtk_widget_get_width (rig->window);
  int scale = gtk_widget_get_scale_factor (rig->window);

  rig_run ("xdotool getactivewindow windowsize %d %d windowmove 0 0", (width + frame) * scale,
           (height + frame) * scale);
  AWAIT (gtk_widget_get_width (rig->window) == width &&
         gtk_widget_get_height (rig->window) == height);
  rig_await_frame (rig);
}

void
rig_await_keyboard (Rig *rig)
{
  AWAIT (gtk_window_is_active (GTK_WINDOW (rig->window)));
}

GtkWidget *
rig_find_button (GtkWidget *root, const char *label)
{
  g_autoptr (GPtrArray) widgets = cauri_probe_list (root, GTK_TYPE_WIDGET);

  for (guint i = 0; i < widgets->len; i++)
    if (GTK_IS_BUTTON (widgets->pdata[i]) || GTK_IS_MENU_BUTTON (widgets->pdata[i]))
      {
        g_autofree char *difference = gtk_test_accessible_check_property (
          widgets->pdata[i], GTK_ACCESSIBLE_PROPERTY_LABEL, label);

        if (difference == NULL)
          return widgets->pdata[i];
      }

  return cauri_probe_find (root, label, GTK_TYPE_BUTTON);
}

void
rig_click_button (Rig *rig, const char *label)
{
  GtkWidget *button = rig_find_button (rig->window, label);

  if (button == NULL)
    g_error ("There is no button “%s” among:\n%s", label, cauri_probe_dup_text (rig->window));

  rig_await_frame (rig);
  rig_click (button);
}

void
rig_assert_shows (Rig *rig, const char *part)
{
  g_autofree char *text = cauri_probe_dup_text (rig->window);

  assert_contains (text, part);
}

void
rig_assert_board_is_true (Rig *rig)
{
  g_assert_cmpmem (told_pawns (rig->game), sizeof (CauriPawns),
                   &cauri_host_get_state (rig->game)->pawns, sizeof (CauriPawns));
}

static void
restore_desktop (gpointer data)
{
  g_assert_nonnull (setlocale (LC_ALL, "C.UTF-8"));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-xft-dpi");
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
}

void
rig_switch_animations_off (void)
{
  g_test_queue_destroy (restore_desktop, NULL);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
}

void
rig_reopen_in_large_russian (Rig *rig)
{
  g_test_queue_destroy (restore_desktop, NULL);
  rig_close (rig, NULL);

  g_assert_nonnull (setlocale (LC_ALL, "ru_RU.UTF-8"));
  bindtextdomain (GETTEXT_PACKAGE, g_getenv ("CAURI_LOCALEDIR"));
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_assert_cmpstr (_ ("Your Turn"), !=, "Your Turn");
  g_object_set (gtk_settings_get_default (), "gtk-xft-dpi", 120 * 1024, NULL);

  rig_open (rig, NULL);
}
