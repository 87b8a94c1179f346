/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* Shares the server's connections out, so that nobody can use them all up. A connection is a
 * stranger's, counted by its address, until it shows a seat's secret. Past a limit it is the oldest
 * that goes, since a newcomer may be a guest who has had no chance to show a secret yet. */

#include <glib.h>

#include "engine/cauri-types.h"

G_BEGIN_DECLS

#define CAURI_MAX_PER_ADDRESS 256
#define CAURI_MAX_STRANGERS 384
#define CAURI_MAX_PER_SEAT 32
/* With room for those that have been cut off, and are yet to be closed. */
#define CAURI_MAX_CONNECTIONS (CAURI_MAX_STRANGERS + CAURI_MAX_SEATS * CAURI_MAX_PER_SEAT + 64)

typedef struct
{
  int socket;
  char *address;
  int seat;   /* or -1 */
  GList link; /* in the queue, unless it has been cut off */
} CauriConnection;

/* @all is a queue of CauriConnection, the one that has been idle longest first. */
CauriConnection *cauri_connection_new (GQueue *all, int socket, const char *address);
void cauri_connection_free (CauriConnection *self, GQueue *all);
/* A whole request has come by it, with the secret of @seat or, with -1, without any. */
void cauri_connection_note_request (CauriConnection *self, GQueue *all, int seat);

G_END_DECLS
