/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-lookout.h"

#include <glib/gi18n.h>

#include "model/coach/cauri-advice.h"
#include "model/coach/cauri-chance-words.h"

typedef struct
{
  CauriLookout *owner;
  GCancellable *work;
  gboolean known;
  CauriDanger danger;
} Reading;

struct _CauriLookout
{
  GObject parent_instance;

  CauriChooser *chooser;
  GSettings *settings;
  Reading standing;
  Reading previewed;
  CauriPart part; /* that is previewed */
};

enum
{
  CHANGED,
  WARNED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

G_DEFINE_FINAL_TYPE (CauriLookout, cauri_lookout, G_TYPE_OBJECT)

static void
forget (Reading *reading)
{
  g_cancellable_cancel (reading->work);
  g_clear_object (&reading->work);
  reading->known = FALSE;
}

static void
warn (CauriLookout *self)
{
  g_autofree char *risk =
    cauri_chance_dup_text (self->previewed.danger.pawns[self->part.colour][self->part.pawn]);
  /* Translators: a chance such as "31%". */
  g_autofree char *text = g_strdup_printf (_ ("Risk of a hit there: %s"), risk);

  g_signal_emit (self, signals[WARNED], 0, text);
}

static void
measured_cb (GObject *source, GAsyncResult *result, gpointer data)
{
  Reading *reading = data;
  CauriDanger danger;

  /* The question has gone, and the lookout may have too. */
  if (!cauri_danger_measure_finish (result, &danger))
    return;

  reading->danger = danger;
  reading->known = TRUE;
  g_signal_emit (reading->owner, signals[CHANGED], 0);

  if (reading == &reading->owner->previewed)
    warn (reading->owner);

  cauri_game_add_mark (cauri_chooser_get_game (reading->owner->chooser), CAURI_MARK_DANGER);
}

static void
measure (CauriLookout *self, Reading *reading, const CauriMove *move)
{
  CauriGame *game = cauri_chooser_get_game (self->chooser);
  CauriSeat seat = cauri_game_get_state (game)->turn;
  CauriAsk ask = cauri_chooser_get_ask (self->chooser);

  if (ask == CAURI_ASK_NOTHING || ask == CAURI_ASK_UNCOVER ||
      cauri_game_get_setup (game)->seats[seat].player != NULL ||
      !g_settings_get_boolean (self->settings, "show-danger"))
    return;

  reading->work = g_cancellable_new ();
  cauri_danger_measure_async (cauri_game_get_record (game), seat, move, reading->work, measured_cb,
                              reading);
}

static void
pointed_cb (CauriLookout *self)
{
  int index = cauri_chooser_get_pointed (self->chooser);
  const CauriPart *part = index >= 0 ? cauri_chooser_get_offer_part (self->chooser, index) : NULL;

  forget (&self->previewed);

  if (part == NULL || cauri_chooser_get_offer (self->chooser, index)->n_ends > 1)
    return;

  self->part = *part;
  measure (self, &self->previewed, &cauri_chooser_get_offer (self->chooser, index)->move);
}

static void
asked_cb (CauriLookout *self)
{
  const CauriMove *begun = cauri_chooser_get_begun (self->chooser);

  forget (&self->standing);
  measure (self, &self->standing, begun->n_parts > 0 ? begun : NULL);
  pointed_cb (self);
}

static void
cauri_lookout_finalize (GObject *object)
{
  CauriLookout *self = CAURI_LOOKOUT (object);

  forget (&self->standing);
  forget (&self->previewed);
  g_object_unref (self->chooser);
  g_object_unref (self->settings);

  G_OBJECT_CLASS (cauri_lookout_parent_class)->finalize (object);
}

static void
cauri_lookout_class_init (CauriLookoutClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = cauri_lookout_finalize;

  signals[CHANGED] =
    g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[WARNED] = g_signal_new ("warned", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                  G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
cauri_lookout_init (CauriLookout *self)
{
  self->standing.owner = self->previewed.owner = self;
}

CauriLookout *
cauri_lookout_new (CauriChooser *chooser, GSettings *settings)
{
  CauriLookout *self = g_object_new (CAURI_TYPE_LOOKOUT, NULL);

  self->chooser = g_object_ref (chooser);
  self->settings = g_object_ref (settings);
  g_signal_connect_object (chooser, "changed", G_CALLBACK (asked_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (chooser, "pointed", G_CALLBACK (pointed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (settings, "changed::show-danger", G_CALLBACK (asked_cb), self,
                           G_CONNECT_SWAPPED);
  asked_cb (self);

  return self;
}

const CauriDanger *
cauri_lookout_get_danger (CauriLookout *self)
{
  return self->standing.known ? &self->standing.danger : NULL;
}

gboolean
cauri_lookout_get_previewed (CauriLookout *self, CauriPart *part, double *risk)
{
  *part = self->part;
  *risk = self->previewed.danger.pawns[part->colour][part->pawn];

  return self->previewed.known;
}
