/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-trials.h"

#include "ai/cauri-parallel.h"

typedef struct
{
  const CauriMove *move;
  const CauriFuture *future;
  float *result;
} Job;

typedef struct
{
  const CauriTrialPlan *plan;
  Job *jobs;
  int n_workers;
  CauriEvaluator *evaluators[CAURI_MAX_THINKERS];
} Run;

static void
roll_out (int number, int worker, void *data)
{
  const Run *run = data;
  const Job *job = &run->jobs[number];

  *job->result = cauri_roll_out (run->evaluators[worker], run->plan->view, job->move, job->future,
                                 run->plan->horizon, NULL);
}

static gint64
count_work (const Run *run)
{
  guint64 work = 0;

  for (int worker = 0; worker < run->n_workers; worker++)
    work += cauri_evaluator_count_ratings (run->evaluators[worker]);

  return (gint64) work;
}

gint64
cauri_trials_run (const CauriTrialPlan *plan, CauriTrial *trials, int n_trials, int n_rollouts)
{
  int n_threads = plan->n_threads > 0 ? plan->n_threads : (int) g_get_num_processors ();
  g_autofree CauriFuture *futures = g_new (CauriFuture, n_rollouts);
  g_autofree Job *jobs = g_new (Job, (gsize) n_rollouts * n_trials);
  Run run = { plan, jobs, CLAMP (n_threads, 1, CAURI_MAX_THINKERS) };
  int first = n_rollouts;
  int n_jobs = 0;
  gint64 before;

  for (int worker = 0; worker < run.n_workers; worker++)
    run.evaluators[worker] = cauri_evaluator_get_kept (plan->view->state.rules, worker);

  for (CauriTrial *trial = trials; trial < trials + n_trials; trial++)
    {
      int n_done = (int) trial->results->len;

      first = MIN (first, n_done);
      g_array_set_size (trial->results, MAX (n_done, n_rollouts));
      for (int i = n_done; i < n_rollouts; i++)
        jobs[n_jobs++] =
          (Job){ trial->move, &futures[i], &g_array_index (trial->results, float, i) };
    }

  for (int i = first; i < n_rollouts; i += plan->batch)
    {
      CauriRandom random = cauri_random_new (plan->seed, i);

      cauri_futures_init (&futures[i], plan->batch, plan->view->state.rules, &random);
    }

  before = count_work (&run);
  cauri_parallel_run (n_jobs, run.n_workers, roll_out, &run);

  return count_work (&run) - before;
}
