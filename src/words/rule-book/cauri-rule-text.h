/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The rule book as data. A new house rule is a row or two in its family's file under text/.
 *
 * A row's @when holds conditions, all of which must be met, such as "dice!=2 six=7|12". The keys
 * are those of the family's options, and:
 *   game   the preset's id
 *   seats  the number of players
 *   sides  alone, pairs or threes, as the players really are grouped
 * The word "house" keeps a row out of the usual rules, where it would go without saying. */

#include "cauri-scene.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_SECTION_AIM,
  CAURI_SECTION_TURN,
  CAURI_SECTION_CARDS,
  CAURI_SECTION_MOVING,
  CAURI_SECTION_FINISH,
  CAURI_SECTION_DEAL,
  CAURI_SECTION_ORIGIN,
  CAURI_SECTION_BASIS,
  CAURI_N_SECTIONS,
} CauriSection;

typedef struct
{
  CauriSection section;
  const char *when;
  const char *text; /* a message id */
  CauriScene scene; /* optional */
} CauriPassage;

/* A label on the picture of the board. */
typedef struct
{
  const char *when;
  const char *cell;  /* of the first seat, on a board of any size */
  const char *label; /* a message id in the context "board label" */
} CauriLandmark;

/* Each list ends with an empty row. */
extern const CauriPassage cauri_text_all[];
extern const CauriPassage cauri_text_cards[];
extern const CauriPassage cauri_text_parchis[];
extern const CauriPassage cauri_text_ludo[];
extern const CauriPassage cauri_text_pachisi[];
extern const CauriPassage cauri_text_shish_besh[];
extern const CauriPassage cauri_text_keezen[];
extern const CauriPassage cauri_text_partners[];

extern const CauriLandmark cauri_landmarks_cards[];
extern const CauriLandmark cauri_landmarks_parchis[];
extern const CauriLandmark cauri_landmarks_ludo[];
extern const CauriLandmark cauri_landmarks_pachisi[];
extern const CauriLandmark cauri_landmarks_shish_besh[];

G_END_DECLS
