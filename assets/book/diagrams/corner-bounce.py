from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram

# The bounce that the chapter works by hand.
N = Point(-0.6, -0.8)
TANGENT = N.turned(90)
DOWN = Point(0, 1)


@diagram(420, 270)
def gap(d: Pen) -> None:
    center, r = Point(130, 110), 90
    corner = center + (r, r)
    rim = center + (corner - center).unit() * r
    d.box(corner, (410, 260), GRAY, FAINT)
    d.box(center - (r, r), corner, ORANGE, dashed=True)
    d.circle(center, r, BLUE, BLUE)
    d.path([center, center + (0, r), corner], GRAY)
    d.right_angle(center + (0, r), center, corner)
    d.line(center, rim, BLUE)
    d.line(rim, corner, ORANGE, 5)
    d.dot(center, BLUE)
    d.label(center + (-12, r / 2), "r", GRAY)
    d.label(center + (r / 2, r + 14), "r", GRAY)
    d.label(center + (44, 20), "r", BLUE)
    d.label(corner + (12, -22), "(√2 − 1) r", ORANGE, "left")
    d.words((315, 232), "the box", "箱", GRAY)


@diagram(420, 290)
def normal(d: Pen) -> None:
    corner, r = Point(215, 195), 100
    center = corner + N * r
    d.box(corner, (410, 280), GRAY, FAINT)
    d.circle(center, r, BLUE, BLUE)
    d.line(corner - TANGENT * 130, corner + TANGENT * 170, PURPLE, dashed=True)
    d.line(corner, center, GRAY, 1.5)
    d.arrow(corner, corner + N * 62, PURPLE, 4)
    d.right_angle(corner, center, corner + TANGENT)
    d.dot(center, BLUE)
    d.dot(corner)
    d.label(center + (-14, -12), "C", BLUE)
    d.label(corner + (16, 18), "P")
    d.label(corner + N * 45 + (-18, 10), "n", PURPLE, size=20)
    d.words(corner + TANGENT * 170 + (0, -16), "tangent", "接線", PURPLE)


def wall(d: Pen, through: Point, back: float, forward: float) -> None:
    a, b = through - TANGENT * back, through + TANGENT * forward
    d.polygon([a, b, b - N * 16, a - N * 16], GRAY, FAINT, 0)
    d.line(a, b, GRAY)


@diagram(420, 290)
def split(d: Pen) -> None:
    v = DOWN * 180
    start = Point(210, 25)
    end = start + v
    v_n = N * v.dot(N)
    bend = end - v_n
    wall(d, end, 100, 190)
    d.arrow(start, bend, GREEN)
    d.arrow(bend, end, ORANGE)
    d.arrow(start, end, BLACK, 4)
    d.right_angle(bend, start, end)
    foot = end + TANGENT * 130
    d.arrow(foot, foot + N * 60, PURPLE)
    d.label(foot + N * 60 + (16, -8), "n", PURPLE, size=20)
    d.label(start + (16, 100), "v", size=20)
    d.label((start + bend) * 0.5 + (-14, -18), "v_t", GREEN, size=20)
    d.label((end + bend) * 0.5 + (-14, 8), "v_n = (v·n) n", ORANGE, "right", 20)


@diagram(420, 290)
def twice(d: Pen) -> None:
    v = DOWN * 190
    start = Point(270, 85)
    v_n = N * v.dot(N)
    stopped, leaving = start + v - v_n, start + v - v_n * 2
    d.line(start - TANGENT * 230, start + TANGENT * 110, PURPLE, 1.5, True)
    d.words(start + TANGENT * 110 + (10, 44), "tangent", "接線", PURPLE)
    d.arrow(start, start + v, BLACK, 4)
    d.arrow(start + v, stopped, ORANGE)
    d.arrow(stopped, leaving, ORANGE)
    d.arrow(start, stopped, GREEN)
    d.arrow(start, leaving, BLUE, 4)
    d.label(start + (16, 110), "v", size=20)
    d.label((start + leaving) * 0.5 + (6, -20), "v′", BLUE, size=20)
    d.label((start + stopped) * 0.5 + (14, 16), "v_t", GREEN, size=20)
    d.label(start + v - v_n * 0.5 + (-14, 12), "−v_n", ORANGE, "right", 20)
    d.label(stopped - v_n * 0.5 + (-14, 12), "−v_n", ORANGE, "right", 20)
