#!/usr/bin/env python3
# SPDX-License-Identifier: GPL-3.0-or-later
"""Synthesise the game's sounds. Needs oggenc, from vorbis-tools."""

import argparse
import math
import random
import shutil
import struct
import subprocess
from collections.abc import Callable
from pathlib import Path

RATE = 44100

Samples = list[float]
# The partials of a struck thing: multiple of the pitch, level, share of the ring time.
Modes = tuple[tuple[float, float, float], ...]

WOOD: Modes = ((1, 1, 1), (1.59, 0.5, 0.6), (2.71, 0.28, 0.4), (4.2, 0.1, 0.25))
MARIMBA: Modes = ((1, 1, 1), (2, 0.12, 0.6), (3.98, 0.16, 0.25), (9.2, 0.02, 0.08))

G4, C5, E5, G5, C6 = 392.0, 523.25, 659.26, 783.99, 1046.5


def count(seconds: float) -> int:
    return round(seconds * RATE)


def ease(share: float) -> float:
    """Rise smoothly from 0 to 1: an edge with a corner would click."""
    return 0.5 - 0.5 * math.cos(math.pi * min(share, 1))


def strike(modes: Modes, pitch: float, ring: float, attack: float = 0.002) -> Samples:
    """A blow that dies away by 60 dB in `ring` seconds."""

    def at(time: float) -> float:
        return ease(time / attack) * sum(
            level * math.pow(1000, -time / (ring * share))
            * math.sin(math.tau * pitch * ratio * time)
            for ratio, level, share in modes
        )

    return [at(i / RATE) for i in range(count(ring * 1.5))]


def swish(length: float, start: float, end: float) -> Samples:
    """Noise that swells and fades, in a band that glides from `start` to `end` hertz."""
    noise = random.Random(1)
    total = count(length)
    low = band = soft = 0.0
    samples = []
    for i in range(total):
        tuning = 2 * math.sin(math.pi * (start + (end - start) * i / total) / RATE)
        low += tuning * band
        band += tuning * (2 * noise.random() - 1 - low - 0.9 * band)
        soft += 0.3 * (band - soft)
        samples.append(soft * math.sin(math.pi * i / total) ** 2)
    return samples


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is its starting time, its level and its samples."""
    mixed = [0.0] * max(count(time) + len(samples) for time, _, samples in parts)
    for time, level, samples in parts:
        for i, sample in enumerate(samples, count(time)):
            mixed[i] += level * sample
    return mixed


def throw() -> Samples:
    """A rattle in the cup, then a die that bounces to rest."""
    rattle = [(0, 0.35, 880), (0.035, 0.25, 1130), (0.1, 0.45, 790), (0.13, 0.3, 1040)]
    bounces = [(0.23, 1, 560), (0.32, 0.65, 660), (0.385, 0.42, 610), (0.43, 0.25, 720),
               (0.46, 0.12, 680)]
    return mix(
        (0.23, 0.5, strike(WOOD, 190, 0.12)),
        *((time, level, strike(WOOD, pitch, 0.07)) for time, level, pitch in rattle + bounces),
    )


def step() -> Samples:
    """A pawn set down on the board."""
    return mix((0, 1, strike(WOOD, 520, 0.07)), (0, 0.45, strike(WOOD, 230, 0.08)))


def capture() -> Samples:
    """A knock, and two notes falling."""
    return mix(
        (0, 0.7, strike(WOOD, 330, 0.1)),
        (0.01, 0.7, strike(MARIMBA, E5, 0.3, 0.004)),
        (0.12, 1, strike(MARIMBA, G4, 0.4, 0.004)),
    )


def card() -> Samples:
    """A card slides and is laid down."""
    return mix((0, 1, swish(0.15, 1100, 2600)), (0.115, 0.45, strike(WOOD, 240, 0.06, 0.003)))


def win() -> Samples:
    """A rising run that ends on its chord."""
    notes = [(0, 0.6, G4), (0.11, 0.65, C5), (0.22, 0.7, E5), (0.33, 0.75, G5),
             (0.52, 0.4, C5), (0.535, 0.35, E5), (0.55, 0.3, G5), (0.565, 0.7, C6)]
    return mix(*(
        (time, level, strike(MARIMBA, pitch, 1.1 if time > 0.5 else 0.6, 0.005))
        for time, level, pitch in notes
    ))


# The peak of each, in dBFS. The game plays them all at one volume.
SOUNDS: dict[Callable[[], Samples], float] = {
    throw: -12, step: -18, capture: -12, card: -12, win: -12,
}


def encode(samples: Samples, peak: float, path: Path) -> None:
    # Vorbis smears a blow backward a little, so the file starts with room for that.
    padded = [0.0] * count(0.008) + samples + [0.0] * count(0.02)
    gain = 32767 * 10 ** (peak / 20) / max(abs(sample) for sample in padded)
    subprocess.run(
        ["oggenc", "--quiet", "--raw", "--raw-chan=1", f"--raw-rate={RATE}", "--quality=5",
         "--serial=1", f"--output={path}", "-"],
        input=struct.pack(f"<{len(padded)}h", *(round(gain * sample) for sample in padded)),
        check=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="default: data/sounds",
                        default=Path(__file__).resolve().parent.parent / "data" / "sounds")
    folder = parser.parse_args().folder
    if shutil.which("oggenc") is None:
        parser.error("oggenc is missing: install vorbis-tools")
    if not folder.is_dir():
        parser.error(f"{folder} is not a folder")
    for sound, peak in SOUNDS.items():
        encode(sound(), peak, folder / f"{sound.__name__}.ogg")


if __name__ == "__main__":
    main()
