/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include "ai/cauri-random.h"
#include "ai/players/cauri-player.h"

/* A moment at which seat 0 must choose, in the notation of the protocol. */
typedef struct
{
  const char *title;
  const char *game;
  const char *pawns;  /* the number of seats is read from this */
  const char *offer;  /* the throw, or seat 0's cards, parted by spaces */
  const char *wanted; /* seat 0's pawns after the move, or with " / " all seats'; or a gift */
  const char *rule;   /* KEY=VALUE, or NULL */
  gboolean gives;
} Puzzle;

/* Adds a test for each puzzle: that @player finds the wanted move, and that there were others. */
void add_puzzles (const char *player, const Puzzle *puzzles, int n_puzzles);

typedef enum
{
  GAMES_OF_DICE = 1 << 0,
  GAMES_OF_CARDS = 1 << 1,
  GAMES_ALL = GAMES_OF_DICE | GAMES_OF_CARDS,
} Games;

/* Adds @test under @path for each of those presets, which it is given as its data. */
void add_for_games (const char *path, Games games, GTestDataFunc test);

/* @rule is KEY=VALUE, or NULL. */
void init_rules (CauriRules *rules, const char *game, const char *rule, int n_seats);
/* Any number of seats that the game allows, and any value for each option. */
void init_random_rules (CauriRules *rules, const CauriPreset *preset, CauriRandom *random);
/* The usual table of a game: four seats and the preset's rules. */
void init_usual_rules (CauriRules *rules, const CauriPreset *preset);
/* Plays on at random to the next position with at least two legal moves, after at least
 * @n_moves moves. Returns FALSE if the game ends first. */
gboolean play_to_choice (CauriState *state, int n_moves, CauriRandom *random, CauriMoveList *moves);
