"""answers.py LIST_QUESTIONS [SEEDS]: works every question out again, as its reader would.

Each solver gets only the numbers in the question's English words, in their order. Where the key
uses a formula, the solver simulates, searches or uses a conservation law instead.
"""

import math
import re
import subprocess
import sys
from collections import defaultdict
from itertools import combinations

TOLERANCE = 0.01
# Their point is which of the given edges the hero ends at.
CHOICES = {"shortest-way-out", "one-axis-at-a-time"}


def first(holds, low, high):
    """Where a condition turns true, by bisection."""
    for _ in range(60):
        middle = (low + high) / 2
        low, high = (low, middle) if holds(middle) else (middle, high)
    return high


def least(f, low, high):
    """Where a function with one valley is lowest."""
    for _ in range(90):
        a, b = low + (high - low) / 3, high - (high - low) / 3
        low, high = (low, b) if f(a) < f(b) else (a, high)
    return low


def fly(y, v, g, t, steps=10):
    for _ in range(steps):
        after = v + g * t / steps
        y, v = y + (v + after) / 2 * t / steps, after
    return y, v


def peak(speed, g):
    return -fly(0, -speed, g, least(lambda t: fly(0, -speed, g, t, 1)[0], 0, 10))[0]


def euler(y, v, force, dt, steps, velocity_first=False):
    for _ in range(int(steps)):
        after = v + force(y) * dt
        y, v = y + (after if velocity_first else v) * dt, after
    return y, v


def energy_gain(m, g, dt, n):
    y, v = euler(0, 0, lambda _: g, dt, n)
    return m * (v * v / 2 - g * y)


def spring_energy(m, k, x, n, dt):
    x, v = euler(x, 0, lambda at: -k * at / m, dt, n)
    return (m * v * v + k * x * x) / 2


def bounce_by_hand(r, x, v, one, rate, wall, _, n):
    for _ in range(int(n)):
        x += v * one / rate
        v = -v if x + r > wall and v > 0 else v
    return x


def shadow(a, b):
    turn = math.atan2(a[1], a[0]) - math.atan2(b[1], b[0])
    return math.hypot(*a) * math.cos(turn)


def nearest(left, top, right, bottom, x, y):
    """From the nearest point of a box's outline, tried pixel by pixel, to (x, y)."""
    outline = [(i, j) for i in range(int(left), int(right) + 1) for j in (top, bottom)]
    outline += [(i, j) for j in range(int(top), int(bottom) + 1) for i in (left, right)]
    return min((complex(x - i, y - j) for i, j in outline), key=abs)


def bounce(v, n, e):
    """Turns the world until the normal lies along x, and bounces there."""
    turned = v / (n / abs(n))
    return complex(-e * turned.real, turned.imag) * n / abs(n)


def gets_through(r, w, move, start):
    x = -r - w / 2 - start  # the wall's middle is at 0
    while x <= -r - w / 2:
        x += move
    return x > 0


def share_through(r, move, w):
    starts = [(i + 0.5) / 4 for i in range(int(move * 4))]
    return 100 * sum(gets_through(r, w, move, start) for start in starts) / len(starts)


def walk(x, low, high, distance):
    way = 1
    for _ in range(round(distance)):
        way = -1 if x >= high else 1 if x <= low else way
        x += way
    return x


def collide(a, v, b, e):
    """Both velocities, seen from the centre of mass."""
    centre = a * v / (a + b)
    return centre - e * (v - centre), centre + e * centre


def energy_lost(a, v, b, e):
    va, vb = collide(a, v, b, e)
    return (a * v * v - a * va * va - b * vb * vb) / 2


def column(x, side):
    return next(i for i in range(-20, 20) if i * side <= x < (i + 1) * side)


def weight(m, g, cos, sin):
    """Along the slope, and into it."""
    return complex(0, m * g) / complex(cos, sin)


def coming_to_rest(v, mu, g, dt, n):
    x = 0
    for _ in range(int(n)):
        v = max(0, v - mu * g * dt)
        x += v * dt
    return x


def one_axis_at_a_time(x, y, mx, my, left, top):
    for dx, dy in [(1, 0)] * int(mx) + [(0, 1)] * int(my):
        if not (x + dx > left and y + dy > top):
            x, y = x + dx, y + dy
    return y


def entry_time(x0, y0, x1, y1, mx, my, left, top, right, bottom):
    def touches(t):
        across = x1 + t * mx >= left and x0 + t * mx <= right
        return across and y1 + t * my >= top and y0 + t * my <= bottom

    return first(touches, 0, next(i / 100 for i in range(101) if touches(i / 100)))


def two_boxes(u, passes):
    lower = upper = u
    for _ in range(int(passes)):
        lower = 0
        impulse = (upper - lower) / 2
        lower, upper = lower + impulse, upper - impulse
    return upper


