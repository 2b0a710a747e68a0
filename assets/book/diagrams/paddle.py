from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, YELLOW, Pen, Point, diagram

LOW, HIGH = Point(140, 105), Point(300, 175)


def nearest(center: Point) -> Point:
    return Point(min(max(center.x, LOW.x), HIGH.x), min(max(center.y, LOW.y), HIGH.y))


@diagram(440, 280)
def nine(d: Pen) -> None:
    d.box(LOW, HIGH, GRAY, FAINT)
    for x in (LOW.x, HIGH.x):
        d.line((x, 10), (x, 270), GRAY, 1.5, dashed=True)
    for y in (LOW.y, HIGH.y):
        d.line((10, y), (430, y), GRAY, 1.5, dashed=True)
    for row, y in zip(("536", "102", "748"), (24, 140, 256)):
        for number, x in zip(row, (26, 220, 414)):
            d.label((x, y), number, GRAY, size=20)
    balls = [((178, 55), BLUE), ((80, 140), BLUE), ((355, 58), PURPLE), ((92, 222), PURPLE)]
    for place, ink in balls:
        center = Point(*place)
        d.circle(center, 22, ink, ink)
        d.line(center, nearest(center), ink, 3)
        d.dot(center, ink)
        d.dot(nearest(center), ORANGE)


@diagram(440, 215)
def clamp(d: Pen) -> None:
    left, right = 150, 300
    for y, x in ((55, 65), (115, 235), (175, 385)):
        kept = min(max(x, left), right)
        d.line((20, y), (420, y), FAINT)
        d.line((left, y), (right, y), GRAY, 7)
        if kept != x:
            d.arrow((x, y), (kept + (8 if x > kept else -8), y), BLUE, 2)
        d.circle((kept, y), 8, ORANGE, ORANGE, solid=True)
        d.dot((x, y), BLUE)
        d.label((x, y - 22), "x", BLUE)
    d.words((left, 22), "left", "左端", GRAY)
    d.words((right, 22), "right", "右端", GRAY)
    d.words((220, 203), "orange: the nearest value", "オレンジ色: いちばん近い値", ORANGE, size=14)


@diagram(440, 260)
def rounded(d: Pen) -> None:
    r = 48
    low, high = LOW - (0, 15), HIGH - (0, 15)
    d.box(low - (r, r), high + (r, r), ORANGE, dashed=True)
    d.box(low - (r, r), high + (r, r), BLUE, BLUE, round=r)
    d.box(low, high, GRAY, FAINT)
    corner = Point(high.x, low.y)
    d.line(corner, corner + Point(1, -1).unit() * r, BLUE)
    d.line((200, low.y), (200, low.y - r), BLUE)
    d.label(corner + (8, -26), "r", BLUE)
    d.label((212, low.y - r / 2), "r", BLUE)
    d.words((220, 22), "where the square reports a hit", "正方形で当たりになる範囲", ORANGE)
    d.words((220, 232), "where the ball really touches", "ボールが本当に触れる範囲", BLUE)


@diagram(470, 290)
def frames(d: Pen) -> None:
    def scene(at: Point, paddle_speed: float, ball_speed: float, name: str) -> None:
        d.box(at - (50, 16), at + (0, 16), GRAY, FAINT)
        ball = at + (92 if ball_speed < 0 else 52, 0)
        d.circle(ball, 13, BLUE, BLUE)
        if paddle_speed:
            d.arrow(at - (42, 0), at + (3, 0), GREEN)
            d.label(at - (22, 30), "u", GREEN)
        if ball_speed:
            d.arrow(ball, ball + (45 * ball_speed, 0), BLUE)
        d.label(ball + (22 * ball_speed, -30), name, BLUE)

    d.box((5, 160), (465, 285), YELLOW, YELLOW, 0, round=8)
    d.words((15, 20), "seen from the room", "部屋から見ると", align="left")
    d.words((15, 180), "seen from the paddle", "パドルから見ると", align="left")
    scene(Point(80, 85), 1, 0, "0")
    scene(Point(305, 85), 1, 2, "2u")
    scene(Point(80, 245), 0, -1, "−u")
    scene(Point(305, 245), 0, 1, "u")
    d.arrow((228, 108), (228, 200), PURPLE, 2)
    d.words((218, 135), "subtract u", "u を引く", PURPLE, "right", 15)
    d.arrow((420, 200), (420, 108), PURPLE, 2)
    d.words((410, 135), "add u", "u を足す", PURPLE, "right", 15)
    d.arrow((200, 245), (243, 245), BLACK, 2)
    d.words((222, 272), "bounce", "はね返る", size=14)
