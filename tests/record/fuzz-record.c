/* SPDX-License-Identifier: GPL-3.0-or-later */

/* For libFuzzer: whatever opens is a sound game, and comes through saving unchanged. */

#include "game-test-util.h"

int LLVMFuzzerTestOneInput (const char *data, size_t size);

int
LLVMFuzzerTestOneInput (const char *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (CauriRecord) record = cauri_record_parse (data, size, &error);
  g_autoptr (CauriRecord) again = NULL;

  g_assert_true ((record == NULL) == (error != NULL));
  if (record != NULL)
    {
      g_assert_null (cauri_state_check (cauri_record_get_state (record)));
      again = reload (record);
      assert_same_record (record, again);
    }

  return 0;
}