def polygon_shadow(*numbers):
    ends = [shadow(numbers[i : i + 2], numbers[6:]) for i in (0, 2, 4)]
    return max(ends) - min(ends)


def corner_to_edge(_x, _y, ax, ay, bx, by, x, y, *_):
    """From the box's top left corner to the nearest point of the triangle's long edge."""

    def distance(t):
        return math.hypot(ax + t * (bx - ax) - x, ay + t * (by - ay) - y)

    return distance(least(distance, 0, 1)) * (1 if x / ax + y / by > 1 else -1)


def unit(z):
    return z / abs(z)


def ticks(start, step, count):
    return start + sum(step for _ in range(round(count)))


def common(a, b, c, d):
    return len(set(range(int(a), int(b))) & set(range(int(c), int(d))))


SOLVERS = {
    "upward": lambda y, d, n: ticks(y, -d, n),
    "on-the-floor": lambda h, r: first(lambda y: y + r >= h, 0, h),
    "sleep": lambda frame, due, now: first(lambda s: now + s - due >= frame, 0, 99),
    "copy-or-pointer": lambda x, _, b: ticks(x, b, 1),
    "inside-the-loop": lambda x, d, n: [x + d for _ in range(int(n))][-1],
    "steps": lambda x, v, one, rate, n: ticks(x, v * one / rate, n),
    "velocity": lambda a, b, n, _, rate: first(lambda v: ticks(a, v / rate, n) >= b, -999, 999),
    "coasting": lambda x, v, t: fly(x, v, 0, t)[0],
    "touching": lambda r, x, v, wall: first(lambda t: x + v * t + r >= wall, 0, 99),
    "bounce-by-hand": bounce_by_hand,
    "at-the-top": lambda g, t: fly(0, 0, g, t)[1],
    "area": lambda v, g, t: fly(0, v, g, t)[0],
    "energy-gain": energy_gain,
    "semi-implicit-steps": lambda y, v, g, n, dt: euler(y, v, lambda _: g, dt, n, True)[0],
    "euler-steps": lambda y, v, g, n, dt: euler(y, v, lambda _: g, dt, n)[0],
    "two-keys": lambda x, y: x / math.cos(math.atan2(y, x)),
    "angle": lambda speed, cos, _: speed * math.sin(-math.acos(cos)),
    "shadow": lambda *n: shadow(n[:2], n[2:]),
    "toward": lambda *n: shadow(n[2:], n[:2]),
    "aiming": lambda x, y, tx, ty, speed: speed * math.cos(math.atan2(ty - y, tx - x)),
    "margin": lambda a, b, m: first(lambda d: d - b / 2 + m >= a / 2 - m, 0, 99),
    "collecting": lambda r, x, coin, a, b, c, points, n: points
    * len({at for _ in range(int(n)) for at in (a, b, c) if abs(at - x) <= r + coin}),
    "jump-speed": lambda h, g: -first(lambda v: v * v / 2 >= g * h, 0, 2000),
    "crossing": lambda *n: common(*n[0:2], *n[4:6]) * common(*n[2:4], *n[6:8]),
    "circles": lambda x, y, r, bx, by, br: math.dist((x, y), (bx, by)) ** 2 - (r + br) ** 2,
    "above-a-side": lambda *n: abs(nearest(*n)),
    "corner-normal": lambda *n: unit(nearest(*n)).imag,
    "centre-inside": lambda *n: abs(nearest(*n[:4], *n[5:])) + n[4],
    "near-a-corner": lambda *n: abs(nearest(*n[:6])) - n[6],
    "rising-paddle": lambda v, u: u + collide(1, v - u, 1e12, 1)[0],
    "after-a-flap": lambda _, flap, g, t: fly(0, flap, g, t)[1],
    "removing": lambda a, b, c, d, *_: [d, b, c][0] + [d, b, c][-1],
    "next-gap": lambda u, d, period, h: ticks(0, h, first(lambda t: u * t >= d, 0, 9) / period),
    "rise": lambda y, v, g: y - peak(v, g),
    "gap-size": lambda r, v, g: r + peak(v, g) + r,
    "tangent-part": lambda *n: bounce(complex(*n[:2]), complex(*n[2:]), 0).imag,
    "push-out": lambda x, y, r, px, py: px + r * math.cos(math.atan2(y - py, x - px)),
    "moving-bat": lambda ux, uy, x, y, e: ux + bounce(-complex(ux, uy), complex(x, y), e).real,
    "off-a-corner": lambda x, y, vx, vy, px, py, e: bounce(
        complex(vx, vy), complex(x - px, y - py), e
    ).real,
    "restitution": lambda *n: bounce(complex(*n[:2]), complex(*n[2:4]), n[4]).real,
    "tunnel-speed": lambda r, w, _, rate: first(lambda v: gets_through(r, w, v / rate, 0), 1, 9999),
    "tunnel-share": share_through,
    "substeps": lambda r, s, w: next(n for n in range(1, 99) if not gets_through(r, w, s / n, 0)),
    "time-to-a-circle": lambda r, x, y, m, _, px, py, post: first(
        lambda t: math.hypot(x + m * t - px, y - py) <= r + post, 0, px / m
    ),
    "time-to-a-wall": lambda r, x, v, _, rate, wall: first(
        lambda t: x + r + v * t / rate >= wall, 0, 1
    ),
    "two-flips": lambda y, v, _, rate: y + v * (-1) ** 2 / rate,
    "earliest": lambda mx, my, a, b: first(lambda t: t * mx >= a or -t * my >= b, 0, 1),
    "time-left": lambda a, b: 1 - (a + b * (1 - a)),
    "corridor": lambda low, high, _, x, m: walk(x, low, high, m),
    "bounce-and-go-on": lambda r, x, m, wall, _: walk(x, 0, wall - r, m),
    "pairs": lambda n: sum(1 for _ in combinations(range(int(n)), 2)),
    "cell": lambda r, _, origin, x: column(x - origin, r + r),
    "equal-impulses": lambda a, b, v, after: first(lambda w: a * after + b * w >= a * v, 0, 999),
    "energy-lost": energy_lost,
    "impulse": lambda *n: collide(*n)[0],
    "normal-force": lambda m, cos, sin, g: weight(m, g, cos, sin).imag,
    "coming-to-rest": coming_to_rest,
    "spring-energy": spring_energy,
    "sliding": lambda cos, sin, mu, g: weight(1, g, cos, sin).real
    - mu * weight(1, g, cos, sin).imag,
    "static-friction": lambda m, cos, sin, mu, g: min(
        weight(m, g, cos, sin).real, mu * weight(m, g, cos, sin).imag
    ),
    "tile": lambda side, _, origin, x: column(x - origin, side),
    "shortest-way-out": lambda x, y, left, top: min((x - left, left), (y - top, x))[1],
    "one-axis-at-a-time": one_axis_at_a_time,
    "exit-time": lambda a, _, b, end, m: first(lambda t: a + t * m >= max(b, end), 0, 9),
    "entry-time": entry_time,
    "edge-normal": lambda x, y, qx, qy: math.sin(math.atan2(qy - y, qx - x) - math.pi / 2),
    "polygon-shadow": polygon_shadow,
    "two-boxes": two_boxes,
    "shortest-push": lambda *n: -corner_to_edge(*n),
    "separating-axis": corner_to_edge,
}


