#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Whole games in the real program, its flags, and files that it must refuse."""

import itertools
import subprocess

from desktop import CAURI, Cauri, make_game, play, run, throw
from tree import WINDOW_COORDINATES, Tree

PARCHIS = ["--game", "parchis", "--seats", "human,steady,steady,steady", "--speed", "instant"]


def first_start_waits_for_a_throw(home):
    with Cauri(home) as cauri:
        Tree(cauri).button("Throw")
        record = cauri.record()
        assert (record["game"], record["steps"]) == ("parchis", [])
        assert [seat["player"] == "human" for seat in record["seats"]] == [True] + 3 * [False]


def parchis_by_space_alone(home):
    with Cauri(home, *PARCHIS, "--seed", "space") as cauri:
        end = cauri.play_to_end(lambda state: cauri.press(*8 * ["space"]))
        assert len(end["winners"]) == 1
        Tree(cauri).button("Play Again")


def parchis_by_mouse_alone(home):
    saved = make_game(home / "saved.cauri", "parchis", "human,random",
                      pawns="home home 50 60 / base base base base")
    aside = itertools.cycle([-12, 0, 12])

    def is_move(node):
        return ", from " in node.name and node.is_live_button()

    with Cauri(home, saved, "--speed", "instant") as cauri:
        tree = Tree(cauri)
        board = tree.box(tree.find("Board"))

        # Never twice on one spot, which would be a double click.
        def click(state):
            move = tree.read(lambda: [node.call("Component.GetExtents", "u", WINDOW_COORDINATES)
                                      for node in filter(is_move, tree.root.walk({"Log"}))])
            x, y, width, height = move[0] if move else board
            # Low down, as GTK 4.22 reports a button well above where it is.
            cauri.click(x + width / 2 + next(aside), y + min(height - 2, 60))

        assert len(cauri.play_to_end(click)["winners"]) == 1
        tree.button("Play Again")


def plays_on_without_a_sound_device(home):
    saved = make_game(home / "saved.cauri", "ludo", "human,random", throw(1),
                      pawns="10 base base base / 11 base base base")
    silence = {"PULSE_SERVER": f"unix:{home}/none", "ALSA_CONFIG_PATH": "/dev/null"}

    with Cauri(home, saved, "--speed", "fast", sound=True, env=silence) as cauri:
        cauri.play_until(lambda state: cauri.press("space"), lambda state: state["step"] > 6,
                         "step 6")


def flags_set_the_game_up(home):
    with Cauri(home, "--game", "DOG", "--seats", "Human,random,human", "--seed", "ñ %s",
               "--rule", "seven=burning", "--rule", "own-capture = no", "--speed", "Slow") as cauri:
        cauri.wait_for(lambda: cauri.record()["game"] == "dog", "the game of the flags")
        record = cauri.record()
        assert [seat["player"] for seat in record["seats"]] == ["human", "random", "human"]
        assert (record["seed"], record["rules"]["own-capture"]) == ("ñ %s", "no")


def call_without_display(home, *arguments):
    return subprocess.run([CAURI, *arguments], capture_output=True, text=True, cwd=home, timeout=60,
                          env={**Cauri.environment(home), "DISPLAY": ""})


def wrong_calls_name_their_cause(home):
    saved = make_game(home / "saved.cauri", "ludo", "human,steady")
    for arguments, cause in [
        (["--colour"], "--colour"),
        (["--game"], "--game"),
        (["--game", "chess"], "chess"),
        (["--seats", "human,oracle"], "oracle"),
        (["--game", "partners", "--seats", "human,steady"], "4"),
        (["--rule", "gravity=off"], "gravity"),
        (["--rule", "play-on=perhaps"], "perhaps"),
        (["--speed", "warp"], "--speed"),
        (["--game", "ludo", saved], "saved game"),
        ([saved, saved], "saved game"),
    ]:
        result = call_without_display(home, *arguments)
        assert (result.returncode, result.stdout) == (2, ""), result
        assert cause in result.stderr, result
    assert not (home / "data").exists()


def help_and_version_need_no_display(home):
    for flag, answer in [("--help", "--seats"), ("--version", "Cauri ")]:
        result = call_without_display(home, flag)
        assert result.returncode == 0 and answer in result.stdout, result


def make_bad_files(home):
    good = make_game(home / "good.cauri", "parchis", "human,human", throw(5), play()).read_text()
    contents = {"empty": "", "cut": good[:-30], "text": "Dear diary",
                "newer": good.replace('"version": 1', '"version": 99'),
                "illegal": good.replace('"steps": [', '"steps": ["play fold", ')}
    assert good not in contents.values()
    for name, text in contents.items():
        (home / f"{name}.cauri").write_text(text)
    (home / "folder.cauri").mkdir()
    return [home / f"{name}.cauri" for name in [*contents, "folder", "missing"]]


def bad_files_leave_the_game_untouched(home):
    saved = make_game(home / "saved.cauri", "ludo", "human,human", throw(6), play())
    bad_files = make_bad_files(home)

    with Cauri(home, saved) as cauri:
        tree = Tree(cauri)
        tree.button("Throw")
        before = cauri.record()
        assert before["game"] == "ludo"

        for path in bad_files:
            result = cauri.call(path)
            assert result.returncode == 1 and path.name in result.stderr, result

        # A file manager has no terminal to show the cause in.
        assert cauri.call("--alert", bad_files[1]).returncode == 0
        tree.wait_for_text(bad_files[1].name)
    assert cauri.record() == before


def unreadable_autosave_is_set_aside(home):
    autosave = home / "data/cauri/current.cauri"
    autosave.parent.mkdir(parents=True)
    autosave.write_text("{ half a game")

    with Cauri(home) as cauri:
        Tree(cauri).wait_for_text("Could Not Resume the Last Game")
    assert "{ half a game" in [path.read_text() for path in autosave.parent.iterdir()
                               if path.is_file() and path != autosave]


run([
    first_start_waits_for_a_throw,
    parchis_by_space_alone,
    parchis_by_mouse_alone,
    plays_on_without_a_sound_device,
    flags_set_the_game_up,
    wrong_calls_name_their_cause,
    help_and_version_need_no_display,
    bad_files_leave_the_game_untouched,
    unreadable_autosave_is_set_aside,
])
