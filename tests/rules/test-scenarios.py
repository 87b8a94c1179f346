#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Plays scenarios through `cauri-cli serve`, and reports each in TAP.

Usage: test-scenarios.py CAURI-CLI FILE...

Each line of a file has a title and steps. A step is a request, and the fields that its reply must
have. A move is named by what it uses and the position after it, as the engine picks its id.
"""

import gzip
import json
import subprocess
import sys


def sort_position(text):
    return " / ".join(" ".join(sorted(seat.split())) for seat in text.replace("*", "").split("/"))


def name_move(move):
    return [move["uses"], sort_position(move["pawns"])]


# The order of these means nothing, so the scenarios have them sorted.
SORTS = {
    "pawns": sort_position,
    "moves": lambda moves: sorted(name_move(move) for move in moves),
    "hands": lambda hands: [sorted(hand) for hand in hands],
    "winners": sorted,
}


def find_fault(server, steps):
    ids = {}
    for number, (request, wanted) in enumerate(steps, 1):
        if request["op"] == "play":
            request = {"op": "play", "move": ids[tuple(name_move(request))]}
        print(json.dumps(request), file=server.stdin, flush=True)
        reply = json.loads(server.stdout.readline())
        if not reply["ok"]:
            return f"step {number} is refused: {reply['error']}"

        for key, value in wanted.items():
            got = SORTS[key](reply[key]) if key in SORTS else reply[key]
            if got != value:
                return f"after step {number}, {key} is {got}, not {value}"
        ids = {tuple(name_move(move)): move["id"] for move in reply["moves"]}
    return None


def main(program, *paths):
    scenarios = []
    for path in paths:
        with gzip.open(path) if path.endswith(".gz") else open(path, "rb") as file:
            scenarios += [json.loads(line) for line in file]

    print(f"1..{len(scenarios)}")
    with subprocess.Popen([program, "serve"], stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                          encoding="utf-8") as server:
        for number, scenario in enumerate(scenarios, 1):
            fault = find_fault(server, scenario["steps"])
            print("not ok" if fault else "ok", number, scenario["title"].replace("#", ""))
            if fault:
                print("#", fault)
    return server.returncode


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
