/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-motive.h"

#include "cauri-trial.h"

/* The least change of risk, and the least risk that stays, that are worth a word. */
#define NOTABLE_CHANGE 0.05F
#define NOTABLE_RISK 0.15F

enum
{
  DIE_FACES = 6,
  NEAR = 6, /* steps behind an enemy that make a chase */
};

/* A move, and the position on either side of it. */
typedef struct
{
  const CauriRules *rules;
  CauriSeat mover;
  const CauriMove *move;
  const CauriState *before;
  CauriState after;
  CauriEvents events;
  const CauriDanger *risk_before;
  CauriDanger risk_after;
} Change;

typedef CauriFact (*Finder) (const Change *change);

static const CauriFact NO_FACT = { CAURI_FACT_NONE };

static bool
is_own (const Change *change, CauriSeat colour)
{
  return cauri_rules_are_allies (change->rules, colour, change->mover);
}

/* How many steps further the own pawns, or else the enemy's, are after the move. */
static int
count_gain (const Change *change, bool own)
{
  const CauriRules *rules = change->rules;
  int gain = 0;

  for (CauriSeat colour = 0; colour < rules->n_colours; colour++)
    for (int pawn = 0; pawn < rules->n_pawns && is_own (change, colour) == own; pawn++)
      gain += rules->step[colour][change->after.pawns.cells[colour][pawn]] -
              rules->step[colour][change->before->pawns.cells[colour][pawn]];

  return gain;
}

/* Whether the move takes an own pawn to a cell that @is_wanted, from one that is not. */
static bool
arrives (const Change *change, bool (*is_wanted) (int cell))
{
  for (CauriSeat colour = 0; colour < change->rules->n_colours; colour++)
    for (int pawn = 0; pawn < change->rules->n_pawns && is_own (change, colour); pawn++)
      if (is_wanted (change->after.pawns.cells[colour][pawn]) &&
          !is_wanted (change->before->pawns.cells[colour][pawn]))
        return true;

  return false;
}

static bool
is_home (int cell)
{
  return cell == CAURI_CELL_HOME;
}

static bool
is_base (int cell)
{
  return cell == CAURI_CELL_BASE;
}

static bool
is_in_play (int cell)
{
  return cell != CAURI_CELL_BASE;
}

static CauriFact
fact_if (bool holds, CauriFactKind kind, int count)
{
  return holds ? (CauriFact){ kind, count } : NO_FACT;
}

static CauriFact
find_finish (const Change *change)
{
  return fact_if (cauri_state_is_side_finished (&change->after, change->mover),
                  change->before->n_places == 0 ? CAURI_FACT_WINS : CAURI_FACT_FINISHES, 0);
}

static CauriFact
find_capture (const Change *change)
{
  int n_captured = 0;
  int steps = 0;

  for (int i = 0; i < change->events.n_events; i++)
    {
      const CauriEvent *event = &change->events.events[i];

      if (event->type == CAURI_EVENT_CAPTURED && !is_own (change, event->colour))
        {
          n_captured++;
          steps = change->rules->step[event->colour][event->from];
        }
    }

  if (n_captured > 1)
    return (CauriFact){ CAURI_FACT_CAPTURES_MANY, n_captured };

  return fact_if (n_captured == 1, CAURI_FACT_CAPTURES, steps);
}

static CauriFact
find_home (const Change *change)
{
  return fact_if (arrives (change, is_home), CAURI_FACT_HOME, 0);
}

static CauriFact
find_leap (const Change *change)
{
  const CauriPart *part = &change->move->parts[0];
  int gain = count_gain (change, true);
  int harm = -count_gain (change, false);

  if (part->kind == CAURI_PART_SWAP)
    return harm > gain ? fact_if (harm > 0, CAURI_FACT_SWAP_HURTS, harm)
                       : fact_if (gain > 0, CAURI_FACT_SWAP_GAINS, gain);

  return fact_if (gain > 0 && (part->kind == CAURI_PART_JUMP || part->steps < 0),
                  CAURI_FACT_SHORT_CUT, gain);
}

/* The own pawn in play whose risk goes furthest in @direction, 1 or -1, if that is notable. */
static CauriFact
find_change_of_risk (const Change *change, float direction, CauriFactKind kind, bool *moved_alone)
{
  const CauriPart *part = &change->move->parts[0];
  float most = NOTABLE_CHANGE;
  CauriFact fact = NO_FACT;

  for (CauriSeat colour = 0; colour < change->rules->n_colours; colour++)
    for (int pawn = 0; pawn < change->rules->n_pawns; pawn++)
      {
        CauriCell cell = change->after.pawns.cells[colour][pawn];
        float before = change->risk_before->pawns[colour][pawn];
        float after = change->risk_after.pawns[colour][pawn];

        if (cell == CAURI_CELL_BASE || (after - before) * direction <= most)
          continue;

        most = (after - before) * direction;
        fact = (CauriFact){ kind, 0, change->rules->footing[colour][cell], before, after };
        *moved_alone = change->move->n_parts == 1 && part->kind != CAURI_PART_SWAP &&
                       part->colour == colour && part->pawn == pawn;
      }

  return fact;
}

