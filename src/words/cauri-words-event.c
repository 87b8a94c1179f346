/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Most lines have the form "Name: deed". The deeds are in the present tense, and begin in lower
 * case. */

#include "config.h"

#include "cauri-words-private.h"

#include <glib/gi18n.h>

static char *
dup_opening_throw (const CauriEvent *event)
{
  const guint8 *values = event->thrown.values;

  if (event->thrown.n_values > 1)
    /* Translators: the faces of two dice. */
    return g_strdup_printf (C_ ("deed", "throws %d and %d to see who starts"), values[0],
                            values[1]);

  return g_strdup_printf (C_ ("deed", "throws %d to see who starts"), event->reason.value);
}

static char *
dup_throw (const CauriRules *rules, const CauriEvent *event)
{
  const guint8 *values = event->thrown.values;
  CauriThrowWorth worth = cauri_throw_get_worth (&rules->throw_set, &event->thrown);

  if (event->reason.why == CAURI_WHY_OPENING)
    return dup_opening_throw (event);

  if (event->reason.why == CAURI_WHY_BOTTOMS)
    /* Translators: the face that both dice show, and the number on their undersides. */
    return g_strdup_printf (C_ ("deed", "throws double %d, which also gives a double %d"),
                            values[0], event->reason.value);

  if (worth.grace)
    /* Translators: in Pachisi, a grace is one of the special throws. */
    return g_strdup_printf (C_ ("deed", "throws %d, a grace"), worth.count);

  if (event->value > 0 && event->value != worth.count)
    /* Translators: in Parchís a 6 can count 7 or 12 once the base is empty. */
    return g_strdup_printf (C_ ("deed", "throws 6, which counts %d"), event->value);

  if (event->thrown.n_values > 1)
    /* Translators: the faces of two dice. */
    return g_strdup_printf (C_ ("deed", "throws %d and %d"), values[0], values[1]);

  /* Translators: each “deed” follows a player's name and a colon, as in “Red: throws 5”. Use the
   * present tense or an impersonal form, since the player's gender is not known. */
  return g_strdup_printf (C_ ("deed", "throws %d"), worth.count);
}

static char *
dup_card_deed (const CauriEvent *event)
{
  g_autofree char *cards = cauri_words_dup_hand (&event->cards);
  g_autofree char *role = cauri_words_dup_card (event->value);

  if (event->type == CAURI_EVENT_FOLDED)
    /* Translators: %s is a list of cards. */
    return g_strdup_printf (C_ ("deed", "throws in the hand (%s)"), cards);

  if (event->type == CAURI_EVENT_DISCARDED)
    /* Translators: %s is a card's name, which cannot be declined. */
    return g_strdup_printf (C_ ("deed", "cannot move, and discards “%s”"), cards);

  if (event->value != event->cards.cards[0])
    /* Translators: a joker, and the card that it stands for. The names cannot be declined. */
    return g_strdup_printf (C_ ("deed", "plays “%s” as “%s”"), cards, role);

  /* Translators: %s is a card's name, which cannot be declined. */
  return g_strdup_printf (C_ ("deed", "plays “%s”"), cards);
}

static char *
dup_walk (const CauriEvent *event)
{
  CauriCell to = event->to;

  if (to == event->from)
    return g_strdup (C_ ("deed", "bounces back to the same cell"));

  if (to == CAURI_CELL_HOME)
    /* Translators: home is the goal (meta, дом). */
    return g_strdup (C_ ("deed", "brings a pawn home"));

  if (cauri_cell_is_lane (to))
    return g_strdup_printf (C_ ("deed", "moves to cell %d of the lane"), to - CAURI_CELL_LANE);

  if (cauri_cell_is_out (to))
    /* Translators: in Pachisi, the way out is the column by which pawns leave the centre. */
    return g_strdup_printf (C_ ("deed", "moves to cell %d of the way out"), to - CAURI_CELL_OUT);

  if (cauri_cell_is_pocket (to))
    return g_strdup_printf (C_ ("deed", "slips into the pocket beside %d"), to - CAURI_CELL_POCKET);

  if (event->from == CAURI_CELL_BASE)
    return g_strdup_printf (C_ ("deed", "brings a pawn out to %d"), to);

  if (!cauri_cell_is_track (event->from) && event->steps < 0)
    return g_strdup_printf (C_ ("deed", "moves back to %d"), to);

  if (!cauri_cell_is_track (event->from))
    return g_strdup_printf (C_ ("deed", "moves to %d"), to);

  if (event->steps < 0)
    /* Translators: the numbers of two cells. */
    return g_strdup_printf (C_ ("deed", "moves back from %d to %d"), event->from, to);

  /* Translators: the numbers of two cells. */
  return g_strdup_printf (C_ ("deed", "moves from %d to %d"), event->from, to);
}

