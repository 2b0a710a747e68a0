from drawing import BLACK, BLUE, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


def axes(d: Pen, origin: Point, width: float, height: float) -> None:
    d.arrow(origin, origin + (width, 0), width=2)
    d.arrow(origin, origin - (0, height), width=2)
    d.words(origin + (width, 20), "time", "時間", align="right", size=14)
    d.label(origin + (-16, 10 - height), "v_y")


@diagram(460, 230)
def strips(d: Pen) -> None:
    steady, rising, width = Point(35, 180), Point(265, 180), 144
    d.box(steady, steady + (width, -90), BLUE, BLUE, 1)
    d.line(steady - (0, 90), steady + (width, -90), BLUE, 3)
    d.words(steady + (width / 2, -45), "area = distance", "面積 = 距離", BLUE, size=14)
    for i in range(12):
        left = rising + (i * width / 12, 0)
        d.box(left, left + (width / 12, -(55 + 85 * i / 12)), BLUE, BLUE, 1)
    d.line(rising - (0, 55), rising + (width, -140), BLUE, 3)
    for origin in (steady, rising):
        axes(d, origin, 185, 165)
    d.words(steady + (70, 35), "steady", "速度が一定", GRAY)
    d.words(rising + (70, 35), "speeding up", "速度が増える", GRAY)


@diagram(440, 270)
def area(d: Pen) -> None:
    origin, width, before, gain = Point(50, 225), 240, 90, 105
    start, knee = origin - (0, before), origin + (width, -before)
    end = knee - (0, gain)
    d.box(origin, knee, BLUE, BLUE)
    d.polygon([start, knee, end], ORANGE, ORANGE)
    d.line(start, end, BLACK, 3)
    axes(d, origin, 370, 210)
    d.label(origin + (width / 2, -before / 2), "v_y·Δt", BLUE, size=20)
    d.label(knee + (-66, -26), "½·g·Δt^2", ORANGE, size=20)
    d.span(origin + (0, 14), origin + (width, 14))
    d.label(origin + (width / 2, 30), "Δt")
    d.span(knee + (14, 0), end + (14, 0))
    d.label(knee + (24, -gain / 2), "g·Δt", ORANGE, "left")
    d.span(knee + (14, 0), knee + (14, before))
    d.label(knee + (24, before / 2), "v_y", BLUE, "left")


@diagram(470, 225)
def three(d: Pen) -> None:
    methods = [
        (0.0, ORANGE, "Euler", "オイラー陽解法", "too little", "足りない"),
        (0.5, GREEN, "average", "平均の速度", "just right", "ちょうど"),
        (1.0, PURPLE, "semi-implicit", "半陰的オイラー法", "too much", "多すぎる"),
    ]
    for i, (share, ink, en, ja, verdict_en, verdict_ja) in enumerate(methods):
        origin = Point(22 + 155 * i, 185)
        d.box(origin, origin + (115, -60 - 80 * share), ink, ink)
        d.line(origin - (0, 60), origin + (115, -140), BLACK, 3)
        d.words((origin.x + 57, 20), en, ja, ink)
        d.words((origin.x + 57, 207), verdict_en, verdict_ja, GRAY)
