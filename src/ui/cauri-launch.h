/* SPDX-License-Identifier: GPL-3.0-or-later */

#pragma once

/* What the command line asks of the window. */

#include "record/cauri-record.h"
#include "setup/cauri-flags.h"
#include "setup/cauri-settings.h"

G_BEGIN_DECLS

typedef struct
{
  CauriRecord *record; /* to play; NULL to go on with the last game */
  GFile *file;         /* to play instead, until it is loaded */
  gboolean has_speed;
  CauriSpeed speed;
  gboolean wants_alert;
  GError *unopened; /* with --alert: why the file could not be opened */
  gboolean wants_version;
} CauriLaunch;

void cauri_launch_add_flags (GApplication *application);

/* These return 0, or the exit status with @error set. */

/* @flags are as GApplication has parsed them. A relative file is found from @directory. */
int
cauri_launch_read (CauriLaunch *self, GVariantDict *flags, const char *directory, GError **error);
/* Reads the file, if one was named, into the record. */
int cauri_launch_load (CauriLaunch *self, GError **error);
void cauri_launch_clear (CauriLaunch *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (CauriLaunch, cauri_launch_clear)

G_END_DECLS
