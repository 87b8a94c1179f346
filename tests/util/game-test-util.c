/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test-util.h"

#include <glib/gstdio.h>

#include "record/cauri-step.h"

static char *test_folder;

CauriSetup
setup_of (const char *game, const char *seats, const char *rules, const char *seed)
{
  g_auto (GStrv) flags = g_strsplit (rules != NULL ? rules : "", " ", -1);
  g_autoptr (GError) error = NULL;
  CauriSetup setup;

  cauri_setup_init (&setup, cauri_preset_nth (0));
  cauri_setup_apply_flags (&setup, game, seats, (const char *const *) flags, seed, &error);
  g_assert_no_error (error);

  return setup;
}

CauriRecord *
record_at (const char *game, const char *seats, const char *rules, const char *pawns)
{
  CauriSetup setup = setup_of (game, seats, rules, "abc");
  g_autoptr (GError) error = NULL;
  CauriRecord *record = cauri_record_new_full (&setup, &(CauriStart){ .pawns = pawns }, &error);

  g_assert_no_error (error);

  return record;
}

CauriRecord *
random_record (const CauriPreset *preset, int n_seats, GRand *rand)
{
  const CauriOption *option;
  CauriSetup setup;

  cauri_setup_init (&setup, preset);
  setup.n_seats = CLAMP (n_seats, preset->min_seats, preset->max_seats);
  g_snprintf (setup.seed, sizeof setup.seed, "%u", g_rand_int (rand));

  for (int i = 0; (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    if (g_rand_int_range (rand, 0, 3) == 0)
      cauri_options_set (
        &setup.options, option,
        &option->choices[g_rand_int_range (rand, 0, cauri_option_count_choices (option))]);

  return cauri_record_new (&setup);
}

gboolean
is_over (const CauriRecord *record)
{
  return cauri_record_get_state (record)->phase == CAURI_PHASE_OVER;
}

void
random_step (CauriRecord *record, GRand *rand, CauriEvents *events)
{
  static CauriMoveList moves;
  const CauriState *state = cauri_record_get_state (record);

  if (cauri_list_moves (state, &moves) > 0)
    cauri_record_play (record, &moves.moves[g_rand_int_range (rand, 0, moves.n_moves)], events);
  else if (state->phase == CAURI_PHASE_DEAL)
    cauri_record_deal (record, NULL, events);
  else
    cauri_record_throw (record, NULL, events);
}

void
random_steps (CauriRecord *record, GRand *rand, guint n_steps)
{
  for (guint i = 0; i < n_steps && !is_over (record); i++)
    random_step (record, rand, NULL);
}

void
give_throw (CauriRecord *record, int value)
{
  cauri_record_throw (record, &(CauriThrow){ 1, { (guint8) value } }, NULL);
}

CauriMove
move_of (const CauriRecord *record, const char *text)
{
  g_autoptr (GError) error = NULL;
  CauriStep step;

  if (cauri_step_parse (&step, cauri_record_get_rules (record), text, &error))
    cauri_step_check (&step, cauri_record_get_state (record), &error);

  g_assert_no_error (error);

  return step.move;
}

void
play_text (CauriRecord *record, const char *text)
{
  CauriMove move = move_of (record, text);

  cauri_record_play (record, &move, NULL);
}

char *
dup_record_text (const CauriRecord *record)
{
  g_autoptr (GBytes) bytes = cauri_record_to_bytes (record);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

CauriRecord *
reload (const CauriRecord *record)
{
  g_autofree char *text = dup_record_text (record);
  g_autoptr (GError) error = NULL;
  CauriRecord *loaded = cauri_record_parse (text, strlen (text), &error);

  g_assert_no_error (error);

  return loaded;
}

void
assert_same_state (const CauriState *a, const CauriState *b)
{
  /* Runs of bytes, without the padding between them. */
  gsize table = offsetof (CauriState, crowd) + sizeof a->crowd - offsetof (CauriState, pawns);
  gsize cards = offsetof (CauriCards, forged) + 1;

  g_assert_cmpmem ((const char *) a + offsetof (CauriState, pawns), table,
                   (const char *) b + offsetof (CauriState, pawns), table);
  g_assert_cmpmem (&a->cards, cards, &b->cards, cards);
  g_assert_cmpuint (a->cards.n_deals, ==, b->cards.n_deals);
}

void
assert_same_record (const CauriRecord *a, const CauriRecord *b)
{
  g_autofree char *a_text = dup_record_text (a);
  g_autofree char *b_text = dup_record_text (b);

  g_assert_cmpstr (a_text, ==, b_text);
  assert_same_state (cauri_record_get_state (a), cauri_record_get_state (b));
}

void
assert_pawns (const CauriState *state, const char *pawns)
{
  CauriPositionText position = cauri_position_to_text (state);

  g_assert_cmpstr (position.text, ==, pawns);
}

void
assert_contains (const char *text, const char *part)
{
  if (text == NULL || strstr (text, part) == NULL)
    g_error ("“%s” does not contain “%s”", text != NULL ? text : "(nothing)", part);
}

static void
empty_folder (GFile *folder)
{
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, G_FILE_ATTRIBUTE_STANDARD_NAME "," G_FILE_ATTRIBUTE_STANDARD_TYPE,
    G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, NULL, NULL);
  GFileInfo *info;
  GFile *child;

  while (g_file_enumerator_iterate (children, &info, &child, NULL, NULL) && child != NULL)
    {
      if (g_file_info_get_file_type (info) == G_FILE_TYPE_DIRECTORY)
        empty_folder (child);

      g_assert_true (g_file_delete (child, NULL, NULL));
    }
}

static void
empty_test_folder (gpointer data)
{
  g_autoptr (GFile) folder = g_file_new_for_path (test_folder);

  empty_folder (folder);
}

static void
remove_test_folder (void)
{
  g_rmdir (test_folder);
}

void
use_test_folder (void)
{
  test_folder = g_dir_make_tmp ("cauri-test-XXXXXX", NULL);
  g_assert_nonnull (test_folder);
  g_setenv ("XDG_DATA_HOME", test_folder, TRUE);
  g_assert_cmpstr (g_get_user_data_dir (), ==, test_folder);
  g_assert_no_errno (atexit (remove_test_folder));
}

GFile *
dup_test_file (const char *name)
{
  g_test_queue_destroy (empty_test_folder, NULL);

  return g_file_new_build_filename (test_folder, name, NULL);
}

CauriTable *
table_of (CauriHost *game)
{
  return cauri_host_get_table (game);
}

const CauriPawns *
told_pawns (CauriHost *game)
{
  return &cauri_table_get_told (table_of (game))->state.pawns;
}

typedef struct
{
  CauriEventType type;
  int *n_told;
} Counter;

static void
count_event_cb (Counter *counter, const CauriEvent *event)
{
  *counter->n_told += event->type == counter->type;
}

static void
free_counter (gpointer counter, GClosure *closure)
{
  g_free (counter);
}

void
count_told (CauriHost *game, CauriEventType type, int *n_told)
{
  g_signal_connect_data (table_of (game), "event", G_CALLBACK (count_event_cb),
                         g_memdup2 (&(Counter){ type, n_told }, sizeof (Counter)), free_counter,
                         G_CONNECT_SWAPPED);
}

guint
count_steps (CauriHost *game)
{
  return cauri_record_get_n_steps (cauri_host_get_record (game));
}

void
settle (CauriHost *game)
{
  while (!cauri_table_is_asking (table_of (game)) &&
         (cauri_table_is_telling (table_of (game)) || !is_over (cauri_host_get_record (game))))
    g_main_context_iteration (NULL, TRUE);
}

void
drain (void)
{
  while (g_main_context_iteration (NULL, FALSE))
    continue;
}

void
act (CauriHost *game)
{
  g_assert_true (
    cauri_table_throw (table_of (game)) ||
    cauri_table_play (table_of (game), &cauri_table_get_moves (table_of (game))->moves[0]));
}

void
act_until (CauriHost *game, guint n_steps)
{
  for (settle (game); count_steps (game) < n_steps && cauri_table_is_asking (table_of (game));
       settle (game))
    act (game);
}
