/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-log.h"

#include "words/cauri-words-turn.h"

struct _CauriLogEntry
{
  GObject parent_instance;

  char *text;
  char *spoken;
  GArray *tokens;
  GArray *events;
};

G_DEFINE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, G_TYPE_OBJECT)

static void
cauri_log_entry_finalize (GObject *object)
{
  CauriLogEntry *self = CAURI_LOG_ENTRY (object);

  g_free (self->text);
  g_free (self->spoken);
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

/* Copies @events. NULL while they need no words. */
static CauriLogEntry *
cauri_log_entry_new (CauriTable *table, GArray *events)
{
  const CauriWording *wording = cauri_table_get_wording (table);
  CauriWording spelt = cauri_wording_spell_out (*wording);
  char *text = cauri_turn_dup_text (wording, events, 0);
  CauriLogEntry *self;

  if (text == NULL)
    return NULL;

  self = g_object_new (CAURI_TYPE_LOG_ENTRY, NULL);
  self->text = text;
  self->spoken = cauri_turn_dup_text (&spelt, events, 0);
  self->events = g_array_copy (events);
  self->tokens = g_array_new (FALSE, FALSE, sizeof (CauriToken));
  for (guint i = 0; i < events->len; i++)
    add_tokens (self, &wording->rules->throw_set, &g_array_index (events, CauriEvent, i));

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
  return cauri_turn_get_subject (self->events);
}

gboolean
cauri_log_entry_is_notable (CauriLogEntry *self)
{
  const unsigned notable = 1U << CAURI_EVENT_CAPTURED | 1U << CAURI_EVENT_SENT_BACK |
                           1U << CAURI_EVENT_FINISHED | 1U << CAURI_EVENT_PLACED |
                           1U << CAURI_EVENT_OVER;

  for (guint i = 0; i < self->events->len; i++)
    {
      const CauriEvent *event = &g_array_index (self->events, CauriEvent, i);

      if ((notable & 1U << event->type) ||
          (event->type == CAURI_EVENT_MOVED && event->to == CAURI_CELL_HOME))
        return TRUE;
    }

  return FALSE;
}

const char *
cauri_log_entry_get_spoken (CauriLogEntry *self)
{
  return self->spoken;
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

#define CAURI_TYPE_LOG (cauri_log_get_type ())
G_DECLARE_FINAL_TYPE (CauriLog, cauri_log, CAURI, LOG, GObject)

struct _CauriLog
{
  GObject parent_instance;

  GPtrArray *entries;
  GArray *turn;       /* the events of the present turn */
  gboolean has_entry; /* the last is of that turn */
};

static GType
cauri_log_get_item_type (GListModel *model)
{
  return CAURI_TYPE_LOG_ENTRY;
}

static guint
cauri_log_get_n_items (GListModel *model)
{
  return CAURI_LOG (model)->entries->len;
}

static gpointer
cauri_log_get_item (GListModel *model, guint position)
{
  GPtrArray *entries = CAURI_LOG (model)->entries;

  return position < entries->len ? g_object_ref (entries->pdata[position]) : NULL;
}

static void
cauri_log_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = cauri_log_get_item_type;
  iface->get_n_items = cauri_log_get_n_items;
  iface->get_item = cauri_log_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CauriLog,
                               cauri_log,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, cauri_log_list_model_init))

static void
shown_cb (CauriLog *self, const CauriEvent *event, CauriTable *table)
{
  CauriLogEntry *entry;
  guint n_replaced;

  if (!cauri_turn_goes_on (self->turn, event))
    {
      g_array_set_size (self->turn, 0);
      self->has_entry = FALSE;
    }

  g_array_append_vals (self->turn, event, 1);
  entry = event->type != CAURI_EVENT_TURN ? cauri_log_entry_new (table, self->turn) : NULL;
  if (entry == NULL)
    return;

  if (!self->has_entry && self->entries->len == CAURI_LOG_LENGTH)
    {
      g_ptr_array_remove_index (self->entries, 0);
      g_list_model_items_changed (G_LIST_MODEL (self), 0, 1, 0);
    }

  n_replaced = self->has_entry;
  self->has_entry = TRUE;
  g_ptr_array_set_size (self->entries, (int) (self->entries->len - n_replaced));
  g_ptr_array_add (self->entries, entry);
  g_list_model_items_changed (G_LIST_MODEL (self), self->entries->len - 1, n_replaced, 1);
}

/* Each turn of @events as an array of its own. */
static GPtrArray *
dup_turns (GArray *events)
{
  GPtrArray *turns = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);
  GArray *turn = NULL;

  for (guint i = 0; i < events->len; i++)
    {
      const CauriEvent *event = &g_array_index (events, CauriEvent, i);

      if (turn == NULL || !cauri_turn_goes_on (turn, event))
        g_ptr_array_add (turns, turn = g_array_new (FALSE, FALSE, sizeof (CauriEvent)));

      g_array_append_vals (turn, event, 1);
    }

  return turns;
}

static void
reset_cb (CauriLog *self, CauriTable *table)
{
  g_autoptr (GPtrArray) turns = dup_turns (cauri_table_get_recent (table));
  guint n_removed = self->entries->len;

  g_ptr_array_set_size (self->entries, 0);
  g_array_set_size (self->turn, 0);
  self->has_entry = FALSE;

  for (guint i = turns->len; i-- > 0 && self->entries->len < CAURI_LOG_LENGTH;)
    {
      GArray *turn = turns->pdata[i];
      CauriLogEntry *entry = cauri_log_entry_new (table, turn);

      if (entry != NULL)
        g_ptr_array_insert (self->entries, 0, entry);

      if (i + 1 == turns->len)
        {
          g_array_append_vals (self->turn, turn->data, turn->len);
          self->has_entry = entry != NULL;
        }
    }

  g_list_model_items_changed (G_LIST_MODEL (self), 0, n_removed, self->entries->len);
}

static void
cauri_log_finalize (GObject *object)
{
  CauriLog *self = CAURI_LOG (object);

  g_ptr_array_unref (self->entries);
  g_array_unref (self->turn);

  G_OBJECT_CLASS (cauri_log_parent_class)->finalize (object);
}

static void
cauri_log_class_init (CauriLogClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = cauri_log_finalize;
}

static void
cauri_log_init (CauriLog *self)
{
  self->entries = g_ptr_array_new_with_free_func (g_object_unref);
  self->turn = g_array_new (FALSE, FALSE, sizeof (CauriEvent));
}

GListModel *
cauri_log_new (CauriTable *table)
{
  CauriLog *self;

  g_return_val_if_fail (CAURI_IS_TABLE (table), NULL);

  self = g_object_new (CAURI_TYPE_LOG, NULL);
  g_signal_connect_object (table, "shown", G_CALLBACK (shown_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self, table);

  return G_LIST_MODEL (self);
}
