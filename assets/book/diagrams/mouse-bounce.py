from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(440, 270)
def trap(d: Pen) -> None:
    a, b, r = Point(125, 115), Point(160, 150), 100
    d.circle(a, r, BLUE, BLUE)
    d.circle(b, r, ORANGE, ORANGE)
    d.dot(a, BLUE)
    d.dot(b, ORANGE)
    d.arrow(a + (8, 0), b + (0, -8), GRAY, 2)
    d.arrow(b + (-8, 0), a + (0, 8), GRAY, 2)
    d.words((205, 22), "steps 246, 248, …", "ステップ 246, 248, …", BLUE, "left")
    d.words((248, 232), "steps 247, 249, …", "ステップ 247, 249, …", ORANGE, "left")
    d.arrow((380, 178), (196, 178), BLACK, 2, dashed=True)
    d.dot((188, 178))
    d.words((335, 160), "the pointer", "ポインター")


@diagram(420, 310)
def push(d: Pen) -> None:
    n, r, distance = Point(-0.6, -0.8), 120, 68
    pointer = Point(250, 228)
    center, moved = pointer + n * distance, pointer + n * r
    d.circle(center, r, GRAY, dashed=True)
    d.circle(moved, r, BLUE, BLUE)
    d.line(pointer, center, GRAY)
    d.arrow(center, moved, ORANGE, 4)
    for point, ink in ((pointer, BLACK), (center, GRAY), (moved, BLUE)):
        d.dot(point, ink)
    side = n.turned(-90) * 30
    d.span(pointer + side, moved + side, BLUE)
    d.label((pointer + moved) * 0.5 + side * 1.5, "r", BLUE)
    d.label((pointer + center) * 0.5 - side * 0.5, "d", GRAY)
    d.label((center + moved) * 0.5 + (14, -12), "r − d", ORANGE, "left")
    d.label(pointer + (12, 14), "P")
    d.label(center + (-12, 11), "C", GRAY, size=16)
    d.label(moved + (-8, -16), "C′", BLUE)


@diagram(480, 235)
def frames(d: Pen) -> None:
    n, u, r = Point(0.6, -0.8), Point(60, 0), 26
    w = -u
    reflected = w - n * (2 * w.dot(n))
    titles = [("in the room", "部屋から見る"), ("from the point", "点から見る")]
    for panel in range(3):
        center = Point(160 * panel + (105, 90, 62)[panel], 145)
        point = center - n * r
        d.words((160 * panel + 80, 18), *titles[panel % 2], GRAY, size=15)
        d.circle(center, r, BLUE, BLUE)
        d.dot(point)
        if panel > 0:
            d.line((160 * panel, 8), (160 * panel, 227), FAINT)
        if panel == 0:
            d.arrow(point - u - (6, 0), point - (6, 0), ORANGE)
            d.arrow(point, point + n * 80, PURPLE, 2)
            d.label(point + (-38, 16), "u", ORANGE)
            d.label(point + n * 80 + (-16, -4), "n", PURPLE)
            d.label((80, 212), "v = (0, 0)", size=16)
        elif panel == 1:
            d.arrow(center, center + w, BLACK)
            d.arrow(center, center + reflected, GREEN)
            d.label(center + w + (8, -16), "w")
            d.label(center + reflected + (0, -14), "w′", GREEN)
            d.label((240, 212), "w = v − u", size=16)
        else:
            d.arrow(center, center + reflected, GREEN, 2)
            d.arrow(center + reflected, center + reflected + u, ORANGE, 2)
            d.arrow(center, center + reflected + u, BLUE, 4)
            d.label(center + reflected + (-16, 14), "w′", GREEN)
            d.label(center + reflected + (28, -14), "u", ORANGE)
            d.label(center + (48, -28), "v′", BLUE)
            d.label((400, 212), "v′ = w′ + u", size=16)
