/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The sentences of a turn that tell where pawns went. */

#include "config.h"

#include "cauri-words-telling.h"

#include <glib/gi18n.h>

static int
get_number (CauriTelling *self, const CauriEvent *event, CauriCell cell)
{
  return cauri_words_get_number (self->wording->rules, event->colour, cell);
}

/* For whoever cannot see it. */
static void
say_where (CauriTelling *self, const CauriEvent *event)
{
  int number = get_number (self, event, event->to);

  if (!self->wording->spells_out)
    return;

  if (number != 0)
    /* Translators: {to} is the number of a cell. */
    cauri_telling_say (self, _ ("The pawn is on {to}."), (CauriBlanks){ .to = number });
  else if (cauri_cell_is_lane (event->to))
    cauri_telling_say (self, _ ("The pawn is on cell {to} of the lane."),
                       (CauriBlanks){ .to = event->to - CAURI_CELL_LANE });
  else if (cauri_cell_is_out (event->to))
    /* Translators: in Pachisi, the way out is the column by which pawns leave the centre. */
    cauri_telling_say (self, _ ("The pawn is on cell {to} of the way out."),
                       (CauriBlanks){ .to = event->to - CAURI_CELL_OUT });
}

/* Whether the plain walk goes without saying, as what follows or came before it tells more. */
static gboolean
is_implied (CauriTelling *self, const CauriEvent *walk)
{
  return cauri_telling_has (self, walk, 1, CAURI_EVENT_CAPTURED) ||
         cauri_telling_has (self, walk, -1, CAURI_EVENT_BONUS);
}

/* A safe cell goes unsaid in a turn that has more to tell. That includes being sent back from it,
 * where it was safe for an opponent. */
static gboolean
is_only_move (CauriTelling *self, const CauriEvent *walk)
{
  for (const CauriEvent *event = self->begin; event < self->end; event++)
    if (event != walk && cauri_event_moves_pawn (event))
      return FALSE;

  return TRUE;
}

static void
tell_walk (CauriTelling *self, const CauriEvent *walk)
{
  static const CauriDeed deeds[CAURI_N_ENDS] = {
    [CAURI_END_PLAIN] = CAURI_DEED_WALK,          [CAURI_END_OUT] = CAURI_DEED_ENTER,
    [CAURI_END_BACK] = CAURI_DEED_BACK,           [CAURI_END_BOUNCE] = CAURI_DEED_BOUNCE,
    [CAURI_END_GOAL] = CAURI_DEED_HOME,           [CAURI_END_LANE] = CAURI_DEED_LANE,
    [CAURI_END_PAST_LANE] = CAURI_DEED_PAST_LANE, [CAURI_END_SAFE] = CAURI_DEED_SAFE,
    [CAURI_END_CASTLE] = CAURI_DEED_CASTLE,       [CAURI_END_POCKET] = CAURI_DEED_POCKET,
    [CAURI_END_BLOCK] = CAURI_DEED_WALK,
  };
  const CauriWording *wording = self->wording;
  CauriDeed deed = deeds[cauri_words_find_end (wording->rules, walk)];
  CauriBlanks blanks = {
    .pawn = cauri_words_get_object (wording, walk->seat, walk->colour),
    .cells = ABS (walk->steps),
    .from = get_number (self, walk, walk->from),
    .to = get_number (self, walk, walk->to),
  };

  if ((deed == CAURI_DEED_SAFE || deed == CAURI_DEED_CASTLE || deed == CAURI_DEED_POCKET) &&
      (wording->spells_out ? cauri_telling_has (self, walk, 1, CAURI_EVENT_SENT_BACK)
                           : !is_only_move (self, walk)))
    deed = CAURI_DEED_WALK;

  if (deed == CAURI_DEED_WALK && !wording->spells_out)
    {
      if (!is_implied (self, walk))
        cauri_telling_add_walk (self, walk);
      return;
    }

  if (walk->colour != walk->seat && (deed == CAURI_DEED_WALK || deed == CAURI_DEED_BACK))
    deed = deed == CAURI_DEED_WALK ? CAURI_DEED_WALK_PARTNERS : CAURI_DEED_BACK_PARTNERS;
  else if (deed == CAURI_DEED_WALK && blanks.from != 0 && blanks.to != 0)
    deed = CAURI_DEED_WALK_BETWEEN;

  cauri_telling_say_deed (self, walk->seat, deed, blanks);
  if (deed != CAURI_DEED_WALK_BETWEEN && walk->value == CAURI_PART_WALK)
    say_where (self, walk);
}

