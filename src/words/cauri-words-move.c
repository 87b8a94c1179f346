/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels of choices. */

#include "config.h"

#include "cauri-words-private.h"

#include <glib/gi18n.h>

/* What a label says beyond what comes of the move. */
typedef enum
{
  DETAIL_PAWN = 1 << 0,
  DETAIL_STEPS = 1 << 1,
  DETAIL_PARTS = 1 << 2, /* one pawn's walks are not added up */
} Detail;

/* What one pawn does in one go, by one part of a move or by several walks. */
typedef struct
{
  const CauriWording *wording;
  CauriState before;
  CauriPart part; /* from the first cell to the last, with all of the steps */
  CauriEnd end;
  gboolean reaches_star;
  gboolean goes_back;
  int n_victims;
  int n_allied_victims;
  CauriSeat victim;
} Leg;

/* Plays part @index of @move on @state, and adds what happens to @leg. */
static void
add_part (Leg *leg, CauriState *state, const CauriMove *move, int index)
{
  const CauriPart *part = &move->parts[index];
  CauriEvents events;

  cauri_preview (state, &(CauriMove){ move->uses, move->as, 1, { *part } }, &events);
  leg->part.to = part->to;
  leg->part.steps = (int8_t) (leg->part.steps + part->steps);

  /* The lane may have been entered by an earlier part. */
  if (cauri_cell_is_lane (part->from) && !cauri_cell_is_lane (leg->part.from) &&
      cauri_words_find_end (state->rules, events.events) == CAURI_END_PLAIN)
    events.n_events = 0;
  else
    leg->end = cauri_words_find_end (state->rules, events.events);

  for (const CauriEvent *event = events.events; event < events.events + events.n_events; event++)
    {
      leg->reaches_star |= event->reason.why == CAURI_WHY_STAR;
      leg->goes_back |= event->type == CAURI_EVENT_SENT_BACK;

      if (event->type == CAURI_EVENT_MOVED && event->to == CAURI_CELL_HOME)
        leg->end = CAURI_END_GOAL;

      if (event->type == CAURI_EVENT_CAPTURED)
        {
          leg->victim = event->colour;
          leg->n_victims++;
          leg->n_allied_victims +=
            cauri_rules_are_allies (state->rules, event->colour, state->turn);
        }
    }
}

static gboolean
walks_on (const Leg *leg, const CauriPart *next)
{
  return leg->part.kind == CAURI_PART_WALK && next->kind == CAURI_PART_WALK &&
         leg->part.from != CAURI_CELL_BASE && leg->part.colour == next->colour &&
         leg->part.to == next->from;
}

/* Takes @label, which fills the blank {move}. */
static char *
extend (char *label, const char *message, CauriBlanks blanks)
{
  g_autofree char *move = label;

  blanks.move = move;

  return cauri_words_fill (message, blanks);
}

static const char *
get_jump (const CauriRules *rules, const CauriPart *jump)
{
  if (jump->to == cauri_rules_wrap (rules, jump->from + rules->arm_length))
    return C_ ("choice", "Jump to the next corner");

  if (jump->to == cauri_rules_wrap (rules, jump->from - rules->arm_length))
    return C_ ("choice", "Jump a corner back");

  return C_ ("choice", "Jump to the opposite corner");
}

