/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* The history's work on the disk: jobs, done in order on a thread that alone uses the archive. */

#include "cauri-archive.h"

G_BEGIN_DECLS

typedef enum
{
  CAURI_JOB_SYNC,
  CAURI_JOB_LIST,
  CAURI_JOB_ADD,
  CAURI_JOB_PUT_AWAY, /* adds, and the autosave waits for that */
  CAURI_JOB_OPEN,
  CAURI_JOB_SET_ERRORS, /* they reach the disk with the next job of the kinds that write */
  CAURI_JOB_CLEAR,
} CauriJobKind;

typedef struct
{
  CauriJobKind kind;
  CauriSitting sitting;  /* to list, add, put away or clear */
  CauriSummary game;     /* to open, or to set the errors of */
  GCancellable *listing; /* cuts a listing short */

  GArray *games;   /* that were listed */
  GError *failure; /* why games could not be written */
  GError *trouble; /* why a file could not be read or removed */
} CauriJob;

/* Copies @now and @origin, unless they are NULL. The job owns all that it points to. */
CauriJob *cauri_job_new (CauriJobKind kind, const CauriRecord *now, const CauriRecord *origin);
/* The job that is done, borrowed from @result. NULL if it was cancelled at any time before. */
CauriJob *cauri_job_finish (GAsyncResult *result);

typedef struct _CauriWorker CauriWorker;

/* Starts no thread and touches no file before the first job. */
CauriWorker *cauri_worker_new (void);
/* Flush it first. */
void cauri_worker_free (CauriWorker *self);

/* Takes @job, which is done even if @cancellable is cancelled. */
void cauri_worker_push (CauriWorker *self,
                        CauriJob *job,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
/* Returns when every job is done, and a last sync, which @callback hears of. Without a job since
 * the last flush it does nothing. */
void cauri_worker_flush (CauriWorker *self,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/* Reads the whole record of a listed game. */
void cauri_worker_open_async (CauriWorker *self,
                              const CauriSummary *game,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);
CauriRecord *cauri_worker_open_finish (GAsyncResult *result, GError **error);

G_END_DECLS
