/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-lesson-offer.h"

#define KEY "lessons-offered"
/* Whoever has played on for so long does not want it. */
#define MOST_TURNS 16

struct _CauriLessonOffer
{
  GtkBox parent_instance;

  GSettings *settings;
  int n_turns;
};

G_DEFINE_FINAL_TYPE (CauriLessonOffer, cauri_lesson_offer, GTK_TYPE_BOX)

static void
dismiss_cb (GtkWidget *self)
{
  gtk_widget_set_visible (self, FALSE);
}

static void
learn_cb (GtkWidget *self)
{
  gtk_widget_activate_action (self, "win.learn", NULL);
  dismiss_cb (self);
}

static void
reset_cb (CauriLessonOffer *self, CauriTable *table)
{
  const char *game = cauri_table_get_rules (table)->preset->id;
  g_auto (GStrv) offered = g_settings_get_strv (self->settings, KEY);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) all = NULL;
  gboolean offers = cauri_table_get_seats (table) != 0 &&
                    cauri_table_get_recent (table)->len == 0 &&
                    !g_strv_contains ((const char *const *) offered, game);

  self->n_turns = 0;
  gtk_widget_set_visible (GTK_WIDGET (self), offers);
  if (!offers)
    return;

  g_strv_builder_addv (builder, (const char **) offered);
  g_strv_builder_add (builder, game);
  all = g_strv_builder_end (builder);
  g_settings_set_strv (self->settings, KEY, (const char *const *) all);
}

static void
event_cb (CauriLessonOffer *self, const CauriEvent *event)
{
  self->n_turns += event->type == CAURI_EVENT_TURN;
  if (self->n_turns > MOST_TURNS || event->type == CAURI_EVENT_OVER)
    dismiss_cb (GTK_WIDGET (self));
}

static void
cauri_lesson_offer_dispose (GObject *object)
{
  g_clear_object (&CAURI_LESSON_OFFER (object)->settings);

  G_OBJECT_CLASS (cauri_lesson_offer_parent_class)->dispose (object);
}

static void
cauri_lesson_offer_class_init (CauriLessonOfferClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_lesson_offer_dispose;

  gtk_widget_class_set_css_name (widget_class, "lesson-offer");
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/panel/cauri-lesson-offer.ui");
  gtk_widget_class_bind_template_callback (widget_class, learn_cb);
  gtk_widget_class_bind_template_callback (widget_class, dismiss_cb);
}

static void
cauri_lesson_offer_init (CauriLessonOffer *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
cauri_lesson_offer_new (CauriTable *table, GSettings *settings)
{
  CauriLessonOffer *self = g_object_new (CAURI_TYPE_LESSON_OFFER, NULL);

  self->settings = g_object_ref (settings);
  g_signal_connect_object (table, "reset", G_CALLBACK (reset_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "event", G_CALLBACK (event_cb), self, G_CONNECT_SWAPPED);
  reset_cb (self, table);

  return GTK_WIDGET (self);
}
