"""Makes the slingshot's pictures, from the SVGs beside this file, and its sounds and music."""

import subprocess
from pathlib import Path

from sound import bass, bell, effect, glide, hiss, tune

HERE = Path(__file__).resolve().parent
ASSETS = HERE.parents[1] / "assets/templates/slingshot/assets"

for svg in sorted(HERE.glob("*.svg")):
    subprocess.run(["rsvg-convert", "-o", ASSETS / f"{svg.stem}.png", svg], check=True)
subprocess.run(
    ["pngquant", "--force", "--strip", "--nofs", "--ext=.png", ASSETS / "hills.png"], check=True
)

effect(ASSETS / "twang.wav", 0.3, lambda t: 0.45 * glide(t, 170 + 8 * glide(t, 30, 0), 900))
effect(ASSETS / "knock.wav", 0.07, lambda t: 0.25 * glide(t, 330, -2000) + 0.06 * hiss())
effect(ASSETS / "crack.wav", 0.2, lambda t: 0.35 * hiss() * (t % 0.05 < 0.03))
effect(ASSETS / "pop.wav", 0.15, lambda t: 0.5 * glide(t, 350, 7000))
tune(
    ASSETS / "stroll.wav",
    0.22,
    [
        (
            bell,
            0.35,
            """e5 - g5 e5 c5 - d5 e5  f5 - a5 f5 d5 - - -  d5 - g5 d5 b4 - c5 d5  e5 g5 e5 d5 c5 - - -
                    a5 - c6 a5 f5 - g5 a5  g5 - e5 c5 e5 - - -  f5 e5 d5 f5 b4 - d5 -  c5 - g4 - c5 - . .""",
        ),
        (
            bass,
            0.25,
            " ".join(
                f"{a} - {b} . " * 2
                for a, b in map(
                    str.split,
                    ("c3 g3", "d3 a3", "g2 d3", "c3 g3", "f2 c3", "c3 g3", "g2 d3", "c3 g3"),
                )
            ),
        ),
    ],
)
