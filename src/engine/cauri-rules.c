/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-open-road-private.h"
#include "cauri-turn-private.h"

#include <assert.h>
#include <string.h>

const CauriFamilyRules *const cauri_families[CAURI_N_FAMILIES] = {
  [CAURI_FAMILY_PARCHIS] = &cauri_parchis,   [CAURI_FAMILY_LUDO] = &cauri_ludo,
  [CAURI_FAMILY_PACHISI] = &cauri_pachisi,   [CAURI_FAMILY_SHISH_BESH] = &cauri_shish_besh,
  [CAURI_FAMILY_KEEZEN] = &cauri_keezen,     [CAURI_FAMILY_DOG] = &cauri_dog,
  [CAURI_FAMILY_PARTNERS] = &cauri_partners,
};

static int
count_sides (int teams, int n_seats)
{
  if (teams == CAURI_TEAMS_NONE || n_seats == 2 || n_seats % 2 == 1)
    return n_seats;

  return teams == CAURI_TEAMS_THREES && n_seats == 6 ? 2 : n_seats / 2;
}

static void
seat_players (CauriRules *rules)
{
  rules->n_sides = count_sides (rules->options.teams, rules->n_seats);

  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    {
      rules->arm[seat] = (uint8_t) (rules->n_seats == 2 ? 2 * seat : seat);
      rules->side[seat] = (uint8_t) (seat % rules->n_sides);

      for (CauriSeat mate = rules->side[seat]; mate < rules->n_seats; mate += rules->n_sides)
        rules->side_seats[seat] |= 1U << mate;
    }
}

static void
add_step (CauriRules *rules, CauriSeat colour, int cell)
{
  rules->route[colour][++rules->last_step] = (CauriCell) cell;
  rules->step[colour][cell] = (uint8_t) rules->last_step;
}

static void
lay_way_in (CauriRules *rules, CauriSeat colour, CauriWayIn way_in)
{
  int column = rules->lane_length + 1;

  switch (way_in)
    {
    case CAURI_WAY_IN_DIRECT:
      break;
    case CAURI_WAY_IN_PAD:
      add_step (rules, colour, CAURI_CELL_START);
      break;
    case CAURI_WAY_IN_FRESH:
      add_step (rules, colour, CAURI_CELL_START);
      rules->footing[colour][CAURI_CELL_START] = rules->branch[colour];
      break;
    case CAURI_WAY_IN_COLUMN:
      for (int i = 1; i <= column; i++)
        add_step (rules, colour, CAURI_CELL_OUT + i);
      rules->footing[colour][CAURI_CELL_OUT + column] = rules->branch[colour];
      break;
    }
}

static void
lay_route (CauriRules *rules, CauriSeat colour, CauriWayIn way_in)
{
  int cell = cauri_rules_get_first_cell (rules, rules->arm[colour]);

  rules->branch[colour] = cauri_rules_get_branch_cell (rules, rules->arm[colour]);
  rules->last_step = -1;
  add_step (rules, colour, CAURI_CELL_BASE);
  lay_way_in (rules, colour, way_in);

  if (way_in != CAURI_WAY_IN_FRESH)
    cell--;

  do
    {
      cell = cauri_rules_wrap (rules, cell + 1);
      add_step (rules, colour, cell);
      rules->footing[colour][cell] = (uint8_t) cell;

      if (cauri_rules_has_pocket (rules, cell))
        rules->step[colour][CAURI_CELL_POCKET + cell] = (uint8_t) rules->last_step;
    }
  while (cell != rules->branch[colour]);

  for (int i = 1; i <= rules->lane_length; i++)
    add_step (rules, colour, CAURI_CELL_LANE + i);

  if (rules->has_home)
    add_step (rules, colour, CAURI_CELL_HOME);

  rules->entry[colour] = rules->route[colour][1];
}

static void
lay_board (CauriRules *rules, const CauriFamilyRules *family)
{
  rules->n_arms = rules->n_seats <= 4 ? 4 : (rules->n_seats + 1) / 2 * 2;
  rules->arm_length = family->arm_length;
  rules->track_length = rules->n_arms * family->arm_length;
  rules->lane_length = family->lane_length;
  rules->has_home = family->has_home;
  rules->clockwise = family->clockwise;
  rules->has_alias = family->way_in == CAURI_WAY_IN_FRESH || family->way_in == CAURI_WAY_IN_COLUMN;

  memset (rules->step, CAURI_OFF_ROUTE, sizeof rules->step);

  for (CauriSeat colour = 0; colour < rules->n_seats; colour++)
    lay_route (rules, colour, family->way_in);

  for (int cell = 1; family->is_safe != NULL && cell <= rules->track_length; cell++)
    rules->safe[cell] = family->is_safe (rules, cell);
}

void
cauri_rules_init (CauriRules *rules,
                  const CauriPreset *preset,
                  const CauriOptions *options,
                  int n_seats)
{
  const CauriFamilyRules *family = cauri_families[preset->family];
  CauriOptions chosen = preset->options;
  const CauriOption *option;

  assert (n_seats >= preset->min_seats && n_seats <= preset->max_seats);

  /* What is no option in this family, such as the pairs of Partners, stays as the preset has it. */
  for (int i = 0; options != NULL && (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    cauri_options_set (&chosen, option, cauri_options_get (options, option));

  *rules = (CauriRules){
    .preset = preset,
    .family = preset->family,
    .options = chosen,
    .n_seats = n_seats,
    .n_pawns = family->n_pawns,
    .uses_cards = family->cards != NULL,
  };

  seat_players (rules);
  lay_board (rules, family);

  if (!rules->uses_cards && family->dice->find_movers != NULL)
    cauri_road_put_up_signposts (rules);

  for (int card = 0; rules->uses_cards && card < CAURI_N_CARDS; card++)
    rules->effects[card] = cauri_cards_find_effect (rules, (CauriCard) card);

  for (int card = 0; rules->uses_cards && card < CAURI_N_CARDS; card++)
    rules->deck[card] =
      (uint8_t) (family->cards->deck[card] * (family->cards->deck_per_seat ? n_seats : 1));
}

CauriHue
cauri_rules_get_arm_hue (const CauriRules *rules, int arm)
{
  return cauri_families[rules->family]->hues[arm];
}

CauriHue
cauri_rules_get_hue (const CauriRules *rules, CauriSeat colour)
{
  return cauri_rules_get_arm_hue (rules, rules->arm[colour]);
}

CauriSeat
cauri_rules_get_seat_at_arm (const CauriRules *rules, int arm)
{
  for (CauriSeat seat = 0; seat < rules->n_seats; seat++)
    if (rules->arm[seat] == arm)
      return seat;

  return CAURI_NO_SEAT;
}

CauriCell
cauri_rules_get_first_cell (const CauriRules *rules, int arm)
{
  return cauri_rules_wrap (rules,
                           arm * rules->arm_length + cauri_families[rules->family]->first_cell);
}

CauriCell
cauri_rules_get_branch_cell (const CauriRules *rules, int arm)
{
  return cauri_rules_wrap (rules,
                           arm * rules->arm_length + cauri_families[rules->family]->branch_cell);
}
