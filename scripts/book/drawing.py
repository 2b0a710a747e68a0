"""The pen with which the book's diagrams are drawn. A chapter's diagrams are a file like this:

    from drawing import BLUE, GRAY, Pen, Point, diagram

    @diagram(420, 200)
    def fall(d: Pen) -> None:
        start = Point(40, 30)
        d.arrow(start, start + (0, 120), BLUE)
        d.label(start + (10, 60), "v_y·Δt", BLUE, align="left")
        d.words((210, 185), "the floor", "床", GRAY)

y points down, as on the screen. Angles are degrees, clockwise from the right. A diagram is at most
480 wide, so that its labels can be read on a phone.
"""

import html
import math
import re
from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

# The lessons' own inks. The page has a dark twin for each, so a diagram uses no others.
BLACK, GRAY, FAINT, PAPER = "#1b222c", "#4a5566", "#cdd4de", "#ffffff"
BLUE, ORANGE, GREEN, PURPLE, YELLOW = "#0069a8", "#b54500", "#00734f", "#8e3a8e", "#f2b41b"
WIDEST = 480

XY = tuple[float, float]
Align = Literal["left", "center", "right"]


class Point(NamedTuple):
    x: float
    y: float

    def __add__(self, other: XY) -> "Point":  # type: ignore[override]
        return Point(self.x + other[0], self.y + other[1])

    def __sub__(self, other: XY) -> "Point":
        return Point(self.x - other[0], self.y - other[1])

    def __mul__(self, factor: float) -> "Point":  # type: ignore[override]
        return Point(self.x * factor, self.y * factor)

    def __rmul__(self, factor: float) -> "Point":  # type: ignore[override]
        return self * factor

    def __neg__(self) -> "Point":
        return self * -1

    def dot(self, other: XY) -> float:
        return self.x * other[0] + self.y * other[1]

    def length(self) -> float:
        return math.hypot(self.x, self.y)

    def unit(self) -> "Point":
        return self * (1 / self.length())

    def turned(self, degrees: float) -> "Point":
        cos, sin = polar(1, degrees)
        return Point(self.x * cos - self.y * sin, self.x * sin + self.y * cos)


def polar(length: float, degrees: float) -> Point:
    return Point(math.cos(math.radians(degrees)), math.sin(math.radians(degrees))) * length


def short(number: float) -> str:
    return f"{round(number, 1) + 0:g}"


def with_scripts(text: str, size: float) -> str:
    """`v_y`, `t^2` and `x_{new}`, as SVG's text."""
    pieces, shift = [], 0.0
    for mark, group, single, plain in re.findall(r"([_^])(?:\{(.*?)\}|(.))|([^_^]+)", text):
        wanted = {"_": 0.25, "^": -0.38, "": 0}[mark] * size
        words = html.escape(group or single or plain)
        smaller = f' font-size="{short(0.72 * size)}"' if mark else ""
        moved = f'<tspan dy="{short(wanted - shift)}"{smaller}>{words}</tspan>'
        pieces.append(moved if mark or shift else words)
        shift = wanted
    return "".join(pieces)


