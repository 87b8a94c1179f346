/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-summary.h"

#include "model/cauri-record-private.h"

static CauriHelp
find_help (const CauriRecord *record)
{
  CauriHelp help = cauri_help_from_marks (record);

  if (cauri_record_count_given (record) > 0)
    help |= CAURI_HELP_GIVEN;
  if (cauri_line_has_chosen_seed (record))
    help |= CAURI_HELP_CHOSEN_SEED;
  if (record->first_pawns.text[0] != '\0')
    help |= CAURI_HELP_OTHER;

  return help;
}

static const CauriPlayer *
find_last_computer (const CauriRecord *record, CauriSeat seat)
{
  const CauriPlayer *player = record->first_players[seat];

  for (guint i = 0; i < record->seat_changes->len; i++)
    {
      const CauriSeatChange *change = &g_array_index (record->seat_changes, CauriSeatChange, i);

      if (change->seat == seat && change->player != NULL)
        player = change->player;
    }

  return player;
}

static void
summarise_seat (CauriSummary *self, const CauriRecord *record, CauriSeat seat)
{
  CauriSeatSummary *summary = &self->seats[seat];
  g_autofree char *name = cauri_agent_dup_name (&record->setup.seats[seat]);
  int lowest = self->n_shells > 0 ? 0 : 1;
  int persons_lead = 0;

  for (guint i = 0; i < cauri_record_get_n_steps (record); i++)
    {
      const CauriStep *step = cauri_record_get_step (record, i);
      guint *faces = summary->faces[step->given ? CAURI_SOURCE_GIVEN : CAURI_SOURCE_DRAWN];

      if (step->seat != seat || step->kind == CAURI_STEP_DEAL)
        continue;

      persons_lead += step->by_person ? 1 : -1;
      for (int die = 0; step->kind == CAURI_STEP_THROW && die < step->thrown.n_values; die++)
        faces[step->thrown.values[die] - lowest]++;
    }

  summary->name = g_intern_string (name);
  summary->hue = cauri_rules_get_hue (&record->rules, seat);
  if (persons_lead == 0)
    summary->player = record->setup.seats[seat].player;
  else if (persons_lead < 0)
    summary->player = find_last_computer (record, seat);

  if (summary->player == NULL)
    self->allies |= record->rules.side_seats[seat];
}

void
cauri_summary_init (CauriSummary *self, const CauriRecord *record)
{
  const CauriRules *rules = cauri_record_get_rules (record);

  *self = (CauriSummary){
    .line = cauri_line_of (record),
    .preset = rules->preset,
    .n_seats = rules->n_seats,
    .n_shells = rules->options.shells,
    .winners = cauri_state_get_winners (cauri_record_get_state (record)),
    .help = find_help (record),
  };

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    summarise_seat (self, record, seat);
}

gboolean
cauri_summary_is_ratable (const CauriSummary *self)
{
  return self->counts && self->line.finished && self->allies != 0;
}

const CauriPlayer *
cauri_summary_get_opponent (const CauriSummary *self)
{
  const CauriPlayer *strongest = NULL;

  for (int i = 0; cauri_player_nth (i) != NULL; i++)
    for (CauriSeat seat = 0; seat < self->n_seats; seat++)
      if (self->seats[seat].player == cauri_player_nth (i) && !(self->allies & 1U << seat))
        strongest = self->seats[seat].player;

  return strongest;
}
