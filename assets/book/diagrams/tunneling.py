import math

from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(440, 270)
def strip(d: Pen) -> None:
    scale, y = 10, 130

    def at(x: float) -> float:
        return 35 + (x - 242) * scale

    d.box((at(255), 55), (at(265), 205), GRAY, FAINT)
    d.box((at(250), 55), (at(260), 205), GREEN, GREEN, 0)
    d.line((at(260), 55), (at(260), 205), GRAY, 1.5, True)
    for x in (247, 272):
        d.circle((at(x), y), 5 * scale, BLUE)
        d.dot((at(x), y), BLUE)
        d.label((at(x), y + 18), str(x), BLUE, size=15)
    d.arrow((at(247), y), (at(272) - 5, y), BLUE)
    d.label((at(272) - 22, y - 18), "s", BLUE)
    d.span((at(250), 42), (at(260), 42), GREEN)
    d.label((at(255), 22), "L = r + w/2", GREEN)
    d.span((at(255), 220), (at(265), 220))
    d.label((at(260), 234), "w", GRAY)
    d.label((at(255) - 6, 250), "255", GRAY, size=15)
    d.label((at(265) + 6, 250), "265", GRAY, size=15)


@diagram(440, 300)
def wall(d: Pen) -> None:
    start, move, r, face = Point(70, 180), Point(290, -130), 40, 270
    touching = start + move * ((face - r - start.x) / move.x)
    d.box((face, 10), (face + 22, 235), GRAY, FAINT, 0)
    d.line((face, 10), (face, 235), GRAY)
    d.circle(start, r, BLUE, BLUE)
    d.circle(touching, r, ORANGE, width=3)
    d.arrow(start, start + move, BLUE)
    d.dot(start, BLUE)
    d.dot(touching, ORANGE)
    d.dot((face, 205))
    d.arrow((face, 205), (face - 50, 205), PURPLE)
    d.label((face - 62, 205), "n", PURPLE)
    d.label((face + 14, 205), "Q")
    d.label(start + (-12, 14), "C", BLUE)
    d.label(start + move + (-10, 26), "m", BLUE)
    d.label(touching + (-34, -56), "C + t m", ORANGE)
    edge = start.x + r
    d.line((edge, start.y), (edge, 282), GRAY, 1, True)
    d.span((edge, 250), (face, 250))
    d.words((face + 10, 250), "gap", "すき間", GRAY, "left")
    d.span((edge, 282), (edge + move.x, 282), BLUE)
    d.label((edge + move.x - 45, 267), "−m·n", BLUE)


@diagram(460, 260)
def roots(d: Pen) -> None:
    center, reach = Point(190, 165), 85
    d.circle(center, 48, GRAY, FAINT)
    d.circle(center, reach, PURPLE, dashed=True)
    d.dot(center)
    d.label(center + (-14, 8), "P")
    d.line(center, center + Point(0.6, 0.8) * reach, PURPLE)
    d.label(center + (50, 42), "R", PURPLE)
    for above, sign, ink in ((30, ">", BLUE), (reach, "=", GREEN), (130, "<", GRAY)):
        y = center.y - above
        d.arrow((20, y), (335, y), ink, 2.5)
        d.label((343, y), f"b^2 − ac {sign} 0", ink, "left", 16)
    half = math.sqrt(reach**2 - 30**2)
    d.circle(center + (-half, -30), 6, ORANGE, ORANGE, solid=True)
    d.dot(center + (half, -30), BLUE)
    d.dot(center + (0, -reach), GREEN)
    d.words(center + (-half - 12, -10), "impact", "衝突", ORANGE, "right")


@diagram(420, 240)
def rounded(d: Pen) -> None:
    low, high, r = Point(100, 105), Point(330, 175), 42
    d.box(low - (r, r), high + (r, r), ORANGE, width=3, round=r)
    for x in (low.x, high.x):
        d.line((x, low.y - r), (x, high.y + r), GRAY, 1, True)
    for y in (low.y, high.y):
        d.line((low.x - r, y), (high.x + r, y), GRAY, 1, True)
    d.box(low, high, GRAY, FAINT)
    for point, normal in ((low, Point(-0.6, -0.8)), (Point(230, low.y), Point(0, -1))):
        center = point + normal * r
        d.circle(center, r, BLUE, BLUE)
        d.line(point, center, BLUE)
        d.dot(center, BLUE)
    d.label((241, low.y - r / 2), "r", BLUE)
    d.words((low + high) * 0.5, "the box", "箱", BLACK)
