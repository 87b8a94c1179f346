#!/usr/bin/python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The real program with the desktop's launcher and file chooser, and no GStreamer plugins."""

import os
import re
import threading
from fnmatch import fnmatchcase

from gi.repository import Gio, GLib

from desktop import ROOT, Cauri, make_game, run, throw, xdotool
from tree import Tree, call

# GTK's file chooser leaks, and GTK warns of the portals that the one below does not have.
WITH_PORTAL = {"GDK_DEBUG": "portals," + os.environ.get("GDK_DEBUG", ""),
               "G_DEBUG": "fatal-criticals", "LSAN_OPTIONS": "detect_leaks=0"}

PORTAL = "org.freedesktop.portal."
FILE_CHOOSER = Gio.DBusNodeInfo.new_for_xml(f"""
<node><interface name="{PORTAL}FileChooser">
  <property name="version" type="u" access="read"/>
  {"".join(f'''<method name="{method}">
    <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
  </method>''' for method in ("OpenFile", "SaveFile"))}
</interface></node>""").interfaces[0]


class Portal:
    """A file chooser on the desktop's own bus. It gives the answers in turn, and then cancels."""

    ACCEPTED, CANCELLED, CLOSED = range(3)

    def __init__(self, *answers):
        self.answers = list(answers)
        self.options = None
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)

    def call_bus(self, method, *arguments):
        call(self.bus, "org.freedesktop.DBus", "/", "org.freedesktop.DBus." + method, *arguments)

    def answer(self, bus, sender, path, interface, method, arguments, invocation):
        self.options = arguments[2]
        request = f"{path}/request/{sender[1:].replace('.', '_')}/{self.options['handle_token']}"
        invocation.return_value(GLib.Variant("(o)", (request,)))
        response = self.answers.pop(0) if self.answers else self.CANCELLED
        bus.emit_signal(sender, request, PORTAL + "Request", "Response", GLib.Variant(
            "(ua{sv})", (response, {"uris": GLib.Variant("as", [])})))

    def __enter__(self):
        self.object = self.bus.register_object("/org/freedesktop/portal/desktop", FILE_CHOOSER,
                                               self.answer, lambda *_: GLib.Variant("u", 3))
        self.call_bus("RequestName", "su", PORTAL + "Desktop", 0)
        return self

    def __exit__(self, *failure):
        self.call_bus("ReleaseName", "s", PORTAL + "Desktop")
        self.bus.unregister_object(self.object)


def a_chooser_that_fails_is_told_of(home):
    for key, heading in ("ctrl+s", "Could Not Save the Game"), \
            ("ctrl+o", "Could Not Open the Game"):
        with Portal(Portal.CANCELLED, Portal.CLOSED, Portal.ACCEPTED) as portal, \
                Cauri(home, env=WITH_PORTAL) as cauri:
            # An alert for either of the first two would keep the key from asking again.
            cauri.wait_for(lambda: not portal.answers or cauri.press(key), "three questions")
            Tree(cauri).wait_for_text(heading)


def open_shows_games_saved_without_an_ending(home):
    shown = ["1", "Ana", "abuela", "Ana vs. Bo", "партия 29.12.2026", "old.cauri", "OLD.CAURI"]
    hidden = ["a.c", "notes.txt", "letter.docx", "song.mp3", "Dr. Who.pdf"]

    with Portal() as portal, Cauri(home, env=WITH_PORTAL) as cauri:
        options = cauri.wait_for(lambda: portal.options or cauri.press("ctrl+o"), "the question")

    _, rules = options["filters"][0]
    assert shown == [name for name in shown + hidden
                     if any(fnmatchcase(name, pattern) for _, pattern in rules)]


def plays_without_gstreamers_plugins(home):
    saved = make_game(home / "saved.cauri", "ludo", "human,random", throw(1),
                      pawns="10 base base base / 11 base base base")
    env = {"GST_PLUGIN_SYSTEM_PATH_1_0": str(home / "none"), "GST_REGISTRY": str(home / "registry")}

    with Cauri(home, saved, "--speed", "fast", sound=True, env=env) as cauri:
        cauri.play_until(lambda state: cauri.press("space"), lambda state: state["step"] > 6,
                         "step 6")


def the_desktop_entry_names_the_windows_class(home):
    entry = (ROOT / "data/desktop/cauri.desktop.in.in").read_text()
    name = re.search("^StartupWMClass=(.+)", entry, re.MULTILINE)[1]

    with Cauri(home) as cauri:
        assert cauri.window in xdotool("search", "--classname", f"^{name}$").split()


# One loop serves every portal, so that no call falls between two of them.
threading.Thread(target=GLib.MainLoop().run, daemon=True).start()

run([
    the_desktop_entry_names_the_windows_class,
    a_chooser_that_fails_is_told_of,
    open_shows_games_saved_without_an_ending,
    plays_without_gstreamers_plugins,
])
