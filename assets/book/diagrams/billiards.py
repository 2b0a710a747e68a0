import math

from drawing import BLACK, BLUE, GRAY, GREEN, ORANGE, PURPLE, Pen, Point, diagram, polar


@diagram(440, 265)
def impulses(d: Pen) -> None:
    contact, small = Point(220, 105), 52
    large = small * math.sqrt(3)
    a, b = contact - (small, 0), contact + (large, 0)
    d.circle(a, small, BLUE, BLUE)
    d.circle(b, large, GREEN, GREEN)
    d.label(a + (0, 28), "m_A = 1", BLUE, size=16)
    d.label(b + (0, 40), "m_B = 3", GREEN, size=16)
    for way, name in ((-1, "J n"), (1, "−J n")):
        d.arrow(contact, contact + (80 * way, 0), ORANGE, 4)
        d.label(contact + (48 * way, -20), name, ORANGE)
    d.dot(contact)
    d.arrow((90, 40), (40, 40), PURPLE)
    d.label((68, 22), "n", PURPLE)
    d.arrow((a.x, 215), (a.x - 135, 215), BLUE)
    d.arrow((b.x, 215), (b.x + 45, 215), GREEN)
    d.label((a.x - 65, 240), "J / m_A", BLUE)
    d.label((b.x + 22, 240), "J / m_B", GREEN)


@diagram(440, 310)
def split(d: Pen) -> None:
    r, v, toward_b = 42, Point(170, 0), polar(1, -30)
    a = Point(140, 190)
    b = a + toward_b * (2 * r)
    normal_part = toward_b * v.dot(toward_b)
    kept = v - normal_part
    d.circle(a, r, BLUE, BLUE)
    d.circle(b, r, GREEN, GREEN)
    d.line(a - (125, 0), a, GRAY, 1.5, True)
    d.line(a, a + normal_part, GREEN, 2, True)
    d.path([a + normal_part, a + v, a + kept], GRAY, 1, True)
    d.arrow(a, a + v, BLACK)
    d.arrow(a, a + kept, BLUE, 4)
    d.arrow(b, b + normal_part, GREEN, 4)
    d.right_angle(a, b, a + kept)
    d.label(a + (-18, -18), "A", BLUE)
    d.label(b + (-12, -20), "B", GREEN)
    d.label(a + v + (20, 2), "v_A")
    d.label(a + kept + (4, 20), "v′_A", BLUE)
    d.label(b + normal_part + (22, -8), "v′_B", GREEN)
