# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs named cases, each in an empty folder, and reports them to Meson in TAP."""

import tempfile
import traceback
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]


def run(cases):
    print(f"1..{len(cases)}")
    for number, (name, case) in enumerate(cases.items(), 1):
        try:
            with tempfile.TemporaryDirectory() as scratch:
                case(Path(scratch))
            print(f"ok {number} {name}", flush=True)
        except Exception:
            traceback.print_exc()
            print(f"not ok {number} {name}", flush=True)