static const char *
get_walk (const Leg *leg, Detail details)
{
  static const char *const walks[CAURI_N_ENDS] = {
    /* Translators: a button, for a move of {number} cells forward. Keep these short. */
    [CAURI_END_PLAIN] = NC_ ("choice", "{number} on"),
    [CAURI_END_OUT] = NC_ ("choice", "Bring {pawn} out"),
    [CAURI_END_BACK] = NC_ ("choice", "{number} back"),
    [CAURI_END_BLOCK] = NC_ ("choice", "{number} on, making a block"),
    [CAURI_END_BOUNCE] = NC_ ("choice", "{number} on, bouncing back"),
    [CAURI_END_GOAL] = NC_ ("choice", "{number} on, into the goal"),
    [CAURI_END_LANE] = NC_ ("choice", "{number} on, into the lane"),
    [CAURI_END_PAST_LANE] = NC_ ("choice", "{number} on, past the lane"),
    [CAURI_END_SAFE] = NC_ ("choice", "{number} on, to safety"),
    [CAURI_END_CASTLE] = NC_ ("choice", "{number} on, into a castle"),
    [CAURI_END_POCKET] = NC_ ("choice", "{number} on, into a pocket"),
  };

  if (leg->end == CAURI_END_GOAL && !(details & DETAIL_STEPS))
    return C_ ("choice", "Into the goal");

  if (leg->end == CAURI_END_LANE && !(details & DETAIL_STEPS))
    return C_ ("choice", "Into the lane");

  if (leg->reaches_star && leg->end != CAURI_END_GOAL)
    return C_ ("choice", "{number} on, and to the next star");

  return g_dpgettext2 (
    NULL, "choice",
    walks[leg->goes_back && leg->end == CAURI_END_SAFE ? CAURI_END_PLAIN : leg->end]);
}

/* NULL if the capture takes more words than this. */
static const char *
get_plain_capture (const Leg *leg, Detail details)
{
  if (leg->n_victims != 1 || leg->goes_back || leg->end == CAURI_END_OUT ||
      leg->end == CAURI_END_GOAL || (details & DETAIL_STEPS))
    return NULL;

  if (leg->victim == leg->before.turn)
    return C_ ("choice", "Capture your own pawn");

  if (leg->n_allied_victims > 0)
    return C_ ("choice", "Capture your partner");

  return cauri_words_get_capture (cauri_rules_get_hue (leg->before.rules, leg->victim));
}

/* Takes @label. */
static char *
add_captures (const Leg *leg, char *label)
{
  int count = leg->n_victims;
  CauriBlanks blanks = { .number = count };
  const char *message;

  /* Translators: {move} is a choice such as “4 on”, here and in the next ones. */
  if (count > 1 && leg->n_allied_victims > 0)
    message = ngettext ("{move}, capturing {number} pawn, your side’s too",
                        "{move}, capturing {number} pawns, your side’s too", count);
  else if (count > 1)
    message =
      ngettext ("{move}, capturing {number} pawn", "{move}, capturing {number} pawns", count);
  else if (leg->victim == leg->before.turn)
    message = _ ("{move}, capturing your own pawn");
  else if (leg->n_allied_victims > 0)
    message = _ ("{move}, capturing your partner");
  else
    message = _ ("{move}, capturing {other}");

  blanks.other = cauri_words_get_object (leg->wording, leg->before.turn, leg->victim);

  return extend (label, message, blanks);
}

/* Takes @label. */
static char *
add_cells (const Leg *leg, char *label)
{
  const CauriPart *part = &leg->part;
  CauriBlanks blanks = {
    .from = cauri_words_get_number (leg->before.rules, part->colour, part->from),
    .to = cauri_words_get_number (leg->before.rules, part->colour, part->to),
    .number = part->from - CAURI_CELL_LANE,
  };

  if (blanks.from != 0 && blanks.to != 0)
    /* Translators: a choice, for whoever cannot see the board, and the numbers of cells. */
    return extend (label, _ ("{move}, from {from} to {to}"), blanks);

  if (blanks.from != 0)
    return extend (label, _ ("{move}, from {from}"), blanks);

  if (cauri_cell_is_lane (part->from))
    return extend (label, _ ("{move}, from cell {number} of the lane"), blanks);

  if (blanks.to != 0 && part->kind != CAURI_PART_ENTER)
    return extend (label, _ ("{move}, to {to}"), blanks);

  return label;
}

static CauriSeat
find_colour_on (const CauriState *state, CauriCell cell)
{
  CauriSeat colour = 0;

  while (colour < state->rules->n_colours - 1 && cauri_state_count (state, colour, cell) == 0)
    colour++;

  return colour;
}

