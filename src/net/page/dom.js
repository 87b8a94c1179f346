// SPDX-License-Identifier: GPL-3.0-or-later

// Making and finding elements. Whatever the host sends goes in as text, never as markup.

/** @typedef {Node | string | null} Child */

/** @param {string} id */
export function find(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/**
 * @param {Element} parent
 * @param {Child[]} children  null stands for one that is left out
 */
export function fill(parent, children) {
  parent.replaceChildren(...children.flatMap((child) => (child === null ? [] : [child])));
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...Child} children
 */
export function create(tag, className, ...children) {
  const element = document.createElement(tag);

  element.className = className;
  fill(element, children);
  return element;
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...Child} children
 */
export function createSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);

  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  fill(element, children);
  return element;
}

/**
 * Gives a screen reader these words in place of what the element shows.
 * @template {HTMLElement} T
 * @param {T} element
 * @param {string} label
 */
export function describe(element, label) {
  element.setAttribute("role", "img");
  element.setAttribute("aria-label", label);
  return element;
}

/** @type {WeakMap<Element, string>} */
const shown = new WeakMap();

/**
 * Fills an element anew only if its data differ, so that a press or the focus is not lost.
 * @template T
 * @param {Element} parent
 * @param {T} data
 * @param {(data: T) => Child[]} build
 */
export function refill(parent, data, build) {
  const text = JSON.stringify(data);

  if (shown.get(parent) === text) return;
  shown.set(parent, text);
  fill(parent, build(data));
}

/**
 * Has a screen reader say it.
 * @param {string} text
 */
export function say(text) {
  const speech = find("speech");

  speech.append(create("p", "", text));
  while (speech.childNodes.length > 20) speech.childNodes[0].remove();
}
