/* SPDX-License-Identifier: GPL-3.0-or-later */

/* Makes the weights in data/weights by self-play. See docs/computer-players.md. */

#include <locale.h>
#include <stdlib.h>

#include "ai/cauri-parallel.h"
#include "self-play.h"
#include "tables.h"

enum
{
  BATCH = 512,
  ROUND = 8 * BATCH, /* the examples that are made between two spells of study */
  POOL = 12 * ROUND, /* study draws on this many of the latest, so that a batch is of many games */
  N_REPORTS = 10,
};

static const float FIRST_RATE = 2e-3F; /* of learning */

typedef struct
{
  const char *net;
  double millions; /* of examples */
  double usual_share;
  float polish; /* the last part of the examples, in which throws are averaged */
  SelfPlay play;
} Recipe;

/* The longest come first, so that the threads finish together. */
static const Recipe recipes[] = {
  { "parchis", 60, 0.7, 0.35F, { 0.85F, 30 } }, { "ludo", 48, 0.7, 0.35F, { 0.9F, 30 } },
  { "keezbord", 10, 0.6, 0, { 0.7F, 20 } },     { "dog", 8, 0.6, 0, { 0.7F, 20 } },
  { "pachisi", 8, 0.4, 0.3F, { 0.8F, 30 } },    { "parchis-two-dice", 6, 0.4, 0, { 0.7F, 30 } },
  { "shish-besh", 6, 0.4, 0, { 0.7F, 30 } },    { "partners", 5, 0.7, 0, { 0.7F, 20 } },
};

typedef struct
{
  char *output;
  char **nets; /* NULL for all */
  double scale;
  int n_threads;
  _Atomic bool failed;
} Options;

typedef struct
{
  const Recipe *recipe;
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
play_game (Training *self, const SelfPlay *settings)
{
  g_autoptr (GPtrArray) examples = g_ptr_array_new ();
  CauriRules rules;

  tables_choose (&self->tables, &self->random, &rules);
  cauri_evaluator_reset (self->evaluator, &rules, self->net);
  self_play_run (settings, self->evaluator, &rules, &self->random, examples);
  tables_book (&self->tables, (double) examples->len * rules.n_seats);
  self->n_games++;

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
 * long game back to its opening at once, and falls to the recipe's, which has less noise. */
static void
train (Training *self, double n_examples)
{
  const Recipe *recipe = self->recipe;

  for (int report = 1; report <= N_REPORTS; report++)
    {
      double squares = 0;
      int n_batches = 0;

      while ((double) self->n_made < n_examples * report / N_REPORTS)
        {
          float left = (float) (1 - (double) self->n_made / n_examples);
          float rate = FIRST_RATE * left;
          SelfPlay settings = recipe->play;

          settings.lambda += (1 - settings.lambda) * 0.95F * left * left;
          settings.averages_throws = left < recipe->polish;
          for (gint64 enough = self->n_made + ROUND; self->n_made < enough;)
            play_game (self, &settings);

          for (; self->n_studied < self->n_made; n_batches++)
            squares += study_batch (self, rate);
        }

      g_print ("%s: %d%%, %d games, mean squared error %.6f\n", recipe->net,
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

static void
follow_recipe (int job, int worker, void *data)
{
  Options *options = data;
  const Recipe *recipe = &recipes[job];
  g_autoptr (CauriNet) net = cauri_net_new ();
  g_autoptr (CauriEvaluator) evaluator = cauri_evaluator_new_blank ();
  g_autoptr (Learner) learner = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree Example **pool = g_new0 (Example *, POOL);
  CauriRandom random = cauri_random_new (g_str_hash (recipe->net), 0);

  if (options->nets != NULL && !g_strv_contains ((const char *const *) options->nets, recipe->net))
    return;

  randomize_net (net, &random);
  learner = learner_new (net);
  train (
    &(Training){
      recipe, net, learner, evaluator, random, { recipe->net, recipe->usual_share }, pool },
    recipe->millions * 1e6 * options->scale);

  for (int i = 0; i < POOL; i++)
    g_free (pool[i]);

  if (!save (net, options->output, recipe->net, &error))
    {
      g_printerr ("%s\n", error->message);
      options->failed = true;
    }
}

static bool
has_recipe (const char *net)
{
  for (int i = 0; i < CAURI_N_ELEMENTS (recipes); i++)
    if (g_str_equal (recipes[i].net, net))
      return true;

  return false;
}

static bool
check_options (const Options *options, GError **error)
{
  const char *fault = NULL;

  for (int i = 0; options->nets != NULL && options->nets[i] != NULL; i++)
    if (!has_recipe (options->nets[i]))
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
    cauri_parallel_run (CAURI_N_ELEMENTS (recipes), options.n_threads, follow_recipe, &options);
  else
    g_printerr ("%s\n", error->message);

  g_free (options.output);
  g_strfreev (options.nets);

  return error != NULL ? 2 : options.failed;
}
