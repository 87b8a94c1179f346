/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

#include <stdint.h>

/* @worker tells the threads apart: it is from 0 to the number of threads less 1. */
typedef void (*CauriJobFunc) (int job, int worker, void *data);

/* Does each job from 0 to @n_jobs - 1 once, in no fixed order, and returns when all are done. The
 * calling thread is worker 0. */
void cauri_parallel_run (int n_jobs, int n_threads, CauriJobFunc func, void *data);

/* The nanoseconds of processor time that the calling thread has had. */
int64_t cauri_read_thread_time (void);
