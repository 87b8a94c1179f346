// SPDX-License-Identifier: GPL-3.0-or-later

// Shows sprites in their poses, and moves them from one to the next.

import { createPicture, getAspect } from "./album.js";
import { isAnimated } from "./style.js";

/** For a sprite that has only a new place, and no poses on the way. */
const SLIDE_MS = 220;

/** @typedef {{element: HTMLElement, look: string, pose: Pose}} Actor */

/**
 * The sprite is laid out where it rests, so that it is sharp there.
 * @param {Pose} pose
 * @param {Pose} rest
 * @param {number} aspect
 */
function getKeyframe([x, y, height, angle, fade], rest, aspect) {
  const across = (100 * (x - rest[0])) / (rest[2] * aspect);
  const down = (100 * (y - rest[1])) / rest[2];

  return {
    transform: `translate(${across}%, ${down}%) rotate(${angle}deg) scale(${height / rest[2]})`,
    opacity: `${1 - fade / 100}`,
  };
}

export class Stage {
  /**
   * @param {HTMLElement} element
   * @param {number} width  in the units of poses
   * @param {number} height
   */
  constructor(element, width, height) {
    this.element = element;
    this.width = width;
    this.height = height;
    /** @type {Map<string, Actor>} */
    this.actors = new Map();
  }

  /**
   * @param {Sprites} sprites
   * @param {number} milliseconds  for those that have several poses
   */
  show(sprites, milliseconds = 0) {
    for (const [place, sprite] of Object.entries(sprites)) {
      if (sprite) {
        this.put(place, sprite, milliseconds);
      } else {
        this.actors.get(place)?.element.remove();
        this.actors.delete(place);
      }
    }
  }

  clear() {
    this.element.replaceChildren();
    this.actors.clear();
  }

  /**
   * @param {string} place
   * @param {Sprite} sprite
   * @param {number} milliseconds
   */
  put(place, { picture, text, poses }, milliseconds) {
    const old = this.actors.get(place);
    const look = `${picture} ${text}`;
    const kept = old && old.look === look ? old : null;
    const rest = poses[poses.length - 1];
    const moves = poses.length > 1;

    const element = kept ? kept.element : createPicture(picture, "", text);
    const aspect = getAspect(picture);
    const frame = (/** @type {Pose} */ pose) => getKeyframe(pose, rest, aspect);

    if (old && !kept) old.element.remove();
    if (!kept) this.element.append(element);
    this.actors.set(place, { element, look, pose: rest });

    Object.assign(element.style, frame(rest), {
      left: `${(100 * (rest[0] - (rest[2] * aspect) / 2)) / this.width}%`,
      top: `${(100 * (rest[1] - rest[2] / 2)) / this.height}%`,
      width: `${(100 * rest[2] * aspect) / this.width}%`,
      height: `${(100 * rest[2]) / this.height}%`,
      zIndex: place,
    });
    for (const animation of element.getAnimations()) animation.cancel();

    if (moves && milliseconds > 0 && isAnimated()) {
      // A pawn that walks passes over the others.
      const over = this.element.dataset.stage === "pawns" ? { zIndex: 99 } : {};

      element.animate(poses.map((pose) => ({ ...frame(pose), ...over })), milliseconds);
    } else if (kept && !moves && isAnimated()) {
      element.animate([kept.pose, rest].map(frame), { duration: SLIDE_MS, easing: "ease-in-out" });
    }
  }
}