static CauriFact
find_escape (const Change *change)
{
  bool moved_alone = false;
  CauriFact fact = find_change_of_risk (change, -1, CAURI_FACT_SHELTERS, &moved_alone);

  if (moved_alone)
    fact.kind = CAURI_FACT_ESCAPES;

  return fact;
}

static CauriFact
find_lane (const Change *change)
{
  return fact_if (arrives (change, cauri_cell_is_lane), CAURI_FACT_LANE, 0);
}

static CauriFact
find_entry (const Change *change)
{
  return fact_if (arrives (change, is_in_play), CAURI_FACT_ENTERS, 0);
}

/* Whether the engine would refuse some die to some enemy pawn for a block on @cell. */
static bool
holds_up_enemy (const Change *change, const CauriState *position, CauriCell cell)
{
  CauriState state = *position;

  for (CauriSeat seat = 0; seat < change->rules->n_seats; seat++)
    for (int face = 1; face <= DIE_FACES && !is_own (change, seat); face++)
      for (int pawn = 0; pawn < change->rules->n_pawns; pawn++)
        {
          CauriReason reason;

          cauri_suppose_die (&state, seat, face);
          reason = cauri_explain_pawn (&state, face, seat, pawn);
          if (reason.why == CAURI_WHY_BLOCK && reason.cell == cell)
            return true;
        }

  return false;
}

static CauriFact
find_block (const Change *change)
{
  CauriCell cell = change->move->parts[0].to;

  if (change->rules->throw_set.kind != CAURI_THROW_DICE || !cauri_cell_is_track (cell) ||
      !holds_up_enemy (change, &change->after, cell) ||
      holds_up_enemy (change, change->before, cell))
    return NO_FACT;

  return (CauriFact){ CAURI_FACT_BLOCKS, .cell = cell };
}

static bool
has_lone_enemy (const Change *change, CauriCell cell)
{
  for (CauriSeat colour = 0; colour < change->rules->n_colours; colour++)
    if (!is_own (change, colour) && cauri_state_count (&change->after, colour, cell) == 1)
      return change->after.crowd[cell] == 1 && cell != change->rules->entry[colour];

  return false;
}

static CauriFact
find_chase (const Change *change)
{
  const CauriRules *rules = change->rules;
  const CauriPart *part = &change->move->parts[0];
  int step = rules->step[part->colour][part->to];

  if (change->move->n_parts > 1 || !is_own (change, part->colour) ||
      !cauri_cell_is_track (change->after.pawns.cells[part->colour][part->pawn]))
    return NO_FACT;

  for (int ahead = 1; ahead <= NEAR && step + ahead <= rules->last_step; ahead++)
    {
      CauriCell cell = rules->route[part->colour][step + ahead];

      if (cauri_cell_is_track (cell) && !rules->safe[cell] && has_lone_enemy (change, cell))
        return (CauriFact){ CAURI_FACT_CHASES, ahead };
    }

  return NO_FACT;
}

static CauriFact
find_progress (const Change *change)
{
  const CauriMove *move = change->move;
  int gain = count_gain (change, true);
  bool in_lane = true;
  bool safe = !arrives (change, is_base);

  if (gain <= 0)
    return (CauriFact){ gain < 0 ? CAURI_FACT_RETREATS : CAURI_FACT_LEVEL, -gain };

  for (const CauriPart *part = move->parts; part < move->parts + move->n_parts; part++)
    {
      in_lane &= cauri_cell_is_lane (part->from) && cauri_cell_is_lane (part->to);
      safe &= change->risk_after.pawns[part->colour][part->pawn] == 0;
    }

  if (in_lane)
    return (CauriFact){ CAURI_FACT_DEEPER };

  return (CauriFact){ safe ? CAURI_FACT_SAFE_RUN : CAURI_FACT_ADVANCES, gain };
}

static CauriFact
find_lost_pawn (const Change *change)
{
  return fact_if (arrives (change, is_base), CAURI_FACT_LOSES_PAWN, 0);
}

static CauriFact
find_exposure (const Change *change)
{
  bool moved_alone;

  return find_change_of_risk (change, 1, CAURI_FACT_EXPOSES, &moved_alone);
}

