/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <glib.h>

G_BEGIN_DECLS

/* "31%", in the player's language. What would only round to 0% or 100% reads "<1%" or ">99%". */
char *cauri_chance_dup_text (double chance);
/* "31.4%": for telling moves apart. */
char *cauri_chance_dup_fine_text (double chance);
/* A difference between chances, in points: "3.1" or, with its sign, "+3.1". */
char *cauri_chance_dup_points (double difference, gboolean with_sign);

G_END_DECLS
