from drawing import BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


def wall(d: Pen, x: float, top: float, bottom: float) -> None:
    d.box((x, top), (x + 45, bottom), FAINT, FAINT, 0)
    d.line((x, top), (x, bottom), GRAY, 3)


@diagram(440, 240)
def step(d: Pen) -> None:
    start = Point(85, 60)
    end = start + Point(3, 2) * 65
    knee = Point(end.x, start.y)
    d.circle(start, 24, GRAY, dashed=True)
    d.circle(end, 24, BLUE, BLUE)
    d.arrow(start, knee, GREEN)
    d.arrow(knee, end, PURPLE)
    d.arrow(start, end, BLUE)
    d.label(start - (0, 42), "(100, 100)", GRAY)
    d.label(end + (32, 8), "(103, 102)", BLUE, "left")
    d.label((start + knee) * 0.5 + (20, -18), "v_x·Δt = 3", GREEN)
    d.label((knee + end) * 0.5 + (12, -10), "v_y·Δt = 2", PURPLE, "left")


@diagram(420, 240)
def edges(d: Pen) -> None:
    center, r = Point(175, 120), 70
    wall(d, 330, 15, 205)
    d.circle(center, r, BLUE, BLUE)
    d.line(center, center + (r, 0), GREEN, 3)
    d.label(center + (r / 2, -14), "r", GREEN)
    d.dot(center, BLUE)
    d.label(center + (-8, 20), "(x, y)", BLUE, size=16)
    for way in (Point(-1, 0), Point(1, 0), Point(0, -1), Point(0, 1)):
        d.dot(center + way * r, ORANGE)
    d.label(center - (r + 10, 0), "x − r", ORANGE, "right")
    d.label(center + (r + 10, 0), "x + r", ORANGE, "left")
    d.label(center - (0, r + 18), "y − r", ORANGE)
    d.label(center + (0, r + 18), "y + r", ORANGE)
    d.label((335, 222), "x = 400", GRAY)


@diagram(440, 280)
def turn(d: Pen) -> None:
    hit, v = Point(310, 140), Point(180, 120) * 0.85
    wall(d, hit.x + 16, 10, 270)
    d.circle(hit, 16, BLUE, BLUE)
    start, end = hit - v, hit + (-v.x, v.y)
    d.arrow(start, hit, BLUE)
    d.arrow(hit, end, BLUE)
    d.arrow(start, (start.x, hit.y - 4), PURPLE, 2)
    d.arrow((start.x, hit.y + 4), end, PURPLE, 2)
    d.arrow(start, (hit.x, start.y), GREEN, 2)
    d.arrow((hit.x, end.y), end, ORANGE, 2)
    d.label((start.x + v.x / 2, start.y - 16), "v_x = 180", GREEN)
    d.label((start.x + v.x / 2, end.y + 18), "v_x = −180", ORANGE)
    for y in (start.y + v.y / 2, end.y - v.y / 2):
        d.label((start.x - 10, y), "v_y = 120", PURPLE, "right")


@diagram(440, 195)
def impact(d: Pen) -> None:
    def at(x: float, y: float) -> Point:
        return Point(220 + (x - 390) * 70, y)

    d.line(at(390, 35), at(390, 185), GRAY, 2, dashed=True)
    d.words(at(390, 18), "touching: x = 390", "接する位置 x = 390", GRAY)
    d.arrow(at(388, 80), at(390, 80), BLUE)
    d.arrow(at(390, 80), at(391, 80), ORANGE, 2)
    d.dot(at(388, 80), BLUE)
    d.label(at(387.85, 80), "388", BLUE, "right")
    d.label(at(391.1, 80), "391", ORANGE, "left")
    d.words(at(390.2, 58), "stepped", "ステップごと", ORANGE, "left")
    d.arrow(at(388, 135), at(390, 135), BLUE)
    d.arrow(at(390, 158), at(389, 158), GREEN, 2)
    d.dot(at(388, 135), BLUE)
    d.label(at(387.85, 135), "388", BLUE, "right")
    d.label(at(388.9, 160), "389", GREEN, "right")
    d.words(at(390.2, 146), "true path", "本当の動き", GREEN, "left")
