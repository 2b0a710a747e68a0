from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram, polar


@diagram(460, 215)
def between(d: Pen) -> None:
    origin = Point(30, 30)
    p, q = origin + Point(40, 60) * 2.3, origin + Point(160, 10) * 2.3
    d.line(origin, origin + (410, 0), FAINT)
    d.line(origin, origin + (0, 170), FAINT)
    d.arrow(origin, p, GRAY, 2)
    d.arrow(origin, q, GRAY, 2)
    d.arrow(p, q, PURPLE)
    d.dot(origin)
    d.label(origin + (0, -16), "(0, 0)", size=15)
    d.label(p + (0, 20), "p = (40, 60)", GRAY, size=16)
    d.label(q + (-10, -36), "q = (160, 10)", GRAY, size=16)
    d.label((p + q) * 0.5 + (5, 24), "q − p = (120, −50)", PURPLE, "left", 16)


@diagram(470, 200)
def signs(d: Pen) -> None:
    cases = [(45, 40, "positive", "正"), (90, 215, "zero", "0"), (135, 395, "negative", "負")]
    for angle, x, en, ja in cases:
        origin = Point(x, 135)
        tip = origin + polar(112, -angle)
        foot = Point(tip.x, origin.y)
        d.line((min(x - 25, foot.x - 10), 135), (max(x + 65, foot.x + 20), 135), GRAY, 1.5)
        if angle != 90:
            d.box(origin + (0, 5), foot + (0, 14), PURPLE, PURPLE, 1)
            d.line(tip, foot, GRAY, 1.5, dashed=True)
        d.arrow(origin, origin + (45, 0), GREEN, 4)
        d.arrow(origin, tip, BLUE)
        d.label(tip - (0, 13), "a", BLUE)
        d.label(origin + (48, -16), "n", GREEN)
        d.words(((x + foot.x) / 2 + 8, 176), en, ja, PURPLE)


@diagram(440, 290)
def legs(d: Pen) -> None:
    origin, n = Point(70, 35), polar(1, 62)
    knee = origin + (230, 0)
    tip = knee + (0, 140)
    first, second = (origin + n * n.dot(point - origin) for point in (knee, tip))
    aside = n.turned(90) * 9
    d.line(origin - n * 20, origin + n * 275, GRAY, 1.5)
    for point, foot in ((knee, first), (tip, second)):
        d.line(point, foot, GRAY, 1.5, dashed=True)
        d.right_angle(foot, point, origin)
    d.line(origin + aside, first + aside, ORANGE, 7)
    d.line(first + aside, second + aside, PURPLE, 7)
    d.arrow(origin, knee, ORANGE)
    d.arrow(knee, tip, PURPLE)
    d.arrow(origin, tip, BLUE)
    d.arrow(origin, origin + n * 55, GREEN, 4)
    d.label(origin + n * 55 + (18, -2), "n", GREEN)
    d.label((origin + knee) * 0.5 - (0, 18), "a_x", ORANGE)
    d.label((knee + tip) * 0.5 + (20, 0), "a_y", PURPLE)
    d.label(origin + (tip - origin) * 0.72 + (6, -16), "a", BLUE)
    d.label((origin + first) * 0.5 + aside * 2.2, "a_x·n_x", ORANGE, "right")
    d.label((first + second) * 0.5 + aside * 2.2, "a_y·n_y", PURPLE, "right")


@diagram(400, 270)
def mirror(d: Pen) -> None:
    origin, unit, angle = Point(110, 45), 215, 56
    along, n = origin + (unit, 0), origin + polar(unit, angle)
    on_x, on_n = Point(n.x, origin.y), origin + polar(n.x - origin.x, angle)
    d.arc(origin, unit, 0, angle, FAINT)
    d.line(n, on_x, GREEN, 1.5, dashed=True)
    d.line(along, on_n, BLACK, 1.5, dashed=True)
    d.right_angle(on_x, n, origin)
    d.right_angle(on_n, along, origin)
    aside = polar(10, angle + 90)
    d.line(origin - (0, 10), on_x - (0, 10), PURPLE, 7)
    d.line(origin + aside, on_n + aside, PURPLE, 7)
    d.arrow(origin, along)
    d.arrow(origin, n, GREEN)
    d.label(along + (8, 0), "(1, 0)", align="left")
    d.label(n + (10, 16), "n", GREEN)
    d.label((origin + on_x) * 0.5 - (0, 30), "n_x", PURPLE)
    d.words((origin + on_n) * 0.5 + aside * 2.2, "also n_x", "これも n_x", PURPLE, "right")


@diagram(440, 275)
def slope(d: Pen) -> None:
    n, v = Point(0.6, -0.8), Point(180, 120)
    along, foot = n.turned(90), Point(130, 130)
    top, bottom = foot - along * 135, foot + along * 225
    d.polygon([top, bottom, (top.x, bottom.y)], FAINT, FAINT, 0)
    d.line(top, bottom, GRAY, 3)
    center = foot + n * 42
    d.circle(center, 16, BLUE, BLUE)
    d.line(center, center + along * 225, GRAY, 1.5, dashed=True)
    d.arrow(center, center + v, BLUE)
    base = foot - along * 70
    d.arrow(base, base + n * 65, GREEN, 4)
    d.label(base + n * 65 + (10, -6), "n = (0.6, −0.8)", GREEN, "left", 16)
    d.label(center + v * 0.55 + (12, -14), "v = (180, 120)", BLUE, "left", 16)
