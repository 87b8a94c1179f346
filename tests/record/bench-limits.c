/* SPDX-License-Identifier: GPL-3.0-or-later */

/* What the worst files cost to refuse. Each is loaded by a process of its own. */

#include <glib/gstdio.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "record/cauri-record.h"

#define PATH "bench-limits.cauri"
#define HEAD                                                                                       \
  "{\"format\":\"cauri-record\",\"version\":1,\"game\":\"ludo\",\"rules\":{},\"seed\":\"a\","      \
  "\"seats\":[{\"player\":\"human\"},{\"player\":\"human\"}],\"seat_changes\":[],\"assisted\":[],"
#define ROOM (CAURI_MAX_RECORD_BYTES - CAURI_MAX_HEAD_BYTES)

typedef struct
{
  const char *text;
  int times;
} Run;

/* clang-format off */
static const struct
{
  const char *name;
  Run runs[6];
} files[] = {
  { "too large", { { "    ", CAURI_MAX_RECORD_BYTES / 4 + 1 } } },
  { "too large as UTF-8", { { "\xff\xfe", 1 }, { "oo", ROOM / 2 } } },
  { "too deep", { { "[[[[", ROOM / 4 } } },
  { "too long a string", { { HEAD "\"note\":\"", 1 }, { "long", ROOM / 4 }, { "\"}", 1 } } },
  { "too many values", { { "[", 1 }, { "{},", ROOM / 3 }, { "0]", 1 } } },
  { "too many steps", { { HEAD "\"note\":[", 1 }, { "{},", CAURI_MAX_HEAD_BYTES / 3 - 100 },
                        { "0],\"steps\":[", 1 }, { "0,", CAURI_MAX_STEPS }, { "0]}", 1 } } },
  { "a wrong last step", { { HEAD "\"note\":[", 1 }, { "{},", CAURI_MAX_HEAD_BYTES / 3 - 100 },
                           { "0],\"steps\":[", 1 },
                           { "\"given throw 1                 \",", CAURI_MAX_STEPS - 1 },
                           { "\"throw 9\"]}", 1 } } },
};
/* clang-format on */

static void
write_file (const Run *runs)
{
  FILE *file = g_fopen (PATH, "wb");

  g_assert_nonnull (file);
  for (const Run *run = runs; run->text != NULL; run++)
    for (int i = 0; i < run->times; i++)
      g_assert_cmpint (fputs (run->text, file), >=, 0);

  g_assert_no_errno (fclose (file));
}

static void
refuse (const char *name)
{
  g_autoptr (GFile) file = g_file_new_for_path (PATH);
  g_autoptr (GError) error = NULL;
  struct rusage usage;

  g_assert_null (cauri_record_load (file, &error));
  g_assert_no_errno (getrusage (RUSAGE_SELF, &usage));
  g_print ("%-20s %5.2f s %4ld MiB  %s\n", name, (double) clock () / CLOCKS_PER_SEC,
           usage.ru_maxrss >> 10, error->message);
}

int
main (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (files); i++)
    {
      int status;

      write_file (files[i].runs);
      if (fork () == 0)
        {
          refuse (files[i].name);
          return 0;
        }

      g_assert_no_errno (wait (&status));
      g_assert_cmpint (status, ==, 0);
    }

  return g_remove (PATH) == 0 ? 0 : 1;
}
