import math

from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, YELLOW, Pen, Point, diagram


@diagram(420, 260)
def pairs(d: Pen) -> None:
    corner, size = Point(55, 50), 33
    for a in range(6):
        d.label(corner + (-14, (a + 0.5) * size), str(a), GRAY, size=15)
        d.label(corner + ((a + 0.5) * size, -13), str(a), GRAY, size=15)
        for b in range(6):
            at = corner + (b * size, a * size)
            d.box(at, at + (size, size), GRAY, BLUE if b > a else "", 1)
    d.label(corner + (-38, 3 * size), "a")
    d.label(corner + (3 * size, -36), "b")
    d.label((335, 130), "6 × 5 / 2 = 15", BLUE)


@diagram(420, 310)
def nine(d: Pen) -> None:
    corner, h = Point(60, 5), 60
    d.box(corner + (h, h), corner + (4 * h, 4 * h), BLACK, YELLOW)
    for i in range(6):
        d.line(corner + (i * h, 0), corner + (i * h, 5 * h), GRAY, 1)
        d.line(corner + (0, i * h), corner + (5 * h, i * h), GRAY, 1)
    center = corner + (2.85 * h, 2.2 * h)
    d.circle(center, h, BLUE, dashed=True)
    others = [(center + Point(0.75, -0.6) * h, GREEN), (corner + (1.4 * h, 3.4 * h), GRAY)]
    for at, ink in [(center, BLUE), *others, (corner + (4.3 * h, 3.0 * h - 12), GRAY)]:
        d.circle(at, h / 2, ink, ink)
        d.dot(at, ink)
    d.span(corner + (-12, 2 * h), corner + (-12, 3 * h))
    d.label(corner + (-30, 2.5 * h), "h", GRAY)


@diagram(460, 120)
def chain(d: Pen) -> None:
    d.box((10, 45), (70, 105), BLACK, YELLOW)
    d.words((40, 75), "cell", "マス", size=15)
    for i, (disc, link) in enumerate([("7", "head"), ("4", "next[7]"), ("1", "next[4]")]):
        x = 140 + 100 * i
        d.arrow((x - 68 - 6 * (i > 0), 75), (x - 26, 75), ORANGE)
        d.label((x - 50, 36), link, ORANGE, size=15)
        d.circle((x, 75), 22, BLUE, BLUE)
        d.label((x, 75), disc, BLUE)
    d.arrow((366, 75), (414, 75), ORANGE)
    d.label((390, 36), "next[1]", ORANGE, size=15)
    d.label((434, 75), "−1", GRAY)


@diagram(440, 240)
def curve(d: Pen) -> None:
    origin = Point(30, 190)

    def at(speed: float) -> Point:
        u = speed / 60
        return origin + (2.2 * speed, -360 * u * math.exp(-u * u))

    for low, high, fill in ((0, 90, FAINT), (90, 170, ORANGE)):
        edge = [at(speed) for speed in range(low, high + 1, 2)]
        d.polygon([(edge[0].x, origin.y), *edge, (edge[-1].x, origin.y)], GRAY, fill, 0)
    d.path([at(speed) for speed in range(0, 171, 2)], BLACK, 2.5)
    d.arrow(origin, origin + (400, 0), BLACK, 2)
    d.line((at(60).x, origin.y), (at(60).x, 22), BLUE, dashed=True)
    d.words((at(60).x + 8, 26), "all start at 60", "最初は全部 60", BLUE, "left")
    for speed in (0, 42, 60, 90, 120):
        d.line((at(speed).x, origin.y), (at(speed).x, origin.y + 5), BLACK, 1.5)
        d.label((at(speed).x, origin.y + 17), str(speed), GRAY, size=15)
    d.words((430, 224), "speed (px/s)", "速さ (px/s)", align="right")
    d.label((at(118).x, 142), "11 %", ORANGE)
