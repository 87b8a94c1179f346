/* SPDX-License-Identifier: GPL-3.0-or-later */

/* How house rules reach the nets, and how nets are shipped. */

#include "ai-test-util.h"
#include "ai/net/cauri-inputs-private.h"

/* The row that is on for @choice, where all else is as @preset has it; -1 if none is. */
static int
find_row (const CauriNet *net,
          const CauriPreset *preset,
          const CauriOption *option,
          const CauriChoice *choice)
{
  CauriOptions options = preset->options;
  CauriInputs inputs;
  CauriRules rules;
  int row = -1;

  cauri_options_set (&options, option, choice);
  cauri_rules_init (&rules, preset, &options, preset->min_seats);
  cauri_inputs_describe_rules (net, &rules, &inputs);

  for (int i = 0; i < inputs.n_inputs; i++)
    if (inputs.inputs[i].row >= CAURI_ROW (house_rule))
      {
        g_assert_cmpint (row, ==, -1);
        row = inputs.inputs[i].row;
      }

  return row;
}

static void
check_own_rows (const CauriNet *net, const CauriPreset *preset)
{
  bool taken[CAURI_NET_ROWS] = { 0 };
  const CauriOption *option;

  for (int i = 0; (option = cauri_option_nth (preset->family, i)) != NULL; i++)
    for (int j = 0; j < cauri_option_count_choices (option); j++)
      {
        const CauriChoice *choice = &option->choices[j];
        int row = find_row (net, preset, option, choice);

        if ((row < 0) != (choice == cauri_options_get (&preset->options, option)))
          g_error ("The net “%s” is older than %s=%s: resume its training", preset->id, option->key,
                   choice->name);

        if (row >= 0)
          {
            g_assert_false (taken[row]);
            taken[row] = true;
          }
      }
}

/* Each value has a row of its own, but for the one that the net assumes. */
static void
test_own_rows (gconstpointer preset)
{
  g_autoptr (CauriNet) net = cauri_net_new ();

  cauri_net_name_rules (net, preset);
  check_own_rows (net, preset);
}

static void
test_shipped (gconstpointer preset)
{
  CauriRules rules;

  init_usual_rules (&rules, preset);
  g_assert_nonnull (cauri_net_get_shipped (&rules));
  check_own_rows (cauri_net_get_shipped (&rules), cauri_preset_find (cauri_net_get_name (&rules)));
}

/* A net that was trained on another table of options still finds the values that it knows. */
static void
test_other_options (void)
{
  const CauriPreset *ludo = cauri_preset_find ("ludo");
  const CauriOption *start = cauri_option_find (ludo->family, "start");
  const CauriOption *win = cauri_option_find (ludo->family, "win");
  g_autoptr (CauriNet) net = cauri_net_new ();

  g_strlcpy (net->rules[0], "win=pawn", CAURI_NET_RULE_SIZE);
  g_strlcpy (net->rules[1], "withdrawn=yes", CAURI_NET_RULE_SIZE);
  g_strlcpy (net->rules[2], "start=1", CAURI_NET_RULE_SIZE);

  g_assert_cmpint (find_row (net, ludo, win, cauri_option_find_choice (win, "pawn")), ==,
                   CAURI_ROW (house_rule[0]));
  g_assert_cmpint (find_row (net, ludo, start, cauri_option_find_choice (start, "1")), ==,
                   CAURI_ROW (house_rule[2]));
  g_assert_cmpint (find_row (net, ludo, win, cauri_option_find_choice (win, "colour")), ==, -1);
}

static void
test_packing (void)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (CauriNet) copy = NULL;
  CauriRules rules;

  init_usual_rules (&rules, cauri_preset_nth (0));
  bytes = cauri_net_pack (cauri_net_get_shipped (&rules));
  copy = cauri_net_unpack (bytes, &error);
  g_assert_no_error (error);
  g_assert_cmpmem (copy, sizeof *copy, cauri_net_get_shipped (&rules), sizeof *copy);

  for (gsize size = g_bytes_get_size (bytes) - 1; size > 0; size /= 3)
    {
      g_autoptr (GBytes) cut = g_bytes_new_from_bytes (bytes, 0, size);

      g_assert_null (cauri_net_unpack (cut, &error));
      g_assert_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA);
      g_clear_error (&error);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_games ("/net/own-rows", GAMES_ALL, test_own_rows);
  add_for_games ("/net/shipped", GAMES_ALL, test_shipped);
  g_test_add_func ("/net/other-options", test_other_options);
  g_test_add_func ("/net/packing", test_packing);

  return g_test_run ();
}
