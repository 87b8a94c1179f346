/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-parallel.h"

#include <glib.h>
#include <pthread.h>
#include <stdatomic.h>
#include <time.h>

/* These are plain POSIX threads, because ThreadSanitizer cannot see the locks inside GLib. */

typedef struct
{
  CauriJobFunc func;
  void *data;
  int n_jobs;
  atomic_int next_job;
  atomic_int next_worker;
} Jobs;

static void
work (Jobs *jobs, int worker)
{
  for (int job; (job = atomic_fetch_add (&jobs->next_job, 1)) < jobs->n_jobs;)
    jobs->func (job, worker, jobs->data);
}

static void *
help (void *data)
{
  Jobs *jobs = data;

  work (jobs, atomic_fetch_add (&jobs->next_worker, 1));

  return NULL;
}

void
cauri_parallel_run (int n_jobs, int n_threads, CauriJobFunc func, void *data)
{
  Jobs jobs = { func, data, n_jobs, 0, 1 };
  int n_wanted = MAX (MIN (n_threads, n_jobs) - 1, 0);
  g_autofree pthread_t *helpers = g_new (pthread_t, n_wanted);
  int n_helpers = 0;

  /* If the system has no more threads to give, those there are do all the jobs. */
  while (n_helpers < n_wanted && pthread_create (&helpers[n_helpers], NULL, help, &jobs) == 0)
    n_helpers++;

  work (&jobs, 0);

  for (int i = 0; i < n_helpers; i++)
    pthread_join (helpers[i], NULL);
}

int64_t
cauri_read_thread_time (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);

  return now.tv_sec * INT64_C (1000000000) + now.tv_nsec;
}