class Pen:
    """Each shape has an `ink` for its outline. A `fill` is a tint of that colour, unless `solid`."""

    def __init__(self, width: int, height: int, language: str) -> None:
        self.width, self.height, self.language = width, height, language
        self.shapes: list[str] = []
        self.labels: list[str] = []  # on top of every shape

    def shape(
        self, start: str, ink: str, width: float, dashed: bool, fill: str = "", solid: bool = False
    ) -> None:
        stroke = f' stroke="{ink}" stroke-width="{short(width)}"' if width else ""
        dashes = ' stroke-dasharray="6 6"' if dashed else ""
        tint = "" if solid or fill in (PAPER, FAINT) else ' fill-opacity=".18"'
        filled = f' fill="{fill}"{tint}' if fill else ""
        self.shapes.append(f"<{start}{stroke}{dashes}{filled}/>")

    def path(
        self, points: Sequence[XY], ink: str = BLACK, width: float = 2, dashed: bool = False
    ) -> None:
        """Straight lines through the points. With many points, it is a curve."""
        listed = " ".join(f"{short(x)},{short(y)}" for x, y in points)
        self.shape(f'polyline points="{listed}"', ink, width, dashed)

    def line(self, a: XY, b: XY, ink: str = BLACK, width: float = 2, dashed: bool = False) -> None:
        self.path([a, b], ink, width, dashed)

    def polygon(
        self,
        points: Sequence[XY],
        ink: str = BLACK,
        fill: str = "",
        width: float = 2,
        dashed: bool = False,
        solid: bool = False,
    ) -> None:
        listed = " ".join(f"{short(x)},{short(y)}" for x, y in points)
        self.shape(f'polygon points="{listed}"', ink, width, dashed, fill, solid)

    def box(
        self,
        a: XY,
        b: XY,
        ink: str = BLACK,
        fill: str = "",
        width: float = 2,
        dashed: bool = False,
        round: float = 0,
    ) -> None:
        """Between two opposite corners."""
        x, y, w, h = min(a[0], b[0]), min(a[1], b[1]), abs(b[0] - a[0]), abs(b[1] - a[1])
        place = f'x="{short(x)}" y="{short(y)}" width="{short(w)}" height="{short(h)}"'
        self.shape(f'rect {place} rx="{short(round)}"', ink, width, dashed, fill)

    def circle(
        self,
        center: XY,
        radius: float,
        ink: str = BLACK,
        fill: str = "",
        width: float = 2,
        dashed: bool = False,
        solid: bool = False,
    ) -> None:
        place = f'cx="{short(center[0])}" cy="{short(center[1])}" r="{short(radius)}"'
        self.shape(f"circle {place}", ink, width, dashed, fill, solid)

    def dot(self, at: XY, ink: str = BLACK) -> None:
        self.circle(at, 4, ink, ink, 0, solid=True)

    def arrow(self, a: XY, b: XY, ink: str = BLACK, width: float = 3, dashed: bool = False) -> None:
        along = Point(*b) - a
        head = along.unit() * min(5 + 2.5 * width, along.length())
        base, side = Point(*b) - head, head.turned(90) * 0.42
        self.line(a, base, ink, width, dashed)
        self.polygon([b, base + side, base - side], ink, ink, 0, solid=True)

    def span(self, a: XY, b: XY, ink: str = GRAY) -> None:
        """Marks a length: a thin line with a tick across each end."""
        tick = (Point(*b) - a).unit().turned(90) * 5
        self.line(a, b, ink, 1.5)
        for end in (Point(*a), Point(*b)):
            self.line(end + tick, end - tick, ink, 1.5)

    def arc(self, center: XY, radius: float, start: float, end: float, ink: str = GRAY) -> None:
        angles = [start + (end - start) * i / 16 for i in range(17)]
        self.path([polar(radius, angle) + center for angle in angles], ink, 1.5)

    def right_angle(self, corner: XY, toward_a: XY, toward_b: XY, ink: str = GRAY) -> None:
        a, b = ((Point(*end) - corner).unit() * 11 for end in (toward_a, toward_b))
        self.path([a + corner, a + b + corner, b + corner], ink, 1.5)

    def label(
        self, at: XY, text: str, ink: str = BLACK, align: Align = "center", size: float = 18
    ) -> None:
        """Symbols, with `_` and `^` as in TeX. `at` is half way up the letters."""
        anchor = {"left": "start", "center": "middle", "right": "end"}[align]
        self.labels.append(
            f'<text x="{short(at[0])}" y="{short(at[1] + 0.35 * size)}" font-size="{short(size)}" '
            f'text-anchor="{anchor}" fill="{ink}">{with_scripts(text, size)}</text>'
        )

    def words(
        self, at: XY, en: str, ja: str, ink: str = BLACK, align: Align = "center", size: float = 16
    ) -> None:
        self.label(at, ja if self.language == "ja" else en, ink, align, size)

    def svg(self) -> str:
        size = f'width="{self.width}" height="{self.height}"'
        return "\n".join(
            [
                f'<svg xmlns="http://www.w3.org/2000/svg" {size} viewBox="0 0 {self.width} '
                f'{self.height}" fill="none" stroke-linecap="round" stroke-linejoin="round">',
                f'<rect {size} fill="{PAPER}"/>',
                *self.shapes,
                f'<g font-family="sans-serif" font-weight="bold" stroke="{PAPER}" '
                'stroke-width="4" paint-order="stroke" xml:space="preserve">',
                *self.labels,
                "</g>",
                "</svg>\n",
            ]
        )


class Diagram(NamedTuple):
    width: int
    height: int
    draw: Callable[[Pen], None]

    def svg(self, language: str) -> str:
        pen = Pen(self.width, self.height, language)
        self.draw(pen)
        return pen.svg()


def diagram(width: int, height: int) -> Callable[[Callable[[Pen], None]], Diagram]:
    if width > WIDEST:
        raise ValueError(f"a diagram is at most {WIDEST} wide")
    return lambda draw: Diagram(width, height, draw)
