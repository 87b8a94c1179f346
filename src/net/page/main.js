// SPDX-License-Identifier: GPL-3.0-or-later

// The guest takes a seat, and holds it until the host frees it.

import { sleep } from "./api.js";
import { takeSeat } from "./lobby.js";
import { recall, remember } from "./memory.js";
import { holdSeat } from "./seat.js";
import { loadWords, words } from "./words.js";

const RETRY_MS = 1000;

async function main() {
  // Whatever else a mangled link has in it could not go into a header.
  const key = location.hash.replace(/[^0-9A-Za-z]/g, "");
  let secret = recall("secret");
  let message = "";

  while (!words.rules) await loadWords().catch(() => sleep(RETRY_MS));

  for (;;) {
    if (!secret) {
      secret = await takeSeat(key, message);
      remember("secret", secret);
      remember("key", key);
    }

    await holdSeat(secret);

    // A secret that came by another link is from another evening.
    message = recall("key") === key ? words.freed : "";
    if (recall("secret") === secret) remember("secret", "");
    secret = recall("secret");
  }
}

window.addEventListener("hashchange", () => location.reload());
main();
