// SPDX-License-Identifier: GPL-3.0-or-later

// Turns taps, clicks and keys into choices.

import { locate } from "./board.js";
import {
  getChoices, getNumbered, getQuestion, identify, noteFocus, pointAt, takeFocus,
} from "./controls.js";
import { find } from "./dom.js";

const DOUBLE_TAP_MS = 350;
const DOUBLE_TAP_PIXELS = 24;
/** A finger that stays this long only looks. */
const HOLD_MS = 500;
/** @type {Record<string, number | undefined>} */
const ARROWS = { ArrowLeft: -1, ArrowUp: -1, ArrowRight: 1, ArrowDown: 1 };

let lastTap = { time: -Infinity, x: 0, y: 0 };
let press = { time: 0, byFinger: false };

/**
 * The second half of a double tap would land on whatever the first has brought up.
 * @param {MouseEvent} event
 */
function isMeant(event) {
  const { timeStamp: time, clientX: x, clientY: y } = event;
  const byKey = event.detail === 0;
  const near = Math.hypot(x - lastTap.x, y - lastTap.y) < DOUBLE_TAP_PIXELS;

  if (byKey) return true;
  if (near && time - lastTap.time < DOUBLE_TAP_MS) return false;

  lastTap = { time, x, y };
  return !press.byFinger || time - press.time < HOLD_MS;
}

/**
 * The offer whose mark is under the pointer, if there is just one.
 * @param {MouseEvent} event
 */
function findOffer(event) {
  const { x, y } = locate(event);
  const { offers = [] } = getQuestion() || {};
  const isHere = (/** @type {Cue} */ { spot }) => Math.hypot(spot[0] - x, spot[1] - y) < spot[2];
  const here = offers.filter((offer) => offer.cues.concat(offer.preview).some(isHere));

  return here.length === 1 ? offers.indexOf(here[0]) : undefined;
}

/**
 * @param {HTMLElement[]} buttons
 * @param {number} by
 */
function moveFocus(buttons, by) {
  const index = buttons.findIndex((button) => button === document.activeElement);

  if (buttons.length > 0) buttons[(index + buttons.length + by) % buttons.length].focus();
}

/**
 * @param {KeyboardEvent} event
 * @param {() => void} hurry
 * @returns {boolean} whether the key was the game's
 */
function handleKey({ key, repeat, target }, hurry) {
  const arrow = ARROWS[key];
  const takes = key === " " || key === "Enter";

  if (key === "Escape") {
    find("cancel").click();
  } else if (/^[0-9]$/.test(key)) {
    const numbered = getNumbered(Number(key));

    // A digit that several offers have goes from one to the next, and takes none.
    if (numbered.length > 1) moveFocus(numbered, 1);
    else if (numbered.length === 1 && !repeat) numbered[0].click();
  } else if (target !== document.body && !find("controls").contains(/** @type {Node} */ (target))) {
    return false;
  } else if (arrow && getQuestion()) {
    moveFocus(getChoices(), arrow);
  } else if (takes && !repeat) {
    // A button's own Space waits for the release, in which time the question may have changed.
    if (target instanceof HTMLButtonElement) target.click();
    else if (getQuestion()) takeFocus();
    else hurry();
  } else {
    return takes;
  }

  return true;
}

/**
 * @param {(question: string, choice: Choice) => void} send
 * @param {() => void} hurry  skips what is still to be shown
 */
export function listen(send, hurry) {
  const controls = find("controls");
  const board = find("board");
  const choose = (/** @type {MouseEvent} */ event, /** @type {Choice} */ choice) => {
    const question = getQuestion();

    if (!isMeant(event)) return;
    if (question) send(question.id, choice);
    else hurry();
  };

  find("game").addEventListener("pointerdown", (event) => {
    press = { time: event.timeStamp, byFinger: event.pointerType !== "mouse" };
    pointAt(event.target === board ? { offer: findOffer(event) } : identify(event.target), true);
  });
  board.addEventListener("click", (event) => choose(event, { op: "tap", ...locate(event) }));
  board.addEventListener("pointermove", (event) => pointAt({ offer: findOffer(event) }));
  find("cup").addEventListener("click", (event) => choose(event, { op: "throw" }));
  find("cancel").addEventListener("click", (event) => choose(event, { op: "cancel" }));

  controls.addEventListener("click", (event) => {
    const { offer, card } = identify(event.target);

    if (offer !== undefined) choose(event, { op: "offer", index: offer });
    else if (card !== undefined && getQuestion()) choose(event, { op: "card", index: card });
    else if (card !== undefined) pointAt({ card }, true);
  });
  controls.addEventListener("focusin", (event) => noteFocus(identify(event.target)));
  controls.addEventListener("pointermove", (event) => pointAt(identify(event.target), true));

  for (const area of [controls, board]) {
    area.addEventListener("mouseleave", () => pointAt({}));
    area.addEventListener("contextmenu", (event) => press.byFinger && event.preventDefault());
  }

  document.addEventListener("keydown", (event) => {
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;

    if (isPlain && find("game").offsetParent && handleKey(event, hurry)) event.preventDefault();
  });
}
