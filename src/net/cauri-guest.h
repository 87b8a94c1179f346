/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* One guest's seat: its table, and the protocol's view of that. It is never given the record. */

#include "cauri-request.h"
#include "screen/cauri-guest-screen.h"

G_BEGIN_DECLS

typedef struct
{
  CauriSeat seat;
  CauriTable *table;
  CauriGuestScreen *screen; /* NULL until a page asks for it */
} CauriGuest;

/* What the host tells all guests alike. */
typedef struct
{
  guint n_steps;
  CauriSeat turn; /* in an exchange, a guest's table shows its own seat instead */
} CauriNow;

CauriGuest *cauri_guest_new (CauriSeat seat, CauriTable *table);
void cauri_guest_free (CauriGuest *self);

CauriGuestScreen *cauri_guest_get_screen (CauriGuest *self);

/* The members of the view that follow from the table. */
json_t *cauri_guest_new_view (CauriGuest *self, CauriNow now);

/* Carries out the body of api/act. Returns the status of its refusal, or CAURI_STATUS_OK. */
CauriStatus
cauri_guest_act (CauriGuest *self, CauriNow now, const CauriRequest *request, GError **error);

G_END_DECLS