def numbers_in(words):
    return [float(n.replace("−", "-")) for n in re.findall(r"−?[0-9]+(?:\.[0-9]+)?", words)]


def faults_of(kind, marks, checked, untrue, english, japanese, other, right, *wrong):
    given, answers = numbers_in(english), [float(a) for a in (right, *wrong)]
    solved = SOLVERS[kind](*given)
    checks = {
        f"the answer is {solved}, and not {right}": abs(solved - answers[0]) < 1e-4,
        "two answers can be confused": all(
            abs(a - b) > 2 * TOLERANCE for a, b in combinations(answers, 2)
        ),
        "a guess gets the answer": kind in CHOICES
        or all(abs(abs(solved) - abs(guess)) > TOLERANCE for guess in (0, *given)),
        "it has too few wrong answers": len(wrong) >= 2,
        "the answer needs rounding": abs(answers[0] - round(answers[0], 2)) < 1e-7,
        "the Japanese lacks a number": set(given) <= set(numbers_in(japanese)),
        "a gap is not filled": "{" not in english + japanese + other,
        "it has no figure": int(marks) >= 2,
        "its working is untrue, or has no calculation": int(checked) > 0 and int(untrue) == 0,
    }
    return [fault for fault, fine in checks.items() if not fine]


def main(program, seeds="60"):
    listed = subprocess.run([program, seeds], stdout=subprocess.PIPE, encoding="utf-8", check=True)
    kinds, wordings, faults = defaultdict(set), defaultdict(set), {}
    for line in listed.stdout.splitlines():
        week, kind, *fields = line.split("\t")
        kinds[week].add(kind)
        if fields[3] not in wordings[kind] and (found := faults_of(kind, *fields)):
            faults[kind] = f"{kind}: {'; '.join(found)}\n    {fields[3]}"
        wordings[kind].add(fields[3])
    assert not faults, "\n" + "\n".join(faults.values())
    assert len(kinds) == 14 and all(len(week) >= 5 for week in kinds.values()), kinds
    assert set(wordings) == set(SOLVERS)
    dull = {kind: len(seen) for kind, seen in wordings.items() if len(seen) < 8}
    assert not dull, f"the seed hardly changes these: {dull}"
    print(f"{sum(map(len, wordings.values()))} different questions, of {len(wordings)} kinds")


if __name__ == "__main__":
    main(*sys.argv[1:])