static char *
dup_movement (const CauriRules *rules, const CauriEvent *event)
{
  switch (event->value)
    {
    case CAURI_PART_ENTER:
      if (event->reason.why == CAURI_WHY_FIRST_ENTRY)
        return g_strdup (C_ ("deed", "brings a second pawn out along with the first"));

      if (rules->preset->board->has_exits)
        /* Translators: the exit is where pawns come into play (salida, выход). */
        return g_strdup (C_ ("deed", "brings a pawn out to the exit"));

      /* Translators: the start is where pawns come into play. */
      return g_strdup (C_ ("deed", "brings a pawn out to the start"));
    case CAURI_PART_GUARD:
      /* Translators: said of a player whose pawn has come back to where it came into play. */
      return g_strdup (C_ ("deed", "guards the start again"));
    case CAURI_PART_JUMP:
      if (event->to == CAURI_CELL_HOME)
        /* Translators: home is the goal (meta, дом). */
        return g_strdup (C_ ("deed", "jumps home from the last star"));

      if (event->reason.why == CAURI_WHY_STAR)
        return g_strdup_printf (C_ ("deed", "jumps on to the star on %d"), event->to);

      /* Translators: the numbers of two cells. */
      return g_strdup_printf (C_ ("deed", "jumps from corner %d to corner %d"), event->from,
                              event->to);
    case CAURI_PART_SWAP:
      /* Translators: the numbers of two cells. Each of the two pawns has such a line. */
      return g_strdup_printf (C_ ("deed", "swaps a pawn from %d to %d"),
                              rules->footing[event->colour][event->from], event->to);
    default:
      return dup_walk (event);
    }
}

static char *
dup_capture (const CauriRules *rules, const CauriEvent *event)
{
  int cell = rules->footing[event->colour][event->from];

  /* Translators: said of the player whose pawn is captured. */
  return g_strdup_printf (C_ ("deed", "has a pawn captured on %d"), cell);
}

static char *
dup_bonus (const CauriEvent *event)
{
  if (event->reason.why == CAURI_WHY_CAPTURED)
    return g_strdup_printf (C_ ("deed", "earns a bonus of %d for the capture"), event->value);

  /* Translators: home is the goal (meta, дом). */
  return g_strdup_printf (C_ ("deed", "earns a bonus of %d for reaching home"), event->value);
}

static const char *
get_again (CauriWhy why)
{
  switch (why)
    {
    case CAURI_WHY_SIX:
      return C_ ("deed", "earns another throw for the 6");
    case CAURI_WHY_DOUBLES:
      return C_ ("deed", "earns another throw for the doubles");
    case CAURI_WHY_CAPTURED:
      return C_ ("deed", "earns another throw for the capture");
    case CAURI_WHY_REACHED_HOME:
      /* Translators: home is the goal (meta, дом). */
      return C_ ("deed", "earns another throw for reaching home");
    case CAURI_WHY_ANOTHER_TRY:
      return C_ ("deed", "has no pawn out, and tries again");
    default:
      return C_ ("deed", "earns another throw");
    }
}

static char *
dup_lapse (const CauriEvent *event)
{
  if (event->reason.why == CAURI_WHY_THIRD_SIX || event->reason.why == CAURI_WHY_THIRD_DOUBLES)
    return g_strdup (C_ ("deed", "loses the turn"));

  if (event->uses == CAURI_USE_BONUS)
    return g_strdup_printf (C_ ("deed", "cannot play the bonus of %d"), event->value);

  if (event->value != event->uses)
    /* Translators: in Parchís a 6 can count 7 or 12 once the base is empty. */
    return g_strdup_printf (C_ ("deed", "cannot play the 6, which counts %d"), event->value);

  return g_strdup_printf (C_ ("deed", "cannot play the %d"), event->value);
}

static char *
dup_deed (const CauriRules *rules, const CauriEvent *event)
{
  switch (event->type)
    {
    case CAURI_EVENT_THROWN:
      return dup_throw (rules, event);
    case CAURI_EVENT_REDRAWN:
      return g_strdup (C_ ("deed", "has no card to bring a pawn out, and takes a new hand"));
    case CAURI_EVENT_GAVE:
      return g_strdup (C_ ("deed", "picks a card to pass on"));
    case CAURI_EVENT_PLAYED:
    case CAURI_EVENT_DISCARDED:
    case CAURI_EVENT_FOLDED:
      return dup_card_deed (event);
    case CAURI_EVENT_MOVED:
      return dup_movement (rules, event);
    case CAURI_EVENT_CAPTURED:
      return dup_capture (rules, event);
    case CAURI_EVENT_SENT_BACK:
      if (event->to != CAURI_CELL_BASE)
        return g_strdup (C_ ("deed", "has a pawn sent back to the first cell of the lane"));

      /* Translators: the base is where pawns wait (casa, база). */
      return g_strdup (C_ ("deed", "has a pawn sent back to the base"));
    case CAURI_EVENT_BONUS:
      return dup_bonus (event);
    case CAURI_EVENT_DECLINED:
      if (event->uses == CAURI_USE_BONUS)
        return g_strdup_printf (C_ ("deed", "declines the bonus of %d"), event->value);

      return g_strdup_printf (C_ ("deed", "declines the throw of %d"), event->value);
    case CAURI_EVENT_LAPSED:
      return dup_lapse (event);
    case CAURI_EVENT_AGAIN:
      return g_strdup (get_again (event->reason.why));
    case CAURI_EVENT_BEGINS:
      return g_strdup (C_ ("deed", "has the highest throw, and starts"));
    case CAURI_EVENT_LANES_OPENED:
      return g_strdup (C_ ("deed", "opens the lane with this first capture"));
    default:
      return NULL;
    }
}