/* @second is the event of the pawn that was not picked first. */
static void
tell_swap (CauriTelling *self, const CauriEvent *first, const CauriEvent *second)
{
  const CauriEvent *own = second->colour == second->seat ? second : first;
  const CauriEvent *other = own == first ? second : first;

  cauri_telling_say_deed (
    self, own->seat, CAURI_DEED_SWAP,
    (CauriBlanks){ .pawn = cauri_words_get_object (self->wording, own->seat, own->colour),
                   .other = cauri_words_get_swapped (self->wording, own->seat, other->colour) });

  if (self->wording->spells_out)
    /* Translators: said of two pawns that were swapped. The blanks are the numbers of cells. */
    cauri_telling_say (self, _ ("The first is now on {to}, and the second on {from}."),
                       (CauriBlanks){ .to = own->to, .from = other->to });
}

static void
tell_jump (CauriTelling *self, const CauriEvent *jump)
{
  if (jump->reason.why != CAURI_WHY_STAR)
    cauri_telling_say_deed (self, jump->seat, CAURI_DEED_JUMP, (CauriBlanks){ 0 });
  else if (jump->to == CAURI_CELL_HOME)
    /* Translators: home is the goal (meta, дом). */
    cauri_telling_say (self, _ ("From the last star, the pawn jumps home!"), (CauriBlanks){ 0 });
  else
    cauri_telling_say_reason (self, jump->reason);

  say_where (self, jump);
}

static void
tell_move (CauriTelling *self, const CauriEvent *event)
{
  switch (event->value)
    {
    case CAURI_PART_SWAP:
      if (event->steps == 1 && cauri_telling_has (self, event, -1, CAURI_EVENT_MOVED))
        tell_swap (self, event - 1, event);
      break;
    case CAURI_PART_JUMP:
      tell_jump (self, event);
      break;
    case CAURI_PART_GUARD:
      /* Translators: the start is where pawns come into play. */
      cauri_telling_say (self, _ ("Back on its own start, a pawn guards it again."),
                         (CauriBlanks){ 0 });
      break;
    default:
      if (event->reason.why == CAURI_WHY_FIRST_ENTRY)
        cauri_telling_say_reason (self, event->reason);
      else
        tell_walk (self, event);
      break;
    }

  if (event->makes_block)
    /* Translators: a block is two pawns on one cell, which nobody may pass (barrera, блок). */
    cauri_telling_say (self, _ ("That makes a block."), (CauriBlanks){ 0 });
}

/* How many more pawns of its colour the same move captures, before (-1) or after (1) @capture. */
static int
count_alike (CauriTelling *self, const CauriEvent *capture, int direction)
{
  int count = 0;

  for (int i = direction; cauri_telling_has (self, capture, i, CAURI_EVENT_CAPTURED) ||
                          cauri_telling_has (self, capture, i, CAURI_EVENT_LANES_OPENED);
       i += direction)
    count += capture[i].type == CAURI_EVENT_CAPTURED && capture[i].colour == capture->colour;

  return count;
}

static void
tell_capture (CauriTelling *self, const CauriEvent *event)
{
  int n_more = count_alike (self, event, 1);

  if (count_alike (self, event, -1) > 0)
    return;

  cauri_telling_say_deed (
    self, event->seat, event->colour == event->seat ? CAURI_DEED_CAPTURE_OWN : CAURI_DEED_CAPTURE,
    (CauriBlanks){ .other = cauri_words_get_object (self->wording, event->seat, event->colour) });

  if (n_more > 0)
    /* Translators: follows the capture of a pawn. */
    cauri_telling_say (self,
                       ngettext ("{number} more of that colour goes with it.",
                                 "{number} more of that colour go with it.", n_more),
                       (CauriBlanks){ .number = n_more });
}

static void
tell_return (CauriTelling *self, const CauriEvent *event)
{
  CauriWhy why = event->reason.why;
  gboolean is_penalty = why == CAURI_WHY_THIRD_SIX || why == CAURI_WHY_THIRD_DOUBLES;

  if (!cauri_telling_has (self, event, -1, is_penalty ? CAURI_EVENT_LAPSED : CAURI_EVENT_SENT_BACK))
    cauri_telling_say_reason (self, event->reason);

  if (is_penalty && event->to == CAURI_CELL_BASE)
    /* Translators: follows “Three sixes in a row!”. The base is where pawns wait (casa, база). */
    cauri_telling_say (self, _ ("A pawn goes back to the base."), (CauriBlanks){ 0 });
  else if (is_penalty)
    cauri_telling_say (self, _ ("A pawn goes back to the first cell of the lane."),
                       (CauriBlanks){ 0 });
}

void
cauri_telling_tell_pawn (CauriTelling *self, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_MOVED)
    tell_move (self, event);
  else if (event->type == CAURI_EVENT_CAPTURED)
    tell_capture (self, event);
  else
    tell_return (self, event);
}