static CauriFact
find_pawn_left (const Change *change)
{
  CauriFact fact = { CAURI_FACT_NONE, .after = NOTABLE_RISK };

  for (CauriSeat colour = 0; colour < change->rules->n_colours; colour++)
    for (int pawn = 0; pawn < change->rules->n_pawns; pawn++)
      {
        CauriCell cell = change->after.pawns.cells[colour][pawn];
        float risk = change->risk_after.pawns[colour][pawn];

        if (cell == change->before->pawns.cells[colour][pawn] && risk > fact.after)
          fact = (CauriFact){ CAURI_FACT_LEAVES, .cell = change->rules->footing[colour][cell],
                              .after = risk };
      }

  return fact;
}

static CauriFact
find_spent_card (const Change *change)
{
  const CauriHand *hand = &change->before->cards.hands[change->mover];
  CauriCard card = cauri_use_get_card (change->move->uses);
  int n_entering = 0;

  if (card == CAURI_CARD_NONE)
    return NO_FACT;

  if (cauri_rules_get_card_effect (change->rules, card).wild)
    return fact_if (hand->n_cards > 1, CAURI_FACT_SPENDS_WILD, 0);

  for (int i = 0; i < hand->n_cards; i++)
    n_entering += change->rules->ranges[hand->cards[i]].enters;

  return fact_if (change->rules->ranges[card].enters && n_entering == 1 && hand->n_cards > 1 &&
                    !arrives (change, is_in_play) &&
                    cauri_state_count (&change->after, change->mover, CAURI_CELL_BASE) > 0,
                  CAURI_FACT_SPENDS_ENTRY, 0);
}

/* @finders ends with NULL. */
static CauriFact
find_first (const Change *change, const Finder *finders)
{
  CauriFact fact = NO_FACT;

  for (; *finders != NULL && fact.kind == CAURI_FACT_NONE; finders++)
    fact = (*finders) (change);

  return fact;
}

static void
change_init (Change *change, const CauriView *view, const CauriMove *move)
{
  change->rules = view->state.rules;
  change->mover = view->seat;
  change->move = move;
  change->before = &view->state;
  change->after = view->state;
  cauri_preview (&change->after, move, &change->events);
}

static CauriFactKind
find_use_of_gift (const CauriView *view, CauriCard card)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriSeat receiver = cauri_state_get_receiver (&view->state, view->seat);
  int n_moves = cauri_try_card (&view->state, receiver, card, moves);
  CauriFactKind best = n_moves > 0 ? CAURI_FACT_GIFT_PLAYABLE : CAURI_FACT_GIFT_IDLE;

  for (int i = 0; i < n_moves; i++)
    {
      Change change;

      change_init (&change, view, &moves->moves[i]);
      if (arrives (&change, is_in_play))
        best = CAURI_FACT_GIFT_ENTERS;
      else if (find_capture (&change).kind != CAURI_FACT_NONE)
        best = MIN (best, CAURI_FACT_GIFT_CAPTURES);
      else if (arrives (&change, cauri_cell_is_lane))
        best = MIN (best, CAURI_FACT_GIFT_LANE);
    }

  if (best > CAURI_FACT_GIFT_SPARE && cauri_try_card (&view->state, view->seat, card, moves) == 0)
    return CAURI_FACT_GIFT_SPARE;

  return best;
}

CauriMotive
cauri_motive_find (const CauriView *view,
                   const CauriDanger *now,
                   const CauriMove *move,
                   GCancellable *cancellable)
{
  static const Finder merits[] = { find_finish, find_capture,  find_home,  find_leap,
                                   find_escape, find_lane,     find_entry, find_block,
                                   find_chase,  find_progress, NULL };
  static const Finder drawbacks[] = { find_lost_pawn, find_exposure, find_pawn_left,
                                      find_spent_card, NULL };
  Change change = { .risk_before = now };
  CauriMotive motive = { 0 };

  change_init (&change, view, move);
  if (view->state.phase == CAURI_PHASE_GIVE)
    return (CauriMotive){ { find_use_of_gift (view, cauri_use_get_card (move->uses)) },
                          find_spent_card (&change) };

  if (move->n_parts == 0 && view->state.rules->uses_cards)
    return (CauriMotive){ { CAURI_FACT_STUCK } };

  cauri_danger_measure (view, move, cancellable, &change.risk_after);
  motive.merit = move->n_parts > 0 ? find_first (&change, merits) : (CauriFact){ CAURI_FACT_WAITS };
  if (motive.merit.kind > CAURI_FACT_FINISHES)
    motive.drawback = find_first (&change, drawbacks);

  return motive;
}
