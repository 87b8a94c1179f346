#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays with real Orca running, and prints what it spoke and how many events that covers.

Usage: build-aux/headless tests/ui/window/listen-to-orca.py [--speed SPEED] [SCENE...]

It needs orca, speech-dispatcher-espeak-ng and pulseaudio. Speech goes at its true pace to a sink
that makes no sound, and speech-dispatcher's log says which words were reached.
"""

import argparse
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from desktop import Cauri, is_headless, make_game, throw, wait_for
from tree import Tree

TABLE = "human,random,random,random"
DICE = {"pawns": "10 20 home home / 30 home home home / 45 home home home / 60 home home home"}
CARDS = {"pawns": "5 base base base / 20 base base base / 36 base base base / 52 base base base",
         "hands": [["2", "3"]] * 4}
LAST = {"pawns": "l2 l3 l4 55 / 40 base base base", "hands": [["2", "3", "5"]] * 2}

# The game, the keys that lead up to the last one, and what the window shows when it is through.
SCENES = {
    "dice": (("parchis", TABLE, throw(3)), DICE, ["1"], "Throw the die."),
    "cards": (("keezen", TABLE), CARDS, ["1", "1"], "Choose a card."),
    "end": (("parchis", "human,random", throw(1)),
            {"pawns": "l7 home home home / 30 home home home"}, ["1"], "Press Enter"),
    "watching": (("keezbord", "random,random"), LAST, [], "Press Enter"),
    "position": (("parchis", TABLE, throw(3)), DICE, ["F2"], "Choose a pawn"),
    "hint": (("parchis", TABLE, throw(3)), DICE, ["ctrl+h"], "The best moves"),
    "undo": (("parchis", TABLE, throw(3)), DICE, ["1", "ctrl+z"], "Choose a pawn"),
    "refusal": (("keezbord", "human,random"), {**LAST, "hands": [["2", "Q"]] * 2}, ["2"],
                "is in the way"),
}
SILENCE = 4


def read_messages(log: Path) -> list[str]:
    """Each message as far as it was spoken. One that was cut short ends in “[cut]”."""
    messages = []
    for part in log.read_text(errors="replace").split("MSG before index marking: |")[1:]:
        text = part[:part.index("</speak>")]
        reached = re.findall(r"speechd: +INDEX MARK: (\S+)", part)
        if "__spd_end" not in reached:
            words = [mark for mark in reached if f'"{mark}"' in text]
            text = text[:text.index(f'<mark name="{words[-1]}"') if words else 0] + "[cut]"
        messages.append(re.sub("<[^>]*>", "", text))
    return messages


def wait_for_silence(log: Path) -> None:
    marks = None
    while marks != (marks := log.read_bytes().count(b"INDEX MARK: ")):
        time.sleep(SILENCE)


def to_words(text: str) -> str:
    return " " + " ".join(re.findall(r"\w+", text)) + " "


def count_spoken(lines: list[str], messages: list[str]) -> int:
    speech, count = to_words(" ".join(messages)), 0
    for words in map(to_words, lines):
        count += words in speech
        speech = speech.replace(words, " ", 1)
    return count


def listen(name: str, speed: str, home: Path, log: Path) -> None:
    game, start, keys, through = SCENES[name]
    home.mkdir()
    saved = make_game(home / "saved.cauri", *game, **start)
    n_messages, n_lines = len(read_messages(log)), 0

    with Cauri(home, saved, "--speed", speed, env={"G_DEBUG": ""}) as cauri:
        tree = Tree(cauri)
        for key in keys:
            wait_for_silence(log)
            tree.search(lambda node: node.has("focused") and node.is_live_button(), "a question")
            wait_for_silence(log)
            n_messages, n_lines = len(read_messages(log)), len(tree.log())
            cauri.press(key)
        wait_for_silence(log)
        tree.wait_for_text(through)
        wait_for_silence(log)
        lines, messages = tree.log()[n_lines:], read_messages(log)[n_messages:]

    print(f"{name}: {count_spoken(lines, messages)} of {len(lines)} turns spoken")
    for message in messages:
        print("   ", message.replace("\n", " / "), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--speed", default="normal")
    parser.add_argument("scenes", nargs="*", metavar="SCENE", help=", ".join(SCENES))
    arguments = parser.parse_args()
    if not is_headless():
        sys.exit("Run this under build-aux/headless, so that it leaves your own Orca alone.")

    scratch = Path(os.environ["XDG_RUNTIME_DIR"])
    log = scratch / "speech-dispatcher.log"
    settings = Path(os.environ["XDG_CONFIG_HOME"], "speech-dispatcher/speechd.conf")
    settings.parent.mkdir()
    settings.write_text(f'LogLevel 5\nLogDir "{scratch}"\nAudioOutputMethod "pulse"\n'
                        'AddModule "espeak-ng" "sd_espeak-ng" "espeak-ng.conf"\n')

    with ExitStack() as running:
        for command, is_ready in (
            ("pulseaudio -n --exit-idle-time=-1 -L module-null-sink -L module-native-protocol-unix",
             (scratch / "pulse/native").exists),
            ("speech-dispatcher --run-single --timeout 0",
             (scratch / "speech-dispatcher/speechd.sock").exists),
            ("orca", lambda: read_messages(log)),
        ):
            process = subprocess.Popen(command.split(), stdout=subprocess.DEVNULL)
            running.callback(process.kill)
            wait_for(is_ready, command)

        for name in arguments.scenes or SCENES:
            listen(name, arguments.speed, scratch / name, log)


main()
