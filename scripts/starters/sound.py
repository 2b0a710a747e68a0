"""A small synthesiser for the starters' sounds and music."""

import math
import random
import wave
from collections.abc import Callable, Sequence
from pathlib import Path

RATE = 16000  # samples a second
Voice = Callable[[float, float], float]  # of the hertz, and the seconds since the note began
noise = random.Random(1)


def save(path: Path, levels: Sequence[float]) -> None:
    """As eight-bit WAV, which every build and browser plays."""
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 1, RATE, 0, "NONE", ""))
        file.writeframes(bytes(128 + round(127 * max(-1, min(level, 1))) for level in levels))


def effect(path: Path, seconds: float, sound: Callable[[float], float]) -> None:
    times = [i / RATE for i in range(int(seconds * RATE))]
    save(path, [sound(t) * min(1, t / 0.002) * (1 - t / seconds) ** 2 for t in times])


def glide(t: float, hertz: float, hertz_per_second: float) -> float:
    return math.sin(2 * math.pi * (hertz + hertz_per_second * t / 2) * t)


def hiss() -> float:
    return noise.uniform(-1, 1)


def reed(hertz: float, t: float) -> float:
    return sum(glide(t, n * hertz, 0) / n for n in (1, 3, 5)) * math.exp(-3 * t)


def bell(hertz: float, t: float) -> float:
    return (glide(t, hertz, 0) + glide(t, 4 * hertz, 0) * math.exp(-25 * t) / 3) * math.exp(-4 * t)


def bass(hertz: float, t: float) -> float:
    return (glide(t, hertz, 0) + glide(t, 2 * hertz, 0) / 2) * math.exp(-2 * t)


def drum(hertz: float, t: float) -> float:
    """A low note is a kick, and a high one a snare."""
    return (
        glide(t, 130, -700) * math.exp(-22 * t) if hertz < 200 else hiss() * math.exp(-35 * t) / 2
    )


def hertz_of(note: str) -> float:
    semitones = "c d ef g a b".index(note[0]) + ("#" in note) + 12 * int(note[-1])
    return 440 * 2 ** ((semitones - 57) / 12)


def tune(path: Path, tick: float, parts: Sequence[tuple[Voice, float, str]]) -> None:
    """Each part has a word for each tick: a note, - to hold it, or . for a rest. Short ones repeat."""
    ticks, length = max(len(words.split()) for _, _, words in parts), round(tick * RATE)
    levels = [0.0] * (ticks * length)
    for voice, volume, score in parts:
        words = score.split() * (ticks // len(score.split()))
        for at, word in enumerate(words):
            if word in "-.":
                continue
            held = next(
                (n for n, after in enumerate(words[at + 1 :]) if after != "-"), ticks - at - 1
            )
            hertz, count = hertz_of(word), (held + 1) * length
            for i in range(count):
                edges = min(1, i / 40, (count - i) / 200)  # or each note would click
                levels[at * length + i] += volume * edges * voice(hertz, i / RATE)
    save(path, levels)
