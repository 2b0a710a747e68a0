"""Shadows, normals, and why the edges' normals are enough."""

from collections.abc import Sequence

from drawing import BLACK, BLUE, GRAY, GREEN, ORANGE, PURPLE, YELLOW, Pen, Point, diagram, polar


def draw_shadow(
    d: Pen, shape: Sequence[Point], start: Point, axis: Point, ink: str
) -> tuple[Point, Point]:
    """On the axis through `start`. Returns the shadow's two ends."""
    ordered = sorted(shape, key=axis.dot)
    low, high = (start + axis * axis.dot(p - start) for p in (ordered[0], ordered[-1]))
    d.line(ordered[0], low, ink, 1.2, dashed=True)
    d.line(ordered[-1], high, ink, 1.2, dashed=True)
    d.line(low, high, ink, 7)
    return low, high


@diagram(440, 190)
def convex(d: Pen) -> None:
    d.polygon([polar(62, 72 * i - 90) + (105, 82) for i in range(5)], BLUE, BLUE)
    cup = [
        (250, 25),
        (285, 25),
        (285, 100),
        (365, 100),
        (365, 25),
        (400, 25),
        (400, 135),
        (250, 135),
    ]
    d.polygon(cup, ORANGE, ORANGE)
    for a, b in (((70, 70), (135, 105)), ((267, 55), (383, 70))):
        d.line(a, b)
        d.dot(a)
        d.dot(b)
    d.words((105, 165), "convex", "凸", BLUE)
    d.words((325, 165), "not convex", "凸でない", ORANGE)


@diagram(460, 270)
def shadows(d: Pen) -> None:
    a = [Point(50, 120), Point(120, 30), Point(195, 140)]
    b = [Point(265, 80), Point(340, 35), Point(400, 105), Point(320, 155)]
    start, axis = Point(15, 205), Point(1, 0)
    d.box((195, 20), (265, 205), YELLOW, YELLOW, 0)
    d.arrow(start, start + (430, 0), GRAY, 2)
    d.label((440, 183), "n", GRAY)
    for shape, name, ink in ((a, "A", BLUE), (b, "B", GREEN)):
        d.polygon(shape, ink, ink)
        low, high = draw_shadow(d, shape, start, axis, ink)
        for vertex in shape:
            d.dot(vertex, ink)
        d.label(shape[1] + (0, 62), name, ink)
        d.label(low + (0, 24), name + "_{min}", ink)
        d.label(high + (0, 24), name + "_{max}", ink)
    d.words((230, 180), "gap", "すき間")


@diagram(460, 270)
def proof(d: Pen) -> None:
    p, q = Point(105, 125), Point(145, 125)
    a = [p + (0, -65), p + (0, 70), p + (-85, 20)]
    b = [q, q + (55, -55), q + (70, 40)]
    d.box(p + (0, -105), q + (0, 100), YELLOW, YELLOW, 0)
    d.right_angle(p, q, a[0])
    draw_pair(d, a, b, p, q)
    d.line(a[0], a[1], PURPLE, 5)

    p, q, turn = Point(325, 125), Point(375, 125), 24
    along = polar(1, 90 + turn)
    a = [p, p + along * 80, p + polar(90, 205)]
    b = [q, q + polar(75, -35), q + polar(85, 45)]
    ends = [p - along * 110, p + along * 110, q + along * 110, q - along * 110]
    d.polygon(ends, YELLOW, YELLOW, 0)
    for point in (p, q):
        d.line(point + (0, -105), point + (0, 100), GRAY, 1.2, dashed=True)
    d.arc(p, 62, 90, 90 + turn, BLACK)
    draw_pair(d, a, b, p, q)
    d.line(a[0], a[1], PURPLE, 5)
    d.words((120, 250), "a corner and an edge", "頂点と辺")
    d.words((350, 250), "two corners", "頂点と頂点")


def draw_pair(d: Pen, a: Sequence[Point], b: Sequence[Point], p: Point, q: Point) -> None:
    d.polygon(a, BLUE, BLUE)
    d.polygon(b, GREEN, GREEN)
    d.line(p, q)
    d.dot(p)
    d.dot(q)
    d.label(p + (-20, 3), "P")
    d.label(q + (24, 0), "Q")


@diagram(420, 250)
def normal(d: Pen) -> None:
    for start, turn, ink in ((Point(30, 60), 0, BLUE), (Point(270, 205), -90, PURPLE)):
        knee = start + Point(160, 0).turned(turn)
        tip = knee + Point(0, 90).turned(turn)
        d.polygon([start, knee, tip], GRAY, ink, 1.5, dashed=True)
        d.right_angle(knee, start, tip)
        d.arrow(start, tip, ink)
        d.label((start + knee) * 0.5 + Point(0, -18).turned(turn), "e_x", ink)
        d.label((knee + tip) * 0.5 + Point(18, 0).turned(turn), "e_y", ink)
    d.label((100, 170), "(e_x, e_y)", BLUE)
    d.label((365, 150), "(e_y, −e_x)", PURPLE)
    d.words((100, 228), "the edge", "辺", BLUE)
    d.words((320, 228), "turned by 90°", "90° 回したもの", PURPLE)


@diagram(460, 440)
def example(d: Pen) -> None:
    scale, origin, axis = 2.9, Point(150, 40), Point(0.6, 0.8)
    a = [origin + Point(*p) * scale for p in ((0, 0), (80, 0), (0, 60))]
    b = [origin + Point(*p) * scale for p in ((50, 40), (90, 40), (90, 80), (50, 80))]
    start = origin + axis.turned(90) * 145
    d.arrow(start - axis * 15, start + axis * 370, GRAY, 2)
    d.label(start + axis * 370 + (16, 0), "n = (0.6, 0.8)", GRAY, "left", 16)
    for shape, name, ink, values in ((a, "A", BLUE, (0, 48)), (b, "B", GREEN, (62, 118))):
        d.polygon(shape, ink, ink)
        d.label(shape[0] + (58, 56), name, ink)
        for end, value in zip(draw_shadow(d, shape, start, axis, ink), values):
            d.label(end + (-19, 14), str(value), ink, size=16)
    for point, offset, text in (
        (a[0], (0, -16), "(0, 0)"),
        (a[1], (0, -16), "(80, 0)"),
        (a[2], (44, 6), "(0, 60)"),
        (b[0], (36, -16), "(50, 40)"),
        (b[2], (14, 26), "(90, 80)"),
    ):
        d.dot(point)
        d.label(point + offset, text, size=15)
