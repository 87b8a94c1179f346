/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the weights in data/weights by self-play. See docs/computer-players.md. */

#include <locale.h>
#include <stdlib.h>

#include "ai/cauri-parallel.h"
#include "ai/cauri-tuning.h"
#include "ai/net/cauri-inputs-private.h"
#include "self-play.h"
#include "tables.h"

enum
{
  BATCH = 512,
  ROUND = 8 * BATCH, /* the examples that are made between two spells of study */
  POOL = 12 * ROUND, /* study draws on this many of the latest, so that a batch is of many games */
  LEAST_AT_TABLE = 300, /* examples, so that the rules of short games get their share too */
  N_REPORTS = 10,
};

static const float FIRST_RATE = 2e-3F;   /* of learning */
static const double RESUMED_PART = 0.45; /* of its recipe, that a trained net goes through again */

typedef struct
{
  char *output;
  char **nets;
  double scale;
  gboolean resume;
  int n_threads;
  _Atomic bool failed;
} Options;

typedef struct
{
  const CauriRecipe *recipe;
  CauriNet *net;
  Learner *learner;
  CauriEvaluator *evaluator;
  CauriRandom random;
  Tables tables;
  Example **pool;
  gint64 n_made;
  gint64 n_studied;
  int n_games;
} Training;

static void
play_at_table (Training *self, const SelfPlay *settings)
{
  g_autoptr (GPtrArray) examples = g_ptr_array_new ();
  guint64 n_ratings = cauri_evaluator_count_ratings (self->evaluator);
  CauriRules rules;

  tables_choose (&self->tables, &self->random, &rules);
  cauri_evaluator_reset (self->evaluator, &rules, self->net);
  for (; examples->len < LEAST_AT_TABLE; self->n_games++)
    self_play_run (settings, self->evaluator, &rules, &self->random, examples);

  n_ratings = cauri_evaluator_count_ratings (self->evaluator) - n_ratings;
  tables_book (&self->tables, (double) n_ratings * rules.n_colours);

  for (guint i = 0; i < examples->len; i++)
    {
      Example **slot = &self->pool[self->n_made++ % POOL];

      g_free (*slot);
      *slot = examples->pdata[i];
    }
}

/* Returns the mean squared error. */
static double
study_batch (Training *self, float rate)
{
  const Example *batch[BATCH];
  double squares = 0;

  for (int i = 0; i < BATCH; i++)
    batch[i] = self->pool[cauri_random_draw (MIN (self->n_made, POOL), &self->random)];

  for (int i = 0; i < BATCH; i++)
    {
      /* The pool is far larger than the processor's caches. */
      for (int line = 0; line < 16; line++)
        __builtin_prefetch ((const char *) batch[(i + 1) % BATCH] + line * 64);

      squares += learner_study (self->learner, batch[i]);
    }

  learner_step (self->learner, rate);
  self->n_studied += BATCH;

  return squares / BATCH;
}

/* The rate of learning falls evenly to nothing. λ starts near 1, which carries the outcome of a
 * long game back to its opening at once, and falls to the recipe's, which has less noise.
 * @part is how much of that course is run, up to its end. */
static void
train (Training *self, double n_examples, double part)
{
  const CauriRecipe *recipe = self->recipe;

  for (int report = 1; report <= N_REPORTS; report++)
    {
      double squares = 0;
      int n_batches = 0;

      while ((double) self->n_made < n_examples * report / N_REPORTS)
        {
          float left = (float) (part * (1 - (double) self->n_made / n_examples));
          float rate = FIRST_RATE * left;
          SelfPlay settings = { recipe->lambda, recipe->exploring, left < recipe->polish };

          settings.lambda += (1 - settings.lambda) * 0.95F * left * left;
          for (gint64 enough = self->n_made + ROUND; self->n_made < enough;)
            play_at_table (self, &settings);

          for (; self->n_studied < self->n_made; n_batches++)
            squares += study_batch (self, rate);
        }

      g_print ("%s: %d%%, %d games, mean squared error %.6f\n", self->tables.net,
               100 * report / N_REPORTS, self->n_games, squares / MAX (n_batches, 1));
    }
}

static bool
save (const CauriNet *net, const char *folder, const char *name, GError **error)
{
  g_autofree char *path = g_strdup_printf ("%s/%s.net", folder, name);
  g_autoptr (GBytes) bytes = cauri_net_pack (net);

  return g_file_set_contents (path, g_bytes_get_data (bytes, NULL),
                              (gssize) g_bytes_get_size (bytes), error);
}

/* Takes the weights of the net that is built in. Those of a house rule go by its name. */
static void
inherit_weights (CauriNet *net, const CauriNet *shipped)
{
  float (*rows)[CAURI_NET_WIDTH] = &net->rows[CAURI_ROW (house_rule)];

  memcpy (net, shipped, CAURI_NET_N_WEIGHTS * sizeof (float));
  memset (rows, 0, CAURI_NET_RULES * sizeof *rows);
  for (int i = 0; i < CAURI_NET_RULES; i++)
    for (int old = 0; old < CAURI_NET_RULES; old++)
      if (g_str_equal (net->rules[i], shipped->rules[old]))
        memcpy (rows[i], shipped->rows[CAURI_ROW (house_rule) + old], sizeof *rows);
}

