/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-probe.h"
#include "ui/cauri-compat.h"
#include "ui/dialogs/rule-book/cauri-rule-book.h"
#include "ui/draw/cauri-picture.h"
#include "words/rule-book/cauri-chapter.h"

#define N_MIXES 150

static GPtrArray *
dup_paragraphs (const CauriPreset *preset, const CauriOptions *options, int n_seats)
{
  GPtrArray *all = NULL;
  CauriRules rules;

  cauri_rules_init (&rules, preset, options, n_seats);
  all = cauri_chapter_dup_section (&rules, 0);
  for (CauriSection section = 1; section < CAURI_N_SECTIONS; section++)
    g_ptr_array_extend_and_steal (all, cauri_chapter_dup_section (&rules, section));

  return all;
}

/* Without the marks, which must not be all that changes. */
static char *
dup_words (GPtrArray *paragraphs, gboolean *marked)
{
  GString *words = g_string_new (NULL);

  *marked = FALSE;
  for (guint i = 0; i < paragraphs->len; i++)
    {
      const CauriParagraph *paragraph = paragraphs->pdata[i];

      g_string_append_printf (words, "%s\n", paragraph->text);
      *marked |= paragraph->changed;
    }

  return g_string_free (words, FALSE);
}

/* The book tells the rules of the first record format. */
static gboolean
is_told (const CauriOption *option, const CauriChoice *choice)
{
  return option->since == 0 && choice->since == 0;
}

static void
check_option (const CauriPreset *preset, const CauriOption *option)
{
  g_autoptr (GHashTable) pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  /* Both of its other values add the same sentence: that they have no effect. */
  gboolean moot = preset->options.dice == 2 && g_str_equal (option->key, "six");

  for (int i = 0; i < cauri_option_count_choices (option); i++)
    {
      const CauriChoice *choice = &option->choices[i];
      g_autoptr (GPtrArray) paragraphs = NULL;
      CauriOptions options = preset->options;
      gboolean marked;

      if (!is_told (option, choice))
        continue;

      /* Six players, where there can be, so that pairs and threes differ. */
      cauri_options_set (&options, option, choice);
      paragraphs = dup_paragraphs (preset, &options, MIN (preset->max_seats, 6));
      if (!g_hash_table_add (pages, dup_words (paragraphs, &marked)) && !moot)
        g_test_fail_printf ("%s: %s=%s changes nothing", preset->id, option->key, choice->name);
      if (marked != (choice != cauri_options_get (&preset->options, option)))
        g_test_fail_printf ("%s: %s=%s is wrongly marked", preset->id, option->key, choice->name);
    }
}

static void
test_every_value_changes_the_page (void)
{
  const CauriPreset *preset;
  const CauriOption *option;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    for (int j = 0; (option = cauri_option_nth (preset->family, j)) != NULL; j++)
      check_option (preset, option);
}

static CauriOptions
mix_options (const CauriPreset *preset, GRand *rand)
{
  CauriOptions options = preset->options;
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    {
      const CauriChoice *choice =
        &option->choices[g_rand_int_range (rand, 0, cauri_option_count_choices (option))];

      if (is_told (option, choice))
        cauri_options_set (&options, option, choice);
    }

  return options;
}

/* Returns how many scenes there are. */
static int
check_scenes (const CauriRules *rules, CauriMoveList *scratch)
{
  g_autoptr (GPtrArray) paragraphs =
    dup_paragraphs (rules->preset, &rules->options, rules->n_seats);
  int n_scenes = 0;

  for (guint i = 0; i < paragraphs->len; i++)
    {
      const CauriParagraph *paragraph = paragraphs->pdata[i];
      CauriOutcome outcome;

      n_scenes += paragraph->scene != NULL;
      if (paragraph->scene != NULL &&
          !cauri_scene_play (paragraph->scene, rules, scratch, &outcome))
        g_test_fail_printf ("%s: the engine disagrees: %s", rules->preset->id, paragraph->text);
    }

  return n_scenes;
}

static void
test_engine_agrees (void)
{
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    for (int mix = 0; mix < N_MIXES; mix++)
      {
        CauriOptions options = mix > 0 ? mix_options (preset, rand) : preset->options;
        CauriRules rules;

        cauri_rules_init (&rules, preset, &options,
                          g_rand_int_range (rand, preset->min_seats, preset->max_seats + 1));
        g_assert_cmpint (check_scenes (&rules, scratch), >=, 3);
      }
}

