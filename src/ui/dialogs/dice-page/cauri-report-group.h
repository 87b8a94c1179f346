/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "review/cauri-fairness.h"

G_BEGIN_DECLS

/* A verdict, and a chart for each thrower. */
#define CAURI_TYPE_REPORT_GROUP (cauri_report_group_get_type ())
G_DECLARE_FINAL_TYPE (
  CauriReportGroup, cauri_report_group, CAURI, REPORT_GROUP, AdwPreferencesGroup)

/* @by_seat is for the report of one game. The rows stay, and so does the focus. */
void cauri_report_group_set (CauriReportGroup *self, const GArray *report, gboolean by_seat);
/* After an empty report: its throws were left out, since they could be foreseen. */
void cauri_report_group_say_left_out (CauriReportGroup *self);
void cauri_report_group_say_of_cards (CauriReportGroup *self, gboolean could_be_known);

G_END_DECLS
