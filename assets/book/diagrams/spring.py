"""A spring's force and energy, and Euler's step in the plane of position and velocity."""

from drawing import BLACK, BLUE, FAINT, GRAY, ORANGE, PURPLE, Pen, Point, diagram


@diagram(440, 260)
def force(d: Pen) -> None:
    rest, turns = 250, 16
    d.box((10, 35), (24, 245), GRAY, FAINT, 0)
    d.line((rest, 30), (rest, 245), GRAY, 1.2, dashed=True)
    d.label((rest, 16), "x = 0", GRAY)
    for y, x in ((75, 70), (145, 140), (215, -90)):
        end = rest + x - 18
        coil = [(24 + (end - 24) * i / turns, y + 10 * (-1) ** i) for i in range(1, turns)]
        d.path([(24, y), *coil, (end, y)], GRAY, 1.5)
        d.circle((rest + x, y), 18, BLUE, BLUE)
        d.arrow((rest + x, y - 27), (rest + 0.25 * x, y - 27), PURPLE)
    d.words((350, 48), "force", "力", PURPLE, "left")


@diagram(420, 220)
def energy(d: Pen) -> None:
    origin = Point(70, 175)
    corner, top = origin + (250, 0), origin + (250, -130)
    d.polygon([origin, corner, top], PURPLE, PURPLE, 0)
    d.arrow(origin, origin + (320, 0), GRAY, 2)
    d.arrow(origin, origin + (0, -160), GRAY, 2)
    d.line(origin, top, PURPLE, 4)
    d.line((origin.x, top.y), top, GRAY, 1.2, dashed=True)
    d.label((origin.x - 12, top.y), "kx", GRAY, "right")
    d.label(corner + (0, 18), "x", GRAY)
    d.label(origin + (180, -38), "½kx²", PURPLE)
    d.words(origin + (12, -156), "force", "力", GRAY, "left")
    d.words(origin + (120, 20), "stretch", "伸び", GRAY)


@diagram(440, 370)
def spiral(d: Pen) -> None:
    center, radius, share = Point(230, 150), 100, 0.55
    d.arrow(center + (-215, 0), center + (190, 0), GRAY, 1.5)
    d.arrow(center + (0, 205), center + (0, -135), GRAY, 1.5)
    d.label(center + (184, -16), "x", GRAY)
    d.label(center + (18, -128), "w", GRAY)
    d.circle(center, radius, BLUE)
    points = [Point(radius, 0)]
    for _ in range(5):
        points.append(points[-1] + points[-1].turned(90) * share)
    first, second = center + points[0], center + points[1]
    d.polygon([center, first, second], BLACK, ORANGE, 1.5)
    d.right_angle(first, center, second)
    for a, b in zip(points, points[1:]):
        d.arrow(center + a, center + b, ORANGE)
    d.label(center + (52, -13), "r")
    d.label(center + (44, 42), "r′")
    d.label(first + (10, 28), "r·√k·Δt", ORANGE, "left")
    d.words(center + (-88, -108), "true motion", "正しい動き", BLUE)
    d.words(center + (110, 150), "Euler's steps", "オイラー法", ORANGE)
