/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cauri-digits.h"

#include "cauri-digit-resources.h"
#include "cauri-svg.h"

/* In the units of digits.svg. */
#define DIGIT_WIDTH 72.0
#define ONE_WIDTH 42.0
#define GAP 9.0

static double
get_advance (int digit)
{
  return (digit == 1 ? ONE_WIDTH : DIGIT_WIDTH) + GAP;
}

void
cauri_digits_define (GString *svg)
{
  cauri_svg_append_resource (svg, cauri_digit_get_resource (), "/cauri/art/digits.svg");
}

double
cauri_digits_measure (int number)
{
  return get_advance (number % 10) + (number >= 10 ? cauri_digits_measure (number / 10) : -GAP);
}

void
cauri_digits_draw (GString *svg, int number, double x)
{
  if (number >= 10)
    {
      cauri_digits_draw (svg, number / 10, x);
      x += cauri_digits_measure (number / 10) + GAP;
    }

  cauri_svg_append (svg, "<use href='#digit-%d' x='%g'/>", number % 10, x);
}
