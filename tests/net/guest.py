# SPDX-License-Identifier: GPL-3.0-or-later
"""`cauri-cli host`, and guests who speak its interface."""

import http.client
import json
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "packaging"))
import tap  # noqa: E402,F401


class Client:
    """One connection, which is made anew whenever it has been closed."""

    def __init__(self, link, token):
        self.url = urlsplit(link)
        self.token = token
        self.connection = http.client.HTTPConnection(self.url.netloc, timeout=120)

    def send(self, path, body=None):
        if body is not None and not isinstance(body, bytes):
            body = json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        self.connection.request("GET" if body is None else "POST", self.url.path + path, body,
                                headers)

    def receive(self):
        self.response = self.connection.getresponse()
        answer = json.loads(self.response.read())
        if self.response.status != 200:
            assert answer.keys() == {"ok", "error"} and not answer["ok"] and answer["error"], answer
        return self.response.status, answer

    def call(self, path, body=None):
        try:
            self.send(path, body)
            return self.receive()
        except (OSError, http.client.HTTPException):
            self.connection.close()
            raise

    def status(self, path, body=None):
        return self.call(path, body)[0]

    def get(self, path, body=None):
        status, answer = self.call(path, body)
        assert status == 200, (status, answer)
        return answer

    def view(self):
        return self.get("api/view")


def answer_to(view, choose=lambda moves: moves[-1]):
    """What the seat of this view could do now, or None."""
    if view["moves"]:
        return {"step": view["step"], "op": "play", "move": choose(view["moves"])["id"]}
    if view["phase"] == "throw" and view["turn"] == view["seat"]:
        return {"step": view["step"], "op": "throw"}
    return None


class Host:
    def __init__(self, cli, folder, *arguments):
        self.process = subprocess.Popen([cli, "host", *arguments], cwd=folder, text=True,
                                        stdin=subprocess.DEVNULL, stdout=subprocess.PIPE)
        self.link = self.process.stdout.readline().strip()
        self.key = urlsplit(self.link).fragment
        assert self.key, "the host printed no link"

    def __enter__(self):
        return self

    def __exit__(self, kind, *rest):
        killed = self.process.poll() == -9
        self.process.terminate()
        assert self.process.wait() == 0 or killed or kind, self.process.returncode

    def client(self, token):
        return Client(self.link, token)

    def join(self, seat, name=""):
        answer = self.client(self.key).get("api/join", {"seat": seat, "name": name})
        guest = self.client(answer["secret"])
        guest.seat = seat
        return guest

    def connect(self):
        url = urlsplit(self.link)
        return socket.create_connection((url.hostname, url.port), timeout=120)


def play_to_the_end(guests, choose):
    view = guests[0].view()
    while view["phase"] != "over":
        actor = next((guest for guest in guests if guest.seat == view["turn"]), None)
        answer = actor and answer_to(actor.view(), choose)
        if answer:
            view = actor.get("api/act", answer)
        else:
            view = guests[0].get(f"api/view?after={view['revision']}")
    return view
