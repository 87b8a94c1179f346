/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "art/cauri-face-art.h"
#include "picture.h"

/* The smallest that a face is shown. */
#define SIDE 24

static const char *const players[] = {
  "random", "greedy", "beginner", "steady", "strong", "expert"
};

static Picture *
render (const char *player, int variant, CauriMood mood, CauriHue hue, CauriStyle style)
{
  return picture_new (cauri_face_art_dup_svg (player, variant, mood, hue, style), SIDE, SIDE);
}

/* Takes @picture, which must differ in @least pixels from all that @seen holds. */
static void
add_distinct (GPtrArray *seen, Picture *picture, int least)
{
  for (guint i = 0; i < seen->len; i++)
    g_assert_cmpint (picture_count_changes (seen->pdata[i], picture), >=, least);
  g_ptr_array_add (seen, picture);
}

static void
test_told_apart_in_one_hue (void)
{
  g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    for (int variant = 0; variant < CAURI_N_FACE_VARIANTS; variant++)
      add_distinct (seen, render (players[i], variant, CAURI_MOOD_CALM, CAURI_HUE_BLUE, 0), 40);
}

static void
test_moods (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (players); i++)
    {
      g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

      for (CauriMood mood = 0; mood < CAURI_N_MOODS; mood++)
        add_distinct (seen, render (players[i], 0, mood, CAURI_HUE_BLUE, 0), 12);
    }
}

static void
test_hues (void)
{
  for (CauriStyle style = 0; style < N_STYLES; style++)
    {
      g_autoptr (GPtrArray) seen = g_ptr_array_new_with_free_func (g_free);

      for (CauriHue hue = 0; hue < CAURI_N_HUES; hue++)
        add_distinct (seen, render ("strong", 4, CAURI_MOOD_CALM, hue, style), 40);
    }
}

static void
test_any_player_has_a_face (void)
{
  g_autofree char *plain = cauri_face_art_dup_svg ("random", 1, 0, CAURI_HUE_RED, 0);
  g_autofree char *unknown =
    cauri_face_art_dup_svg ("newcomer", CAURI_N_FACE_VARIANTS + 1, 0, CAURI_HUE_RED, 0);

  g_assert_cmpstr (unknown, ==, plain);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/faces/told-apart-in-one-hue", test_told_apart_in_one_hue);
  g_test_add_func ("/faces/moods", test_moods);
  g_test_add_func ("/faces/hues", test_hues);
  g_test_add_func ("/faces/any-player-has-a-face", test_any_player_has_a_face);

  return g_test_run ();
}
