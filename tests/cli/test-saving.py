#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Nothing is lost by saving or by leaving: from a pipe, and at a terminal."""

import fcntl
import itertools
import json
import os
import pty
import select
import signal
import subprocess
import sys
import termios
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "packaging"))
import tap  # noqa: E402

CLI = os.path.abspath(sys.argv[1])
PLAY = ["play", "--seats", "human,human", "--seed", "abc"]
OFFER = "Save the game before you leave?"
CTRL_C, CTRL_D = "\x03", "\x04"


def run(home, arguments, typed=""):
    return subprocess.run([CLI, *arguments], input=typed, capture_output=True, text=True, cwd=home,
                          env={**os.environ, "HOME": str(home)}, timeout=60)


def count_steps(path):
    return len(json.loads(path.read_text())["steps"])


def take_terminal():
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    fcntl.ioctl(0, termios.TIOCSCTTY, 0)


class Terminal:
    def __init__(self, home, arguments, folder=None):
        self.keys, screen = pty.openpty()
        self.process = subprocess.Popen([CLI, *arguments], stdin=screen, stdout=screen,
                                        stderr=screen, cwd=folder or home, start_new_session=True,
                                        env={**os.environ, "HOME": str(home)},
                                        preexec_fn=take_terminal)
        os.close(screen)

    def __enter__(self):
        self.read()
        return self

    def __exit__(self, *exception):
        self.process.kill()
        self.process.wait()
        os.close(self.keys)

    def read(self):
        """What is shown up to the next prompt, or the end."""
        shown = b""
        while not shown.endswith(b"> "):
            assert select.select([self.keys], [], [], 60)[0], shown
            try:
                shown += os.read(self.keys, 4096)
            except OSError:
                break
        return shown.decode()

    def type(self, keys):
        os.write(self.keys, keys.encode())
        return self.read()

    def close(self):
        with open(os.devnull) as nothing:
            os.dup2(nothing.fileno(), self.keys)

    def status(self):
        return self.process.wait(60)


def other_text_is_never_replaced(home):
    notes = home / "notes.txt"
    for text in "milk, eggs\n", '{"steps": []}', '{"format": "cauri-record", "version": 99}':
        notes.write_text(text)
        assert "something other than a game" in run(home, PLAY, "s notes.txt\nq\n").stderr
        flagged = run(home, [*PLAY, "--save", "notes.txt"])
        assert flagged.returncode == 1 and "something other than a game" in flagged.stderr
        served = run(home, ["serve"], '{"op":"new","game":"ludo","players":2}\n'
                                      '{"op":"save","file":"notes.txt"}\n')
        assert "something other than a game" in json.loads(served.stdout.splitlines()[1])["error"]
        assert notes.read_text() == text


def a_script_replaces_an_empty_file_or_a_game(home):
    game = home / "x.cauri"
    game.touch()
    assert run(home, PLAY, "\nS ~/x.cauri\n").stderr == ""
    assert count_steps(game) == 1
    run(home, ["serve"], '{"op":"new","game":"ludo","players":2}\n'
                         '{"op":"save","file":"~/x.cauri"}\n')
    assert json.loads(game.read_text())["game"] == "ludo"


def a_person_is_asked_before_moves_are_replaced(home):
    run(home, [*PLAY, "--save", "longer"], "\n\n\n")
    run(home, ["play", "--game", "ludo", "--save", "other"], "\n")
    with Terminal(home, PLAY) as terminal:
        for name, question in ("longer", "moves that this game lacks"), ("other", "another game"):
            before = (home / name).read_text()
            assert question in terminal.type(f"s {name}\n")
            terminal.type("\n")
            assert (home / name).read_text() == before
        terminal.type("s other\n")
        assert "The game is saved." in terminal.type("y\n")
        terminal.type("\n")
        assert "The game is saved." in terminal.type("s other\n")
        assert count_steps(home / "other") == 1


def leaving_offers_to_save(home):
    for keys, status, name in [("q\n", 0, "parchis.cauri"), (CTRL_D, 0, "parchis-2.cauri"),
                               (CTRL_C, -signal.SIGINT, "parchis-3.cauri")]:
        with Terminal(home, PLAY) as terminal:
            terminal.type("\n")
            terminal.type("\n")
            assert OFFER in terminal.type(keys)
            assert name in terminal.type("\n")
            assert "The game is saved." in terminal.type("\n")
            assert terminal.status() == status
        assert count_steps(home / name) == 2


