// SPDX-License-Identifier: GPL-3.0-or-later

// The marks of a question on the board. board.css says how each kind looks.

import { tint } from "./album.js";
import { createSvg, fill, find } from "./dom.js";

/** These lie over the pawns. */
const OVER = ["victim", "number"];
/** The least radius of a number, in pixels. */
const SMALLEST_NUMBER = 7.5;

/**
 * @param {Cue} cue
 * @param {number} pixel  in the board's units
 */
function createNumber({ spot: [x, y, radius], text = "" }, pixel) {
  const r = Math.max(radius, SMALLEST_NUMBER * pixel);
  const width = r * Math.max(2, 0.9 * text.length + 0.7);

  return [
    createSvg("rect", { x: x - width / 2, y: y - r, width, height: 2 * r, rx: r }),
    createSvg("text", { x, y: y + 0.52 * r, "font-size": 1.5 * r }, text),
  ];
}

/**
 * Three strokes, one over the other.
 * @param {Cue} cue
 */
function createStrokes({ spot: [cx, cy, r], lines }) {
  const d = lines.map((line) => `M${line.join(" ")}`).join("");

  return ["halo", "edge", "core"].map((name) =>
    d ? createSvg("path", { class: name, d }) : createSvg("circle", { class: name, cx, cy, r }),
  );
}

/**
 * @param {Cue} cue
 * @param {number} pixel
 */
function createCue(cue, pixel) {
  const parts = cue.kind === "number" ? createNumber(cue, pixel) : createStrokes(cue);
  const group = createSvg("g", { class: cue.kind }, ...parts);

  group.style.setProperty("--radius", `${cue.spot[2]}px`);
  return tint(group, cue.seat);
}

/**
 * @param {Cue[]} cues
 * @param {number} pixel  in the board's units
 */
export function drawCues(cues, pixel) {
  for (const id of ["under", "over"]) {
    const own = cues.filter((cue) => OVER.includes(cue.kind) === (id === "over"));

    find(id).style.setProperty("--pixel", `${pixel}px`);
    fill(find(id), own.map((cue) => createCue(cue, pixel)));
  }
}
