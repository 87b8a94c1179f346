/* SPDX-License-Identifier: GPL-3.0-or-later */

/* An input is a byte that picks the game, and then lines of "WHO TARGET BODY". WHO is a seat's
 * digit, k for the key, or a token itself. A refusal must change nothing. */

#include "net-test-util.h"

int LLVMFuzzerTestOneInput (const guint8 *data, size_t size);

static void
send_line (Room *room, const char *line, GPtrArray *requests)
{
  g_auto (GStrv) words = g_strsplit (line, " ", 3);
  gint64 revision = cauri_seating_get_revision (room->seating);
  const char *token = words[0];
  CauriRequest *request;

  if (g_strv_length (words) < 2)
    return;

  if (token[0] == 'k')
    token = room->key.text;
  else if (token[0] >= '0' && token[0] <= '3')
    token = room->secrets[token[0] - '0'].text;

  request = room_send (room, token, words[1], words[2]);
  g_ptr_array_add (requests, request);
  drain ();
  if (request->status > CAURI_STATUS_OK)
    g_assert_cmpint (cauri_seating_get_revision (room->seating), ==, revision);

  g_assert_null (cauri_state_check (cauri_host_get_state (room->host)));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, size_t size)
{
  g_autofree char *text = g_strndup ((const char *) data, MIN (size, CAURI_MAX_BODY_BYTES));
  g_autoptr (GPtrArray) requests =
    g_ptr_array_new_with_free_func ((GDestroyNotify) cauri_request_free);
  g_auto (GStrv) lines = NULL;
  g_autoptr (Room) room = NULL;

  if (size == 0 || text[0] == '\0')
    return 0;

  room = room_new (
    record_at (data[0] % 2 ? "dog" : "parchis-two-dice", "human,human,human,human", NULL, NULL),
    G_MAXUINT, NULL);
  for (CauriSeat seat = 0; seat < 3; seat++)
    room_join (room, seat, "");

  lines = g_strsplit (text + 1, "\n", -1);
  for (char **line = lines; *line != NULL; line++)
    send_line (room, *line, requests);

  return 0;
}
