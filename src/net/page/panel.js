// SPDX-License-Identifier: GPL-3.0-or-later

// The log, the seats and the result.

import { createPicture, tint } from "./album.js";
import { create, describe, fill, find, refill } from "./dom.js";

const LOG_LENGTH = 48;

/** @param {Entry["tokens"][number]} token */
function createToken({ picture, text = "" }) {
  return picture === undefined
    ? create("span", "index", text)
    : create("span", "", createPicture(picture, "die"), text);
}

/** @param {Entry} entry */
function createEntry({ id, text, spoken, notable, badge, tokens }) {
  const line = create(
    "div",
    notable ? "notable" : badge === undefined ? "dim" : "",
    badge === undefined ? null : createPicture(badge, "badge"),
    create("span", "text", text),
    create("span", "tokens", ...tokens.map(createToken)),
  );

  return Object.assign(create("li", "", describe(line, spoken)), { value: id });
}

/** @param {Entry[]} entries  oldest first */
export function showLog(entries) {
  fill(find("log"), entries.map(createEntry).reverse());
}

/** @param {Entry} entry  a new one, or the last as its turn has gone on */
export function addToLog(entry) {
  const log = find("log");
  const newest = log.querySelector("li");

  if (newest && newest.value === entry.id) newest.remove();
  log.prepend(createEntry(entry));
  if (log.children.length > LOG_LENGTH) log.children[LOG_LENGTH].remove();
}

/** @param {Player} player */
function createPlayer({ seat, name, role, badge, face, arrived, progress, turn }) {
  const bar = tint(create("span", ""), seat);

  bar.style.width = `${100 * progress}%`;
  return create(
    "li",
    turn ? "turn" : "",
    createPicture(face === undefined ? badge : face, "portrait"),
    create("span", "name", name),
    create("span", "dim role", role),
    create("span", "arrived", arrived),
    create("span", "progress", bar),
  );
}

/** @param {GuestScreen["teams"][number]} team */
function createTeam({ title, players }) {
  return create(
    "section",
    "box",
    title ? create("h3", "", title) : null,
    create("ul", "", ...players.map(createPlayer)),
  );
}

/** @param {Result["rows"][number]} row */
function createPlace({ place, name, badge, won, figures }) {
  return create(
    "tr",
    won ? "notable" : "",
    create("td", "", `${place}`),
    Object.assign(create("th", "", createPicture(badge, "badge"), name), { scope: "row" }),
    ...figures.map((figure) => create("td", "", `${figure}`)),
  );
}

/** @param {GuestScreen} screen */
export function showPanel({ teams, result }) {
  refill(find("teams"), teams, () => teams.map(createTeam));
  refill(find("places"), result ? result.rows : [], (rows) => rows.map(createPlace));
  find("score-title").textContent = result ? result.title : "";
  find("score").textContent = result ? result.score : "";
  find("result").hidden = !result;
}
