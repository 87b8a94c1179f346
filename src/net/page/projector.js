// SPDX-License-Identifier: GPL-3.0-or-later

// Shows a view's beats one after another, and then how things stand.

import { showNews } from "./banner.js";
import { layBoard, settleBoard, showFlourish, showOnBoard } from "./board.js";
import { clearControls, showInControls, showQuestion } from "./controls.js";
import { find, say } from "./dom.js";
import { addToLog, showLog, showPanel } from "./panel.js";
import { closeSheet, showSheets } from "./sheets.js";
import { isAnimated } from "./style.js";
import { words } from "./words.js";

/** A page that is further behind than this shows everything faster. */
const LONGEST_BACKLOG_MS = 8000;
const BUZZ_MS = [90, 70, 90];

/** @type {Beat[]} */
let queue = [];
/** @type {View | undefined} */
let latest;
let timer = 0;
let haste = 1;
/** Whether others have had the turn since this seat was last asked. */
let hasWaited = false;
/** Browsers let a page vibrate only once it has been touched. */
let wasTouched = false;

/**
 * @param {Scene} scene
 * @param {number} milliseconds
 */
function showScene(scene, milliseconds) {
  showOnBoard(scene, milliseconds);
  showInControls(scene, milliseconds);

  if (scene.heading && latest) {
    const { yours, text } = scene.heading;

    hasWaited = hasWaited || !yours;
    document.body.classList.toggle("your-turn", yours);
    document.title = `${yours ? "● " : ""}${text} – ${latest.screen.game}`;
  }
}

/** @param {View} view */
function settle(view) {
  const { screen } = view;

  settleBoard(screen);
  showPanel(screen);
  showSheets(view);
  showQuestion(screen.question, view.paused ? words.paused : screen.setback);

  if (screen.question && hasWaited && wasTouched && "vibrate" in navigator)
    navigator.vibrate(BUZZ_MS);
  hasWaited = hasWaited && !screen.question;
}

/**
 * @param {Beat} beat
 * @param {boolean} skips
 * @returns {number} how long it is to be left on show
 */
function showBeat({ scene, motion = 0, wait = 0, flourish, entry, said }, skips) {
  const lasts = skips ? 0 : Math.max(isAnimated() ? wait : wait - motion, 0) / haste;

  if (lasts > 0) showQuestion(undefined);
  if (scene) showScene(scene, skips ? 0 : motion / haste);
  if (flourish && !skips) showFlourish(flourish, haste);
  if (entry) addToLog(entry);
  if (said) say(said);
  return lasts;
}

/** @param {boolean} skips */
function run(skips) {
  clearTimeout(timer);
  timer = 0;

  for (let beat = queue.shift(); beat; beat = queue.shift()) {
    const lasts = showBeat(beat, skips || document.hidden);

    if (lasts > 0) {
      timer = setTimeout(() => run(false), lasts);
      return;
    }
  }

  if (latest) settle(latest);
}

export function hurry() {
  if (timer) run(true);
}

/** The view that was taken last. */
export function getLatest() {
  return latest;
}

/**
 * Takes a view whose pictures have been loaded.
 * @param {View} view
 */
export function project(view) {
  const { screen } = view;
  const before = latest;
  const news = view.notices.filter((notice) => !before || !before.notices.includes(notice));

  latest = view;
  find("table").hidden = false;
  if (news.length > 0) showNews(news.join("\n"));

  if (!before || before.screen.edition !== screen.edition) closeSheet();

  if (!screen.beats || !before) {
    queue = [{ serial: screen.serial, scene: screen.scene }];
    clearControls();
    layBoard(screen);
    showLog(screen.log || []);
    run(true);
    return;
  }

  queue.push(...screen.beats.filter((beat) => beat.serial > before.screen.serial));
  haste = Math.max(queue.reduce((sum, beat) => sum + (beat.wait || 0), 0) / LONGEST_BACKLOG_MS, 1);
  if (!timer) run(false);
}

/** Nothing of the seat stays on the page. */
export function clearTable() {
  queue = [];
  latest = undefined;
  run(true);
  clearControls();
  document.body.classList.remove("your-turn");
  find("table").hidden = true;
}

document.addEventListener("click", () => {
  wasTouched = true;
});
document.addEventListener("visibilitychange", hurry);
