/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What lets guests in, and the file that keeps it over a restart. docs/together.md has its format.
 */

#include "record/cauri-record.h"

G_BEGIN_DECLS

#define CAURI_KEYS_VERSION 1
#define CAURI_PASSWORD_DIGITS 32

/* 128 bits from the operating system, as hex digits; or empty for none. */
typedef struct
{
  char text[CAURI_PASSWORD_DIGITS + 1];
} CauriPassword;

CauriPassword cauri_password_draw (void);
/* In constant time. An empty one matches nothing. */
gboolean cauri_password_matches (const CauriPassword *self, const char *shown);

typedef struct
{
  CauriPassword secret;
  /* A card that was picked ahead of its turn is in no record yet. */
  CauriName gift;
  int gift_deal; /* from 1, or 0 for none */
} CauriSeatKeys;

typedef struct
{
  char game_id[CAURI_GAME_ID_DIGITS + 1];
  CauriPassword key;
  guint16 port;
  gint64 last_revision; /* no view has had a higher one */
  CauriSeatKeys seats[CAURI_MAX_SEATS];
} CauriKeys;

/* FALSE without an error if there is no such file. */
gboolean cauri_keys_load (CauriKeys *self, const char *path, GError **error);
/* Replaces the file whole or not at all, with mode 0600. Safe on any thread. */
gboolean cauri_keys_save (const CauriKeys *self, const char *path, GError **error);

G_END_DECLS