static const CauriNet *
find_shipped (const CauriPreset *preset)
{
  CauriRules rules;

  cauri_rules_init (&rules, preset, NULL, preset->min_seats);

  return cauri_net_get_shipped (&rules);
}

static void
make_net (int job, int worker, void *data)
{
  Options *options = data;
  const char *name = options->nets[job];
  const CauriPreset *preset = cauri_preset_find (name);
  const CauriRecipe *recipe = cauri_tuning_get_recipe (preset);
  const CauriNet *shipped = options->resume ? find_shipped (preset) : NULL;
  double part = shipped != NULL ? RESUMED_PART : 1;
  g_autoptr (CauriNet) net = cauri_net_new ();
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new_blank ();
  g_autoptr (Learner) learner = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree Example **pool = g_new0 (Example *, POOL);
  CauriRandom random = cauri_random_new (g_str_hash (name), shipped != NULL);

  cauri_net_name_rules (net, preset);
  if (shipped != NULL)
    inherit_weights (net, shipped);
  else
    randomize_net (net, &random);

  learner = learner_new (net);
  train (
    &(Training){ recipe, net, learner, evaluator, random, { name, recipe->usual_share }, pool },
    recipe->millions * 1e6 * options->scale * part, part);

  for (int i = 0; i < POOL; i++)
    g_free (pool[i]);

  if (!save (net, options->output, name, &error))
    {
      g_printerr ("%s\n", error->message);
      options->failed = true;
    }
}

/* Each is named after the first preset that it plays. */
static char **
list_nets (void)
{
  g_autoptr (GStrvBuilder) nets = g_strv_builder_new ();
  const CauriPreset *preset;

  for (int i = 0; (preset = cauri_preset_nth (i)) != NULL; i++)
    if (g_str_equal (tables_get_net (preset, NULL), preset->id))
      g_strv_builder_add (nets, preset->id);

  return g_strv_builder_end (nets);
}

/* Lists the nets that @folder holds, for the build to put into the programs. */
static bool
save_resource_list (const char *folder, GError **error)
{
  g_autofree char *path = g_build_filename (folder, "weights.gresource.xml", NULL);
  g_auto (GStrv) nets = list_nets ();
  g_autoptr (GString) xml = g_string_new ("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                          "<!-- Written by cauri-train. -->\n"
                                          "<gresources>\n"
                                          "  <gresource prefix=\"/cauri/weights\">\n");

  for (int i = 0; nets[i] != NULL; i++)
    {
      g_autofree char *file = g_strdup_printf ("%s/%s.net", folder, nets[i]);

      if (g_file_test (file, G_FILE_TEST_EXISTS))
        g_string_append_printf (xml, "    <file>%s.net</file>\n", nets[i]);
    }

  g_string_append (xml, "  </gresource>\n</gresources>\n");

  return g_file_set_contents (path, xml->str, (gssize) xml->len, error);
}

static bool
check_options (const Options *options, GError **error)
{
  g_auto (GStrv) known = list_nets ();
  const char *fault = NULL;

  for (int i = 0; options->nets != NULL && options->nets[i] != NULL; i++)
    if (!g_strv_contains ((const char *const *) known, options->nets[i]))
      {
        g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, "There is no net named “%s”",
                     options->nets[i]);
        return false;
      }

  if (options->output == NULL || !g_file_test (options->output, G_FILE_TEST_IS_DIR))
    fault = "--output must name a folder";
  else if (!(options->scale > 0) || options->n_threads < 1)
    fault = "--scale and --threads must be above 0";

  if (fault != NULL)
    g_set_error_literal (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, fault);

  return fault == NULL;
}

int
main (int argc, char **argv)
{
  Options options = { .scale = 1, .n_threads = (int) g_get_num_processors () };
  const GOptionEntry entries[] = {
    { "output", 0, 0, G_OPTION_ARG_FILENAME, &options.output, "Where to write", "FOLDER" },
    { "resume", 0, 0, G_OPTION_ARG_NONE, &options.resume, "Go on from the built-in nets", NULL },
    { "scale", 0, 0, G_OPTION_ARG_DOUBLE, &options.scale, "Train so many times as long", "X" },
    { "threads", 0, 0, G_OPTION_ARG_INT, &options.n_threads, "Nets to train at once", "N" },
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_STRING_ARRAY, &options.nets, NULL, "[NET…]" },
    G_OPTION_ENTRY_NULL,
  };
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autoptr (GError) error = NULL;

  setlocale (LC_CTYPE, "");
  g_option_context_add_main_entries (context, entries, NULL);
  if (g_option_context_parse (context, &argc, &argv, &error) && check_options (&options, &error))
    {
      if (options.nets == NULL)
        options.nets = list_nets ();

      cauri_parallel_run ((int) g_strv_length (options.nets), options.n_threads, make_net,
                          &options);
      save_resource_list (options.output, &error);
    }

  if (error != NULL)
    g_printerr ("%s\n", error->message);

  g_free (options.output);
  g_strfreev (options.nets);

  return error != NULL ? 2 : options.failed;
}
