#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Measures the real program's first frame and its wake-ups, and runs bench-walk."""

import re
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from statistics import median

from desktop import BUILD, CAURI, Cauri, is_headless, make_game, play
from tree import Tree

HERE = BUILD / "tests/ui/window"
N_STARTS = 11
QUIET_SECONDS = 20


def time_first_frame(program, home, autosave=None):
    shutil.rmtree(home / "data", ignore_errors=True)
    if autosave is not None:
        (home / "data/cauri").mkdir(parents=True)
        shutil.copy(autosave, home / "data/cauri/current.cauri")
    env = {**Cauri.environment(home), "LD_PRELOAD": HERE / "libbench-first-frame.so"}
    began = time.monotonic() * 1000
    output = subprocess.run([program], env=env, check=True, stdout=subprocess.PIPE).stdout
    ended, cpu = map(float, output.split())
    return {"on the clock": ended - began, "of CPU": cpu}


def bench_first_frame(home):
    home.mkdir()
    resumed = make_game(home / "dog.cauri", "dog", "human,human,human,human",
                        {"op": "deal"}, *5 * [play()])
    starts = {"an empty window": [HERE / "bench-empty-window", home],
              "the first start": [CAURI, home], "a resumed card game": [CAURI, home, resumed]}
    times = {name: [] for name in starts}

    for _ in range(N_STARTS):
        for name, arguments in starts.items():
            times[name].append(time_first_frame(*arguments))

    for name in starts:
        print(f"First frame of {name}:")
        for measure in times[name][0]:
            own, empty = (median(start[measure] for start in times[which])
                          for which in (name, "an empty window"))
            print(f"  {own:.0f} ms {measure}, {own / empty:.2f} times")


def count_switches(pid):
    """How often each thread has gone to sleep."""
    return {f"{(task / 'comm').read_text().strip()} {task.name}":
            int(re.search(r"^voluntary_ctxt_switches:\s*(\d+)", (task / "status").read_text(),
                          re.MULTILINE)[1])
            for task in Path(f"/proc/{pid}/task").iterdir()}


def bench_wake_ups(home):
    with Cauri(home, "--seed", "abc", sound=True) as cauri:
        tree = Tree(cauri)
        tree.button("Throw")
        cauri.press("space")
        cauri.wait_for(cauri.steps, "the throw")
        # Idle workers leave GLib's pools after 15 seconds.
        time.sleep(QUIET_SECONDS)
        before = count_switches(cauri.process.pid)
        time.sleep(QUIET_SECONDS)
        woken = {thread: count - before.get(thread, 0)
                 for thread, count in count_switches(cauri.process.pid).items()
                 if count != before.get(thread, 0)}
    print(f"Wake-ups in {QUIET_SECONDS} s of waiting for a person: {sum(woken.values())}",
          woken or "")


def main():
    assert is_headless(), "real keys need the desktop of build-aux/headless"
    with tempfile.TemporaryDirectory() as home:
        bench_first_frame(Path(home, "starts"))
        bench_wake_ups(Path(home, "waiting"))
    # GTK keeps a window within its screen, so this takes a larger one.
    subprocess.run(["xvfb-run", "--auto-servernum", "--server-args", "-screen 0 2400x1800x24",
                    "sh", "-c", 'openbox >/dev/null 2>&1 & exec "$0"', HERE / "bench-walk"],
                   check=True)


main()
