/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The interface of docs/together.md: who may ask what, how often, and what they get. The signals:
 *
 *   claimed  (int seat) somebody wants a seat that has been held, and waits for an answer; or that
 *            claim is over
 *   reached  a request has come from somebody who knows the key or a secret */

#include "cauri-seating.h"

G_BEGIN_DECLS

#define CAURI_TYPE_API (cauri_api_get_type ())
G_DECLARE_FINAL_TYPE (CauriApi, cauri_api, CAURI, API, GObject)

/* With @asks_host, a claim on a seat that has been held needs cauri_api_answer_claim(). The caller
 * must close it. */
CauriApi *cauri_api_new (CauriSeating *seating, gboolean asks_host);
/* Refuses all requests that wait. */
void cauri_api_close (CauriApi *self);

/* Answers at once, or from the main loop. */
void cauri_api_handle (CauriApi *self, CauriRequest *request);

/* The name given by whoever waits for @seat, which may be empty; or NULL if nobody does. */
const char *cauri_api_get_claim (CauriApi *self, CauriSeat seat);
void cauri_api_answer_claim (CauriApi *self, CauriSeat seat, gboolean allow);

G_END_DECLS
