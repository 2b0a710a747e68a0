"""Makes the shooter's pixel art, sounds and music."""

import math
import random
import struct
import zlib
from collections.abc import Callable
from pathlib import Path

from sound import bass, bell, drum, effect, glide, hiss, reed, tune

ASSETS = Path(__file__).resolve().parents[2] / "assets/templates/shooter/assets"
COLOURS = {
    ".": "000000", "k": "1a1433", "w": "ffffff", "s": "b9c6e0", "g": "6d7aa3", "b": "3c8cf0",
    "c": "7ef0ff", "y": "ffd65a", "o": "ff8c3c", "r": "f0466e", "m": "a02a64", "l": "7be07b",
    "e": "2f9a6a", "p": "b478f0", "v": "6a3fb0", "0": "0c0a24", "1": "151238", "2": "211a4e",
    "3": "322262", "4": "3d3550", "5": "5b4d68", "6": "7f6c82", "7": "24407a", "8": "35619e",
}  # fmt: skip
Art = list[str]


def save(name: str, *frames: Art) -> None:
    """As a PNG with a palette, whose first colour is clear."""
    rows = ["".join(parts) for parts in zip(*frames)]
    pixels = b"".join(bytes([0, *map(list(COLOURS).index, row)]) for row in rows)
    chunks = [
        b"IHDR" + struct.pack(">IIBBBBB", len(rows[0]), len(rows), 8, 3, 0, 0, 0),
        b"PLTE" + bytes.fromhex("".join(COLOURS.values())),
        b"tRNS\0",
        b"IDAT" + zlib.compress(pixels, 9),
        b"IEND",
    ]
    framed = (struct.pack(">I", len(c) - 4) + c + struct.pack(">I", zlib.crc32(c)) for c in chunks)
    (ASSETS / f"{name}.png").write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(framed))