static char *
dup_swap (const Leg *leg, Detail details)
{
  const CauriState *state = &leg->before;
  const CauriPart *part = &leg->part;
  g_autofree char *pawn =
    (details & DETAIL_PAWN) || part->colour != state->turn
      ? cauri_words_dup_pawn (state, part->colour, part->from, CAURI_CASE_SUBJECT)
      : NULL;
  g_autofree char *other =
    cauri_words_dup_pawn (state, find_colour_on (state, part->to), part->to,
                          pawn != NULL ? CAURI_CASE_SUBJECT : CAURI_CASE_MEANS);

  /* Translators: the only pawn that the player has in play, as a subject. */
  CauriBlanks blanks = { .pawn = pawn,
                         .other = other != NULL ? other : C_ ("subject", "your pawn") };

  if (pawn == NULL)
    /* Translators: {other} is a pawn in the form that follows “with”: “the front red pawn”. */
    return cauri_words_fill (C_ ("choice", "Swap with {other}"), blanks);

  /* Translators: both pawns are in the form of a subject: “the front pawn”, “the red pawn”. */
  return cauri_words_fill (C_ ("choice", "Swap {pawn} and {other}"), blanks);
}

static char *
dup_movement (const Leg *leg, Detail details)
{
  const CauriState *state = &leg->before;
  const CauriPart *part = &leg->part;
  const char *capture = get_plain_capture (leg, details);
  gboolean names_pawn =
    leg->end != CAURI_END_OUT && ((details & DETAIL_PAWN) || part->colour != state->turn);
  g_autofree char *pawn =
    names_pawn ? cauri_words_dup_pawn (state, part->colour, part->from, CAURI_CASE_MEANS) : NULL;
  char *label = cauri_words_fill (
    capture != NULL                 ? capture
    : part->kind == CAURI_PART_JUMP ? get_jump (state->rules, part)
                                    : get_walk (leg, details),
    (CauriBlanks){ .number = ABS (part->steps),
                   .pawn = cauri_words_get_object (leg->wording, state->turn, part->colour) });

  if (pawn != NULL)
    /* Translators: a choice such as “4 on” or “Capture Blue”, and “the front pawn”. */
    label = extend (label, _ ("{move} with {pawn}"), (CauriBlanks){ .pawn = pawn });

  if (capture == NULL && leg->n_victims > 0)
    label = add_captures (leg, label);

  if (leg->goes_back)
    /* Translators: the base is where pawns wait (casa, база). */
    label = extend (label, _ ("{move}, and back to the base"), (CauriBlanks){ 0 });

  return label;
}

static char *
dup_bare_move (const CauriState *state, CauriUse uses)
{
  CauriBlanks blanks = { 0 };

  if (uses == CAURI_USE_FOLD)
    return g_strdup (_ ("Throw in the hand"));

  if (uses == CAURI_USE_PASS)
    return g_strdup (state->play.left.bonus > 0 ? _ ("Decline the bonus")
                                                : _ ("Decline the throw"));

  blanks.card = cauri_words_get_rank (cauri_use_get_card (uses));

  return cauri_words_fill (state->phase == CAURI_PHASE_GIVE
                             /* Translators: give this card to the partner. */
                             ? C_ ("choice", "Pass on {card}")
                             : C_ ("choice", "Discard {card}"),
                           blanks);
}

static char *
dup_label (const CauriWording *wording,
           const CauriState *state,
           const CauriMove *move,
           int first_part,
           Detail details)
{
  CauriState after = *state;
  GString *label;
  int i = first_part;

  if (move->n_parts == 0)
    return dup_bare_move (state, move->uses);

  if (first_part > 0)
    {
      CauriMove begun = *move;

      begun.n_parts = (uint8_t) first_part;
      cauri_preview (&after, &begun, NULL);
    }

  /* What a part of a seven leaves for the others matters as much as where it ends. */
  if (cauri_rules_get_card_effect (state->rules, move->as).splits)
    details |= DETAIL_STEPS;

  label = g_string_new (NULL);
  while (i < move->n_parts)
    {
      Leg leg = { wording, after, move->parts[i] };
      char *text;

      leg.part.steps = 0;
      do
        add_part (&leg, &after, move, i++);
      while (i < move->n_parts && !(details & DETAIL_PARTS) && walks_on (&leg, &move->parts[i]));

      if (i < move->n_parts && !wording->spells_out)
        details |= DETAIL_PAWN;

      text =
        leg.part.kind == CAURI_PART_SWAP ? dup_swap (&leg, details) : dup_movement (&leg, details);
      if (wording->spells_out)
        text = add_cells (&leg, text);

      g_string_append_printf (label, "%s%s", label->len > 0 ? "; " : "", text);
      g_free (text);
    }

  return g_string_free (label, FALSE);
}

