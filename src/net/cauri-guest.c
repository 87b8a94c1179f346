/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-guest.h"

#include <glib/gi18n.h>

#include "text/cauri-error.h"
#include "json/cauri-json-state.h"

typedef struct
{
  int step;
  gboolean throws;
  int move;
} Act;

CauriGuest *
cauri_guest_new (CauriSeat seat, CauriTable *table)
{
  CauriGuest *self = g_new0 (CauriGuest, 1);

  self->seat = seat;
  self->table = g_object_ref (table);

  return self;
}

void
cauri_guest_free (CauriGuest *self)
{
  g_clear_pointer (&self->screen, cauri_guest_screen_free);
  g_object_unref (self->table);
  g_free (self);
}

CauriGuestScreen *
cauri_guest_get_screen (CauriGuest *self)
{
  if (self->screen == NULL)
    self->screen = cauri_guest_screen_new (self->table, self->seat);

  return self->screen;
}

json_t *
cauri_guest_new_view (CauriGuest *self, CauriNow now)
{
  const CauriState *state = cauri_table_get_state (self->table);
  json_t *view = cauri_json_new_state (state, now.n_steps);

  json_object_set_new (view, "turn", json_integer (now.turn));
  json_object_set_new (view, "seat", json_integer (self->seat));
  json_object_set_new (view, "moves",
                       cauri_table_is_asking (self->table)
                         ? cauri_json_new_moves (state, cauri_table_get_moves (self->table))
                         : json_array ());

  if (state->rules->uses_cards)
    {
      json_t *sizes = json_array ();

      for (CauriSeat seat = 0; seat < state->rules->n_seats; seat++)
        json_array_append_new (sizes, json_integer (state->cards.hands[seat].n_cards));

      json_object_set_new (view, "hand", cauri_json_new_hand (&state->cards.hands[self->seat]));
      json_object_set_new (view, "hand_sizes", sizes);
    }

  return view;
}

static gboolean
read_act (const CauriRequest *request, Act *act, GError **error)
{
  g_autoptr (json_t) body =
    cauri_request_parse_body (request, (const char *[]){ "step", "op", "move", NULL }, error);
  const char *op = body != NULL ? cauri_json_get_string (body, "op", error) : NULL;

  if (op == NULL || !cauri_json_get_int (body, "step", 0, G_MAXINT, &act->step, error))
    return FALSE;

  act->throws = g_str_equal (op, "throw");
  if (g_str_equal (op, "play"))
    return cauri_json_get_int (body, "move", 0, G_MAXINT, &act->move, error);

  return (act->throws && !cauri_json_has (body, "move")) ||
         cauri_refuse (error, _ ("“op” is “throw”, or “play” with a “move”"));
}

/* All pick at once in an exchange, so any of its steps is the present one. */
static gboolean
is_present (const CauriState *state, CauriNow now, guint step)
{
  guint first = now.n_steps;

  for (CauriSeat seat = 0; seat < state->rules->n_seats && state->phase == CAURI_PHASE_GIVE; seat++)
    first -= state->cards.gifts[seat] != CAURI_CARD_NONE;

  return first <= step && step <= now.n_steps;
}

static CauriStatus
refuse (CauriStatus status, const char *cause, GError **error)
{
  cauri_refuse (error, "%s", cause);

  return status;
}

CauriStatus
cauri_guest_act (CauriGuest *self, CauriNow now, const CauriRequest *request, GError **error)
{
  const CauriMoveList *moves = cauri_table_get_moves (self->table);
  Act act = { 0 };

  if (!read_act (request, &act, error))
    return CAURI_STATUS_MALFORMED;

  if (!cauri_table_is_asking (self->table))
    return refuse (CAURI_STATUS_CONFLICT, _ ("It is not your turn"), error);

  if (!is_present (cauri_table_get_state (self->table), now, act.step))
    return refuse (CAURI_STATUS_CONFLICT, _ ("The game is at another step"), error);

  if (act.throws
        ? cauri_table_throw (self->table)
        : act.move < moves->n_moves && cauri_table_play (self->table, &moves->moves[act.move]))
    return CAURI_STATUS_OK;

  return refuse (CAURI_STATUS_MALFORMED,
                 act.throws ? _ ("A move is awaited, not a throw")
                            : _ ("That is not one of the listed moves"),
                 error);
}
