/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* An open table whose guests need no socket. */

#include "game-test-util.h"
#include "net/cauri-party.h"

typedef struct
{
  CauriHost *host;
  CauriParty *party;
  CauriApi *api;
  CauriSeating *seating;
  CauriPassword key;
  CauriPassword secrets[CAURI_MAX_SEATS]; /* by the seat that each was given for */
} Room;

/* Takes @record, and opens @seats to guests as the window would. @keys_path may be NULL. */
Room *room_new (CauriRecord *record, unsigned seats, const char *keys_path);
void room_free (Room *self);

/* @target may have a query. With a @body it is a POST. It has not been answered yet, unless it was
 * refused at once. */
CauriRequest *room_send (Room *self, const char *token, const char *target, const char *body);
CauriStatus await_status (CauriRequest *request);
json_t *await_json (CauriRequest *request);

/* These send and wait. */
CauriStatus room_try (Room *self, const char *token, const char *target, const char *body);
char *room_dup_text (Room *self, const char *token, const char *target, const char *body);
void room_join (Room *self, CauriSeat seat, const char *name);
json_t *room_get (Room *self, CauriSeat seat, const char *target);
json_t *room_view (Room *self, CauriSeat seat);
/* Throws, with a @move of -1, or plays, at the present step. */
CauriStatus room_act (Room *self, CauriSeat seat, int move);

int get_int (const json_t *object, const char *key);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Room, room_free)
