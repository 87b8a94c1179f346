/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <adwaita.h>

#include "store/cauri-history.h"

G_BEGIN_DECLS

/* Wins by game and by opponent, and the error rate. */
#define CAURI_TYPE_STATISTICS_PAGE (cauri_statistics_page_get_type ())
G_DECLARE_FINAL_TYPE (
  CauriStatisticsPage, cauri_statistics_page, CAURI, STATISTICS_PAGE, AdwPreferencesPage)

/* Call it once. The page follows @history for as long as it lives. */
void cauri_statistics_page_follow (CauriStatisticsPage *self, CauriHistory *history);

G_END_DECLS
