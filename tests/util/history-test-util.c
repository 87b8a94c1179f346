/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "history-test-util.h"

CauriRecord *
fresh_record (const char *seats)
{
  static guint n_made;
  g_autofree char *seed = g_strdup_printf ("%032x", n_made++);
  CauriSetup setup = setup_of ("ludo", seats, NULL, seed);

  return cauri_record_new (&setup);
}

CauriRecord *
played (CauriRecord *record, guint n_steps, guint32 way)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (way);

  random_steps (record, rand, n_steps);

  return record;
}
