// SPDX-License-Identifier: GPL-3.0-or-later

// A line over the page: a trouble for as long as it lasts, or else news for a while.

import { find } from "./dom.js";

const NEWS_MS = 7000;

let trouble = "";
let news = "";
let timer = 0;

function update() {
  const text = trouble || news;

  if (find("banner").textContent !== text) find("banner").textContent = text;
  find("banner").hidden = !text;
  document.body.classList.toggle("cut-off", !!trouble);
}

/** @param {string} text  empty once it is over */
export function showTrouble(text) {
  trouble = text;
  update();
}

/** @param {string} text */
export function showNews(text) {
  news = text;
  update();
  clearTimeout(timer);
  if (text) timer = setTimeout(() => showNews(""), NEWS_MS);
}

find("banner").addEventListener("click", () => showNews(""));
