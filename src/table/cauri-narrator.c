/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-narrator.h"

#include "words/cauri-words-turn.h"

struct _CauriNarrator
{
  GObject parent_instance;

  CauriTable *table;
  GArray *events; /* of the present turn */
  guint n_told;
};

G_DEFINE_FINAL_TYPE (CauriNarrator, cauri_narrator, G_TYPE_OBJECT)

static guint line_signal;

void
cauri_narrator_flush (CauriNarrator *self)
{
  g_autofree char *text = NULL;
  CauriWording wording;

  g_return_if_fail (CAURI_IS_NARRATOR (self));

  wording = cauri_wording_spell_out (*cauri_table_get_wording (self->table));
  text = cauri_turn_dup_text (&wording, self->events, self->n_told);
  self->n_told = self->events->len;

  if (text != NULL)
    g_signal_emit (self, line_signal, 0, cauri_turn_get_subject (self->events), text);
}

static void
forget_turn (CauriNarrator *self)
{
  g_array_set_size (self->events, 0);
  self->n_told = 0;
}

static void
shown_cb (CauriNarrator *self, const CauriEvent *event)
{
  if (!cauri_turn_goes_on (self->events, event))
    {
      cauri_narrator_flush (self);
      forget_turn (self);
    }

  g_array_append_vals (self->events, event, 1);

  /* The passing of cards goes on past each seat's turn. */
  if (event->type == CAURI_EVENT_TURN && cauri_turn_get_subject (self->events) != CAURI_NO_SEAT)
    cauri_narrator_flush (self);
}

static void
cauri_narrator_finalize (GObject *object)
{
  CauriNarrator *self = CAURI_NARRATOR (object);

  g_object_unref (self->table);
  g_array_unref (self->events);

  G_OBJECT_CLASS (cauri_narrator_parent_class)->finalize (object);
}

static void
cauri_narrator_class_init (CauriNarratorClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_narrator_finalize;

  line_signal = g_signal_new ("line", CAURI_TYPE_NARRATOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_STRING);
}

static void
cauri_narrator_init (CauriNarrator *self)
{
  self->events = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
}

CauriNarrator *
cauri_narrator_new (CauriTable *table)
{
  CauriNarrator *self;

  g_return_val_if_fail (CAURI_IS_TABLE (table), NULL);

  self = g_object_new (CAURI_TYPE_NARRATOR, NULL);
  self->table = g_object_ref (table);
  g_signal_connect_object (table, "shown", G_CALLBACK (shown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (forget_turn), self, G_CONNECT_SWAPPED);

  return self;
}
