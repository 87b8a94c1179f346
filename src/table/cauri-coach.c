/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-coach.h"

#include <glib/gi18n.h>

#include "cauri-advice.h"
#include "words/cauri-words-chance.h"
#include "words/cauri-words.h"

#define MOST_HINTS 4

struct _CauriCoach
{
  GObject parent_instance;

  CauriChooser *chooser;
  CauriTable *table;
  GSettings *settings;

  /* All of these are about the decision that is asked for now. */
  GCancellable *work;
  CauriAdvice *advice;
  gboolean wants_hint;
  int questioned; /* the rank of the move that the tutor stopped, or 0 */
};

G_DEFINE_FINAL_TYPE (CauriCoach, cauri_coach, G_TYPE_OBJECT)

static void
forget (CauriCoach *self)
{
  g_cancellable_cancel (self->work);
  g_clear_object (&self->work);
  g_clear_pointer (&self->advice, cauri_advice_free);
  self->wants_hint = FALSE;
  self->questioned = 0;
}

gboolean
cauri_coach_can_hint (CauriCoach *self)
{
  return cauri_chooser_wants_move (self->chooser);
}

static char *
dup_hint_label (CauriCoach *self, int rank)
{
  const CauriMove *move = cauri_advice_get_move (self->advice, rank);
  CauriCard card = cauri_use_get_card (move->uses);
  g_autofree char *chance =
    cauri_chance_dup_fine_text (cauri_advice_get_chance (self->advice, rank));
  g_autofree char *parts = cauri_words_dup_move (cauri_table_get_wording (self->table),
                                                 cauri_table_get_state (self->table), move);
  g_autofree char *name =
    card != CAURI_CARD_NONE && move->n_parts > 0 ? cauri_words_dup_card (card) : NULL;

  if (name != NULL)
    /* Translators: a winning chance, a card and its move: "43.1% · Queen · 12 on". */
    return g_strdup_printf (C_ ("hint", "%s · %s · %s"), chance, name, parts);

  /* Translators: a winning chance and a move: "43.1% · 5 on". */
  return g_strdup_printf (C_ ("hint", "%s · %s"), chance, parts);
}

static void
show_hint (CauriCoach *self)
{
  g_autoptr (GPtrArray) texts = g_ptr_array_new_with_free_func (g_free);
  int count = MIN (cauri_advice_get_n_moves (self->advice), MOST_HINTS);
  CauriOffer offers[MOST_HINTS];

  self->wants_hint = FALSE;

  for (int rank = 0; rank < count; rank++)
    {
      offers[rank] = (CauriOffer){
        .move = *cauri_advice_get_move (self->advice, rank),
        .label = dup_hint_label (self, rank),
        .note = g_strdup (cauri_advice_get_reason (self->advice, rank)),
      };
      g_ptr_array_add (texts, offers[rank].label);
      g_ptr_array_add (texts, offers[rank].note);
    }

  cauri_table_send (self->table, (CauriIntent){ CAURI_INTENT_NOTE_HINT });
  cauri_chooser_interrupt (self->chooser, _ ("The best moves, with your chance of winning."),
                           offers, count);
}

static void
advised_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) cancelled = NULL;
  CauriAdvice *advice = cauri_advice_new_finish (result, &cancelled);
  CauriCoach *self = data;

  if (cancelled != NULL)
    return;

  g_clear_object (&self->work);
  self->advice = advice;

  if (self->wants_hint && cauri_coach_can_hint (self))
    show_hint (self);
}

static void
think (CauriCoach *self)
{
  if (self->advice != NULL || self->work != NULL)
    return;

  self->work = g_cancellable_new ();
  cauri_advice_new_async (cauri_table_get_view (self->table), self->work, advised_cb, self);
}

void
cauri_coach_hint (CauriCoach *self)
{
  if (!cauri_coach_can_hint (self))
    return;

  self->wants_hint = TRUE;

  if (self->advice != NULL)
    show_hint (self);
  else
    think (self);
}

static gboolean
is_tutoring (CauriCoach *self)
{
  return cauri_coach_can_hint (self) && cauri_table_get_moves (self->table)->n_moves > 1 &&
         g_settings_get_boolean (self->settings, "tutor");
}

static void
asked_cb (CauriCoach *self)
{
  if (is_tutoring (self))
    think (self);
}

static void
question (CauriCoach *self, const CauriMove *move, CauriJudgement judgement)
{
  g_autofree char *best = cauri_chance_dup_text (cauri_advice_get_chance (self->advice, 0));
  g_autofree char *played =
    cauri_chance_dup_text (cauri_advice_get_chance (self->advice, judgement.rank));
  g_autofree char *text =
    /* Translators: a grade such as "Blunder", and two chances such as "31%". */
    g_strdup_printf (_ ("%s? Your chance would be %s, and another move makes it %s."),
                     cauri_grade_get_name (judgement.grade), played, best);
  const CauriOffer offers[] = { { .label = _ ("Look Again") },
                                { .move = *move, .label = _ ("Play It Anyway") } };

  self->questioned = judgement.rank;
  cauri_table_send (self->table, (CauriIntent){ CAURI_INTENT_NOTE_HINT });
  cauri_chooser_interrupt (self->chooser, text, offers, G_N_ELEMENTS (offers));
}

static gboolean
vet_cb (CauriCoach *self, const CauriMove *move)
{
  CauriJudgement judgement;

  if (!is_tutoring (self))
    return FALSE;

  /* Someone quicker than the worker waits here, so that their next key finds the move made. */
  if (self->advice == NULL)
    {
      forget (self);
      self->advice = cauri_advice_new (cauri_table_get_view (self->table), NULL);
    }

  /* To let a move pass is advice too. */
  cauri_table_send (self->table, (CauriIntent){ CAURI_INTENT_NOTE_TUTOR });
  judgement = cauri_advice_judge (self->advice, move);

  /* Whoever has looked again and still wants that move has decided. */
  if (judgement.grade < CAURI_GRADE_MISTAKE || judgement.rank == self->questioned)
    return FALSE;

  question (self, move, judgement);

  return TRUE;
}

static void
cauri_coach_finalize (GObject *object)
{
  CauriCoach *self = CAURI_COACH (object);

  forget (self);
  g_object_unref (self->chooser);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (cauri_coach_parent_class)->finalize (object);
}

static void
cauri_coach_class_init (CauriCoachClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_coach_finalize;
}

static void
cauri_coach_init (CauriCoach *self)
{
}

CauriCoach *
cauri_coach_new (CauriChooser *chooser, GSettings *settings)
{
  CauriCoach *self = g_object_new (CAURI_TYPE_COACH, NULL);

  self->chooser = g_object_ref (chooser);
  self->settings = g_object_ref (settings);
  self->table = cauri_chooser_get_table (chooser);
  g_signal_connect_object (self->table, "stepped", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table, "reset", G_CALLBACK (forget), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (asked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "vet", G_CALLBACK (vet_cb), self, G_CONNECT_SWAPPED);

  return self;
}
