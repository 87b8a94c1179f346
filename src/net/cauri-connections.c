/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-connections.h"

#include <sys/socket.h>

static void
leave (CauriConnection *self, GQueue *all)
{
  if (self->link.data != NULL)
    g_queue_unlink (all, &self->link);

  self->link.data = NULL;
}

/* Those of @seat and, unless it is NULL, of @address. */
static void
hold_to_limit (GQueue *all, int seat, const char *address, int limit)
{
  CauriConnection *oldest = NULL;
  int count = 0;

  for (GList *link = all->tail; link != NULL; link = link->prev)
    {
      CauriConnection *other = link->data;

      if (other->seat == seat && (address == NULL || g_str_equal (other->address, address)))
        {
          oldest = other;
          count++;
        }
    }

  if (oldest == NULL || count <= limit)
    return;

  /* The server then finds it closed, and frees it. */
  shutdown (oldest->socket, SHUT_RDWR);
  leave (oldest, all);
}

static void
join (CauriConnection *self, GQueue *all, int seat)
{
  self->seat = seat;
  self->link.data = self;
  g_queue_push_tail_link (all, &self->link);

  if (seat < 0)
    hold_to_limit (all, seat, self->address, CAURI_MAX_PER_ADDRESS);

  hold_to_limit (all, seat, NULL, seat < 0 ? CAURI_MAX_STRANGERS : CAURI_MAX_PER_SEAT);
}

CauriConnection *
cauri_connection_new (GQueue *all, int socket, const char *address)
{
  CauriConnection *self = g_new0 (CauriConnection, 1);

  self->socket = socket;
  self->address = g_strdup (address);
  join (self, all, -1);

  return self;
}

void
cauri_connection_free (CauriConnection *self, GQueue *all)
{
  leave (self, all);
  g_free (self->address);
  g_free (self);
}

void
cauri_connection_note_request (CauriConnection *self, GQueue *all, int seat)
{
  if (self->link.data == NULL)
    return;

  leave (self, all);
  join (self, all, seat);
}
