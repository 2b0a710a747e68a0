from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(440, 280)
def seam(d: Pen) -> None:
    scale, corner = 18, Point(260, 75)
    center = corner + Point(-3, 4) * scale
    across = Point(center.x, corner.y)
    d.box((20, 15), corner, GREEN, GREEN)
    d.box(corner, (420, 15), ORANGE, ORANGE)
    d.words((90, 40), "left brick", "左のブロック", GREEN)
    d.words((345, 40), "right brick", "右のブロック", ORANGE)
    d.circle(center, 5 * scale, BLUE, BLUE)
    for point, ink in ((across, GREEN), (corner, ORANGE)):
        d.arrow(point, center + (center - point).unit() * 110, ink)
        d.dot(point, ink)
    d.dot(center, BLUE)
    d.label(center + (-10, 0), "(97, 82)", BLUE, "right", 15)
    d.label(corner + (28, 16), "(100, 78)", ORANGE, "left", 15)
    d.label(center + (12, 112), "n = (0, 1)", GREEN, "left", 16)
    d.label(center + (-58, 108), "n = (−0.6, 0.8)", ORANGE, "right", 16)


@diagram(440, 330)
def rounds(d: Pen) -> None:
    def at(x: float, y: float) -> Point:
        return Point(370 + (x - 500) * 21, 50 + (y - 134) * 21)

    d.box((20, 10), at(500, 134), GREEN, GREEN)
    d.box((370, 10), (430, 320), GRAY, FAINT)
    d.words((190, 30), "brick", "ブロック", GREEN)
    d.words((400, 290), "wall", "壁", GRAY)
    d.path([(20, at(0, 139).y), at(495, 139), (at(495, 0).x, 320)], PURPLE, 1.5)
    d.arrow(at(495, 142), at(501, 136), GRAY, 2, dashed=True)
    path = [at(491, 146), at(495, 142), at(492, 139), at(489, 142)]
    for a, b in zip(path, path[1:]):
        d.arrow(a, b, BLUE)
    d.dot(path[0], BLUE)
    d.label(path[0] + (-10, 4), "(491, 146)", BLACK, "right", 15)
    d.label(path[1] + (10, 12), "(495, 142)", BLACK, "left", 15)
    d.label(path[2] + (0, -16), "(492, 139)", BLACK, size=15)
    d.label(path[3] + (-8, 6), "(489, 142)", BLACK, "right", 15)
    d.label(at(492.3, 143.4), "1", BLUE)
    d.label(at(493, 141.2), "2", BLUE)
    d.label(at(489.8, 140.1), "3", BLUE)


@diagram(460, 190)
def fan(d: Pen) -> None:
    middle, half = Point(230, 130), 120
    d.box(middle - (half, 0), middle + (half, 20), BLUE, BLUE, round=4)
    for off in (-1, -0.5, 0, 0.5, 1):
        start = middle + (off * half, 0)
        d.arrow(start, start + Point(1.7 * off, -1).unit() * 110, ORANGE)
        d.label(start + (0, 40), f"{off:g}".replace("-", "−"), GRAY)
    end = middle + (half, 0)
    d.line(end, end + (0, -55), GRAY, 1, True)
    d.arc(end, 36, -90, -30.5)
    d.label(end + (32, -48), "60°", GRAY, size=15)
