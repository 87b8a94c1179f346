/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Looking back over a record from where its people sit. */

#include "cauri-record.h"

G_BEGIN_DECLS

/* The last step before @end that a person made whose seat is still a person's, or -1. */
int cauri_hindsight_find_personal (const CauriRecord *record, guint end);
/* The last such step that was a choice between moves or, failing that, the last of any kind. */
int cauri_hindsight_find_decision (const CauriRecord *record);
/* The last throw that was given, or -1. */
int cauri_hindsight_find_given_throw (const CauriRecord *record);
/* How many steps others have made since the last turn of the person who is to act or, if that is
 * nobody, of the one who acted last. Throws of the present turn count among them. */
guint cauri_hindsight_count_missed (const CauriRecord *record);
/* The events of the last @n_steps, or of as many as there are: an array of CauriEvent. */
GArray *cauri_hindsight_dup_events (const CauriRecord *record, guint n_steps);

G_END_DECLS
