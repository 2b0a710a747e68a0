import math

from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, YELLOW, Pen, Point, diagram


@diagram(440, 290)
def screen(d: Pen) -> None:
    corner, scale = Point(100, 45), 0.55
    ball = corner + Point(300, 100) * scale
    d.box(corner, corner + Point(400, 400) * scale, GRAY)
    d.arrow(corner, corner + (270, 0))
    d.arrow(corner, corner + (0, 240))
    d.label(corner + (285, 0), "x")
    d.label(corner + (-16, 230), "y")
    d.label(corner + (-8, -16), "(0, 0)", align="right")
    d.label(corner + (228, 222), "(400, 400)", GRAY, "left", 16)
    d.line((ball.x, corner.y), ball, BLUE, 1.5, dashed=True)
    d.line((corner.x, ball.y), ball, BLUE, 1.5, dashed=True)
    d.circle(ball, 10, BLUE, BLUE)
    d.dot(ball, BLUE)
    d.label((ball.x, corner.y - 16), "300", BLUE)
    d.label((corner.x - 8, ball.y), "100", BLUE, "right")
    d.label(ball + (-5, 28), "(300, 100)", BLUE)


@diagram(460, 170)
def loop(d: Pen) -> None:
    jobs = [
        ("events", "イベント", BLUE),
        ("move", "移動", GRAY),
        ("collide", "衝突", GRAY),
        ("draw", "描画", BLUE),
        ("wait", "待機", BLUE),
    ]
    for i, (en, ja, ink) in enumerate(jobs):
        middle = Point(46 + 92 * i, 50)
        d.box(middle - (35, 24), middle + (35, 24), ink, BLUE if ink == BLUE else "", round=8)
        d.words(middle, en, ja, ink, size=15)
        if i > 0:
            d.arrow(middle - (56, 0), middle - (36, 0), width=2)
    d.path([(414, 75), (414, 118), (46, 118)])
    d.arrow((46, 118), (46, 76), width=2)
    d.words((230, 142), "60 times a second", "1 秒に 60 回")


@diagram(440, 290)
def rows(d: Pen) -> None:
    radius, pixel, center, chosen = 10, 13, Point(150, 145), -7
    for row in range(-radius, radius):
        half = round(math.sqrt(radius**2 - (row + 0.5) ** 2))
        ink = ORANGE if row == chosen else FAINT
        corners = center + Point(-half, row) * pixel, center + Point(half, row + 1) * pixel
        d.box(*corners, ink, ORANGE if row == chosen else YELLOW, 1)
    d.circle(center, radius * pixel, GRAY, width=1.5)
    height = chosen + 0.5
    foot = center + (0, height * pixel)
    end = foot + (math.sqrt(radius**2 - height**2) * pixel, 0)
    d.line(center, foot, GREEN, 3)
    d.line(foot, end, ORANGE, 3)
    d.line(center, end, BLUE, 3)
    d.right_angle(foot, center, end)
    d.dot(center)
    d.label((center + foot) * 0.5 - (14, 0), "h", GREEN)
    d.label((foot + end) * 0.5 - (0, 18), "w", ORANGE)
    d.label((center + end) * 0.5 + (12, 12), "r", BLUE)
    d.label((365, 145), "w^2 + h^2 = r^2")


@diagram(460, 215)
def waiting(d: Pen) -> None:
    left, per_ms, frame = 20, 8, 1000 / 60
    for i in range(4):
        x = left + i * frame * per_ms
        d.line((x, 40), (x, 180), GRAY, 1, dashed=True)
        d.label(
            (x + 8 * (i == 0), 197), f"{i * frame:.1f}".removesuffix(".0") + " ms", GRAY, size=14
        )
    for top, period, count in ((45, 21, 2), (135, frame, 3)):
        for i in range(count):
            start = left + i * period * per_ms
            d.box((start, top), (start + 5 * per_ms, top + 34), ORANGE, ORANGE)
            d.box((start + 5 * per_ms, top), (start + period * per_ms, top + 34), BLUE, BLUE)
            d.words((start + 2.5 * per_ms, top + 17), "work", "処理", ORANGE, size=13)
            d.words((start + (5 + period) / 2 * per_ms, top + 17), "sleep", "休止", BLUE, size=13)
    d.words((left, 25), "always sleep 16 ms", "いつも 16 ms 休む", align="left")
    d.words((left, 115), "sleep until the next frame is due", "次の予定時刻まで休む", align="left")


@diagram(440, 215)
def pointer(d: Pen) -> None:
    def ball(at: Point, x: int, ink: str) -> None:
        d.box(at - (55, 28), at + (55, 28), ink, ink, round=6)
        d.label(at - (0, 11), f"x = {x}", ink, size=16)
        d.label(at + (0, 12), "y = 100", ink, size=16)

    d.label((100, 18), "main", GRAY)
    d.label((340, 18), "push＿copy", GRAY)
    ball(Point(100, 62), 100, BLUE)
    ball(Point(340, 62), 103, PURPLE)
    d.arrow((160, 62), (280, 62), GRAY, 2, dashed=True)
    d.words((220, 45), "is copied", "コピーされる", GRAY, size=14)
    d.line((10, 108), (430, 108), FAINT)
    d.label((100, 128), "main", GRAY)
    d.label((340, 128), "push", GRAY)
    ball(Point(100, 172), 103, BLUE)
    d.box((310, 154), (370, 190), BLACK, round=6)
    d.label((340, 172), "b")
    d.arrow((310, 172), (160, 172), width=2)
    d.words((232, 155), "points to", "指している", size=14)
