from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


@diagram(460, 250)
def layers(d: Pen) -> None:
    steps = [
        ("a box that moves and fires", "動いて撃てる四角"),
        ("one enemy, and a way to lose", "敵が 1 種類、負けがある"),
        ("a title, a score, another go", "タイトル、スコア、再挑戦"),
        ("stages, pictures, sound", "ステージ、絵、音"),
    ]
    for i, (en, ja) in enumerate(steps):
        y, ink = 194 - 58 * i, GREEN if i < 3 else BLUE
        d.box((50, y), (325 + 25 * i, y + 46), ink, ink, round=8)
        d.label((28, y + 23), str(i + 1), ink)
        d.words((64, y + 23), en, ja, align="left")
    d.line((14, 72), (450, 72), ORANGE, dashed=True)
    d.words((452, 160), "you can", "破線まで", ORANGE, "right", 15)
    d.words((452, 182), "hand in at", "できれば", ORANGE, "right", 15)
    d.words((452, 204), "the line", "提出できる", ORANGE, "right", 15)


@diagram(460, 250)
def scenes(d: Pen) -> None:
    title, playing, over = Point(80, 50), Point(375, 50), Point(228, 205)
    for at, name in ((title, "TITLE"), (playing, "PLAYING"), (over, "GAME OVER")):
        d.box(at - (68, 24), at + (68, 24), BLUE, BLUE, round=12)
        d.label(at, name, size=17)
    d.arrow(title + (72, 0), playing - (72, 0))
    d.words((228, 28), "button pressed", "ボタンを押した", GRAY)
    d.arrow(playing + (-10, 28), over + (50, -28))
    d.words((340, 140), "no lives left", "残機が 0", GRAY, "left")
    d.arrow(over + (-50, -28), title + (10, 28))
    d.words((118, 136), "pressed,", "1 秒たってから", GRAY, "right", 15)
    d.words((134, 158), "after 1 s", "ボタンを押した", GRAY, "right", 15)


@diagram(460, 240)
def places(d: Pen) -> None:
    rows = [
        (
            "SDS.D...",
            -1,
            "five places have been used, and one is empty again",
            "5 つ使ったうち、1 つは空きに戻っている",
        ),
        ("S.S.D...", 1, "a drone is removed: nothing else moves", "敵を消す。ほかは動かない"),
        ("SSS.D...", 1, "a shot is added, in the first empty place", "弾を足す。最初の空きに入る"),
    ]
    for row, (things, changed, en, ja) in enumerate(rows):
        y = 32 + 76 * row
        d.words((230, y - 15), en, ja, GRAY, size=15)
        for i, thing in enumerate(things):
            corner = Point(46 + 46 * i, y)
            d.box(corner, corner + (46, 36), FAINT)
            if thing == "S":
                d.line(corner + (13, 18), corner + (33, 18), BLUE, 6)
            elif thing == "D":
                d.circle(corner + (23, 18), 12, GREEN, GREEN)
        if changed >= 0:
            d.box((46 + 46 * changed, y), (92 + 46 * changed, y + 36), ORANGE, width=3)


@diagram(470, 250)
def camera(d: Pen) -> None:
    scale, origin = 0.3, Point(25, 50)
    target, coin, shown_at = Point(1000, 300), Point(1200, 240), Point(300, 200)
    corner = origin + (target - shown_at) * scale
    d.box(origin, origin + Point(1420, 560) * scale, GRAY)
    d.box(corner, corner + Point(600, 400) * scale, BLUE, BLUE)
    d.arrow(origin, origin + target * scale, GRAY, 2)
    d.arrow(corner, origin + target * scale, BLUE, 2)
    d.arrow(origin + target * scale, origin + coin * scale, ORANGE)
    d.dot(origin + target * scale)
    d.dot(origin + coin * scale, ORANGE)
    d.label((130, 100), "T", GRAY)
    d.label(corner + (52, 18), "A", BLUE)
    d.label(origin + target * scale + (42, 12), "P − T", ORANGE, size=16)
    d.label(origin + coin * scale + (6, -18), "P", ORANGE)
    d.words((25, 32), "the world's (0, 0)", "世界の (0, 0)", GRAY, "left")
    d.words(corner + (90, 105), "the field", "フィールド", BLUE)


@diagram(460, 215)
def halving(d: Pen) -> None:
    low, high, first_wrong, left, scale = 0, 3600, 2310, 30, 400 / 3600
    for row in range(4):
        y, middle = 42 + 48 * row, (low + high) // 2
        is_wrong = middle >= first_wrong
        ink = ORANGE if is_wrong else GREEN
        d.line((left, y), (left + 400, y), FAINT, 3)
        d.line((left + low * scale, y), (left + high * scale, y), PURPLE, 7)
        d.circle((left + middle * scale, y), 7, BLACK, ink, solid=True)
        en, ja = ("wrong", "おかしい") if is_wrong else ("right", "正しい")
        d.words((left + middle * scale, y - 22), f"{middle}: {en}", f"{middle}: {ja}", ink)
        low, high = (low, middle) if is_wrong else (middle, high)
