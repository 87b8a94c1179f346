#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""What flatpak/build asks of its tools. These are stand-ins, which only note their calls."""

import json
import os
import shutil
import subprocess

import tap

TOOL = """#!/bin/sh
call="${0##*/} $*"
echo "$call" >>calls
case $call in
  dpkg-query*) echo installed ;;
  "flatpak info"*) exit 1 ;;
  "flatpak remotes"*) case $FLATHUB in *"$2"*) echo flathub ;; *) echo flathub-beta ;; esac ;;
  *--force-clean*) install -D /dev/null "$METAINFO" ;;
  "appstreamcli compose --help") echo "$COMPOSE_HELP" ;;
esac
"""


def build(root, flathub="--user", compose_help=""):
    """Returns the result of making a bundle, and the calls that it made."""
    for file in "flatpak/build", "flatpak/cauri.json", "build-aux/common.sh":
        (root / file).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(tap.ROOT / file, root / file)
    for tool in "appstreamcli", "dpkg-query", "flatpak", "flatpak-builder":
        (root / "build-aux" / tool).write_text(TOOL)
        (root / "build-aux" / tool).chmod(0o755)

    app_id = json.loads((root / "flatpak/cauri.json").read_text())["id"]
    result = subprocess.run(
        [root / "flatpak/build", "bundle"], cwd=root, capture_output=True, text=True,
        env={"PATH": f"{root}/build-aux:{os.environ['PATH']}", "FLATHUB": flathub,
             "COMPOSE_HELP": compose_help, "HOME": str(root),
             "METAINFO": f"_build-flatpak/app/files/share/metainfo/{app_id}.metainfo.xml"})
    return result, (root / "calls").read_text().splitlines()


def find_calls(root, start, **how):
    result, calls = build(root, **how)
    assert result.returncode == 0, result.stderr
    return [call for call in calls if call.startswith(start)]


def test_runtime_comes_from_one_named_installation(root):
    for flathub, chosen in ("--user", "--user"), ("--system", "--system"), \
            ("--system --user", "--user"):
        installs = find_calls(root / flathub, "flatpak install", flathub=flathub)
        assert [call.split()[2] for call in installs] == [chosen, chosen], installs


def test_without_flathub_it_says_so(root):
    result, calls = build(root, flathub="")
    assert result.returncode == 1 and "add the remote 'flathub'" in result.stderr
    assert not any(call.startswith(("flatpak install", "flatpak-builder")) for call in calls)


def test_bundle_says_where_its_runtime_is(root):
    [call] = find_calls(root, "flatpak build-bundle")
    assert "--runtime-repo https://dl.flathub.org/repo/flathub.flatpakrepo " in call


def test_icons_are_png_wherever_there_is_a_choice(root):
    for name, text, asks in ("old", "--icons-dir", False), ("new", "--image-format=FORMAT", True):
        call = find_calls(root / name, "appstreamcli compose", compose_help=text)[-1]
        assert ("--image-format png" in call) == asks, call


tap.run({name: case for name, case in globals().items() if name.startswith("test_")})
