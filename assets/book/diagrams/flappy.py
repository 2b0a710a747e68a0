from drawing import BLACK, BLUE, GRAY, GREEN, ORANGE, Pen, Point, diagram


@diagram(420, 270)
def triangle(d: Pen) -> None:
    origin, wide, high = Point(70, 225), 140, 90
    d.polygon([origin, origin + (0, -high), origin + (wide, 0)], BLUE, BLUE, 3)
    d.line(origin + (0, -2 * high), origin + (2 * wide, 0), GRAY, dashed=True)
    d.arrow(origin, origin + (330, 0), BLACK, 2)
    d.arrow(origin, origin + (0, -205), BLACK, 2)
    d.words(origin + (12, -203), "upward speed", "上向きの速さ", align="left")
    d.words(origin + (335, -20), "time", "時間", align="right")
    d.label(origin + (-10, -high), "v_0", BLUE, "right")
    d.label(origin + (-10, -2 * high), "2v_0", GRAY, "right")
    d.label(origin + (wide, 20), "t_1 = v_0 / g", BLUE)
    d.label(origin + (2 * wide, 20), "2t_1", GRAY)
    d.label(origin + (42, -28), "h", BLUE, size=22)


def pair(d: Pen, x: float, width: float, ys: tuple[float, float, float, float], ink: str) -> None:
    """Two pipes, from the top of the upper one to the bottom of the lower."""
    for top, bottom in (ys[:2], ys[2:]):
        d.box((x, top), (x + width, bottom), ink, "" if ink == GRAY else ink, dashed=ink == GRAY)


@diagram(460, 235)
def queue(d: Pen) -> None:
    scale, top, bottom = 0.39, 34, 170
    for i, gap in enumerate([80, 100, 75, 92, 110, 84]):
        x = 14 + 200 * scale * i
        pair(d, x, 50 * scale, (top, gap, gap + 32, bottom), GRAY if i == 5 else GREEN)
        d.label((x + 25 * scale, bottom + 14), f"[{i % 5}]", GRAY, size=15)
    left = 14 + 50 * scale + 3
    d.box((left, top), (left + 400 * scale - 6, bottom), BLUE, width=3)
    d.words((left + 75, 17), "the screen", "画面", BLUE)
    d.circle((left + 100 * scale, 114), 5, ORANGE, ORANGE, solid=True)
    d.path([(24, 198), (24, 220), (414, 220)], ORANGE, 2.5)
    d.arrow((414, 220), (414, 196), ORANGE, 2.5)
    d.words((220, 206), "used again, with a new gap", "すき間を変えて、使い回す", ORANGE)


@diagram(420, 330)
def share(d: Pen) -> None:
    scale = 6
    start, radius = Point(110, 215), 10 * scale
    move = Point(110 / 6, -20) * scale
    side = start.x + radius + 10 * scale
    touching = start + move * (10 * scale / move.x)
    d.box((side, 20), (400, 250), GREEN, GREEN)
    d.words((350, 225), "pipe", "土管", GREEN)
    d.circle(start, radius, BLUE, BLUE)
    d.circle(touching, radius, ORANGE, width=3)
    d.arrow(start, start + move, BLUE)
    d.dot(start, BLUE)
    d.dot(touching, ORANGE)
    d.label(start + (-8, 18), "t = 0", BLUE)
    d.label(start + move + (18, -14), "t = 1", BLUE, "left")
    d.label(touching + (-40, -78), "t = 0.545", ORANGE)
    edge = start.x + radius
    d.line((edge, start.y), (edge, 312), GRAY, 1, True)
    d.span((edge, 280), (side, 280))
    d.words((side + 10, 280), "gap: 10", "すき間 10", GRAY, "left")
    d.span((edge, 308), (edge + move.x, 308), BLUE)
    d.words((edge + move.x + 10, 308), "move: 18.33", "移動量 18.33", BLUE, "left")


@diagram(440, 330)
def reach(d: Pen) -> None:
    scale, left = 1.3, 30
    low, high = 165, 165 - 93 * scale
    pair(d, left, 50 * scale, (10, low, low + 80 * scale, 285), GREEN)
    right = left + 200 * scale
    pair(d, right, 50 * scale, (10, high, high + 80 * scale, 285), GREEN)
    a = Point(left + 60 * scale, low + 40 * scale)
    b = Point(right - 10 * scale, high + 40 * scale)
    for center in (a, b):
        d.circle(center, 10 * scale, BLUE, BLUE)
        d.line(center, (center.x, 300), GRAY, 1, True)
    d.arrow(a, b, BLUE, 2.5)
    d.span((a.x, 300), (b.x, 300), BLUE)
    d.label(((a.x + b.x) / 2, 316), "200 − 50 − 2 × 10 = 130", BLUE, size=16)
    d.line((left + 50 * scale, low), (395, low), ORANGE, 1, True)
    d.line((right, high), (395, high), ORANGE, 1, True)
    d.span((395, low), (395, high), ORANGE)
    d.label((405, (low + high) / 2), "R", ORANGE, "left")