def mirrored(top: str) -> Art:
    """A square, from the rows just above its middle."""
    rows = top.split()
    rows = ["." * len(rows[0])] * (len(rows[0]) // 2 - len(rows)) + rows
    return rows + rows[::-1]


def blinking(name: str, art: Art, before: str, after: str) -> None:
    save(name, art, [row.translate(str.maketrans(before, after)) for row in art])


def painted(width: int, height: int, colour: Callable[[int, int], str]) -> Art:
    return ["".join(colour(x, y) for x in range(width)) for y in range(height)]


blinking(
    "ship",
    mirrored(
        """
    ..bbb...........
    ...bsb..........
    ...bssb.........
    ....gssbb.......
    ...ggsswwsbb....
    .oyggswwbccbss..
    oywggswbccwcbwww"""
    ),
    "oy",
    ".o",
)
blinking(
    "drone",
    mirrored(
        """
    .........ee.ee..
    .....eeeelee....
    ...eellllllee...
    ..ellwwllllle.y.
    .ellwwwwlllleey.
    .elwkkwwlllleee.
    .elwkkwwllelle.."""
    ),
    "y",
    "o",
)
blinking(
    "diver",
    mirrored(
        """
    ...........mmmr.
    .........mmrrm..
    .......mmrrrm...
    ....mmmrrrrm....
    ..mmrrrrrrrmmo..
    mrrrwyyrrrrmmyyo"""
    ),
    "yo",
    "w.",
)
blinking(
    "turret",
    """
    ................ ................ .......ss....... .......gg.......
    .......gg....... .....vvvvvv..... ...vvppppppvv... ..vppwwpppppvv..
    ..vpwppyypppvv.. .vppppyrryppvvv. .vppppyrryppvvv. .vpppppyyppvvvv.
    gssssssssssssssg gggggggggggggggg gkgkgkgkkgkgkgkg gggggggggggggggg""".split(),
    "yr",
    "ry",
)
blinking(
    "boss",
    mirrored(
        """
    ..............ggggg.....
    .......ssssssgsssssgo...
    ...........ggsssssggyo..
    ..........mmmgggggg.....
    ........mmrrrmmmmm......
    ..ssssgmrrrrrrrrrmmg....
    .....ggmrrmmmmrrrrmsg...
    ......mrrmwwwwmrrrmssgo.
    ....mmrrmwwwwwwmrrmssgyo
    ..mmrrrmwwyyywwmrrmsgg..
    .mrrrrrmwykkywwmrrrmmgo.
    mrwrwrrmwykkywwmrrrrmgyo"""
    ),
    "yo",
    "oy",
)
blinking("bullet", mirrored("..rrrr.. .rryyrr. .rywwyr."), "ry", "or")
save("shot", mirrored("...bbcc. bbccwwww"))
blinking(
    "power",
    """
    ................ .....eeeeee..... ...eellllllee...
    ..elllllllllle.. ..ellwwwwwllle.. .elllwwllwwllle. .elllwwllwwllle. .elllwwwwwlllle.
    .elllwwllllllle. .elllwwllllllle. ..ellwwlllllle.. ..elllllllllle.. ...eellllllee...
    .....eeeeee..... ................ ................""".split(),
    "le",
    "yo",
)

chance = random.Random(3)


def blast(frame: int) -> Art:
    def colour(x: int, y: int) -> str:
        distance = math.hypot(x - 11.5, y - 11.5) + chance.uniform(-1, 1)
        depth = 5 + 2.2 * frame - distance
        inks = ["yyww", "oyyw", "roy.", "mr.."][frame]
        return inks[min(3, int(depth / 1.3))] if depth > 0 else "."

    return painted(24, 24, colour)


def rock() -> Art:
    pits = [(chance.randrange(3, 13), chance.randrange(3, 13)) for _ in range(3)]

    def colour(x: int, y: int) -> str:
        if x == 15 or y == 15 or any(abs(x - a) + abs(y - b) < 2 for a, b in pits):
            return "4"
        return "6" if x == 0 or y == 0 or chance.random() < 0.06 else "5"

    return painted(16, 16, colour)


def sky(x: int, y: int) -> str:
    """Its right edge joins its left."""
    dither = (x + y) % 2 * 0.25 + y % 2 * 0.12
    if math.hypot(x - 470, y - 72) < 46:  # a planet, lit from the upper left
        shade = math.hypot(x - 447, y - 49) / 46
        return "8772"[min(3, int(2.3 * shade + dither + 0.2 * math.sin(y / 2.5)))]
    if chance.random() < 0.003:
        return chance.choice("gg5s8")
    turn = 2 * math.pi * x / 640
    middle = 96 + 45 * math.sin(turn) + 14 * math.sin(5 * turn + y / 23)
    return "0123"[int(3.5 * math.exp(-(((y - middle) / 48) ** 2)) + dither)]


save("blast", *map(blast, range(4)))
save("rock", rock(), rock(), rock())
save("sky", painted(640, 192, sky))

effect(ASSETS / "shot.wav", 0.09, lambda t: 0.14 * glide(t, 1500, -11000))
effect(ASSETS / "blast.wav", 0.25, lambda t: 0.25 * hiss() + 0.3 * glide(t, 220, -700))
effect(ASSETS / "crash.wav", 0.8, lambda t: 0.35 * hiss() + 0.4 * glide(t, 150, -150))
tune(
    ASSETS / "chase.wav",
    0.1,
    [
        (
            reed,
            0.22,
            """a4 - - e5 - - a5 - g5 - e5 - d5 - e5 -  f5 - - c5 - - a4 - c5 - d5 - e5 - - -
                    g4 - - d5 - - g5 - f5 - d5 - b4 - d5 -  e5 - - - b4 - g#4 - b4 - d5 - e5 - . .
                    a5 - e5 - c5 - e5 - a5 - b5 - c6 - b5 -  a5 - - f5 - - c5 - f5 - a5 - g5 - f5 -
                    d5 - f5 - a5 - - - g5 - f5 - e5 - d5 -  e5 - - - g#5 - - - b5 - - - e5 - . .""",
        ),
        (bass, 0.22, " ".join(f"{n}2 . {n}2 {n}3 " * 4 for n in "afgeafde")),
        (drum, 0.3, "c2 - . . c5 - . . c2 - c2 - c5 - . c5"),
    ],
)
tune(
    ASSETS / "calm.wav",
    0.25,
    [
        (
            bell,
            0.3,
            """a4 c5 e5 b5 a5 - e5 -  f4 a4 c5 g5 f5 - c5 -
                   c5 e5 g5 d6 c6 - g5 -  g4 b4 d5 a5 g5 - - -""",
        ),
        (bass, 0.22, " ".join(f"{n} - - - - - - -" for n in ("a2", "f2", "c3", "g2"))),
    ],
)
