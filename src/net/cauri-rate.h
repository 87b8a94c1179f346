/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Limits how often something is done: a burst at once, and then so many times a second. */

#include <glib.h>

G_BEGIN_DECLS

typedef struct
{
  int burst;
  int per_second;
} CauriRate;

/* When all that has been done will be forgotten, on the monotonic clock. 0 at first. */
typedef gint64 CauriDebt;

/* Whether it may be done once more, which is then noted in @debt. */
static inline gboolean
cauri_rate_allows (CauriRate rate, CauriDebt *debt, gint64 now)
{
  gint64 cost = G_USEC_PER_SEC / rate.per_second;
  CauriDebt more = MAX (*debt, now) + cost;

  if (more - now > rate.burst * cost)
    return FALSE;

  *debt = more;

  return TRUE;
}

G_END_DECLS
