// SPDX-License-Identifier: GPL-3.0-or-later

// The board: its stages, its marks, its enlargement, and where it is pointed at.

import { createPicture } from "./album.js";
import { drawCues } from "./cues.js";
import { create, find, refill } from "./dom.js";
import { Stage } from "./stage.js";
import { isAnimated } from "./style.js";

const SIZE = 1000;
/** How far from its aim a finger may land, in pixels. */
const FINGERTIP = 22;
const STAGES = /** @type {const} */ (["seats", "cups", "pawns", "cards", "finale"]);

const board = find("board");
const viewport = find("viewport");
const stages = STAGES.map((name) => {
  const element = /** @type {HTMLElement} */ (board.querySelector(`[data-stage=${name}]`));

  return { name, stage: new Stage(element, SIZE, SIZE) };
});

/** @type {Cue[]} */
let shownCues = [];
/** What an enlarged board keeps in sight. */
let interest = [SIZE / 2, SIZE];

function getPixel() {
  return SIZE / Math.max(board.clientWidth, 1);
}

/**
 * @param {MouseEvent} event
 * @returns {{x: number, y: number, reach: number}} in the board's units
 */
export function locate(event) {
  const box = board.getBoundingClientRect();
  const convert = (/** @type {number} */ pixels) =>
    Math.min(Math.max(Math.round((pixels * SIZE) / box.width), 0), SIZE);

  return {
    x: convert(event.clientX - box.left),
    y: convert(event.clientY - box.top),
    reach: convert(FINGERTIP),
  };
}

/** @param {boolean} smooth */
function scrollToInterest(smooth) {
  viewport.scrollTo({
    left: interest[0] / getPixel() - viewport.clientWidth / 2,
    top: interest[1] / getPixel() - viewport.clientHeight / 2,
    behavior: smooth && isAnimated() ? "smooth" : "auto",
  });
}

/** @param {Spot} spot */
export function keepInSight([x, y]) {
  interest = [x, y];
  scrollToInterest(true);
}

/** @param {Cue[]} cues */
export function showCues(cues) {
  shownCues = cues;
  drawCues(cues, getPixel());
}

/** @param {Spot} spot */
function createTray([x, y, radius]) {
  const tray = create("span", "");
  const share = (/** @type {number} */ length) => `${(100 * length) / SIZE}%`;

  Object.assign(tray.style, {
    left: share(x - radius),
    top: share(y - radius),
    width: share(2 * radius),
    height: share(2 * radius),
  });
  return tray;
}

/**
 * Lays out the empty board.
 * @param {GuestScreen} screen
 */
export function layBoard(screen) {
  find("ground").replaceChildren(createPicture(screen.board));
  refill(find("trays"), screen.trays, (trays) => trays.map(createTray));
  for (const { stage } of stages) stage.clear();
}

/** @param {GuestScreen} screen */
export function settleBoard(screen) {
  board.setAttribute("aria-label", screen.position);
  find("veil").style.backgroundColor = screen.veil || "";
}

/**
 * @param {Scene} scene
 * @param {number} milliseconds
 */
export function showOnBoard(scene, milliseconds) {
  for (const { name, stage } of stages) {
    const sprites = scene[name];

    if (sprites) stage.show(sprites, milliseconds);
  }
}

/**
 * It goes on by itself while the game does. Where nothing may move, one pose stands for it.
 * @param {Flourish} flourish
 * @param {number} haste
 */
export function showFlourish({ sprites, delay, milliseconds, still }, haste) {
  const element = create("div", "");
  const freeze = (/** @type {Sprite} */ sprite) => ({
    ...sprite,
    poses: [sprite.poses[Math.round(still * (sprite.poses.length - 1))]],
  });
  const frozen = Object.entries(sprites).map(([place, sprite]) => [place, freeze(sprite)]);

  find("flourishes").append(element);
  setTimeout(() => {
    new Stage(element, SIZE, SIZE).show(
      isAnimated() ? sprites : Object.fromEntries(frozen),
      milliseconds,
    );
    setTimeout(() => element.remove(), milliseconds);
  }, delay / haste);
}

find("zoom").addEventListener("click", () => {
  find("zoom").setAttribute("aria-pressed", `${viewport.classList.toggle("enlarged")}`);
  scrollToInterest(false);
});

new ResizeObserver(() => showCues(shownCues)).observe(board);
