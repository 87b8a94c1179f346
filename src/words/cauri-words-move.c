/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The labels of choices. */

#include "config.h"

#include "cauri-words-private.h"

#include <glib/gi18n.h>

/* Whether a walk turns round. Another count may then end on the same cell. */
static gboolean
bounces (const CauriEvent *walk)
{
  for (int i = 1; i < walk->n_path; i++)
    if (walk->path[i] == (i > 1 ? walk->path[i - 2] : walk->from))
      return TRUE;

  return FALSE;
}

static char *
dup_way (const CauriPart *part, const CauriEvent *walk)
{
  g_autofree char *from = cauri_words_dup_short_cell (part->from);
  g_autofree char *to = cauri_words_dup_short_cell (part->to);

  if (part->kind == CAURI_PART_ENTER)
    return g_strdup (_ ("Bring a pawn out"));

  if (part->kind == CAURI_PART_JUMP)
    /* Translators: the numbers of two cells. */
    return g_strdup_printf (C_ ("choice", "Jump from %d to %d"), part->from, part->to);

  if (part->kind == CAURI_PART_SWAP)
    /* Translators: two cells, such as “10” or “Start”, which cannot be declined. */
    return g_strdup_printf (C_ ("choice", "Swap %s and %s"), from, to);

  if (bounces (walk))
    /* Translators: two cells, such as “10” or “Lane 3”, which cannot be declined. The pawn goes as
     * far as it can, and walks the rest of its steps backward. */
    return g_strdup_printf (C_ ("choice", "%s to %s, bouncing back"), from, to);

  if (part->steps < 0)
    /* Translators: two cells, such as “10” or “Start”, which cannot be declined: an arrow may serve
     * better than words. */
    return g_strdup_printf (C_ ("choice", "%s back to %s"), from, to);

  /* Translators: two cells, such as “10” or “Lane 3”, which cannot be declined: an arrow may serve
   * better than words. */
  return g_strdup_printf (C_ ("choice", "%s to %s"), from, to);
}

/* Takes @way. */
static char *
add_jump (char *way, CauriCell cell)
{
  g_autofree char *walk = way;
  g_autofree char *end = cauri_words_dup_short_cell (cell);

  /* Translators: a move, such as “10 to 12”, and a cell, such as “18” or “Home”, which cannot be
   * declined. */
  return g_strdup_printf (C_ ("choice", "%s, then a jump to %s"), walk, end);
}

/* The way, and what else comes of it. */
static char *
dup_outcome (const CauriSetup *setup,
             const CauriRules *rules,
             const CauriPart *part,
             const CauriEvents *events)
{
  g_autofree char *way = dup_way (part, &events->events[0]);
  g_autofree char *victims = NULL;
  unsigned captured = 0;

  for (int i = 0; i < events->n_events; i++)
    {
      if (events->events[i].reason.why == CAURI_WHY_STAR)
        way = add_jump (way, events->events[i].to);

      if (events->events[i].type == CAURI_EVENT_SENT_BACK)
        /* Translators: %s is a move, such as “10 to 15”. The base is where pawns wait. */
        return g_strdup_printf (C_ ("choice", "%s (sent back to the base)"), way);

      if (events->events[i].type == CAURI_EVENT_CAPTURED)
        captured |= 1U << events->events[i].colour;
    }

  if (captured == 0)
    return g_steal_pointer (&way);

  victims = cauri_words_dup_seats (setup, rules, captured);

  /* Translators: a move, such as “10 to 15”, and the names or colours of the players whose pawns it
   * would capture. The names cannot be declined. */
  return g_strdup_printf (C_ ("choice", "%s (captured: %s)"), way, victims);
}

/* Also plays the part on @state. */
static char *
dup_part (const CauriSetup *setup, CauriState *state, const CauriMove *move, int index)
{
  const CauriPart *part = &move->parts[index];
  const CauriRules *rules = state->rules;
  CauriMove single = { move->uses, move->as, 1, { *part } };
  g_autofree char *outcome = NULL;
  g_autofree char *owner = NULL;
  CauriEvents events;

  cauri_preview (state, &single, &events);
  outcome = dup_outcome (setup, rules, part, &events);
  if (part->colour == state->turn || !cauri_rules_are_allies (rules, part->colour, state->turn))
    return g_steal_pointer (&outcome);

  owner = cauri_words_dup_seat (setup, rules, part->colour);

  return cauri_words_dup_said_of (owner, outcome);
}

static char *
dup_bare_move (const CauriState *state, CauriUse uses)
{
  g_autofree char *card = cauri_words_dup_card (cauri_use_get_card (uses));

  if (uses == CAURI_USE_FOLD)
    return g_strdup (_ ("Throw in the hand"));

  if (uses == CAURI_USE_PASS)
    return g_strdup (state->play.left.bonus > 0 ? _ ("Decline the bonus")
                                                : _ ("Decline the throw"));

  if (state->phase == CAURI_PHASE_GIVE)
    /* Translators: give this card to the partner. Its name cannot be declined. */
    return g_strdup_printf (_ ("Pass on “%s”"), card);

  /* Translators: %s is a card's name, which cannot be declined. */
  return g_strdup_printf (_ ("Discard “%s”"), card);
}

char *
cauri_words_dup_move (const CauriSetup *setup,
                      const CauriState *state,
                      const CauriMove *move,
                      int first_part)
{
  CauriState after = *state;
  GString *label;

  if (move->n_parts == 0)
    return dup_bare_move (state, move->uses);

  label = g_string_new (NULL);
  for (int i = 0; i < move->n_parts; i++)
    {
      g_autofree char *part = dup_part (setup, &after, move, i);

      if (i >= first_part)
        g_string_append_printf (label, "%s%s", i > first_part ? "; " : "", part);
    }

  return g_string_free (label, FALSE);
}