/* What would tell apart two moves that read alike with the details @had. */
static Detail
find_detail (const CauriMove *a, const CauriMove *b, int first_part, Detail had)
{
  const CauriPart *x = &a->parts[first_part];
  const CauriPart *y = &b->parts[first_part];

  if (a->n_parts == b->n_parts && memcmp (a->parts, b->parts, a->n_parts * sizeof *x) == 0)
    return 0;

  if (!(had & DETAIL_PAWN) && (x->from != y->from || x->colour != y->colour))
    return DETAIL_PAWN;

  return had & DETAIL_STEPS ? DETAIL_PAWN | DETAIL_PARTS : DETAIL_STEPS;
}

GStrv
cauri_words_dup_choices (const CauriWording *wording,
                         const CauriState *state,
                         const CauriMove *moves,
                         int n_moves,
                         int first_part)
{
  GStrv labels = g_new0 (char *, n_moves + 1);
  g_autofree Detail *details = g_new0 (Detail, n_moves);
  gboolean grew = TRUE;

  while (grew)
    {
      g_autofree Detail *had = g_memdup2 (details, n_moves * sizeof *details);

      for (int i = 0; i < n_moves; i++)
        {
          g_free (labels[i]);
          labels[i] = dup_label (wording, state, &moves[i], first_part, details[i]);
        }

      grew = FALSE;
      for (int i = 0; i < n_moves; i++)
        for (int j = 0; j < n_moves; j++)
          if (i != j && g_str_equal (labels[i], labels[j]))
            {
              details[i] |= find_detail (&moves[i], &moves[j], first_part, had[i]);
              grew |= details[i] != had[i];
            }
    }

  return labels;
}

char *
cauri_words_dup_move (const CauriWording *wording, const CauriState *state, const CauriMove *move)
{
  return dup_label (wording, state, move, 0,
                    wording->spells_out ? DETAIL_STEPS : DETAIL_STEPS | DETAIL_PAWN);
}

char *
cauri_words_dup_pawn_choice (const CauriWording *wording,
                             const CauriState *state,
                             CauriSeat colour,
                             CauriCell cell)
{
  g_autofree char *pawn = cauri_words_dup_pawn (state, colour, cell, CAURI_CASE_SUBJECT);
  CauriBlanks blanks = {
    .pawn = pawn != NULL ? pawn : C_ ("subject", "your pawn"),
    .from = cauri_words_get_number (state->rules, colour, cell),
  };

  if (cell == CAURI_CELL_BASE)
    {
      blanks.pawn = cauri_words_get_object (wording, state->turn, colour);
      return cauri_words_fill (C_ ("choice", "Bring {pawn} out…"), blanks);
    }

  /* Translators: a button for a pawn that has several moves: “The front pawn, on 26…”. */
  return cauri_words_fill (wording->spells_out && blanks.from != 0
                             ? C_ ("choice", "{pawn}, on {from}…")
                             : C_ ("choice", "{pawn}…"),
                           blanks);
}

char *
cauri_words_dup_whole_move (const CauriWording *wording,
                            const CauriState *state,
                            const CauriMove *move)
{
  CauriCard card = cauri_use_get_card (move->uses);
  g_autofree char *way = cauri_words_dup_move (wording, state, move);
  g_autofree char *name = NULL;

  if (card == CAURI_CARD_NONE || move->n_parts == 0)
    return g_steal_pointer (&way);

  name = cauri_words_dup_card (card);

  /* Translators: a card, such as “Queen”, and the move made with it, such as “12 on”. */
  return g_strdup_printf (C_ ("card and move", "“%s”, %s"), name, way);
}
