/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-line.h"

#include "cauri-step.h"
#include "text/cauri-text.h"

static CauriDigest
shorten (const char *digits)
{
  CauriDigest digest;

  g_strlcpy (digest.text, digits, sizeof digest.text);

  return digest;
}

static CauriDigest
digest_steps (const CauriRecord *record, guint n_steps)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < n_steps; i++)
    {
      g_string_assign (text, "\n");
      cauri_step_append_text (cauri_record_get_step (record, i), cauri_record_get_rules (record),
                              text);
      g_checksum_update (checksum, (const guchar *) text->str, (gssize) text->len);
    }

  return shorten (g_checksum_get_string (checksum));
}

CauriLine
cauri_line_of (const CauriRecord *record)
{
  guint n_steps = cauri_record_get_n_steps (record);

  return (CauriLine){
    .game = shorten (cauri_record_get_id (record)),
    .steps = digest_steps (record, n_steps),
    .n_steps = n_steps,
    .finished = cauri_record_get_state (record)->phase == CAURI_PHASE_OVER,
  };
}

gboolean
cauri_line_leads_to (const CauriLine *self, const CauriRecord *record)
{
  return g_str_equal (self->game.text, cauri_record_get_id (record)) &&
         self->n_steps <= cauri_record_get_n_steps (record) &&
         g_str_equal (self->steps.text, digest_steps (record, self->n_steps).text);
}

gboolean
cauri_line_equal (const CauriLine *a, const CauriLine *b)
{
  return g_str_equal (a->game.text, b->game.text) && g_str_equal (a->steps.text, b->steps.text);
}

char *
cauri_line_dup_file_name (const CauriLine *self, gint64 time)
{
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_utc (time);
  g_autofree char *stamp = g_date_time_format (date, "%Y%m%dT%H%M%SZ");

  return g_strdup_printf ("%s-%s-%s-%u-%s" CAURI_RECORD_SUFFIX, stamp, self->game.text,
                          self->steps.text, self->n_steps,
                          self->finished ? "finished" : "unfinished");
}

gboolean
cauri_line_parse_file_name (CauriLine *self, gint64 *time, const char *name)
{
  g_auto (GStrv) parts = g_strsplit (name, "-", -1);
  g_autoptr (GDateTime) date = NULL;
  g_autofree char *again = NULL;
  guint64 n_steps;

  if (g_strv_length (parts) != 5 || !cauri_text_is_hex (parts[1], CAURI_GAME_ID_DIGITS) ||
      !cauri_text_is_hex (parts[2], CAURI_GAME_ID_DIGITS) ||
      !g_ascii_string_to_unsigned (parts[3], 10, 0, G_MAXUINT, &n_steps, NULL))
    return FALSE;

  date = g_date_time_new_from_iso8601 (parts[0], NULL);
  if (date == NULL || g_date_time_to_unix (date) < 0 || g_date_time_get_year (date) >= 9999)
    return FALSE;

  *time = g_date_time_to_unix (date);
  *self = (CauriLine){ shorten (parts[1]), shorten (parts[2]), (guint) n_steps,
                       g_str_has_prefix (parts[4], "finished") };
  again = cauri_line_dup_file_name (self, *time);

  return g_str_equal (name, again);
}
