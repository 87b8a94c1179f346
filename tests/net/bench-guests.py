#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Times one guest's move until the other seven have it, on loopback. Usage: bench-guests.py CLI"""

import contextlib
import multiprocessing
import os
import random
import sys
import tempfile
import time

from guest import Host, answer_to

CLI = os.path.abspath(sys.argv[1])
N_MOVES = 1000
NUISANCES = [
    b"",
    b"GET /api/view HTTP/1.1\r\nHost: x\r\nX-Endless: ",
    b"POST /api/act HTTP/1.1\r\nHost: x\r\nContent-Length: 4000\r\n\r\n{",
    b"POST /api/act HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n" + b"1\r\nx\r\n" * 50,
    b"GET /api/view HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer wrong\r\n\r\n",
]


def misbehave(host, ready):
    """200 connections: silent, never finishing, or with a wrong key ten times a second."""
    connections = [host.connect() for _ in range(200)]
    ready.set()
    while True:
        for index, connection in enumerate(connections):
            try:
                connection.setblocking(False)
                with contextlib.suppress(BlockingIOError):
                    connection.recv(1 << 16)
                connection.send(NUISANCES[index % len(NUISANCES)])
            except OSError:
                connections[index] = host.connect()
        time.sleep(0.1)


def take(guest, view):
    """Notes how far the guest has got, as the page does."""
    guest.screen = "screen={edition}.{serial}".format(**view["screen"])
    return view


def time_moves(host):
    rng = random.Random(1)
    guests = [host.join(seat) for seat in range(8)]
    view = [take(guest, guest.get("api/view?screen")) for guest in guests][0]
    times = []
    while len(times) < N_MOVES and view["phase"] != "over":
        actor = guests[view["turn"]]
        others = [guest for guest in guests if guest is not actor]
        for guest in others:
            guest.send(f"api/view?{guest.screen}&after={view['revision']}")
        answer = answer_to(actor.view(), rng.choice)

        start = time.perf_counter()
        actor.send(f"api/act?{actor.screen}", answer)
        for guest in others:
            assert take(guest, guest.receive()[1])["step"] > view["step"]
        times.append(1000 * (time.perf_counter() - start))
        view = take(actor, actor.receive()[1])
    return sorted(times)


def measure(title, crowded, *arguments):
    with tempfile.TemporaryDirectory() as folder, Host(
            CLI, folder, "--game", "parchis", "--seats", ",".join(["human"] * 8), "--seed", "abc",
            *arguments) as host:
        ready = multiprocessing.Event()
        nuisance = multiprocessing.Process(target=misbehave, args=(host, ready), daemon=True)
        if crowded:
            nuisance.start()
            ready.wait()
        times = time_moves(host)
        if crowded:
            nuisance.kill()
    print(f"{title}: median {times[len(times) // 2]:.1f} ms, 99th percentile "
          f"{times[len(times) * 99 // 100]:.1f} ms, of {len(times)} moves")


measure("alone", False)
measure("with --save", False, "--save", "game.cauri")
measure("among 200 others", True)
