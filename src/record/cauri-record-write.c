/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-json.h"
#include "cauri-record-private.h"
#include "cauri-step.h"

#define END_OF_FILE "]\n}\n"

static void
append_key (GString *json, const char *key)
{
  g_string_append_printf (json, ",\n  \"%s\": ", key);
}

static void
append_string_member (GString *json, const char *key, const char *value)
{
  append_key (json, key);
  cauri_json_append_string (json, value);
}

/* Begins the line of an array's or object's item. */
static void
append_line (GString *json, guint index)
{
  g_string_append (json, index > 0 ? ",\n    " : "\n    ");
}

static void
append_rules (GString *json, const CauriSetup *setup, int version)
{
  const CauriOption *option;
  guint n_written = 0;

  append_key (json, "rules");
  g_string_append_c (json, '{');
  for (int i = 0; (option = cauri_option_nth (setup->preset->family, i)) != NULL; i++)
    {
      if (cauri_option_get_version (option) > version)
        continue;

      append_line (json, n_written++);
      g_string_append_printf (json, "\"%s\": \"%s\"", option->key,
                              cauri_options_get (&setup->options, option)->name);
    }
  g_string_append (json, "\n  }");
}

static void
append_seats (GString *json, const CauriRecord *self)
{
  append_key (json, "seats");
  g_string_append_c (json, '[');
  for (CauriSeat seat = 0; seat < self->setup.n_seats; seat++)
    {
      append_line (json, seat);
      g_string_append_printf (
        json, "{\"player\": \"%s\", \"name\": ", cauri_agent_get_id (self->first_players[seat]));
      cauri_json_append_string (json, self->setup.seats[seat].name);
      g_string_append_c (json, '}');
    }
  g_string_append (json, "\n  ]");
}

static void
append_start (GString *json, const CauriRecord *self)
{
  append_key (json, "turn");
  g_string_append_printf (json, "%d", self->first);

  if (self->first_pawns.text[0] != '\0')
    append_string_member (json, "pawns", self->first_pawns.text);

  if (self->has_first_hands)
    {
      append_key (json, "hands");
      cauri_json_append_hands (json, self->first_hands, self->setup.n_seats);
    }
}

static void
append_seat_changes (GString *json, const GArray *changes)
{
  append_key (json, "seat_changes");
  g_string_append_c (json, '[');
  for (guint i = 0; i < changes->len; i++)
    {
      const CauriSeatChange *change = &g_array_index (changes, CauriSeatChange, i);

      append_line (json, i);
      g_string_append_printf (json, "{\"after\": %u, \"seat\": %d, \"player\": \"%s\"}",
                              change->n_steps, change->seat, cauri_agent_get_id (change->player));
    }
  g_string_append (json, changes->len > 0 ? "\n  ]" : "]");
}

static void
append_marks (GString *json, const GPtrArray *marks)
{
  append_key (json, "assisted");
  g_string_append_c (json, '[');
  for (guint i = 0; i < marks->len; i++)
    {
      g_string_append (json, i > 0 ? ", " : "");
      cauri_json_append_string (json, marks->pdata[i]);
    }
  g_string_append_c (json, ']');
}

static void
append_page (GString *json, const CauriRecord *self, guint page)
{
  guint end = MIN ((page + 1) * CAURI_PAGE_STEPS, self->now.n_steps);

  for (guint i = page * CAURI_PAGE_STEPS; i < end; i++)
    {
      append_line (json, i);
      g_string_append_c (json, '"');
      cauri_step_append_text (cauri_record_get_step (self, i), self->rules, json);
      g_string_append_c (json, '"');
    }
}

/* A game is saved again and again as it grows, but each full page is put into words only once. */
static GBytes *
get_page_text (const CauriRecord *self, guint index)
{
  CauriPage *page = self->pages->pdata[index];

  if (g_atomic_pointer_get (&page->text) == NULL)
    {
      g_autoptr (GString) json = g_string_new (NULL);
      GBytes *text;

      append_page (json, self, index);
      text = g_bytes_new (json->str, json->len);
      if (!g_atomic_pointer_compare_and_exchange (&page->text, NULL, text))
        g_bytes_unref (text);
    }

  return g_atomic_pointer_get (&page->text);
}

static void
append_steps (GString *json, const CauriRecord *self)
{
  for (guint i = 0; i < self->pages->len; i++)
    {
      gsize size;
      const char *text = g_bytes_get_data (get_page_text (self, i), &size);

      g_string_append_len (json, text, (gssize) size);
    }
  append_page (json, self, self->pages->len);
  g_string_append (json, self->now.n_steps > 0 ? "\n  " : "");
}

/* All that comes before the first step. */
static GString *
begin_file (const CauriRecord *self)
{
  GString *json = g_string_new ("{\n  \"format\": \"" CAURI_RECORD_FORMAT "\"");
  int version = cauri_options_get_version (&self->setup.options, self->setup.preset->family);

  append_key (json, "version");
  g_string_append_printf (json, "%d", version);
  append_string_member (json, "game", self->setup.preset->id);
  append_rules (json, &self->setup, version);
  append_seats (json, self);
  append_string_member (json, "seed", self->setup.seed);
  append_string_member (json, "game_id", self->game_id);
  append_start (json, self);
  append_seat_changes (json, self->seat_changes);
  append_marks (json, self->marks);
  append_key (json, "steps");

  return g_string_append_c (json, '[');
}

gsize
cauri_record_measure_head (const CauriRecord *self)
{
  g_autoptr (GString) json = begin_file (self);

  return json->len + strlen (END_OF_FILE);
}

GBytes *
cauri_record_to_bytes (const CauriRecord *self)
{
  GString *json = begin_file (self);

  append_steps (json, self);
  g_string_append (json, END_OF_FILE);

  return g_string_free_to_bytes (json);
}

GBytes *
cauri_record_dup_contents (const CauriRecord *self, GError **error)
{
  g_autoptr (GBytes) bytes = cauri_record_to_bytes (self);

  if (!cauri_record_check_length (self->now.n_steps, error) ||
      !cauri_record_check_head_size (cauri_record_measure_head (self), error) ||
      !cauri_record_check_size (g_bytes_get_size (bytes), error))
    return NULL;

  return g_steal_pointer (&bytes);
}
