/* SPDX-License-Identifier: GPL-3.0-or-later */

/* The numbers here come from `printf 'abc:0' | sha256sum` and so on. */

#include "game-test-util.h"

static const guint64 digests[] = {
  0x5f36efce86f68877, 0xbfcf0b9cbe9d8208, 0x16455f08fd29eae0, 0x0ffad30e053a638a,
  0x21ac199c407c68a5, 0xc74bbe8b235bac11, 0xcc634504f441a321, 0xb490d822e84fb6f8,
};

static void
test_draws (void)
{
  CauriDice dice = { "abc" };

  for (gsize k = 0; k < G_N_ELEMENTS (digests); k++)
    g_assert_cmpuint (cauri_dice_draw (1000003, &dice), ==, digests[k] % 1000003);
}

static void
test_first_throws (void)
{
  static const struct
  {
    const char *game;
    CauriThrow thrown;
  } cases[] = {
    { "parchis", { 1, { 6 } } },
    { "shish-besh", { 2, { 6, 1 } } },
    { "pachisi", { 1, { 3 } } }, /* the shells fall 1 0 0 0 1 1 */
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (CauriRecord) record = record_at (cases[i].game, NULL, NULL, NULL);

      cauri_record_throw (record, NULL, NULL);
      g_assert_cmpmem (&cauri_record_get_state (record)->thrown, sizeof (CauriThrow),
                       &cases[i].thrown, sizeof (CauriThrow));
    }
}

/* The deal as docs/command-line.md describes it. */
static void
test_first_hand (void)
{
  g_autoptr (CauriRecord) record = record_at ("keezen", NULL, NULL, NULL);
  g_autoptr (GByteArray) stock = g_byte_array_new ();
  const CauriHand *hand = &cauri_record_get_state (record)->cards.hands[0];
  int surplus[CAURI_N_CARDS] = { 0 };

  for (guint i = 0; i < 52; i++)
    g_byte_array_append (stock, &(guint8){ CAURI_CARD_ACE + i / 4 }, 1);

  cauri_record_deal (record, NULL, NULL);
  g_assert_cmpint (hand->n_cards, ==, 5);
  for (int k = 0; k < 5; k++)
    {
      surplus[hand->cards[k]]++;
      surplus[stock->data[digests[k] % stock->len]]--;
      g_byte_array_remove_index (stock, digests[k] % stock->len);
    }

  for (int card = 0; card < CAURI_N_CARDS; card++)
    g_assert_cmpint (surplus[card], ==, 0);
}

static void
test_given_throws_use_no_draws (void)
{
  g_autoptr (CauriRecord) record = record_at ("ludo", NULL, NULL, NULL);

  give_throw (record, 2);
  cauri_record_throw (record, NULL, NULL);
  g_assert_cmpint (cauri_record_get_state (record)->thrown.values[0], ==, 6);
  g_assert_cmpuint (cauri_record_count_given (record), ==, 1);
}

static void
test_player_seed (void)
{
  g_assert_cmphex (cauri_dice_get_player_seed ("abc", 0), ==, 0x861639497b9fbbe3);
  g_assert_cmphex (cauri_dice_get_player_seed ("abc", 17), ==, 0x0428a854238a57d9);
}

static void
test_seeds (void)
{
  CauriSetup setup = setup_of (NULL, NULL, NULL, NULL);
  g_autoptr (CauriRecord) first = cauri_record_new (&setup);
  g_autoptr (CauriRecord) second = cauri_record_new (&setup);
  g_autoptr (CauriRecord) known = record_at (NULL, NULL, NULL, NULL);

  g_assert_true (g_regex_match_simple ("^[0-9a-f]{32}$", cauri_record_get_seed (first), 0, 0));
  g_assert_cmpstr (cauri_record_get_seed (first), !=, cauri_record_get_seed (second));
  g_assert_cmpstr (cauri_record_get_seed_hash (known), ==,
                   "ba7816bf8f01cfea414140de5dae2223b00361a396177a9cb410ff61f20015ad");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/dice/draws", test_draws);
  g_test_add_func ("/dice/first-throws", test_first_throws);
  g_test_add_func ("/dice/first-hand", test_first_hand);
  g_test_add_func ("/dice/given-throws-use-no-draws", test_given_throws_use_no_draws);
  g_test_add_func ("/dice/player-seed", test_player_seed);
  g_test_add_func ("/dice/seeds", test_seeds);

  return g_test_run ();
}
