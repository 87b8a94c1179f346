// SPDX-License-Identifier: GPL-3.0-or-later

// Keeps the page in step with the host, for as long as a secret holds a seat.

import { loadPictures } from "./album.js";
import { Refusal, UNAUTHORIZED, UNAVAILABLE, call, fetchText, isRefusal, sleep } from "./api.js";
import { showNews, showTrouble } from "./banner.js";
import { create, find } from "./dom.js";
import { listen } from "./input.js";
import { clearTable, getLatest, hurry, project } from "./projector.js";
import { openSheet, showRules } from "./sheets.js";
import { watchStyle } from "./style.js";
import { words } from "./words.js";

const POLL_SECONDS = 25;
const FIRST_RETRY_MS = 250;
const LAST_RETRY_MS = 3000;

let token = "";
/** Ends the present wait, for news or for the next try. */
let waiting = new AbortController();
let isChoosing = false;
/** Views are taken one at a time, since each may have to wait for pictures. */
let taking = Promise.resolve();

/** Asks for the screen, and for the beats since the last that has come. */
function getQuery() {
  const latest = getLatest();

  return latest ? `screen=${latest.screen.edition}.${latest.screen.serial}` : "screen";
}

/**
 * The answers to a choice and to a wait for news may overtake each other.
 * @param {View} view
 */
function isOutdated({ revision, screen }) {
  const latest = getLatest();

  if (!latest) return false;
  return screen.edition === latest.screen.edition
    ? screen.serial < latest.screen.serial || revision < latest.revision
    : revision < latest.revision;
}

/** @param {View} view */
function take(view) {
  const taken = taking.then(async () => {
    if (token && !isOutdated(view) && (await loadPictures(view.screen, token))) project(view);
  });

  taking = taken.catch(() => undefined);
  return taken;
}

/** Asks the host at once how things stand. */
function wake() {
  waiting.abort();
}

/**
 * A choice is never sent again: if its answer is lost, the next view tells what came of it.
 * @param {string} question
 * @param {Choice} choice
 */
async function choose(question, choice) {
  if (isChoosing) return;

  isChoosing = true;
  find("controls").setAttribute("aria-busy", "true");
  try {
    await take(await call(`api/choose?${getQuery()}`, { token, body: { question, ...choice } }));
  } catch (error) {
    if (error instanceof Refusal) showNews(error.message);
    wake();
  }

  isChoosing = false;
  find("controls").removeAttribute("aria-busy");
}

/**
 * @param {string} secret
 * @returns {Promise<void>} when the host no longer knows the secret
 */
export async function holdSeat(secret) {
  let isInStep = false;
  let failures = 0;
  let closed = "";

  for (token = secret; token; ) {
    const latest = isInStep ? getLatest() : undefined;
    const controller = (waiting = new AbortController());

    try {
      const path = `api/view?${getQuery()}${latest ? `&after=${latest.revision}` : ""}`;

      await take(await call(path, { token, controller, waits: latest ? POLL_SECONDS : 0 }));
      [isInStep, failures, closed] = [!controller.signal.aborted, 0, ""];
      showTrouble("");
    } catch (error) {
      isInStep = false;
      if (isRefusal(error, UNAUTHORIZED)) token = "";
      if (error instanceof Refusal && error.status === UNAVAILABLE) closed = words.closed;

      // One failure may be no more than a connection that has grown old.
      if (token && failures++ > 0) {
        showTrouble(closed || words.reconnecting);
        waiting = new AbortController();
        await sleep(Math.min(FIRST_RETRY_MS * 2 ** failures / 4, LAST_RETRY_MS), waiting.signal);
      }
    }
  }

  await taking;
  showTrouble("");
  clearTable();
}

/**
 * @param {string} id  of a button
 * @param {() => Promise<void>} ask
 */
function askOnClick(id, ask) {
  find(id).addEventListener("click", () =>
    ask().catch((error) => showNews(error instanceof Refusal ? error.message : words.unreachable)),
  );
}

askOnClick("open-rules", async () => {
  showRules(await call("api/rules", { token }));
  openSheet("rules");
});

askOnClick("download", async () => {
  const { result } = /** @type {View} */ (getLatest()).screen;
  const record = new Blob([await fetchText("api/record", { token })], {
    type: "application/octet-stream",
  });

  Object.assign(create("a", ""), {
    href: URL.createObjectURL(record),
    download: result ? result.file : "",
  }).click();
});

listen(choose, hurry);
watchStyle(wake);
window.addEventListener("online", wake);
document.addEventListener("visibilitychange", () => document.hidden || wake());
