#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""A guest who is far away, on networks of this test's own. `build-aux/soak far` runs it."""

import asyncio
import contextlib
import os
import re
import subprocess
import threading
import time
from pathlib import Path

from browser import Browser, Phone, play_until, wait_for
from guest import Host, tap

CLI = Path(os.environ["CAURI_BUILD_DIR"]) / "src/cli/cauri-cli"
NEAR, FAR = "10.9.0.1", "10.9.0.2"
DELAY = 0.3  # seconds, each way
GAME = ["--game", "keezbord", "--seats", "human,human", "--seed", "far"]


def ip(words, inside=()):
    subprocess.run([*inside, "ip", *words.split()], check=True)


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


@contextlib.contextmanager
def far_network():
    """Yields the words that run a command there."""
    with running("unshare", "--net", "sh", "-c", "echo; exec sleep infinity",
                 stdout=subprocess.PIPE) as holder:
        holder.stdout.readline()
        inside = ["nsenter", "--target", str(holder.pid), "--net"]
        ip(f"link add name near type veth peer name far netns {holder.pid}")
        for name, address, prefix in ("near", NEAR, ()), ("far", FAR, inside):
            ip(f"address add {address}/24 dev {name}", prefix)
            ip(f"link set {name} up", prefix)
            ip("link set lo up", prefix)
        try:
            yield inside
        finally:
            ip("link delete near")


def play(phones, n_answers):
    answers = []
    play_until({phone: lambda question, phone=phone: answers.append(phone.tap_obvious(question))
                for phone in phones}, lambda: len(answers) >= n_answers, "the game to go on")


def seat(browser, link, number):
    phone = Phone(browser, link, still=True)
    phone.sit(number, f"Guest {number}")
    phone.wait_for_table()
    return phone


def behind_nginx(folder):
    """With the manual's own configuration."""
    server = re.search(r"```nginx\n(.*?)```", (tap.ROOT / "docs/together.md").read_text(), re.S)[1]
    temporaries = "".join(f"{name}_temp_path .;" for name in
                          ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; user root; pid pid; events {}"
        f"http {{ access_log access.log; {temporaries} {server.replace('/etc/ssl/cauri/', '')} }}")
    subprocess.run(["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj",
                    "/CN=table.test", "-keyout", "key.pem", "-out", "chain.pem"],
                   cwd=folder, check=True, capture_output=True)

    with (far_network() as inside, Browser(NEAR, inside) as browser,
          running("nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr"),
          Host(CLI, folder, *GAME, "--listen", "127.0.0.1:8370",
               "--public", "https://table.test/cauri") as host):
        wait_for((folder / "pid").exists, "nginx")
        phones = [seat(browser, host.link, number) for number in range(2)]
        assert phones[0].run("location.protocol + location.pathname") == "https:/cauri/"
        play(phones, 40)
        log = (folder / "access.log").read_text()
        assert "/cauri/api/choose" in log and not re.search("[0-9a-f]{32}", log)


def through_a_partition(folder):
    """Packets vanish, so that neither end is told."""
    with (far_network() as inside, Browser(NEAR, inside) as far, Browser(NEAR) as near,
          Host(CLI, folder, *GAME, "--listen", f"{NEAR}:8370") as host):
        link = host.link.replace(NEAR, "table.test")
        home, away = seat(near, link, 0), seat(far, link, 1)
        play([home, away], 10)
        play_until({away: away.tap_obvious}, lambda: home.read()["id"], "the near guest's turn")

        ip(f"route add blackhole {FAR}/32")
        start = time.monotonic()
        play_until({home: home.tap_obvious}, lambda: home.text("#heading") != "Your Turn", "a move")
        away.wait_for_text("#banner", "Reconnecting")
        print(f"# the page told of the partition after {time.monotonic() - start:.0f} s")

        ip(f"route delete blackhole {FAR}/32")
        start = time.monotonic()
        wait_for(lambda: away.read()["id"], "the way back")
        print(f"# and was back {time.monotonic() - start:.0f} s after its end")
        play([home, away], 10)


async def relay(near_reader, near_writer):
    async def pass_on(reader, writer):
        loop = asyncio.get_running_loop()
        with contextlib.suppress(ConnectionError):
            while piece := await reader.read(1 << 16):
                loop.call_later(DELAY, writer.write, piece)
        loop.call_later(DELAY, writer.close)

    far_reader, far_writer = await asyncio.open_connection("127.0.0.1", 8370)
    await asyncio.gather(pass_on(near_reader, far_writer), pass_on(far_reader, near_writer))


def with_delay(folder):
    loop = asyncio.new_event_loop()
    with (far_network() as inside, Browser(NEAR, inside) as browser,
          Host(CLI, folder, *GAME, "--listen", "127.0.0.1:8370",
               "--public", "http://table.test:8371") as host):
        loop.run_until_complete(asyncio.start_server(relay, NEAR, 8371))
        threading.Thread(target=loop.run_forever, daemon=True).start()
        start = time.monotonic()
        phones = [seat(browser, host.link, 0)]
        print(f"# seated after {time.monotonic() - start:.0f} s")
        play([*phones, seat(browser, host.link, 1)], 30)


tap.run({case.__name__: case for case in [behind_nginx, through_a_partition, with_delay]})
