// SPDX-License-Identifier: GPL-3.0-or-later

// What the browser keeps over a reload. Tables under different paths of one server are kept apart.

/** @param {string} name */
function getKey(name) {
  return `cauri ${location.pathname} ${name}`;
}

/**
 * @param {string} name
 * @returns {string} "" if nothing is kept
 */
export function recall(name) {
  try {
    return localStorage.getItem(getKey(name)) || "";
  } catch {
    // A browser that blocks all cookies blocks this too, and the guest can play without it.
    return "";
  }
}

/**
 * @param {string} name
 * @param {string} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(getKey(name), value);
  } catch {
    // As above.
  }
}
