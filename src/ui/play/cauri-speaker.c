/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-speaker.h"

#include "cauri-prompt.h"
#include "model/cauri-words.h"
#include "ui/common/cauri-compat.h"

/* More than a round of the largest table: at instant speed, the rest is for the log. */
#define MOST_LINES 64

struct _CauriSpeaker
{
  GObject parent_instance;

  CauriChooser *chooser;
  GtkWidget *widget;
  GPtrArray *lines;
  char *question; /* as last said */
  guint idle_id;
};

G_DEFINE_FINAL_TYPE (CauriSpeaker, cauri_speaker, G_TYPE_OBJECT)

/* Lines that come together are said as one, so that a later one cannot cut an earlier one short. */
static gboolean
flush_cb (gpointer data)
{
  CauriSpeaker *self = data;
  g_autofree char *text = g_strjoinv ("\n", (char **) self->lines->pdata);

  cauri_compat_announce (self->widget, text);
  g_ptr_array_set_size (self->lines, 0);
  self->idle_id = 0;

  return G_SOURCE_REMOVE;
}

void
cauri_speaker_say (CauriSpeaker *self, const char *text)
{
  if (self->lines->len == MOST_LINES)
    g_ptr_array_remove_index (self->lines, 0);

  g_ptr_array_add (self->lines, g_strdup (text));

  if (self->idle_id == 0)
    self->idle_id = g_idle_add_full (G_PRIORITY_LOW, flush_cb, self, NULL);
}

static void
event_cb (CauriSpeaker *self, const CauriEvent *event, CauriGame *game)
{
  g_autofree char *text =
    cauri_words_dup_event (cauri_game_get_setup (game), cauri_game_get_rules (game), event);

  if (text != NULL)
    cauri_speaker_say (self, text);
}

static void
asked_cb (CauriSpeaker *self)
{
  g_autofree char *question = cauri_prompt_dup_spoken (self->chooser);

  if (question != NULL && g_strcmp0 (question, self->question) != 0)
    cauri_speaker_say (self, question);

  g_free (self->question);
  self->question = g_steal_pointer (&question);
}

static void
cauri_speaker_finalize (GObject *object)
{
  CauriSpeaker *self = CAURI_SPEAKER (object);

  g_clear_handle_id (&self->idle_id, g_source_remove);
  g_object_unref (self->chooser);
  g_ptr_array_unref (self->lines);
  g_free (self->question);

  G_OBJECT_CLASS (cauri_speaker_parent_class)->finalize (object);
}

static void
cauri_speaker_class_init (CauriSpeakerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_speaker_finalize;
}

static void
cauri_speaker_init (CauriSpeaker *self)
{
  self->lines = g_ptr_array_new_null_terminated (MOST_LINES, g_free, TRUE);
}

CauriSpeaker *
cauri_speaker_new (CauriChooser *chooser, GtkWidget *widget)
{
  CauriSpeaker *self = g_object_new (CAURI_TYPE_SPEAKER, NULL);

  self->chooser = g_object_ref (chooser);
  self->widget = widget;
  g_signal_connect_object (cauri_chooser_get_game (chooser), "event", G_CALLBACK (event_cb), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (asked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "refused", G_CALLBACK (cauri_speaker_say), self,
                           G_CONNECT_SWAPPED);

  return self;
}
