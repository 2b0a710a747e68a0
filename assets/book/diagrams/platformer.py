"""A box among tiles: the ways out at a seam, and the times at which a sweep enters and leaves."""

from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, YELLOW, Pen, Point, diagram


@diagram(460, 260)
def seam(d: Pen) -> None:
    floor, edge, sunk, past = 130, 250, 50, 44
    for left, right in ((20, edge), (edge, 440)):
        d.box((left, floor), (right, 240), GRAY, FAINT)
    corner = Point(edge + past, floor + sunk)
    d.box((120, 20), corner, BLUE, BLUE)
    d.box((edge, floor), corner, ORANGE, ORANGE, 0)
    d.arrow(corner + (0, 14), corner + (-past, 14), ORANGE)
    d.arrow(corner + (14, 0), corner + (14, -sunk), GREEN)
    d.words(corner + (26, -25), "up: 0.5", "上へ 0.5", GREEN, "left")
    d.words(corner + (-past + 8, 38), "back: 0.44", "後ろへ 0.44", ORANGE, "left")
    d.words((205, 70), "the hero", "主人公", BLUE)
    d.arrow((310, 70), (380, 70), BLUE)
    d.words((edge - 10, 218), "the seam", "継ぎ目", BLACK, "right")
    d.line((edge, floor), (edge, 240), BLACK, 3)


@diagram(460, 250)
def interval(d: Pen) -> None:
    scale, left = 3.6, 90
    rows = (("start", "初め", 0), ("entry", "入る", 20), ("exit", "出る", 72))
    d.box((left + 40 * scale, 20), (left + 72 * scale, 205), GRAY, FAINT, 0)
    for i, (en, ja, moved) in enumerate(rows):
        y = 52 + 60 * i
        start = Point(left + moved * scale, y)
        d.box(start + (0, -12), start + (20 * scale, 12), BLUE, BLUE)
        d.label(start + (10 * scale, 0), "a", BLUE)
        d.words((15, y), en, ja, BLACK, "left")
        if moved:
            d.arrow((left, y), start, PURPLE)
            d.label((left + moved * scale / 2, y - 17), str(moved), PURPLE, size=16)
    d.label((left + 56 * scale, 52), "b")
    for x in (0, 20, 40, 72):
        d.line((left + x * scale, 205), (left + x * scale, 214), GRAY, 1.5)
        d.label((left + x * scale, 230), str(x), GRAY, size=16)
    d.arrow((left - 10, 205), (450, 205), GRAY, 1.5)
    d.label((442, 228), "x", GRAY)


@diagram(460, 250)
def times(d: Pen) -> None:
    def at(t: float, y: float) -> Point:
        return Point(60 + 300 * min(t, 1.27), y)

    d.box(at(0.5, 20), at(0.9, 185), YELLOW, YELLOW, 0)
    for name, entry, leave, y, ink in (("x", 0.25, 0.9, 80, BLUE), ("y", 0.5, 3, 140, GREEN)):
        d.label((30, y), name, ink)
        d.line(at(entry, y), at(leave, y), ink, 9)
    d.words(at(0.7, 40), "both", "両方")
    d.arrow(at(0, 185), at(1.27, 185), GRAY, 2)
    for t in (0, 0.25, 0.5, 0.9, 1):
        d.line(at(t, 185), at(t, 194), GRAY, 1.5)
        d.label(at(t, 208), f"{t:g}", GRAY, size=15)
    d.label(at(1.25, 208), "t", GRAY)
    d.words(at(0.5, 232), "impact", "衝突", PURPLE)
    d.line(at(0.5, 20), at(0.5, 185), PURPLE, 2)


@diagram(460, 320)
def slide(d: Pen) -> None:
    scale, origin = 4, Point(30, 20)
    size, move, share = Point(20, 28) * scale, Point(80, 24) * scale, 0.5
    d.box(origin + Point(40, 40) * scale, origin + Point(72, 72) * scale, GRAY, FAINT)
    hit = origin + move * share
    end = hit + (move.x * (1 - share), 0)
    for corner, dashed in ((origin, True), (hit, True), (end, False)):
        d.box(corner, corner + size, BLUE, "" if dashed else BLUE, dashed=dashed)
    middle = size * 0.5
    d.arrow(origin + middle, hit + middle, BLUE)
    d.arrow(hit + middle, origin + move + middle, GRAY, 2, dashed=True)
    d.arrow(hit + middle, end + middle, GREEN)
    d.label(origin + (120, 52), "(40, 12)", BLUE, size=16)
    d.label(hit + (120, 38), "(40, 0)", GREEN, size=16)
    d.label(origin + move + (40, 82), "(40, 12)", GRAY, size=16)
    d.words(origin + Point(56, 56) * scale, "tile", "タイル", GRAY)
