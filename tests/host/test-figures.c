/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "game-test-util.h"
#include "host/cauri-figures.h"

static void
assert_figures (const CauriRecord *record, CauriSeat seat, CauriSeatFigures expected)
{
  CauriFigures figures;

  cauri_figures_init (&figures, record);
  g_assert_cmpmem (&figures.seats[seat], sizeof expected, &expected, sizeof expected);
}

static void
test_dice (void)
{
  g_autoptr (CauriRecord) record =
    record_at ("parchis", "human,human", NULL, "9 base base base / 15 base base base");

  give_throw (record, 6);
  play_text (record, "play 6: 0 walk 9 15 +6");
  play_text (record, "play bonus: 0 walk 15 35 +20");
  give_throw (record, 5);
  play_text (record, "play 5: 0 enter base 5");
  give_throw (record, 1);

  assert_figures (record, 0, (CauriSeatFigures){ .cells_walked = 26, .captures = 1 });
  assert_figures (record, 1, (CauriSeatFigures){ .pawns_lost = 1 });
}

static void
test_cards (void)
{
  CauriSetup setup = setup_of ("keezen", "human,human", NULL, NULL);
  CauriHand hands[] = { { 1, { CAURI_CARD_FOUR } }, { 2, { 2, 3 } } };
  CauriStart start = { 0, "10 6 base base / base base base base", hands };
  g_autoptr (CauriRecord) record = cauri_record_new_full (&setup, &start, NULL);

  play_text (record, "play 4: 0 walk 10 6 -4");
  play_text (record, "play fold");

  assert_figures (record, 0, (CauriSeatFigures){ .cells_walked = 4, .pawns_lost = 1 });
  assert_figures (record, 1, (CauriSeatFigures){ 0 });
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/figures/dice", test_dice);
  g_test_add_func ("/figures/cards", test_cards);

  return g_test_run ();
}
