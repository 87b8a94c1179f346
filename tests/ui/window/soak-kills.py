#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Kills the real program at random moments of play, and looks at what is left on disk.

Usage: soak-kills.py [KILLS [SEED]]
"""

import json
import random
import re
import signal
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from gi.repository import GLib

from desktop import CLI, Cauri, is_headless, make_game
from tree import Events

GAMES = {"parchis": "home home l3 60", "ludo": "home home l3 40", "keezbord": "l4 l3 l2 50"}
PROMPT = re.compile("Your Turn")
STEP = re.compile(r"\b(throws?|plays?) (a|an|\d+) ")


def count_promised(lines):
    """How many throws and cards the program had told of when it last asked a person to act."""
    prompts = [index for index, line in enumerate(lines) if PROMPT.match(line)]
    return sum(len(STEP.findall(line)) for line in lines[:max(prompts, default=0)])


def make_new_game(path, chance):
    """Half of them are near their end, so that kills also meet the history being written."""
    game = chance.choice(list(GAMES))
    late = {"pawns": GAMES[game] + " / base base base base"} if chance.random() < 0.5 else {}
    return make_game(path, game, "human,steady", seed=f"{chance.random()}", **late)


def play_and_kill(home, arguments, chance):
    with Events() as events:
        cauri = Cauri(home, *arguments, "--speed", "instant")
        keys = subprocess.Popen(["xdotool", "key", "--repeat", "9999", "--repeat-delay", "20",
                                 "space"])
        if chance.random() < 0.15:
            time.sleep(chance.uniform(0, 0.6))
        else:
            n_lines = chance.randrange(1, 40)
            cauri.wait_for(lambda: len(lines := events.spoken()) >= n_lines
                           or any(line.endswith(("win!", "wins!")) for line in lines), "some play")
            time.sleep(chance.uniform(0, 0.05))
        cauri.process.kill()
        keys.terminate()
        keys.wait()
        subprocess.run(["xdotool", "keyup", "space"], check=True)
        cauri.expect_end(-signal.SIGKILL)
        cauri.__exit__(None, None, None)
        return cauri, count_promised(events.spoken())


def read_all(folder, checked):
    """Returns the saved games, and fails on a damaged file or one that was set aside."""
    records = []
    for path in filter(Path.is_file, folder.rglob("*")):
        assert not path.name.startswith("unreadable"), path
        if path.name == "index":
            GLib.KeyFile().load_from_file(str(path), GLib.KeyFileFlags.NONE)
        elif path.suffix == ".cauri":
            records.append(json.loads(text := path.read_text()))
            if text not in checked:
                subprocess.run([CLI, "check", path], check=True, capture_output=True)
                checked.add(text)
    return records


def goes_on_from(record, earlier):
    steps = earlier["steps"]
    return record["seed"] == earlier["seed"] and record["steps"][:len(steps)] == steps


def soak(home, n_kills, chance):
    checked, last, is_over, n_promised = set(), None, True, 0

    for kill in range(1, n_kills + 1):
        begun, arguments = last, []
        if is_over or chance.random() < 0.2:
            arguments = [make_new_game(home / "new.cauri", chance)]
            begun = json.loads(arguments[0].read_text())

        cauri, promised = play_and_kill(home, arguments, chance)
        records = read_all(cauri.autosave.parent, checked)
        if last is not None and len(last["steps"]) > 1:
            assert any(goes_on_from(record, last) for record in records), f"kill {kill} lost a game"
        if promised:
            now = cauri.record()
            assert goes_on_from(now, begun), f"kill {kill} lost the game in play"
            assert len(now["steps"]) - len(begun["steps"]) >= promised, f"kill {kill} lost steps"
        if cauri.autosave.exists():
            last, is_over = cauri.record(), cauri.state()["phase"] == "over"

        n_promised += promised
        if kill % 20 == 0 or kill == n_kills:
            print(f"{kill} kills: all {n_promised} throws and cards before a prompt were kept, "
                  f"{len(records)} saved games are whole", flush=True)
    assert n_promised > 0, "no prompt was heard, so nothing has been shown"


def main():
    assert is_headless(), "real keys need the desktop of build-aux/headless"
    seed = int(sys.argv[2]) if sys.argv[2:] else random.getrandbits(32)
    print("Seed", seed)
    with tempfile.TemporaryDirectory() as home:
        soak(Path(home), int(sys.argv[1]) if sys.argv[1:] else 200, random.Random(seed))


main()
