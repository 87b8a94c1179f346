/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-sounds.h"

/* Starting the media back end takes a moment, which must fall on neither the first frame nor a
 * move. */
#define LOAD_DELAY_MS 500

static const struct
{
  const char *signal;
  const char *resource;
  double volume;
} cues[] = {
  { "thrown", "/cauri/sounds/throw.ogg", 1 },     { "moved", "/cauri/sounds/step.ogg", 0.5 },
  { "captured", "/cauri/sounds/capture.ogg", 1 }, { "played", "/cauri/sounds/card.ogg", 1 },
  { "over", "/cauri/sounds/win.ogg", 1 },
};

struct _CauriSounds
{
  GObject parent_instance;

  CauriPace *pace;
  GSettings *settings;
  GtkMediaStream *streams[G_N_ELEMENTS (cues)];
  guint load_id;
};

G_DEFINE_FINAL_TYPE (CauriSounds, cauri_sounds, G_TYPE_OBJECT)

static gboolean
load_cb (gpointer data)
{
  CauriSounds *self = data;

  for (gsize i = 0; i < G_N_ELEMENTS (cues); i++)
    {
      self->streams[i] = gtk_media_file_new_for_resource (cues[i].resource);
      gtk_media_stream_set_volume (self->streams[i], cues[i].volume);
    }

  self->load_id = 0;

  return G_SOURCE_REMOVE;
}

static void
load_if_wanted (CauriSounds *self)
{
  if (self->streams[0] == NULL && self->load_id == 0 &&
      g_settings_get_boolean (self->settings, "sound"))
    self->load_id = g_timeout_add_full (G_PRIORITY_LOW, LOAD_DELAY_MS, load_cb, self, NULL);
}

static void
cue_cb (CauriSounds *self, const CauriEvent *event, CauriGame *game)
{
  const char *signal = g_signal_name (g_signal_get_invocation_hint (game)->signal_id);

  if (!g_settings_get_boolean (self->settings, "sound") ||
      (cauri_pace_get_speed (self->pace) == CAURI_SPEED_INSTANT && event->type != CAURI_EVENT_OVER))
    return;

  for (gsize i = 0; i < G_N_ELEMENTS (cues); i++)
    {
      GtkMediaStream *stream = self->streams[i];

      /* Without a sound device or back end, a stream has an error or never gets ready. */
      if (g_str_equal (signal, cues[i].signal) && stream != NULL &&
          gtk_media_stream_is_prepared (stream) && gtk_media_stream_get_error (stream) == NULL)
        gtk_media_stream_play (stream);
    }
}

static void
cauri_sounds_finalize (GObject *object)
{
  CauriSounds *self = CAURI_SOUNDS (object);

  for (gsize i = 0; i < G_N_ELEMENTS (cues); i++)
    g_clear_object (&self->streams[i]);

  g_clear_handle_id (&self->load_id, g_source_remove);
  g_object_unref (self->pace);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (cauri_sounds_parent_class)->finalize (object);
}

static void
cauri_sounds_class_init (CauriSoundsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_sounds_finalize;
}

static void
cauri_sounds_init (CauriSounds *self)
{
}

CauriSounds *
cauri_sounds_new (CauriGame *game, CauriPace *pace, GSettings *settings, GtkWidget *window)
{
  CauriSounds *self = g_object_new (CAURI_TYPE_SOUNDS, NULL);

  self->pace = g_object_ref (pace);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (settings, "changed::sound", G_CALLBACK (load_if_wanted), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (window, "map", G_CALLBACK (load_if_wanted), self, G_CONNECT_SWAPPED);

  for (gsize i = 0; i < G_N_ELEMENTS (cues); i++)
    g_signal_connect_object (game, cues[i].signal, G_CALLBACK (cue_cb), self, G_CONNECT_SWAPPED);

  return self;
}