static void
test_false_scenes (void)
{
  static const CauriScene scenes[] = {
    { "10 / 13 13", "4", "14" },
    { "10 / 13", "4", NULL },
    { "10", "4", "15" },
    { "10 / 99", "4", "14" },
  };
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  CauriOutcome outcome;
  CauriRules rules;

  cauri_rules_init (&rules, cauri_preset_find ("parchis"), NULL, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    g_assert_false (cauri_scene_play (&scenes[i], &rules, scratch, &outcome));
}

static void
test_every_card_once (void)
{
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autoptr (GPtrArray) paragraphs = dup_paragraphs (preset, NULL, 4);
      CauriRules rules;

      cauri_rules_init (&rules, preset, NULL, 4);
      for (int card = 0; card < CAURI_N_CARDS; card++)
        {
          guint count = 0;

          for (guint j = 0; j < paragraphs->len; j++)
            count += ((CauriParagraph *) paragraphs->pdata[j])->cards >> card & 1;
          g_assert_cmpuint (count, ==, rules.deck[card] > 0);
        }
    }
}

static void
turn_to (GtkWidget *dialog, const char *id)
{
  g_autoptr (GPtrArray) titles = cauri_probe_list (dialog, ADW_TYPE_WINDOW_TITLE);

  g_assert_true (gtk_widget_activate_action (titles->pdata[0], "book.game", "s", id));
}

static void
test_rules_in_force (CauriProbe *probe, gconstpointer data)
{
  GtkWidget *dialog;
  CauriSetup setup;

  cauri_setup_init (&setup, cauri_preset_find ("keezbord"));
  setup.n_seats = 2;
  setup.options.discard_one = TRUE;
  cauri_rule_book_present (GTK_WIDGET (probe->window), &setup);
  dialog = cauri_probe_get_dialog (probe);

  g_assert_nonnull (cauri_probe_find (dialog, "Keezbord Duo", ADW_TYPE_WINDOW_TITLE));
  g_assert_true (cauri_probe_shows (dialog, "House rule\nIf you can play none, discard one"));
  g_assert_true (cauri_probe_shows (dialog, "not affiliated"));
  g_assert_false (cauri_probe_shows (dialog, "You play in pairs"));

  turn_to (dialog, "keezen");
  g_assert_false (cauri_probe_shows (dialog, "House rule\n"));
  g_assert_true (cauri_probe_shows (dialog, "You play in pairs"));
  turn_to (dialog, "keezbord");
  g_assert_true (cauri_probe_shows (dialog, "discard one"));
}

static void
test_every_page (CauriProbe *probe, gconstpointer data)
{
  const CauriPreset *preset;
  GtkWidget *dialog;
  CauriSetup setup;

  cauri_setup_init (&setup, cauri_preset_nth (0));
  setup.n_seats = 8;
  cauri_rule_book_present (GTK_WIDGET (probe->window), &setup);
  dialog = cauri_probe_get_dialog (probe);

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    {
      g_autoptr (GPtrArray) pictures = NULL;

      turn_to (dialog, preset->id);
      g_assert_true (cauri_probe_shows (dialog, "Where It Comes From"));
      g_assert_true (cauri_probe_shows (dialog, "How Sure These Rules Are"));
      g_assert_cmpint (
        cauri_probe_get_min_width (cauri_probe_find (dialog, "The Aim", ADW_TYPE_PREFERENCES_PAGE)),
        <=, 360);

      pictures = cauri_probe_list (dialog, CAURI_TYPE_PICTURE);
      g_assert_cmpuint (pictures->len, >=, 4);
      for (guint j = 0; j < pictures->len; j++)
        while (!cauri_picture_is_fresh (pictures->pdata[j]))
          g_main_context_iteration (NULL, TRUE);
    }
}

int
main (int argc, char **argv)
{
  cauri_probe_init (&argc, &argv);
  g_test_add_func ("/rule-book/every-value-changes-the-page", test_every_value_changes_the_page);
  g_test_add_func ("/rule-book/engine-agrees", test_engine_agrees);
  g_test_add_func ("/rule-book/false-scenes", test_false_scenes);
  g_test_add_func ("/rule-book/every-card-once", test_every_card_once);
  cauri_probe_add ("/rule-book/rules-in-force", test_rules_in_force);
  cauri_probe_add ("/rule-book/every-page", test_every_page);

  return g_test_run ();
}
