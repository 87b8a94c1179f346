/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-proof.h"

#include "cauri-secrecy.h"

/* Looks on while the engine makes a step again. */
typedef struct
{
  CauriProof *proof;
  CauriReplay replay;
  int max_draws;
} Witness;

static gboolean
is_drawn (const CauriStep *step)
{
  return step->kind != CAURI_STEP_MOVE && !step->given;
}

gboolean
cauri_proof_is_open (const CauriRecord *record)
{
  if (cauri_secrecy_is_sealed (record))
    return FALSE;

  return cauri_record_get_state (record)->phase == CAURI_PHASE_OVER ||
         cauri_record_has_mark (record, CAURI_MARK_CHOSEN_SEED) ||
         cauri_record_has_mark (record, CAURI_MARK_REVEALED_SEED);
}

guint
cauri_proof_count (const CauriRecord *record)
{
  guint count = 0;

  for (guint i = 0; i < cauri_record_get_n_steps (record); i++)
    count += is_drawn (cauri_record_get_step (record, i));

  return count;
}

static guint
find_step (const CauriRecord *record, guint index)
{
  for (guint i = 0;; i++)
    if (is_drawn (cauri_record_get_step (record, i)) && index-- == 0)
      return i;
}

static CauriCard
find_card (const guint8 *stock, guint place)
{
  CauriCard card = 0;

  while (place >= stock[card])
    place -= stock[card++];

  return card;
}

static unsigned
witness_draw (unsigned n, void *data)
{
  Witness *witness = data;
  CauriProof *proof = witness->proof;
  const guint8 *stock = witness->replay.state.cards.stock;
  CauriDraw draw = { witness->replay.dice.n_draws, cauri_dice_peek (&witness->replay.dice), n };

  draw.remainder = cauri_dice_draw (n, &witness->replay.dice);
  if (proof->step.kind == CAURI_STEP_DEAL)
    draw.card = find_card (stock, draw.remainder);

  if (proof->n_draws == 0)
    memcpy (proof->stock, stock, sizeof proof->stock);
  if (proof->n_draws < witness->max_draws)
    proof->draws[proof->n_draws++] = draw;

  return draw.remainder;
}

void
cauri_proof_init (CauriProof *self, const CauriRecord *record, guint index)
{
  guint step = find_step (record, index);
  Witness witness = { .proof = self, .max_draws = G_N_ELEMENTS (self->draws) };
  CauriState *state = &witness.replay.state;

  *self = (CauriProof){ .step = *cauri_record_get_step (record, step) };
  cauri_replay_init (&witness.replay, record, step);

  if (self->step.kind == CAURI_STEP_THROW)
    {
      cauri_draw_throw (cauri_state_get_throw_set (state), witness_draw, &witness);
      return;
    }

  witness.max_draws = cauri_get_deal_size (state, self->step.seat);
  cauri_deal (state, witness_draw, &witness, NULL);
}

/* Quotes and backslashes go as octal, since shells differ on them. So does whatever is unseen or
 * could be reordered or merged on the way to the terminal, and a dash that would be an option. */
static gboolean
is_safe (gunichar letter, gboolean first)
{
  if (letter == '\'' || letter == '\\' || (first && letter == '-'))
    return FALSE;

  return letter == ' ' || (g_unichar_isgraph (letter) && !g_unichar_iszerowidth (letter) &&
                           !g_unichar_isspace (letter));
}

static void
append_command (GString *command, const char *seed, const char *suffix)
{
  g_string_append (command, "printf '");
  for (const char *letter = seed; *letter != '\0'; letter = g_utf8_next_char (letter))
    {
      if (*letter == '%')
        g_string_append (command, "%%");
      else if (is_safe (g_utf8_get_char (letter), letter == seed))
        g_string_append_unichar (command, g_utf8_get_char (letter));
      else
        for (const char *byte = letter; byte < g_utf8_next_char (letter); byte++)
          g_string_append_printf (command, "\\%03o", (guchar) *byte);
    }

  g_string_append_printf (command, "%s' | sha256sum", suffix);
}

char *
cauri_proof_dup_seed_command (const char *seed)
{
  GString *command = g_string_new (NULL);

  append_command (command, seed, "");

  return g_string_free (command, FALSE);
}

char *
cauri_proof_dup_command (const CauriProof *self, const char *seed)
{
  GString *command = g_string_new (NULL);

  for (int i = 0; i < self->n_draws; i++)
    {
      g_autofree char *suffix = g_strdup_printf (":%" G_GUINT64_FORMAT, self->draws[i].index);

      g_string_append (command, i > 0 ? "\n" : "");
      append_command (command, seed, suffix);
    }

  return g_string_free (command, FALSE);
}
