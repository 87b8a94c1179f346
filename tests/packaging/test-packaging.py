#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""The built desktop entry, metainfo and MIME type, and the Flatpak manifest."""

import configparser
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import tap

APP_ID, VERSION, ENTRY, METAINFO, MIME = sys.argv[1:]
GAME_TYPE = "application/x-cauri-game"
LANG = "{http://www.w3.org/XML/1998/namespace}lang"

entry = configparser.ConfigParser(interpolation=None)
entry.read(ENTRY, encoding="utf-8")
entry = entry["Desktop Entry"]
metainfo = ElementTree.parse(METAINFO)
manifest = json.loads((tap.ROOT / "flatpak/cauri.json").read_text(encoding="utf-8"))


def output(*command, **variables):
    result = subprocess.run(command, env=os.environ | variables, encoding="utf-8",
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    assert result.returncode == 0, result.stdout
    return result.stdout


def test_entry_is_valid_without_a_hint(_):
    assert not (said := output("desktop-file-validate", ENTRY)), said


def test_metainfo_is_valid(_):
    output("appstreamcli", "validate", "--no-net", "--explain", METAINFO)


def test_all_bear_the_app_id(_):
    assert Path(ENTRY).name == metainfo.findtext("launchable") == f"{APP_ID}.desktop"
    assert entry["Icon"] == metainfo.findtext("id") == manifest["id"] == APP_ID


def test_newest_release_is_this_version(_):
    assert metainfo.find("releases/release").get("version") == VERSION


def test_listing_shows_the_screenshots(_):
    shown = {Path(image.text).name for image in metainfo.iter("image")}
    assert shown and shown == {file.name for file in (tap.ROOT / "data/screenshots").iterdir()}


def test_a_saved_game_opens_with_cauri(share):
    for file, folder in (MIME, "mime/packages"), (ENTRY, "applications"):
        (share / folder).mkdir(parents=True)
        shutil.copy(file, share / folder)
    output("update-mime-database", share / "mime")
    output("update-desktop-database", share / "applications")
    (share / "партия.cauri").write_text("{}")

    info = output("gio", "info", "--attributes=standard::content-type", share / "партия.cauri",
                  XDG_DATA_HOME=str(share))
    assert GAME_TYPE in info, info
    assert f"{GAME_TYPE}={APP_ID}.desktop;" in (share / "applications/mimeinfo.cache").read_text()
    assert "%f" in shlex.split(entry["Exec"])


def test_entry_needs_no_search_path(_):
    program = Path(shlex.split(entry["Exec"])[0])
    assert program.is_absolute() and program.name == manifest["command"]


def test_listing_names_its_developer(_):
    assert APP_ID.startswith(metainfo.find("developer").get("id") + ".")
    assert metainfo.findtext("developer/name")


def test_all_are_translated(_):
    for language in "es", "ru":
        assert entry.get(f"Comment[{language}]"), language
        assert entry.get(f"Keywords[{language}]", "").endswith(";"), language
        assert metainfo.findtext(f"summary[@{LANG}='{language}']"), language
        assert ElementTree.parse(MIME).findtext(f".//*[@{LANG}='{language}']"), language


def test_sandbox_has_the_least_access(_):
    assert set(manifest["finish-args"]) <= {
        "--socket=wayland", "--socket=fallback-x11", "--share=ipc", "--device=dri",
        "--socket=pulseaudio", "--persist=.", "--share=network"}


def test_what_is_saved_in_the_sandbox_stays(_):
    assert "--persist=." in manifest["finish-args"]


def test_bundle_keeps_the_translations(_):
    assert manifest["separate-locales"] is False


tap.run({name: case for name, case in globals().items() if name.startswith("test_")})
