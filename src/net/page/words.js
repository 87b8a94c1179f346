// SPDX-License-Identifier: GPL-3.0-or-later

// The page's own few words, in the host's language.

import { call } from "./api.js";

/** @type {Record<string, string>} */
export const words = {};

export async function loadWords() {
  /** @type {Words} */
  const answer = await call("words.json");

  Object.assign(words, answer.words);
  document.documentElement.lang = answer.language;
  for (const element of document.querySelectorAll("[data-word]"))
    element.textContent = words[`${element.getAttribute("data-word")}`];

  for (const element of document.querySelectorAll("[data-label]")) {
    const label = words[`${element.getAttribute("data-label")}`];

    element.setAttribute("aria-label", label);
    if (element instanceof HTMLButtonElement) element.title = label;
  }
}