static char *
dup_deed_line (const CauriSetup *setup, const CauriRules *rules, const CauriEvent *event)
{
  g_autofree char *name = cauri_words_dup_seat (setup, rules, cauri_words_get_subject (event));
  g_autofree char *deed = dup_deed (rules, event);
  g_autofree char *owner = NULL;
  g_autofree char *owned_deed = NULL;

  if (!cauri_event_moves_pawn (event) || event->colour == cauri_words_get_subject (event))
    return cauri_words_dup_said_of (name, deed);

  owner = cauri_words_dup_seat (setup, rules, event->colour);
  /* Translators: a deed, and the name or colour of the player whose pawn it befell. The name
   * cannot be declined. */
  owned_deed = g_strdup_printf (_ ("%s (%s’s pawn)"), deed, owner);

  return cauri_words_dup_said_of (name, owned_deed);
}

static char *
dup_explained_line (const CauriSetup *setup, const CauriRules *rules, const CauriEvent *event)
{
  g_autofree char *line = dup_deed_line (setup, rules, event);
  g_autofree char *reason = cauri_words_dup_reason (rules, event->reason);

  if (reason == NULL)
    return g_steal_pointer (&line);

  /* Translators: what happened, without a full stop, and a whole sentence that says why. */
  return g_strdup_printf (C_ ("event. reason", "%s. %s"), line, reason);
}

static char *
dup_finish (const CauriSetup *setup, const CauriRules *rules, CauriSeat colour)
{
  g_autofree char *name = cauri_words_dup_seat (setup, rules, colour);

  if (!rules->has_home)
    return cauri_words_dup_said_of (name, C_ ("deed", "has filled the lane"));

  /* Translators: home is the goal (meta, дом). */
  return cauri_words_dup_said_of (name, C_ ("deed", "has every pawn home"));
}

static char *
dup_result (const CauriSetup *setup, const CauriRules *rules, const CauriEvent *event)
{
  unsigned side = rules->side_seats[event->seat];
  g_autofree char *names = cauri_words_dup_seats (setup, rules, side);

  if (event->type == CAURI_EVENT_PLACED)
    /* Translators: a place in the result, from 1, and the names of those who took it. */
    return g_strdup_printf (_ ("Place %d: %s"), event->value, names);

  return g_strdup_printf (side == 1U << event->seat ? _ ("Winner: %s") : _ ("Winners: %s"), names);
}

static char *
dup_tie (const CauriSetup *setup, const CauriRules *rules, unsigned seats)
{
  g_autofree char *names = cauri_words_dup_seats (setup, rules, seats);

  /* Translators: %s lists the players who threw highest, to see who starts. */
  return g_strdup_printf (_ ("A tie, so %s throw again"), names);
}

char *
cauri_words_dup_event (const CauriSetup *setup, const CauriRules *rules, const CauriEvent *event)
{
  switch (event->type)
    {
    case CAURI_EVENT_TURN:
      return NULL;
    case CAURI_EVENT_SHUFFLED:
      return g_strdup (_ ("The cards are shuffled"));
    case CAURI_EVENT_DEALT:
      return g_strdup_printf (
        ngettext ("A new deal of %d card each", "A new deal of %d cards each", event->value),
        event->value);
    case CAURI_EVENT_EXCHANGED:
      return g_strdup (_ ("The picked cards are passed on"));
    case CAURI_EVENT_TIED:
      return dup_tie (setup, rules, event->value);
    case CAURI_EVENT_FINISHED:
      return dup_finish (setup, rules, event->colour);
    case CAURI_EVENT_PLACED:
    case CAURI_EVENT_OVER:
      return dup_result (setup, rules, event);
    case CAURI_EVENT_LAPSED:
    case CAURI_EVENT_SENT_BACK:
      return dup_explained_line (setup, rules, event);
    default:
      return dup_deed_line (setup, rules, event);
    }
}

CauriSeat
cauri_words_get_subject (const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_SHUFFLED || event->type == CAURI_EVENT_DEALT ||
      event->type == CAURI_EVENT_EXCHANGED || event->type == CAURI_EVENT_TIED)
    return CAURI_NO_SEAT;

  if (event->type == CAURI_EVENT_MOVED && event->value == CAURI_PART_GUARD)
    return event->colour;

  return event->type == CAURI_EVENT_FINISHED || event->type == CAURI_EVENT_CAPTURED ? event->colour
                                                                                    : event->seat;
}
