from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(440, 255)
def anchor(d: Pen) -> None:
    foot, size = Point(205, 190), 150
    low, high = foot - (size / 2, size), foot + (size / 2, 0)
    d.line((70, foot.y), (340, foot.y), FAINT, 5)
    d.circle(foot - (0, size / 2), size / 2 - 3, BLUE, BLUE)
    d.box(low, high, PURPLE)
    d.dot(foot, ORANGE)
    d.label(foot + (0, 20), "(x, y)", ORANGE)
    d.label(low - (0, 18), "x − s/2", PURPLE)
    d.label((high.x, low.y - 18), "x + s/2", PURPLE)
    d.label((low.x - 10, low.y + 8), "y − s", PURPLE, "right")
    d.span(high + (22, 0), high + (22, -size))
    d.label(high + (38, -size / 2), "s")
    d.words((205, 240), "the position is at its feet", "位置は足もとで表す", GRAY)


def pair(d: Pen, hero: Point, offset: Point, margin: float, scale: float) -> None:
    for center, radius, ink in ((hero, 28, BLUE), (hero + offset * scale, 20, ORANGE)):
        half = Point(1, 1) * (radius - margin) * scale
        d.circle(center, radius * scale, ink, ink)
        d.box(center - half, center + half, PURPLE, width=2.5)


@diagram(470, 250)
def corners(d: Pen) -> None:
    scale, hero, way = 2, Point(315, 152), Point(1, -1).unit()
    pair(d, Point(72, 152), Point(48, 0), 0, scale)
    pair(d, hero, Point(48, -48), 0, scale)
    d.line(hero + way * 28 * scale, hero + way * (48 * 2**0.5 - 20) * scale, BLACK, 4)
    d.label(hero + (66, -36), "19.9 px", align="left", size=16)
    d.words((112, 232), "side by side", "真横から")
    d.words((355, 232), "corner to corner", "斜めから")


@diagram(470, 225)
def shrunk(d: Pen) -> None:
    pair(d, Point(92, 122), Point(30, 0), 9, 2.2)
    pair(d, Point(325, 122), Point(30, -30), 9, 2.2)
    d.words((115, 207), "side by side", "真横から")
    d.words((350, 207), "corner to corner", "斜めから")


@diagram(440, 245)
def rise(d: Pen) -> None:
    origin = Point(70, 195)
    start, top = origin - (0, 145), origin + (250, 0)
    d.polygon([origin, start, top], GREEN, GREEN, 1)
    d.line(start, top, GREEN, 3)
    d.arrow(origin, origin + (350, 0), width=2)
    d.arrow(origin, origin - (0, 180), width=2)
    d.words(origin + (12, -178), "upward speed", "上向きの速さ", align="left", size=14)
    d.words(origin + (350, 20), "time", "時間", align="right", size=14)
    d.label(start - (16, 0), "v", GREEN)
    d.label(top + (0, 22), "T = v/g", GREEN)
    d.dot(top, GREEN)
    d.words(top + (8, -22), "the top", "最高点", GRAY, "left")
    d.words(origin + (82, -42), "area = h", "面積 = h", GREEN, size=18)
