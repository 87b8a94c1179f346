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
BELL: Modes = ((1, 1, 1), (2, 0.3, 0.7), (2.76, 0.22, 0.45), (5.4, 0.07, 0.2))

C4, E4, F4, G4, A4 = 261.63, 329.63, 349.23, 392.0, 440.0
C5, E5, G5, A5, C6, E6, G6 = 523.25, 659.26, 783.99, 880.0, 1046.5, 1318.51, 1567.98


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


def whistle(length: float, start: float, end: float) -> Samples:
    """A slide whistle that glides from `start` to `end` hertz, and wavers."""
    total = count(length)
    phase = 0.0
    samples = []
    for i in range(total):
        share = i / total
        waver = 1 + 0.02 * share * math.sin(math.tau * 9 * i / RATE)
        phase += math.tau * start * math.pow(end / start, share) * waver / RATE
        level = ease(share / 0.08) * ease((1 - share) / 0.4)
        samples.append(level * (math.sin(phase) + 0.18 * math.sin(2 * phase)))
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
    """A hard knock, and the pawn that it sends flying."""
    return mix(
        (0, 1, strike(WOOD, 330, 0.12)),
        (0, 0.8, strike(WOOD, 140, 0.2)),
        (0.04, 0.4, whistle(0.32, 1250, 420)),
        (0.36, 0.45, strike(WOOD, 440, 0.07)),
    )


def bonus() -> Samples:
    """A quick sparkle upward."""
    return mix(*(
        (0.055 * i, 0.55 + 0.15 * i, strike(BELL, pitch, 0.4))
        for i, pitch in enumerate((A5, C6, E6, G6))
    ))


def sixes() -> Samples:
    """Three notes that climb, one for each six, and a fall."""
    return mix(
        *((0.09 * i, 0.7, strike(MARIMBA, pitch, 0.2)) for i, pitch in enumerate((C5, E5, G5))),
        (0.28, 0.55, whistle(0.42, 740, 185)),
        (0.68, 0.9, strike(WOOD, 150, 0.18)),
    )


def home() -> Samples:
    """A doorbell, the glad way round."""
    return mix(
        (0, 0.7, strike(BELL, G5, 0.5, 0.004)),
        (0.14, 1, strike(BELL, C6, 0.8, 0.004)),
        (0.14, 0.5, strike(MARIMBA, C5, 0.6, 0.004)),
    )


def card() -> Samples:
    """A card slides and is laid down."""
    return mix((0, 1, swish(0.15, 1100, 2600)), (0.115, 0.45, strike(WOOD, 240, 0.06, 0.003)))


def win() -> Samples:
    """A fanfare: a rising run, a breath, and a rolled chord under bells."""
    run = [(0, G4), (0.11, C5), (0.22, E5), (0.33, G5), (0.58, E5), (0.69, G5)]
    roll = [(0.86 + 0.075 * i, 0.55 * 0.82 ** i, (C6, G5, E5)[i % 3]) for i in range(9)]
    return mix(
        *((time, 0.7, strike(MARIMBA, pitch, 0.5, 0.005)) for time, pitch in run),
        *((time, level, strike(MARIMBA, pitch, 0.7, 0.005)) for time, level, pitch in roll),
        *((0.86, 0.4, strike(MARIMBA, pitch, 1.3, 0.005)) for pitch in (C4, G4, C5)),
        *((0.86 + 0.15 * i, 0.25, strike(BELL, pitch, 1)) for i, pitch in enumerate((C6, E6, G6))),
    )


def loss() -> Samples:
    """Slow steps down to a warm chord: a shrug, not a jeer."""
    notes = [(0, 0.7, C5), (0.24, 0.65, A4), (0.48, 0.6, F4), (0.8, 0.5, E4), (0.82, 0.5, C4)]
    return mix(*((time, level, strike(MARIMBA, pitch, 0.9, 0.01)) for time, level, pitch in notes))


# The peak of each, in dBFS. The game plays them all at one volume.
SOUNDS: dict[Callable[[], Samples], float] = {
    throw: -12, step: -18, card: -12, capture: -10, bonus: -15, sixes: -12, home: -13,
    win: -10, loss: -15,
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
