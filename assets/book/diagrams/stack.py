"""A column of boxes, and how their speeds change as the contacts are solved."""

from drawing import BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram


def draw_box(d: Pen, center: Point, side: float) -> None:
    d.box(center - (side / 2, side / 2), center + (side / 2, side / 2), BLUE, BLUE)


@diagram(440, 250)
def pair(d: Pen) -> None:
    scale, fast, slow = 9, 7, 2
    for x, upper, lower in ((60, fast, slow), (350, (fast + slow) / 2, (fast + slow) / 2)):
        for y, speed, index in ((85, upper, 1), (155, lower, 0)):
            draw_box(d, Point(x, y), 70)
            d.arrow((x - 14, y - 30), (x - 14, y - 30 + scale * speed), GREEN)
            d.label((x + 14, y), f"v_{index}" + "′" * (x > 200), GREEN)
    for y, way in ((85, -1), (155, 1)):
        draw_box(d, Point(205, y), 70)
        d.arrow((205, 120 + 3 * way), (205, 120 + 48 * way), PURPLE)
        d.label((224, y), "j", PURPLE)
    d.words((60, 222), "approaching", "近づいている")
    d.words((205, 222), "the impulse", "力積")
    d.words((350, 222), "the same speed", "同じ速度")


@diagram(470, 260)
def rounds(d: Pen) -> None:
    names = {1: "u", 0.5: "u/2", 0.25: "u/4", 0: "0"}
    stages = [("gravity", "重力", 1.0, 1.0, 0)]
    for _ in range(2):
        upper = stages[-1][3]
        stages.append(("floor", "床", 0, upper, 190))
        stages.append(("pair", "箱どうし", upper / 2, upper / 2, 122))
    d.box((4, 190), (466, 200), GRAY, FAINT, 0)
    for i, (en, ja, lower, upper, contact) in enumerate(stages):
        x = 48 + 93 * i
        for y, speed in ((88, upper), (156, lower)):
            draw_box(d, Point(x, y), 68)
            d.label((x + 11, y), names[speed], GREEN, size=17)
            if speed:
                d.arrow((x - 21, y - 28), (x - 21, y - 28 + 56 * speed), GREEN)
        if contact:
            d.line((x - 34, contact), (x + 34, contact), PURPLE, 6)
        d.words((x, 222), en, ja, PURPLE if contact else GRAY)
    for number in (1, 2):
        left = 107 + 186 * (number - 1)
        d.span((left, 38), (left + 161, 38))
        d.words((left + 80, 20), f"round {number}", f"{number} 巡目")


@diagram(460, 310)
def spread(d: Pen) -> None:
    speeds, done = [1.0] * 10, 0
    for column, wanted in enumerate((1, 8, 30, 100)):
        for _ in range(wanted - done):
            speeds[0] = 0
            for i in range(1, 10):
                speeds[i] = speeds[i - 1] = (speeds[i] + speeds[i - 1]) / 2
        done, x = wanted, 62 + 100 * column
        for i, speed in enumerate(speeds):
            d.box((x, 240 - 20 * i), (x + 80 * speed, 256 - 20 * i), ORANGE, ORANGE, 1.5)
        d.line((x, 54), (x, 262), GRAY)
        d.line((x + 80, 54), (x + 80, 262), GRAY, 1, dashed=True)
        d.label((x, 275), "0", GRAY, size=15)
        d.label((x + 80, 275), "u", GRAY, size=15)
        d.words((x + 40, 32), f"{wanted} round" + "s" * (wanted > 1), f"{wanted} 巡後", size=15)
    d.words((54, 68), "top", "最上段", GRAY, "right", 14)
    d.words((54, 248), "base", "最下段", GRAY, "right", 14)
    d.words((250, 297), "each box's downward speed", "それぞれの箱の下向きの速さ", GRAY, size=15)
