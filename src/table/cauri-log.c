/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-log.h"

#include "words/cauri-words.h"

struct _CauriLogEntry
{
  GObject parent_instance;

  char *text;
  CauriSeat seat;
  gboolean notable;
  GArray *tokens;
  GArray *events;
};

G_DEFINE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, G_TYPE_OBJECT)

static void
cauri_log_entry_finalize (GObject *object)
{
  CauriLogEntry *self = CAURI_LOG_ENTRY (object);

  g_free (self->text);
  g_array_unref (self->tokens);
  g_array_unref (self->events);

  G_OBJECT_CLASS (cauri_log_entry_parent_class)->finalize (object);
}

static void
cauri_log_entry_class_init (CauriLogEntryClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_log_entry_finalize;
}

static void
cauri_log_entry_init (CauriLogEntry *self)
{
}

static void
add_token (CauriLogEntry *self, CauriTokenKind kind, int value)
{
  g_array_append_vals (self->tokens, &(CauriToken){ kind, value }, 1);
}

static void
add_tokens (CauriLogEntry *self, const CauriThrowSet *set, const CauriEvent *event)
{
  if (event->type == CAURI_EVENT_THROWN && set->kind == CAURI_THROW_COWRIES)
    add_token (self, CAURI_TOKEN_COWRIES, cauri_throw_get_worth (set, &event->thrown).count);
  else
    for (int i = 0; i < event->thrown.n_values; i++)
      add_token (self, CAURI_TOKEN_DIE, event->thrown.values[i]);

  for (int i = 0; i < event->cards.n_cards; i++)
    add_token (self, CAURI_TOKEN_CARD, event->cards.cards[i]);
}

/* NULL for an event that needs no line. */
static CauriLogEntry *
cauri_log_entry_new (CauriTable *table, const CauriEvent *event)
{
  const unsigned notable = 1U << CAURI_EVENT_CAPTURED | 1U << CAURI_EVENT_SENT_BACK |
                           1U << CAURI_EVENT_FINISHED | 1U << CAURI_EVENT_PLACED |
                           1U << CAURI_EVENT_OVER;
  char *text =
    cauri_words_dup_event (cauri_table_get_setup (table), cauri_table_get_rules (table), event);
  CauriLogEntry *self;

  if (text == NULL)
    return NULL;

  self = g_object_new (CAURI_TYPE_LOG_ENTRY, NULL);
  self->text = text;
  self->seat = cauri_words_get_subject (event);
  self->notable = (notable & 1U << event->type) != 0;
  self->tokens = g_array_new (FALSE, FALSE, sizeof (CauriToken));
  self->events = g_array_append_vals (g_array_new (FALSE, FALSE, sizeof (CauriEvent)), event, 1);
  add_tokens (self, &cauri_table_get_rules (table)->throw_set, event);

  return self;
}

const char *
cauri_log_entry_get_text (CauriLogEntry *self)
{
  return self->text;
}

CauriSeat
cauri_log_entry_get_seat (CauriLogEntry *self)
{
  return self->seat;
}

gboolean
cauri_log_entry_is_notable (CauriLogEntry *self)
{
  return self->notable;
}

const char *
cauri_log_entry_get_spoken (CauriLogEntry *self)
{
  return self->text;
}

GArray *
cauri_log_entry_get_tokens (CauriLogEntry *self)
{
  return self->tokens;
}

GArray *
cauri_log_entry_get_events (CauriLogEntry *self)
{
  return self->events;
}

static void
append_event (GListStore *log, const CauriEvent *event, CauriTable *table)
{
  g_autoptr (CauriLogEntry) entry = cauri_log_entry_new (table, event);

  if (entry == NULL)
    return;

  if (g_list_model_get_n_items (G_LIST_MODEL (log)) == CAURI_LOG_LENGTH)
    g_list_store_remove (log, 0);
  g_list_store_append (log, entry);
}

static void
rebuild (GListStore *log, CauriTable *table)
{
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);
  GArray *events = cauri_table_get_recent (table);

  for (guint i = events->len; i > 0 && entries->len < CAURI_LOG_LENGTH; i--)
    {
      CauriLogEntry *entry =
        cauri_log_entry_new (table, &g_array_index (events, CauriEvent, i - 1));

      if (entry != NULL)
        g_ptr_array_insert (entries, 0, entry);
    }

  g_list_store_splice (log, 0, g_list_model_get_n_items (G_LIST_MODEL (log)), entries->pdata,
                       entries->len);
}

GListModel *
cauri_log_new (CauriTable *table)
{
  GListStore *log;

  g_return_val_if_fail (CAURI_IS_TABLE (table), NULL);

  log = g_list_store_new (CAURI_TYPE_LOG_ENTRY);
  g_signal_connect_object (table, "shown", G_CALLBACK (append_event), log, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (rebuild), log, G_CONNECT_SWAPPED);
  rebuild (log, table);

  return G_LIST_MODEL (log);
}
