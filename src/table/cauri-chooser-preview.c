/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the chooser points at, and what that would do. */

#include "config.h"

#include "cauri-chooser-private.h"

static void
point (CauriChooser *self, Pointer pointer)
{
  if (pointer.offer == self->pointed.offer && pointer.card == self->pointed.card)
    return;

  self->pointed = pointer;
  g_signal_emit_by_name (self, "pointed");
}

void
cauri_chooser_point_at_offer (CauriChooser *self, int index)
{
  point (self, (Pointer){ index < (int) self->offers->len ? index : -1, CAURI_CARD_NONE });
}

void
cauri_chooser_point_at_card (CauriChooser *self, CauriCard card)
{
  if (self->ask == CAURI_ASK_CARD)
    point (self, (Pointer){ -1, card });
}

void
cauri_chooser_point_at_focus (CauriChooser *self)
{
  point (self, self->focused);
}

void
cauri_chooser_set_focus (CauriChooser *self, int offer, CauriCard card)
{
  self->focused = (Pointer){ offer < (int) self->offers->len ? offer : -1,
                             self->ask == CAURI_ASK_CARD ? card : CAURI_CARD_NONE };
  point (self, self->focused);
}

int
cauri_chooser_get_pointed (CauriChooser *self)
{
  return self->pointed.offer;
}

static gboolean
is_pointed (CauriChooser *self, const CauriMove *way)
{
  const CauriOffer *offer;

  /* All that a joker could do would only be a tangle. */
  if (self->pointed.offer < 0)
    return way->as == self->pointed.card && way->as == cauri_use_get_card (way->uses) &&
           way->as != CAURI_CARD_NONE;

  offer = cauri_chooser_get_offer (self, self->pointed.offer);
  return self->ask == CAURI_ASK_ROLE ? way->as == offer->move.as : is_way_of (way, &offer->part);
}

static void
list_pointed_ways (CauriChooser *self, GArray *ways)
{
  const CauriOffer *offer =
    self->pointed.offer >= 0 ? cauri_chooser_get_offer (self, self->pointed.offer) : NULL;
  GArray *open = get_open_ways (self);

  if (offer == NULL || offer->n_ends > 1 || self->ask == CAURI_ASK_ROLE)
    {
      for (guint i = 0; i < open->len; i++)
        if (is_pointed (self, cauri_ways_get (open, i)))
          g_array_append_vals (ways, cauri_ways_get (open, i), 1);
    }
  else if (offer->move.n_parts > 0)
    {
      g_array_append_val (ways, offer->move);
    }
}

GArray *
cauri_chooser_dup_preview (CauriChooser *self)
{
  g_autoptr (GArray) ways = g_array_new (FALSE, FALSE, sizeof (CauriMove));
  GArray *preview = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
  CauriState begun = *cauri_table_get_state (self->table);

  cauri_preview (&begun, &self->begun, NULL);

  if (!cauri_chooser_is_secret (self))
    list_pointed_ways (self, ways);

  for (guint i = 0; i < ways->len; i++)
    {
      const CauriMove *way = &g_array_index (ways, CauriMove, i);
      CauriMove step = { way->uses, way->as, (uint8_t) (way->n_parts - self->begun.n_parts) };
      CauriState state = begun;
      CauriEvents events;

      memcpy (step.parts, &way->parts[self->begun.n_parts], step.n_parts * sizeof (CauriPart));

      cauri_preview (&state, &step, &events);

      for (int j = 0; j < events.n_events; j++)
        if (cauri_event_moves_pawn (&events.events[j]))
          g_array_append_val (preview, events.events[j]);
    }

  return preview;
}
