#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays the real program on a small disk that fills up or turns read-only.

It mounts a tmpfs, so it runs in a mount namespace of its own.
"""

import errno
import subprocess
from contextlib import contextmanager

from desktop import Cauri, make_game, run
from tree import Events, Tree

ALERT = "The Game Is Not Being Saved"


@contextmanager
def small_disk(folder):
    folder.mkdir()
    subprocess.run(["mount", "-t", "tmpfs", "-o", "size=256k", "tmpfs", folder], check=True)
    try:
        yield folder
    finally:
        subprocess.run(["umount", folder], check=True)


@contextmanager
def full(disk):
    try:
        (disk / "ballast").write_bytes(bytes(1 << 20))
    except OSError as error:
        assert error.errno == errno.ENOSPC
    yield "no space left on device"
    (disk / "ballast").unlink()


@contextmanager
def read_only(disk):
    subprocess.run(["mount", "-o", "remount,ro", disk], check=True)
    yield "read-only"
    subprocess.run(["mount", "-o", "remount,rw", disk], check=True)


def find_cause(tree, cause):
    return tree.search(lambda node: cause in node.name.lower(), f"the cause “{cause}”").name


def count_throws(events):
    return sum(line.count("throw a ") + line.count("throws a ") for line in events.spoken())


def play_through(home, trouble):
    saved = make_game(home / "saved.cauri", "parchis", "human,steady")

    with (small_disk(home / "data") as disk, Events() as events,
          Cauri(home, saved, "--speed", "instant") as cauri):
        tree = Tree(cauri)
        cauri.play_until(lambda state: cauri.press("space"), lambda state: state["step"] > 5,
                         "step 5")
        tree.search(lambda node: node.has("focused") and node.is_live_button(), "a prompt")

        with trouble(disk) as cause:
            good = cauri.autosave.read_bytes()
            cauri.press("space")
            tree.find(ALERT)
            print("#", find_cause(tree, cause))
            tree.wait_for(lambda: cauri.press("Escape") or ALERT not in tree.texts(), "the game")

            throws = count_throws(events)
            cauri.wait_for(lambda: cauri.press("space") or count_throws(events) > throws + 20,
                           "play to go on")
            assert not [text for text in tree.texts() if "saving" in text]
            assert ALERT not in tree.texts() and cauri.find_active_window() == cauri.window
            assert cauri.autosave.read_bytes() == good
            assert [path for path in disk.glob("cauri/*") if path.is_file()] == [cauri.autosave]

        cauri.play_until(lambda state: cauri.press("space"), lambda state: state["step"] > 30,
                         "saving to take up again")


def a_full_disk(home):
    play_through(home, full)


def a_read_only_folder(home):
    play_through(home, read_only)


def read_only_from_the_start(home):
    with small_disk(home / "data") as disk, read_only(disk) as cause, Cauri(home) as cauri:
        tree = Tree(cauri)
        find_cause(tree, cause)
        tree.wait_for(lambda: cauri.press("Escape") or ALERT not in tree.texts(), "the game")
        tree.wait_for(lambda: cauri.press("space") or len(tree.log()) > 2, "play to go on")


run([a_full_disk, a_read_only_folder, read_only_from_the_start])
