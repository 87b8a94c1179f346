// SPDX-License-Identifier: GPL-3.0-or-later

// What the guest's system asks for.

const dark = matchMedia("(prefers-color-scheme: dark)");
const contrast = matchMedia("(prefers-contrast: more)");
const still = matchMedia("(prefers-reduced-motion: reduce)");

/** The part of a query that asks for pictures in the present style. */
export function getStyleQuery() {
  return `dark=${Number(dark.matches)}&contrast=${Number(contrast.matches)}`;
}

/** @param {() => void} listener */
export function watchStyle(listener) {
  dark.addEventListener("change", listener);
  contrast.addEventListener("change", listener);
}

export function isAnimated() {
  return !still.matches && !document.hidden;
}
