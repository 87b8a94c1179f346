/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the rule book says is what the engine plays. */

#include "words/rule-book/cauri-chapter.h"

#include <string.h>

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

/* Without the marks, which must not be all that changes. With @marked, only what is marked. */
static char *
dup_words (GPtrArray *paragraphs, gboolean marked)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < paragraphs->len; i++)
    {
      const CauriParagraph *paragraph = paragraphs->pdata[i];

      if (paragraph->changed || !marked)
        g_string_append_printf (words, "%s\n", paragraph->text);
    }

  return g_string_free (words, FALSE);
}

/* @rule is as in "pairs=yes". */
static void
set_rule (CauriOptions *options, const CauriPreset *preset, const char *rule)
{
  g_auto (GStrv) words = g_strsplit (rule, "=", 2);
  const CauriOption *option = cauri_option_find (preset->family, words[0]);

  cauri_options_set (options, option, cauri_option_find_choice (option, words[1]));
}

static void
check_option (const CauriPreset *preset, const CauriOption *option)
{
  g_autoptr (GHashTable) pages = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) usual = NULL;
  g_autofree char *usual_marks = NULL;
  /* Both of its other values add the same sentence: that they have no effect. */
  gboolean moot = preset->options.dice == CAURI_DICE_TWO && g_str_equal (option->key, "six");
  /* Six players, where there can be, so that pairs and threes differ. */
  int n_seats = MIN (preset->max_seats, 6);
  CauriOptions context = preset->options;

  /* These say something only of partners. */
  if (g_str_equal (option->key, "win") || g_str_equal (option->key, "partner-cell"))
    set_rule (&context, preset, "pairs=yes");

  usual = dup_paragraphs (preset, &context, n_seats);
  usual_marks = dup_words (usual, TRUE);
  if (context.teams == preset->options.teams)
    g_assert_cmpstr (usual_marks, ==, "");

  for (int i = 0; i < cauri_option_count_choices (option); i++)
    {
      const CauriChoice *choice = &option->choices[i];
      g_autoptr (GPtrArray) paragraphs = NULL;
      g_autofree char *marks = NULL;
      CauriOptions options = context;

      cauri_options_set (&options, option, choice);
      paragraphs = dup_paragraphs (preset, &options, n_seats);
      marks = dup_words (paragraphs, TRUE);
      if (!g_hash_table_add (pages, dup_words (paragraphs, FALSE)) && !moot)
        g_test_fail_printf ("%s: %s=%s changes nothing", preset->id, option->key, choice->name);
      if (g_str_equal (marks, usual_marks) != (choice == cauri_options_get (&context, option)))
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
    { "10 / 13 13", "4", "14" }, { "10 / 13", "4", NULL },   { "10", "4", "15" },
    { "10 / 14", "4", "14", 0 }, { "9 / 12", "3", "12", 1 }, { "10", "4", "base" },
    { "10", "4", "14 14" },      { "10 / 99", "4", "14" },
  };
  g_autofree CauriMoveList *scratch = g_new (CauriMoveList, 1);
  CauriOutcome outcome;
  CauriRules rules;

  cauri_rules_init (&rules, cauri_preset_find ("parchis"), NULL, 4);
  for (gsize i = 0; i < G_N_ELEMENTS (scenes); i++)
    g_assert_false (cauri_scene_play (&scenes[i], &rules, scratch, &outcome));
}

/* A house rule takes back what it makes untrue. */
static void
test_says_and_unsays (void)
{
  static const struct
  {
    const char *game;
    const char *rules;
    const char *says;
    const char *unsays;
  } cases[] = {
    { "parchis", "pawns-each=2", "two pawns.", "four pawns" },
    { "ludo", "win=pawn", "take one pawn", "four pawns" },
    { "ludo", "pairs=yes win=colour", "either colour", "both colours" },
    { "ludo", "pairs=yes win=pawn", "either of you", "go on taking turns" },
    { "parchis", "safe-cells=exclusive", "cannot end on a safe cell", "share it" },
    { "parchis", "dice=american", "any one of your pawns goes 20", "at once" },
    { "parchis", "dice=american", "Throw two dice", "move on together" },
    { "parchis", "first-entry=two", "has no effect", "takes a second" },
    { "ludo-stars", "star-jumps=yes", "captured on a globe", "captured on a star" },
    { "keezen", "canadian-seven=yes", "Except with a 7", "You move only" },
    { "keezbord", "seven=burning canadian-seven=yes", "steps of a 7", "the one card" },
    { "keezen", "lead=each-round", "every deal of a round", "with each deal" },
    { "dog", "overshoot=wait", "never runs past", "round again" },
    { "dog", "guard=always", "even after a lap", "until it moves" },
    { "dog", "stuck=discard", "discard one", "for nothing" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const CauriPreset *preset = cauri_preset_find (cases[i].game);
      g_auto (GStrv) rules = g_strsplit (cases[i].rules, " ", -1);
      g_autoptr (GPtrArray) paragraphs = NULL;
      g_autofree char *words = NULL;
      CauriOptions options = preset->options;

      for (char **rule = rules; *rule != NULL; rule++)
        set_rule (&options, preset, *rule);
      paragraphs = dup_paragraphs (preset, &options, 4);
      words = dup_words (paragraphs, FALSE);

      if (strstr (words, cases[i].says) == NULL || strstr (words, cases[i].unsays) != NULL)
        g_test_fail_printf ("%s with %s", cases[i].game, cases[i].rules);
    }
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

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/chapter/every-value-changes-the-page", test_every_value_changes_the_page);
  g_test_add_func ("/chapter/engine-agrees", test_engine_agrees);
  g_test_add_func ("/chapter/false-scenes", test_false_scenes);
  g_test_add_func ("/chapter/every-card-once", test_every_card_once);
  g_test_add_func ("/chapter/says-and-unsays", test_says_and_unsays);

  return g_test_run ();
}
