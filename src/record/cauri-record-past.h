/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Looking back over a record: how it began, who has played its seats, what they did last, and how
 * far it goes along with another. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* Its position and hands are borrowed. */
CauriStart cauri_record_get_start (const CauriRecord *self);
/* With the seats as they were played before any changed hands. */
CauriSetup cauri_record_get_first_setup (const CauriRecord *self);

typedef struct
{
  guint n_steps; /* made before it */
  CauriSeat seat;
  const CauriPlayer *player;
} CauriHandover;

/* The seat changes in their order. FALSE if there are no more than @index. */
gboolean cauri_record_get_handover (const CauriRecord *self, guint index, CauriHandover *handover);

/* The CauriEvents of the last @n_steps steps, or of all if there are fewer. */
GArray *cauri_record_dup_last_events (const CauriRecord *record, guint n_steps);

/* How many first steps the two have in common, or -1 if they do not begin alike. */
int cauri_record_count_shared (const CauriRecord *self, const CauriRecord *other);
/* Whether @self has all the steps of @earlier, and perhaps more. */
gboolean cauri_record_continues (const CauriRecord *self, const CauriRecord *earlier);

/* The last step before @end that a person made whose seat is still a person's, or -1. */
int cauri_record_find_personal (const CauriRecord *record, guint end);
/* The last such step that was a choice between moves or, failing that, the last of any kind. */
int cauri_record_find_decision (const CauriRecord *record);
/* The last throw that was given, or -1. */
int cauri_record_find_given_throw (const CauriRecord *record);
G_END_DECLS
