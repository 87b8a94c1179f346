/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* A game described on standard output, for people. */

#include "record/cauri-record.h"

G_BEGIN_DECLS

/* The game, the house rules that differ from its own, who plays, and the seed's hash. @setup is
 * that of @record, with the seats as they were played at some time. */
void cauri_report_setup (const CauriRecord *record, const CauriSetup *setup);
/* Where the pawns stand. */
void cauri_report_position (const CauriRecord *record);
/* The places of a game that is over, or else what it waits for. */
void cauri_report_standing (const CauriRecord *record);
void cauri_report_seed (const CauriRecord *record);
/* One line, which goes with @seat: on a terminal it begins with a dot of that seat's colour. */
void cauri_report_line (const CauriRules *rules, CauriSeat seat, const char *text);

/* What @player is called, or with NULL a person. */
const char *cauri_report_get_who (const CauriPlayer *player);

G_END_DECLS
