"""The weight on a slope, the size of friction, and a step in which the block stops."""

import math

from drawing import BLACK, BLUE, FAINT, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram, polar


@diagram(460, 340)
def split(d: Pen) -> None:
    angle, weight = 30, 170
    down, into = polar(1, angle), polar(1, angle + 90)
    foot = Point(440, 320)
    top = foot - down * 480
    d.polygon([top, foot, (top.x, foot.y)], GRAY, FAINT, 1.5)
    d.arc(foot, 70, 180, 180 + angle, BLACK)
    d.label(foot + polar(88, 180 + angle / 2), "θ")

    center = foot - down * 340 - into * 24
    corners = [
        center + Point(x, y).turned(angle) * 24 for x, y in ((1, 1), (1, -1), (-1, -1), (-1, 1))
    ]
    d.polygon(corners, BLUE, BLUE)
    tip = center + (0, weight)
    along = center + down * (weight * math.sin(math.radians(angle)))
    across = center + into * (weight * math.cos(math.radians(angle)))
    d.path([along, tip, across], GRAY, 1.5, dashed=True)
    d.right_angle(across, center, tip)
    d.arrow(center, tip, BLACK, 4)
    d.arrow(center, along, PURPLE)
    d.arrow(center, across, GREEN)
    d.arc(center, 70, 90, 90 + angle, BLACK)
    d.label(center + polar(86, 90 + angle / 2), "θ")
    d.label(tip + (26, -4), "mg")
    d.label(along + (8, -16), "mg sin θ", PURPLE, "left")
    d.label(across + (-12, -62), "mg cos θ", GREEN, size=17)


@diagram(440, 260)
def limit(d: Pen) -> None:
    origin, most = Point(70, 200), 130
    knee = origin + (most, -most)
    d.arrow(origin, origin + (350, 0), GRAY, 2)
    d.arrow(origin, origin + (0, -180), GRAY, 2)
    d.path([(origin.x, knee.y), knee, (knee.x, origin.y)], GRAY, 1.2, dashed=True)
    d.path([origin, knee, knee + (200, 0)], PURPLE, 4)
    d.label((origin.x - 10, knee.y), "μN", GRAY, "right")
    d.label((knee.x, origin.y + 18), "μN", GRAY)
    d.words(origin + (12, -178), "friction", "摩擦力", PURPLE, "left")
    d.words(origin + (350, 42), "the force that tries to slide it", "すべらせようとする力", GRAY, "right")
    d.words(origin + (88, -24), "at rest", "静止")
    d.words(knee + (100, 26), "sliding", "すべる")


@diagram(440, 260)
def stop(d: Pen) -> None:
    origin, speed, stops, step = Point(50, 160), 120, 200, 310
    start, zero = origin + (0, -speed), origin + (stops, 0)
    end = origin + (step, speed * (step - stops) / stops)
    d.polygon([origin, start, zero], BLUE, BLUE, 0)
    d.arrow(origin, origin + (370, 0), GRAY, 2)
    d.arrow(origin + (0, 75), origin + (0, -148), GRAY, 2)
    d.line((end.x, start.y), end, GRAY, 1.2, dashed=True)
    d.line(zero, end, ORANGE, 3, dashed=True)
    d.path([start, zero, (end.x, origin.y)], BLUE, 4)
    d.label(start + (-16, 0), "v", BLUE)
    d.label(origin + (-16, 0), "0", GRAY)
    d.label(zero + (-14, 22), "v/|a|")
    d.label((end.x, start.y - 16), "Δt", GRAY)
    d.words(origin + (364, 20), "time", "時間", GRAY)
    d.words(origin + (62, -30), "distance", "距離", BLUE)
    d.words(end + (-20, 18), "going backward", "逆向きに動く", ORANGE)
