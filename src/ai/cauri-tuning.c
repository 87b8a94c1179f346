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
    { { 1.9, 6.4, 11.7 }, { 0.9, 3.9, 8.0 }, { 0.3, 1.5, 2.9 }, { 0.2, 0.7, 1.4 } },
    { 62, 0.68, 0.35F, 0.85F, 30 } },
  { "parchis-spanish",
    { { 2.1, 7.7, 14.4 }, { 1.2, 4.8, 9.8 }, { 0.7, 2.2, 4.6 }, { 0.4, 1.1, 2.3 } } },
  { "parchis-two-dice",
    { { 2.8, 8.6, 19.9 }, { 1.4, 4.8, 11.5 }, { 0.7, 1.6, 3.7 }, { 0.4, 0.8, 1.7 } } },
  { "ludo",
    { { 3.6, 5.4, 10.6 }, { 0.8, 2.2, 4.3 }, { 0.4, 0.9, 1.8 } },
    { 50, 0.68, 0.35F, 0.9F, 30 } },
  { "ludo-stars",
    { { 1.9, 6.4, 11.3 }, { 1.0, 3.7, 6.3 }, { 0.6, 1.3, 2.7 } } },
  { "pachisi",
    { { 1.8, 7.3, 20.6 }, { 1.3, 3.9, 8.5 } } },
  { "shish-besh",
    { { 2.0, 5.2, 10.5 }, { 1.4, 4.2, 8.0 } } },
  { "keezbord",
    { { 2.8, 9.7, 18.3 }, { 2.1, 5.8, 10.7 }, { 1.7, 3.8, 8.3 }, { 1.5, 3.7, 7.6 } },
    { 10, 0.6, 0, 0.7F, 20 } },
  { "keezen",
    { { 3.4, 9.4, 17.2 }, { 2.1, 6.3, 12.9 }, { 1.6, 4.0, 8.0 }, { 1.3, 3.4, 7.2 } } },
  { "dog",
    { { 4.9, 12.8, 27.3 }, { 2.8, 7.4, 13.5 }, { 2.0, 4.3, 7.8 } } },
  { "partners",
    { { 2.7, 5.6, 11.5 }, { 2.7, 5.6, 11.5 } },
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
