/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the net is told about a position. Changing any of it calls for new weights. */

#include "ai/analysis/cauri-tactics.h"
#include "cauri-net.h"

/* What the one who looks at a position holds, in a card game. */
typedef struct
{
  CauriSeat seat; /* CAURI_NO_SEAT for someone who sees no hand */
  CauriHand hand;
  CauriCard gift; /* picked in an exchange that is still going on, or CAURI_CARD_NONE */
} CauriHolding;

/* What @seat, which may be CAURI_NO_SEAT, holds in @state. */
CauriHolding cauri_holding_of (const CauriState *state, CauriSeat seat);
/* What the seat to act would hold once it had picked @gift, one of its cards. */
CauriHolding cauri_holding_after_gift (const CauriState *state, CauriCard gift);

/* The inputs that all colours share, all game: the table, and the house rules that @net has a row
 * for. */
void
cauri_inputs_describe_rules (const CauriNet *net, const CauriRules *rules, CauriInputs *inputs);
/* Fills @inputs, one for each colour. No card is read from the hands in @state. */
void cauri_inputs_describe (const CauriRuleProfile *profile,
                            const CauriState *state,
                            const CauriHolding *holding,
                            CauriInputs *inputs);
