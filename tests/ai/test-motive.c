/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Whatever is said of a move is checked again here, from the events of really playing it. */

#include "coach-test-util.h"
#include "words/cauri-words-motive.h"

typedef struct
{
  const CauriRules *rules;
  const CauriState *before;
  CauriSeat mover;
  const CauriMove *move;
  CauriState after;
  CauriEvents events;
  CauriDanger risk_before;
  CauriDanger risk_after;
} Played;

/* What the events add up to, for the mover's side or for the others. */
typedef struct
{
  int gain;
  int n_sent_back;
  int steps_lost;
  int n_entered;
  int n_home;
  int n_into_lane;
} Effect;

static Effect
sum_up (const CauriRules *rules, const CauriEvents *events, CauriSeat mover, bool own)
{
  Effect effect = { 0 };

  for (const CauriEvent *event = events->events; event < events->events + events->n_events; event++)
    if (cauri_event_moves_pawn (event) &&
        cauri_rules_are_allies (rules, event->colour, mover) == own)
      {
        const uint8_t *step = rules->step[event->colour];

        effect.gain += step[event->to] - step[event->from];
        effect.n_sent_back += event->to == CAURI_CELL_BASE;
        effect.steps_lost += event->to == CAURI_CELL_BASE ? step[event->from] : 0;
        effect.n_entered += event->from == CAURI_CELL_BASE;
        effect.n_home += event->to == CAURI_CELL_HOME;
        effect.n_into_lane += cauri_cell_is_lane (event->to) && !cauri_cell_is_lane (event->from);
      }

  return effect;
}

/* Whether some pawn of the side, still in play, has the risks and the cell that @fact names. */
static bool
has_risks (const Played *played, const CauriFact *fact)
{
  for (CauriSeat colour = 0; colour < played->rules->n_seats; colour++)
    for (int pawn = 0; pawn < played->rules->n_pawns; pawn++)
      {
        CauriCell cell = played->after.pawns.cells[colour][pawn];
        bool stayed = cell == played->before->pawns.cells[colour][pawn];

        if (!cauri_rules_are_allies (played->rules, colour, played->mover) ||
            cell == CAURI_CELL_BASE || played->rules->footing[colour][cell] != fact->cell ||
            played->risk_after.pawns[colour][pawn] != fact->after)
          continue;

        if (fact->kind == CAURI_FACT_LEAVES
              ? stayed
              : played->risk_before.pawns[colour][pawn] == fact->before &&
                  (fact->kind != CAURI_FACT_ESCAPES || !stayed))
          return true;
      }

  return false;
}

static bool
has_enemy_ahead (const Played *played, int distance)
{
  const CauriPart *part = &played->move->parts[0];
  CauriCell cell = cauri_rules_wrap (played->rules, part->to + distance);

  for (CauriSeat colour = 0; colour < played->rules->n_seats; colour++)
    if (!cauri_rules_are_allies (played->rules, colour, played->mover) &&
        cauri_state_count (&played->after, colour, cell) > 0)
      return !played->rules->safe[cell];

  return false;
}

static bool
movers_are_safe (const Played *played)
{
  for (int i = 0; i < played->events.n_events; i++)
    {
      const CauriEvent *event = &played->events.events[i];

      if (event->type == CAURI_EVENT_MOVED &&
          played->risk_after.pawns[event->colour][event->pawn] > 0)
        return false;
    }

  return true;
}

/* Adds up all that @seat could do with the gift. Returns whether it could do anything. */
static bool
try_gift (const Played *played, CauriSeat seat, Effect *own, Effect *others)
{
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  CauriState state = *played->before;

  state.phase = CAURI_PHASE_MOVE;
  state.turn = seat;
  state.cards.hands[seat] = (CauriHand){ 1, { cauri_use_get_card (played->move->uses) } };
  cauri_list_moves (&state, moves);
  for (int i = 0; i < moves->n_moves; i++)
    {
      CauriState after = state;
      CauriEvents events;

      cauri_play (&after, &moves->moves[i], &events);
      own->n_entered += sum_up (state.rules, &events, seat, true).n_entered;
      own->n_into_lane += sum_up (state.rules, &events, seat, true).n_into_lane;
      others->n_sent_back += sum_up (state.rules, &events, seat, false).n_sent_back;
    }

  return cauri_explain_use (&state, played->move->uses).why == CAURI_WHY_NONE;
}

