/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "config.h"

#include "cauri-check-group.h"

#include <glib/gi18n.h>

#include "record/cauri-proof.h"
#include "ui/widgets/cauri-code-row.h"
#include "ui/widgets/cauri-widgets.h"
#include "words/cauri-words.h"

/* Counting the draws takes a pass over the game, and computer players may be quick. */
#define GATHER_MS 400

struct _CauriCheckGroup
{
  AdwPreferencesGroup parent_instance;

  AdwPreferencesRow *waiting;
  AdwActionRow *picker;
  GtkSpinButton *number;
  CauriCodeRow *command;
  AdwActionRow *stock;
  AdwActionRow *working;

  CauriHost *host;
  gboolean is_open;
  guint n_draws; /* that can be checked */
  guint gather_id;
};

G_DEFINE_FINAL_TYPE (CauriCheckGroup, cauri_check_group, ADW_TYPE_PREFERENCES_GROUP)

static char *
dup_outcome (const CauriRules *rules, const CauriDraw *draw)
{
  g_autofree char *card = rules->uses_cards ? cauri_words_dup_card (draw->card) : NULL;

  if (card != NULL)
    /* Translators: %s is a card, such as “Queen” or “7”. */
    return g_strdup_printf (_ ("the card is “%s”"), card);

  if (rules->throw_set.kind == CAURI_THROW_COWRIES)
    return g_strdup (draw->remainder == 1 ? C_ ("cowrie", "mouth up")
                                          : C_ ("cowrie", "mouth down"));

  /* Translators: %u is the face of a die. */
  return g_strdup_printf (_ ("the die shows %u"), draw->remainder + 1);
}

static char *
dup_working (const CauriRules *rules, const CauriProof *proof)
{
  GString *text = g_string_new (NULL);

  for (int i = 0; i < proof->n_draws; i++)
    {
      const CauriDraw *draw = &proof->draws[i];
      g_autofree char *hex = g_strdup_printf ("%016" G_GINT64_MODIFIER "x", draw->number);
      g_autofree char *decimal = g_strdup_printf ("%" G_GUINT64_FORMAT, draw->number);
      g_autofree char *outcome = dup_outcome (rules, draw);

      g_string_append (text, i > 0 ? "\n\n" : "");
      g_string_append_printf (text, "%s = %s\n", hex, decimal);
      /* Translators: a divisor, the remainder, and what that means, as in “the die shows 3”. */
      g_string_append_printf (text, _ ("Divided by %u, it leaves %u: %s"), draw->n, draw->remainder,
                              outcome);
    }

  return g_string_free (text, FALSE);
}

static char *
dup_stock (const CauriProof *proof)
{
  GString *text = g_string_new (NULL);

  for (int card = 0; card < CAURI_N_CARDS; card++)
    if (proof->stock[card] > 0)
      {
        g_autofree char *name = cauri_words_dup_card (card);

        g_string_append_printf (text, "%s%s\u00a0×\u00a0%d", text->len > 0 ? ", " : "", name,
                                proof->stock[card]);
      }

  return g_string_free (text, FALSE);
}

/* "Yellow: 6, 2" */
static char *
dup_subject (const CauriRecord *record, const CauriProof *proof)
{
  const CauriThrow *thrown = &proof->step.thrown;
  g_autofree char *name = cauri_words_dup_seat (cauri_record_get_setup (record),
                                                cauri_record_get_rules (record), proof->step.seat);
  g_autoptr (GString) text = g_string_new (NULL);

  if (proof->step.kind == CAURI_STEP_DEAL)
    /* Translators: this follows a player's name and a colon. */
    g_string_append (text, _ ("the first hand drawn"));
  else if (cauri_record_get_rules (record)->throw_set.kind == CAURI_THROW_COWRIES)
    g_string_append_printf (text, ngettext ("%d mouth up", "%d mouths up", thrown->values[0]),
                            thrown->values[0]);
  else
    for (int i = 0; i < thrown->n_values; i++)
      g_string_append_printf (text, "%s%d", i > 0 ? ", " : "", thrown->values[i]);

  return cauri_words_dup_said_of (name, text->str);
}