def the_offer_comes_again_after_a_failure(home):
    with Terminal(home, PLAY) as terminal:
        for keys in "\n", "\n", "q\n", "yes\n":
            terminal.type(keys)
        assert OFFER in terminal.type("no/folder\n")
        terminal.type("n\n")
        assert terminal.status() == 0
    assert list(home.iterdir()) == []


def a_game_that_is_cut_off_is_kept(home):
    ends = [Terminal.close, lambda terminal: terminal.process.send_signal(signal.SIGHUP),
            lambda terminal: terminal.process.terminate()]
    for end, last in itertools.product(ends, ["p\n", "q\n"]):
        with Terminal(home, PLAY) as terminal:
            for keys in "\n", "\n", last:
                terminal.type(keys)
            end(terminal)
            terminal.status()
    assert count_steps(home / "parchis-unsaved.cauri") == 2
    assert [count_steps(path) for path in home.iterdir()] == 6 * [2]


def it_goes_home_if_its_folder_fails(home):
    # Not even root can make a file there.
    with Terminal(home, PLAY, "/proc") as terminal:
        terminal.type("\n")
        terminal.type("\n")
        terminal.process.terminate()
        assert "parchis-unsaved.cauri”." in terminal.read()
        assert terminal.status() == -signal.SIGTERM
    assert count_steps(home / "parchis-unsaved.cauri") == 2


def closing_leaves_no_file_when_nothing_is_lost(home):
    for flags, lines in ([], []), (["--save", "flagged"], ["", ""]):
        with Terminal(home, PLAY + flags) as terminal:
            for line in lines:
                terminal.type(line + "\n")
            terminal.close()
            terminal.status()
    assert list(home.iterdir()) == [home / "flagged"]


def nothing_is_offered_when_nothing_is_lost(home):
    for flags, lines in ([], []), ([], ["", "", "s kept"]), (["--save", "flagged"], ["", ""]):
        with Terminal(home, PLAY + flags) as terminal:
            for line in lines:
                terminal.type(line + "\n")
            assert OFFER not in terminal.type("q\n")
            assert terminal.status() == 0
    assert OFFER not in run(home, PLAY, "\n\nq\n").stdout


def each_prompt_tries_again(home):
    (home / "disk").mkdir()
    with Terminal(home, [*PLAY, "--save", "disk/game"]) as terminal:
        (home / "disk").rename(home / "away")
        assert "Cannot save" in terminal.type("\n")
        assert "Cannot save" in terminal.type("\n")
        (home / "away").rename(home / "disk")
        assert "The game is saved." in terminal.type("\n")
        assert count_steps(home / "disk/game") == 3


def a_game_saved_there_meanwhile_stays(home):
    with Terminal(home, [*PLAY, "--save", "game"]) as terminal:
        run(home, ["play", "--game", "ludo"], "\ns game\n")
        assert "saved there meanwhile" in terminal.type("\n")
        terminal.type("\n")
        assert OFFER in terminal.type("q\n")
        terminal.type("n\n")
        assert terminal.status() == 1
    assert json.loads((home / "game").read_text())["game"] == "ludo"


def an_undone_line_is_kept(home):
    played = 12 * "\n"
    run(home, [*PLAY, "--save", "whole.cauri"], played)
    run(home, [*PLAY, "--save", "redone.cauri"], played + 3 * "u\n" + 3 * "r\n")
    run(home, [*PLAY, "--save", "cut.cauri"], played + 3 * "u\n")
    steps = {path.stem: count_steps(path) for path in home.iterdir()}
    assert steps.pop("cut") < steps["whole"]
    assert steps == dict.fromkeys(["whole", "redone", "cut-undone"], steps["whole"]), steps


tap.run({case.__name__.replace("_", " "): case for case in [
    other_text_is_never_replaced,
    a_script_replaces_an_empty_file_or_a_game,
    a_person_is_asked_before_moves_are_replaced,
    leaving_offers_to_save,
    the_offer_comes_again_after_a_failure,
    a_game_that_is_cut_off_is_kept,
    it_goes_home_if_its_folder_fails,
    closing_leaves_no_file_when_nothing_is_lost,
    nothing_is_offered_when_nothing_is_lost,
    each_prompt_tries_again,
    a_game_saved_there_meanwhile_stays,
    an_undone_line_is_kept,
]})
