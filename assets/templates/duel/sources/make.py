"""Makes the files in ../assets: each SVG here as a PNG (by rsvg-convert), and the sounds.
../assets のファイルを作ります。ここにある SVG を PNG にして (rsvg-convert を使用)、音を合成します。
"""

import math
import random
import struct
import subprocess
import wave
from collections.abc import Callable
from pathlib import Path

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parent / "assets"
RATE = 22050  # samples a second / 1 秒あたりのサンプル数


def save(name: str, seconds: float, sound: Callable[[float], float]) -> None:
    """sound(t) is from -1 to 1. It fades out. / sound(t) は -1〜1 で、だんだん小さくなります。"""
    times = [i / RATE for i in range(int(seconds * RATE))]
    samples = [sound(t) * min(1, t / 0.003) * (1 - t / seconds) ** 2 for t in times]
    with wave.open(str(ASSETS / f"{name}.wav"), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(b"".join(struct.pack("<h", int(14000 * s)) for s in samples))


def glide(t: float, hertz: float, hertz_per_second: float) -> float:
    return math.sin(2 * math.pi * (hertz + hertz_per_second * t / 2) * t)


noise = random.Random(1)
save("bump", 0.16, lambda t: glide(t, 260, -1100))
save("dash", 0.22, lambda t: 0.3 * glide(t, 300, 3000) + 0.25 * noise.uniform(-1, 1))
save("splash", 0.7, lambda t: 0.5 * glide(t % 0.14, 250, 4000) + 0.5 * noise.uniform(-1, 1))

for svg in sorted(HERE.glob("*.svg")):
    subprocess.run(["rsvg-convert", "-o", ASSETS / f"{svg.stem}.png", svg], check=True)
