/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What guests are sent. docs/together.md describes the members. */

#include "cauri-seating.h"

G_BEGIN_DECLS

json_t *cauri_json_new_seats (CauriSeating *seating);
/* The same with what the page shows of each seat. */
json_t *cauri_json_new_lobby (CauriSeating *seating, CauriStyle style);
json_t *cauri_json_new_view (CauriSeating *seating, CauriGuest *guest);

G_END_DECLS
