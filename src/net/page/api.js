// SPDX-License-Identifier: GPL-3.0-or-later

// Requests to the host, and waiting to try again.

/** The host answers within this, except to a request that waits for something. */
const PATIENCE_MS = 10000;

export const UNAUTHORIZED = 401;
export const UNAVAILABLE = 503;

/** The host's own refusal, in its words. Any other error means that it was not reached. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {string} cause
   */
  constructor(status, cause) {
    super(cause);
    this.status = status;
  }
}

/**
 * @param {unknown} error
 * @param {number} status
 */
export function isRefusal(error, status) {
  return error instanceof Refusal && error.status === status;
}

/**
 * @typedef {object} Options
 * @property {string} [token]
 * @property {object} [body]
 * @property {number} [waits]  for how many seconds the host may hold the request
 * @property {AbortController} [controller]
 */

/**
 * @param {string} path  relative, since the page may be under a prefix
 * @param {Options} options
 */
export async function fetchText(path, options) {
  const { token, body, waits = 0, controller = new AbortController() } = options;
  // A network that is gone sends no error.
  const timer = setTimeout(() => controller.abort(), PATIENCE_MS + 1000 * waits);

  try {
    const response = await fetch(path, {
      method: body ? "POST" : "GET",
      headers: token ? { Authorization: `Bearer ${token}` } : {},
      body: JSON.stringify(body),
      signal: controller.signal,
    });
    const text = await response.text();

    if (response.ok) return text;
    throw new Refusal(response.status, JSON.parse(text).error);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} path
 * @param {Options} options
 */
export async function call(path, options = {}) {
  return JSON.parse(await fetchText(path, options));
}

/**
 * @param {number} milliseconds
 * @param {AbortSignal} [signal]  ends it early
 * @returns {Promise<unknown>}
 */
export function sleep(milliseconds, signal) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    if (signal) signal.addEventListener("abort", resolve);
  });
}
