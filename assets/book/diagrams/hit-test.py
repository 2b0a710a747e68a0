from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(470, 175)
def reach(d: Pen) -> None:
    big, small = 36, 24
    cases = [
        (46, 22, "apart", "離れている", ">"),
        (215, 0, "just touching", "接している", "="),
        (380, -20, "overlapping", "重なっている", "<"),
    ]
    for x, gap, en, ja, sign in cases:
        b, a = Point(x, 82), Point(x + big + small + gap, 82)
        d.circle(b, big, GREEN, GREEN)
        d.circle(a, small, BLUE, BLUE)
        d.line(b, a, PURPLE, 3)
        d.dot(a, BLUE)
        d.dot(b, GREEN)
        middle = (b.x - big + a.x + small) / 2
        d.words((middle, 22), en, ja, size=15)
        d.label((middle, 148), f"d {sign} r_A + r_B", PURPLE, size=17)


@diagram(460, 330)
def intervals(d: Pen) -> None:
    a_left, a_right = 125, 215
    rows = [(20, 95), (70, 155), (150, 190), (100, 240), (185, 270), (245, 320)]
    d.box((a_left, 12), (a_right, 322), BLUE, BLUE, 0)
    d.box((a_left, 12), (a_right, 38), BLUE, BLUE)
    d.label(((a_left + a_right) / 2, 25), "A", BLUE)
    for i, (left, right) in enumerate(rows):
        y = 72 + 45 * i
        apart = right < a_left or a_right < left
        d.box((left, y - 13), (right, y + 13), GREEN, GREEN)
        d.label(((left + right) / 2, y), "B", GREEN)
        if apart:
            d.words((340, y), "apart", "離れている", ORANGE, "left", 18)
        else:
            d.words((340, y), "overlap", "重なる", GRAY, "left")


@diagram(440, 275)
def example(d: Pen) -> None:
    def at(x: float, y: float) -> Point:
        return Point(62 + (x - 20) * 3.2, 50 + (y - 22) * 2.8)

    shapes = [("A", BLUE, 30, 80, 30, 60, 0), ("B", GREEN, 60, 120, 70, 95, 8)]
    for name, ink, left, right, top, bottom, shift in shapes:
        row, column = 36 + shift, 48 + shift
        for x in (left, right):
            d.line((at(x, 0).x, row), at(x, top), FAINT, 1.5)
            d.label((at(x, 0).x, 17), str(x), ink, size=16)
        for y in (top, bottom):
            d.line((column, at(0, y).y), at(left, y), FAINT, 1.5)
            d.label((38, at(0, y).y), str(y), ink, "right", 16)
        d.line((at(left, 0).x, row), (at(right, 0).x, row), ink, 5)
        d.line((column, at(0, top).y), (column, at(0, bottom).y), ink, 5)
        d.box(at(left, top), at(right, bottom), ink, ink)
        d.label(at((left + right) / 2, (top + bottom) / 2), name, ink)
    d.line(at(20, 65), at(135, 65), ORANGE, 2, dashed=True)
    d.words(at(112, 59), "a gap", "すき間", ORANGE)
    d.label((420, 38), "x", BLACK)
    d.label((70, 264), "y", BLACK)
