/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the window asks of GTK's media back end, which here is one that only takes notes. */

#include "rig.h"

G_DECLARE_FINAL_TYPE (NoteTaker, note_taker, NOTE, TAKER, GtkMediaFile)

struct _NoteTaker
{
  GtkMediaFile parent_instance;

  int n_starts; /* from the beginning of the sound */
};

G_DEFINE_FINAL_TYPE (NoteTaker, note_taker, GTK_TYPE_MEDIA_FILE)

/* The newest stream of the throw's sound. */
static NoteTaker *rattle;
static int n_rattles;
static int n_volumes_set;

static void
note_taker_open (GtkMediaFile *file)
{
  g_autofree char *name = g_file_get_basename (gtk_media_file_get_file (file));

  gtk_media_stream_stream_prepared (GTK_MEDIA_STREAM (file), TRUE, FALSE, TRUE, G_USEC_PER_SEC);

  if (g_str_equal (name, "throw.ogg"))
    {
      g_set_weak_pointer (&rattle, NOTE_TAKER (file));
      n_rattles++;
    }
}

static gboolean
note_taker_play (GtkMediaStream *stream)
{
  NOTE_TAKER (stream)->n_starts++;

  return TRUE;
}

static void
note_taker_seek (GtkMediaStream *stream, gint64 timestamp)
{
  NOTE_TAKER (stream)->n_starts += timestamp == 0;
  gtk_media_stream_seek_success (stream);
}

static void
note_taker_pause (GtkMediaStream *stream)
{
}

static void
note_taker_update_audio (GtkMediaStream *stream, gboolean muted, double volume)
{
  n_volumes_set++;
}

static void
note_taker_class_init (NoteTakerClass *klass)
{
  GtkMediaStreamClass *stream_class = GTK_MEDIA_STREAM_CLASS (klass);

  GTK_MEDIA_FILE_CLASS (klass)->open = note_taker_open;
  stream_class->play = note_taker_play;
  stream_class->seek = note_taker_seek;
  stream_class->pause = note_taker_pause;
  stream_class->update_audio = note_taker_update_audio;
}

static void
note_taker_init (NoteTaker *self)
{
}

static void
turn_sound_on (Rig *rig)
{
  n_rattles = 0;
  g_settings_set_boolean (rig->settings, "sound", TRUE);
  g_settings_set_enum (rig->settings, "speed", CAURI_SPEED_FAST);
  AWAIT (n_rattles == 1);
}

static void
throw_once (Rig *rig)
{
  rig_start (rig, &(Table){ "ludo", "human,human" });
  cauri_table_throw (table_of (rig->game));
  AWAIT (cauri_table_get_told (table_of (rig->game))->throws[0].n_values > 0);
}

static void
fail (NoteTaker *stream)
{
  gtk_media_stream_error (GTK_MEDIA_STREAM (stream), G_IO_ERROR, G_IO_ERROR_CLOSED, "Disconnected");
}

/* The second throw comes while the first is still heard, and the third after it. */
static void
test_every_throw_is_heard (Rig *rig, gconstpointer data)
{
  turn_sound_on (rig);
  throw_once (rig);
  throw_once (rig);
  g_assert_cmpint (rattle->n_starts, ==, 2);

  gtk_media_stream_stream_ended (GTK_MEDIA_STREAM (rattle));
  throw_once (rig);
  g_assert_cmpint (rattle->n_starts, ==, 3);
  g_assert_cmpint (n_volumes_set, ==, 0);
}

static void
test_failed_stream_is_remade (Rig *rig, gconstpointer data)
{
  turn_sound_on (rig);
  fail (rattle);
  throw_once (rig);

  g_assert_cmpint (n_rattles, ==, 2);
  g_assert_true (gtk_media_stream_get_playing (GTK_MEDIA_STREAM (rattle)));
}

int
main (int argc, char **argv)
{
  g_setenv ("GTK_MEDIA", "notes", TRUE);
  g_io_extension_point_register (GTK_MEDIA_FILE_EXTENSION_POINT_NAME);
  g_io_extension_point_implement (GTK_MEDIA_FILE_EXTENSION_POINT_NAME, note_taker_get_type (),
                                  "notes", 0);
  rig_init (&argc, &argv);

  rig_add ("/sounds/every-throw-is-heard", test_every_throw_is_heard, NULL);
  rig_add ("/sounds/failed-stream-is-remade", test_failed_stream_is_remade, NULL);

  return g_test_run ();
}