static bool
is_true_of_gift (const Played *played, CauriFactKind kind)
{
  CauriSeat partner = cauri_state_get_receiver (played->before, played->mover);
  Effect own = { 0 };
  Effect others = { 0 };
  bool playable = try_gift (played, partner, &own, &others);

  switch (kind)
    {
    case CAURI_FACT_GIFT_ENTERS:
      return own.n_entered > 0;
    case CAURI_FACT_GIFT_CAPTURES:
      return others.n_sent_back > 0;
    case CAURI_FACT_GIFT_LANE:
      return own.n_into_lane > 0;
    case CAURI_FACT_GIFT_SPARE:
      return !try_gift (played, played->mover, &own, &others);
    case CAURI_FACT_GIFT_PLAYABLE:
      return playable;
    default:
      return kind == CAURI_FACT_GIFT_IDLE && !playable;
    }
}

static bool
holds_entry (const CauriState *state, CauriSeat seat)
{
  for (int i = 0; i < state->cards.hands[seat].n_cards; i++)
    {
      CauriCard card = state->cards.hands[seat].cards[i];

      if (card == CAURI_CARD_JOKER || cauri_rules_get_card_effect (state->rules, card).enters)
        return true;
    }

  return false;
}

static bool
is_true (const Played *played, const CauriFact *fact)
{
  const CauriPart *part = &played->move->parts[0];
  Effect own = sum_up (played->rules, &played->events, played->mover, true);
  Effect others = sum_up (played->rules, &played->events, played->mover, false);
  bool placed = played->after.n_places > played->before->n_places;

  switch (fact->kind)
    {
    case CAURI_FACT_NONE:
      return true;
    case CAURI_FACT_WINS:
      return placed && (cauri_state_get_winners (&played->after) & 1U << played->mover);
    case CAURI_FACT_FINISHES:
      return placed;
    case CAURI_FACT_CAPTURES_MANY:
      return others.n_sent_back == fact->count;
    case CAURI_FACT_CAPTURES:
      return others.n_sent_back == 1 && others.steps_lost == fact->count;
    case CAURI_FACT_HOME:
      return own.n_home > 0;
    case CAURI_FACT_SWAP_GAINS:
      return part->kind == CAURI_PART_SWAP && own.gain == fact->count;
    case CAURI_FACT_SWAP_HURTS:
      return part->kind == CAURI_PART_SWAP && others.gain == -fact->count;
    case CAURI_FACT_SHORT_CUT:
      return part->steps <= 0 && own.gain == fact->count;
    case CAURI_FACT_ESCAPES:
    case CAURI_FACT_SHELTERS:
      return fact->after < fact->before && has_risks (played, fact);
    case CAURI_FACT_LANE:
      return own.n_into_lane > 0;
    case CAURI_FACT_ENTERS:
      return own.n_entered > 0;
    case CAURI_FACT_BLOCKS:
      return part->to == fact->cell && played->after.crowd[fact->cell] >= 2;
    case CAURI_FACT_CHASES:
      return has_enemy_ahead (played, fact->count);
    case CAURI_FACT_DEEPER:
      return own.gain > 0 &&
             memcmp (played->before->crowd, played->after.crowd, sizeof played->after.crowd) == 0;
    case CAURI_FACT_SAFE_RUN:
      return own.gain == fact->count && movers_are_safe (played);
    case CAURI_FACT_ADVANCES:
    case CAURI_FACT_LEVEL:
      return own.gain == fact->count;
    case CAURI_FACT_RETREATS:
      return own.gain == -fact->count;
    case CAURI_FACT_WAITS:
      return played->move->uses == CAURI_USE_PASS;
    case CAURI_FACT_STUCK:
      return cauri_explain_use (played->before, CAURI_USE_ANY).why != CAURI_WHY_NONE;
    case CAURI_FACT_LOSES_PAWN:
      return own.n_sent_back > 0;
    case CAURI_FACT_EXPOSES:
      return fact->after > fact->before && has_risks (played, fact);
    case CAURI_FACT_LEAVES:
      return has_risks (played, fact);
    case CAURI_FACT_SPENDS_WILD:
      return cauri_use_get_card (played->move->uses) == CAURI_CARD_JOKER;
    case CAURI_FACT_SPENDS_ENTRY:
      /* The exchange may have brought a new one. */
      return holds_entry (played->before, played->mover) &&
             (played->before->phase != played->after.phase ||
              !holds_entry (&played->after, played->mover));
    default:
      return is_true_of_gift (played, fact->kind);
    }
}

