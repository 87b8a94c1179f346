/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-tuning.h"

typedef struct
{
  const char *game;
  double grades[CAURI_MAX_SEATS / 2][CAURI_N_GRADES - 1]; /* for up to 2, 4, 6 and 8 players */
  CauriRecipe recipe; /* only of a net that is worth more time than the usual, or less */
} Row;

/* The grades are as the benchmark "grades" prints them. */
/* clang-format off */
static const Row rows[] = {
  { "parchis",
    { { 1.9, 5.9, 11.3 }, { 0.9, 3.7, 7.6 }, { 0.4, 1.3, 2.7 }, { 0.2, 0.7, 1.3 } },
    { 62, 0.68, 0.35F, 0.85F, 30 } },
  { "parchis-spanish",
    { { 2.1, 7.5, 14.0 }, { 1.2, 4.8, 9.9 }, { 0.7, 2.2, 4.5 }, { 0.4, 1.2, 2.4 } } },
  { "parchis-two-dice",
    { { 3.4, 9.2, 21.1 }, { 1.6, 4.9, 12.2 }, { 0.6, 1.7, 3.9 }, { 0.4, 0.8, 1.8 } } },
  { "ludo",
    { { 3.9, 5.5, 10.8 }, { 0.8, 2.2, 4.1 }, { 0.4, 0.9, 1.9 } },
    { 50, 0.68, 0.35F, 0.9F, 30 } },
  { "ludo-stars",
    { { 2.1, 6.5, 11.4 }, { 0.9, 3.8, 6.2 }, { 0.5, 1.5, 2.9 } } },
  { "pachisi",
    { { 2.1, 7.2, 20.8 }, { 1.4, 4.0, 8.5 } } },
  { "shish-besh",
    { { 1.7, 5.1, 10.5 }, { 1.3, 4.0, 7.6 } } },
  { "keezbord",
    { { 2.6, 9.8, 20.8 }, { 2.0, 6.1, 12.2 }, { 1.8, 4.3, 10.3 }, { 1.6, 4.0, 9.9 } },
    { 10, 0.6, 0, 0.7F, 20 } },
  { "keezen",
    { { 3.3, 9.7, 20.7 }, { 2.2, 6.7, 14.2 }, { 1.7, 4.4, 9.6 }, { 1.6, 4.1, 10.3 } } },
  { "dog",
    { { 4.9, 14.2, 32.8 }, { 2.5, 7.0, 14.9 }, { 2.0, 4.6, 9.7 } } },
  { "partners",
    { { 2.5, 5.2, 10.9 }, { 2.5, 5.2, 10.9 } },
    { 5, 0.7, 0, 0.7F, 20 } },
};

/* For a game that has not been measured: about the middle of those that have. */
static const Row usual_row = { NULL,
  { { 2.5, 7.0, 14.0 }, { 1.4, 4.5, 9.5 }, { 0.7, 2.2, 4.5 }, { 0.5, 1.5, 3.0 } } };
/* clang-format on */

/* By the number of values in a throw: cards, one die or cowries, and two dice. */
static const CauriRecipe usual_recipes[CAURI_MAX_DICE + 1] = {
  { 8, 0.6, 0, 0.7F, 20 },
  { 8, 0.4, 0.3F, 0.8F, 30 },
  { 7, 0.4, 0, 0.7F, 30 },
};

static const Row *
find_row (const CauriPreset *preset)
{
  for (gsize i = 0; i < G_N_ELEMENTS (rows); i++)
    if (g_str_equal (rows[i].game, preset->id))
      return &rows[i];

  return &usual_row;
}

const CauriRecipe *
cauri_tuning_get_recipe (const CauriPreset *preset)
{
  const CauriRecipe *own = &find_row (preset)->recipe;

  if (own->millions > 0)
    return own;

  return &usual_recipes[cauri_preset_get_throw_set (preset, &preset->options).n_values];
}

const double *
cauri_tuning_get_grades (const CauriRules *rules)
{
  return find_row (rules->preset)->grades[(rules->n_seats - 1) / 2];
}
