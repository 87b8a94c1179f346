/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Figures that take a pass over a whole game, which may be very long, are counted on a worker. */

#include "cauri-record.h"

G_BEGIN_DECLS

typedef struct
{
  gsize size; /* of the figures, a plain value */
  void (*count) (gpointer figures, const CauriRecord *record);
  void (*show) (gpointer data, gconstpointer figures);
} CauriScan;

/* Counts @record as it is now, and shows the figures from the main loop. *@work is NULL but while
 * that goes on; a count that it stands for already is dropped. */
void cauri_scan_start (GCancellable **work,
                       const CauriScan *scan,
                       const CauriRecord *record,
                       gpointer data);
/* Drops the count, if there is one. Call it before @work or the data go. */
void cauri_scan_stop (GCancellable **work);

G_END_DECLS