static void
check_decision (const CauriRecord *record, const CauriMoveList *moves, gpointer data)
{
  const CauriState *state = cauri_record_get_state (record);
  Played played = { state->rules, state, state->turn };
  CauriView view = view_of (record);
  guint64 *kinds_seen = data;

  cauri_danger_measure (&view, NULL, NULL, &played.risk_before);
  for (int i = 0; i < moves->n_moves; i += moves->n_moves / 8 + 1)
    {
      CauriMotive motive = cauri_motive_find (&view, &played.risk_before, &moves->moves[i], NULL);
      g_autofree char *text = cauri_motive_dup_text (&motive);

      played.move = &moves->moves[i];
      played.after = *state;
      cauri_play (&played.after, played.move, &played.events);
      cauri_danger_measure (&view, played.move, NULL, &played.risk_after);

      g_assert_cmpint (motive.merit.kind, !=, CAURI_FACT_NONE);
      if (!is_true (&played, &motive.merit) || !is_true (&played, &motive.drawback))
        g_error ("“%s” is false of move %d in %s", text, i, cauri_position_to_text (state).text);

      *kinds_seen |= G_GUINT64_CONSTANT (1) << motive.merit.kind;
    }
}

/* Fewer decisions are checked where danger is slow to measure. */
static int
get_stride (const CauriPreset *preset)
{
  if (preset->options.dice == 2)
    return 41;

  return preset->options.shells > 0 ? 9 : 4;
}

static void
test_self_play (gconstpointer data)
{
  const CauriPreset *preset = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (7);
  g_autofree CauriMoveList *moves = g_new (CauriMoveList, 1);
  g_autoptr (CauriRecord) record = record_of (preset, 4, "steady", "motive");
  int stride = g_test_thorough () ? 1 : get_stride (preset);
  guint64 kinds_seen = 0;

  play_through (record, stride, check_decision, &kinds_seen);
  g_assert_cmpint (__builtin_popcountll (kinds_seen), >=, 5);

  /* Other house rules and tables. */
  for (int n_seats = 2; n_seats <= 8; n_seats += 2)
    {
      g_autoptr (CauriRecord) other = random_record (preset, n_seats, rand);

      for (int i = 0; i < 100 / stride && !is_over (other); i++)
        {
          random_steps (other, rand, 3 * stride);
          if (cauri_list_moves (cauri_record_get_state (other), moves) > 0)
            check_decision (other, moves, &kinds_seen);
        }
    }
}

static void
assert_reason (const CauriRecord *record, const char *text, const char *expected)
{
  g_autoptr (CauriAdvice) advice = advice_of (record);
  CauriMove move = move_of (record, text);

  g_assert_cmpstr (cauri_advice_get_reason (advice, cauri_advice_judge (advice, &move).rank), ==,
                   expected);
}

static void
test_dice_words (void)
{
  static const struct
  {
    const char *pawns;
    int face;
    const char *move;
    const char *reason;
  } cases[] = {
    { "44 base base base / 42 41 home home", 2, "play 2: 0 walk 44 46 2",
      "Takes this pawn out of reach: the risk of a hit falls from 37% to 0%." },
    { "38 base base base / 42 41 home home", 4, "play 4: 0 walk 38 42 4",
      "Captures a pawn that had come 4 steps. It makes a pawn easier to capture (17%)." },
    { "43 base base base / 40 home home home", 6, "play 6: 0 walk 43 49 6",
      "Makes this pawn safer: the risk of a hit falls from 17% to 3%." },
    { "46 38 base base / 44 44 home home", 2, "play 2: 0 walk 38 40 2",
      "Gains 2 steps and ends out of reach." },
    { "51 46 base base / 48 home home home", 5, "play 5: 0 walk 46 51 5",
      "Forms a block that holds up an opponent." },
    { "l6 home home home / 48 base base base", 2, "play 2: 0 walk l6 home 2", "Wins the game." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CauriRecord) record = record_at ("parchis", "human,human", NULL, cases[i].pawns);

      give_throw (record, cases[i].face);
      assert_reason (record, cases[i].move, cases[i].reason);
    }
}

static void
test_card_words (void)
{
  g_autoptr (CauriRecord) record =
    record_with_hands ("keezen", "2 base base base / base base base base", "A 4 / 9 9");

  assert_reason (record, "play A: 0 walk 2 3 1",
                 "Gains 1 step and ends out of reach. "
                 "It uses up the only card that brings a pawn out.");
  assert_reason (record, "play A: 0 enter base 1", "Puts one more pawn in play.");
}

static void
test_every_fact_has_words (void)
{
  for (CauriFactKind kind = CAURI_FACT_WINS; kind < CAURI_N_FACTS; kind++)
    {
      g_autofree char *text = cauri_motive_dup_text (&(CauriMotive){ { kind, 2, 9, 0.5F, 0.25F } });

      g_assert_true (g_str_has_suffix (text, "."));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/motive/dice-words", test_dice_words);
  g_test_add_func ("/motive/card-words", test_card_words);
  g_test_add_func ("/motive/every-fact-has-words", test_every_fact_has_words);
  add_for_each_game ("/motive/self-play", test_self_play);

  return g_test_run ();
}