static void
show_proof (CauriCheckGroup *self)
{
  const CauriRecord *record = cauri_host_get_record (self->host);
  guint number = gtk_spin_button_get_value_as_int (self->number);
  g_autofree char *subject = NULL;
  g_autofree char *command = NULL;
  g_autofree char *stock = NULL;
  g_autofree char *working = NULL;
  CauriProof proof;

  if (number > self->n_draws)
    return;

  cauri_proof_init (&proof, record, number - 1);
  subject = dup_subject (record, &proof);
  command = cauri_proof_dup_command (&proof, cauri_record_get_seed (record));
  stock = dup_stock (&proof);
  working = dup_working (cauri_record_get_rules (record), &proof);

  cauri_row_set_subtitle (self->picker, subject);
  cauri_code_row_set_text (self->command, command);
  cauri_row_set_subtitle (self->stock, stock);
  cauri_row_set_subtitle (self->working, working);
}

static const char *
get_method (const CauriRules *rules)
{
  if (rules->uses_cards)
    return _ (
      "Shuffling is drawing at random. For each card, the seed and a counter are hashed with SHA-256, and the result is divided by the number of cards in the stock. The remainder says how many cards to skip; the next one is dealt, and leaves the stock.");

  if (rules->throw_set.kind == CAURI_THROW_COWRIES)
    return _ (
      "For each cowrie, the seed and a counter are hashed with SHA-256, and the result is divided by 2. A remainder of 1 is mouth up.");

  return _ (
    "For each die, the seed and a counter are hashed with SHA-256, and the result is divided by 6. The die shows the remainder plus 1.");
}

static void
show_words (CauriCheckGroup *self, const CauriRecord *record)
{
  const CauriRules *rules = cauri_record_get_rules (record);
  AdwPreferencesGroup *group = ADW_PREFERENCES_GROUP (self);

  adw_preferences_group_set_title (group,
                                   rules->uses_cards ? _ ("Check a Deal") : _ ("Check a Throw"));
  adw_preferences_group_set_description (group, get_method (rules));
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->picker),
                                 rules->uses_cards ? _ ("Deal Number") : _ ("Throw Number"));
  adw_preferences_row_set_title (self->waiting,
                                 cauri_proof_is_open (record)
                                   ? _ ("Nothing has been drawn from the seed yet.")
                                   : _ ("Once the seed is shown, you can check every draw here."));
}

static void
refresh (CauriCheckGroup *self)
{
  const CauriRecord *record = cauri_host_get_record (self->host);
  guint count = cauri_proof_is_open (record) ? cauri_proof_count (record) : 0;

  g_clear_handle_id (&self->gather_id, g_source_remove);
  self->is_open = cauri_proof_is_open (record);
  self->n_draws = count;
  show_words (self, record);
  gtk_widget_set_visible (GTK_WIDGET (self->waiting), count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->command), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->working), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->stock),
                          count > 0 && cauri_record_get_rules (record)->uses_cards);
  gtk_spin_button_set_range (self->number, 1, MAX (count, 1));
  show_proof (self);
}

static void
gathered_cb (gpointer data)
{
  CauriCheckGroup *self = data;

  self->gather_id = 0;
  refresh (self);
}

static void
game_changed_cb (CauriCheckGroup *self)
{
  if (self->is_open != cauri_proof_is_open (cauri_host_get_record (self->host)))
    refresh (self);
  else if (self->is_open && self->gather_id == 0)
    self->gather_id = g_timeout_add_once (GATHER_MS, gathered_cb, self);
}

static void
cauri_check_group_dispose (GObject *object)
{
  g_clear_handle_id (&CAURI_CHECK_GROUP (object)->gather_id, g_source_remove);
  g_clear_object (&CAURI_CHECK_GROUP (object)->host);

  G_OBJECT_CLASS (cauri_check_group_parent_class)->dispose (object);
}

static void
cauri_check_group_class_init (CauriCheckGroupClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = cauri_check_group_dispose;

  g_type_ensure (CAURI_TYPE_CODE_ROW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/cauri/ui/dialogs/dice-page/cauri-check-group.ui");
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, waiting);
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, picker);
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, number);
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, command);
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, stock);
  gtk_widget_class_bind_template_child (widget_class, CauriCheckGroup, working);
  gtk_widget_class_bind_template_callback (widget_class, show_proof);
}

static void
cauri_check_group_init (CauriCheckGroup *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
cauri_check_group_follow (CauriCheckGroup *self, CauriHost *host)
{
  self->host = g_object_ref (host);
  g_signal_connect_object (host, "changed", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "marked", G_CALLBACK (game_changed_cb), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (host, "reset", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  refresh (self);
}
