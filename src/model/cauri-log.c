/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-log.h"

#include "cauri-game-private.h"
#include "cauri-words.h"

struct _CauriLogEntry
{
  GObject parent_instance;

  char *text;
  CauriSeat seat;
  gboolean notable;
};

G_DEFINE_FINAL_TYPE (CauriLogEntry, cauri_log_entry, G_TYPE_OBJECT)

static void
cauri_log_entry_finalize (GObject *object)
{
  g_free (CAURI_LOG_ENTRY (object)->text);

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

/* NULL for an event that needs no line. */
static CauriLogEntry *
cauri_log_entry_new (CauriGame *game, const CauriEvent *event)
{
  const unsigned notable = 1U << CAURI_EVENT_CAPTURED | 1U << CAURI_EVENT_SENT_BACK |
                           1U << CAURI_EVENT_FINISHED | 1U << CAURI_EVENT_PLACED |
                           1U << CAURI_EVENT_OVER;
  char *text =
    cauri_words_dup_event (cauri_game_get_setup (game), cauri_game_get_rules (game), event);
  CauriLogEntry *self;

  if (text == NULL)
    return NULL;

  self = g_object_new (CAURI_TYPE_LOG_ENTRY, NULL);
  self->text = text;
  self->seat = cauri_words_get_subject (event);
  self->notable = (notable & 1U << event->type) != 0;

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

struct _CauriLog
{
  GObject parent_instance;

  GListStore *entries;
};

static GType
cauri_log_get_item_type (GListModel *model)
{
  return CAURI_TYPE_LOG_ENTRY;
}

static guint
cauri_log_get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (CAURI_LOG (model)->entries));
}

static gpointer
cauri_log_get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (CAURI_LOG (model)->entries), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = cauri_log_get_item_type;
  iface->get_n_items = cauri_log_get_n_items;
  iface->get_item = cauri_log_get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (CauriLog,
                               cauri_log,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
append_event (CauriLog *self, const CauriEvent *event, CauriGame *game)
{
  g_autoptr (CauriLogEntry) entry = cauri_log_entry_new (game, event);

  if (entry == NULL)
    return;

  if (cauri_log_get_n_items (G_LIST_MODEL (self)) == CAURI_LOG_LENGTH)
    g_list_store_remove (self->entries, 0);

  g_list_store_append (self->entries, entry);
}

static void
rebuild (CauriLog *self, CauriGame *game)
{
  /* Every step has a line at least. */
  g_autoptr (GArray) events = cauri_game_dup_told_events (game, CAURI_LOG_LENGTH + 1);
  g_autoptr (GPtrArray) entries = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = events->len; i > 0 && entries->len < CAURI_LOG_LENGTH; i--)
    {
      CauriLogEntry *entry = cauri_log_entry_new (game, &g_array_index (events, CauriEvent, i - 1));

      if (entry != NULL)
        g_ptr_array_insert (entries, 0, entry);
    }

  g_list_store_splice (self->entries, 0, cauri_log_get_n_items (G_LIST_MODEL (self)),
                       entries->pdata, entries->len);
}

static void
cauri_log_finalize (GObject *object)
{
  g_object_unref (CAURI_LOG (object)->entries);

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
  self->entries = g_list_store_new (CAURI_TYPE_LOG_ENTRY);
  g_signal_connect_object (self->entries, "items-changed", G_CALLBACK (g_list_model_items_changed),
                           self, G_CONNECT_SWAPPED);
}

CauriLog *
cauri_log_new (CauriGame *game)
{
  CauriLog *self = g_object_new (CAURI_TYPE_LOG, NULL);

  g_signal_connect_object (game, "event", G_CALLBACK (append_event), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (game, "reset", G_CALLBACK (rebuild), self, G_CONNECT_SWAPPED);
  rebuild (self, game);

  return self;
}
