/* The room is scaled to fill the field. */
#include "stack.h"

#include <math.h>

#define BAR 0.22        /* px of the room: half the bar of a force of 1 */
#define LONGEST_BAR 9.0 /* px, likewise */
#define CROWDED 0.7     /* the zoom below which lines are drawn thin */

static kado_vec2 shown(const kado_state *s, kado_vec2 point)
{
    return kado_scale(point, zoom_of(s));
}

static void draw_outline(const kado_state *s, const kado_body *body, kado_pen pen,
                         kado_canvas *canvas)
{
    kado_polygon outline = kado_body_outline(body);
    for (int i = 0; i < outline.count; i++)
        outline.vertices[i] = shown(s, outline.vertices[i]);
    if (outline.count > 0)
        kado_draw_polygon(canvas, outline.vertices, outline.count, pen);
    else
        kado_draw_circle(canvas, (kado_circle){shown(s, body->position), body->radius * zoom_of(s)},
                         pen);
}

/* Bodies are see-through, so an overlap shows darker. A ball has a spoke, to show it turning. */
static void draw_body(const kado_state *s, const kado_body *body, bool held, kado_canvas *canvas)
{
    kado_ink ink = body->kind == KADO_BODY_FIXED ? KADO_GRAY : KADO_ACCENT;
    kado_pen edge = kado_stroke(ink, zoom_of(s) < CROWDED ? 1 : 2);
    kado_vec2 center = shown(s, body->position);
    draw_outline(s, body, kado_tint(ink, held ? 0.6 : 0.25), canvas);
    draw_outline(s, body, edge, canvas);
    if (body->polygon.count == 0)
        kado_draw_line(canvas, center,
                       kado_add_scaled(center, body->rotation, body->radius * zoom_of(s)), edge);
    if (body->kind == KADO_BODY_PINNED)
        kado_draw_circle(canvas, (kado_circle){center, 3.5}, kado_fill(KADO_BLACK));
}

/* A dot at each point that pushes, and a bar along its normal that grows as the impulse's root. */
static void draw_contact(const kado_state *s, const kado_body_contact *contact, kado_canvas *canvas)
{
    for (int i = 0; i < contact->count; i++) {
        kado_body_touch touch = contact->touches[i];
        if (touch.impulse <= 0)
            continue;
        double half = fmin(BAR * sqrt(touch.impulse / s->dt), LONGEST_BAR) * zoom_of(s);
        kado_vec2 at = shown(s, touch.point);
        kado_draw_line(canvas, kado_add_scaled(at, contact->normal, -half),
                       kado_add_scaled(at, contact->normal, half),
                       kado_stroke(KADO_PURPLE, zoom_of(s) < CROWDED ? 1 : 2));
        if (zoom_of(s) >= CROWDED)
            kado_draw_circle(canvas, (kado_circle){at, 1.6 * sqrt(zoom_of(s))},
                             kado_fill(KADO_BLACK));
    }
}

double stack_sink(const kado_state *s)
{
    if (s->top == KADO_NO_BODY)
        return 0;
    return (world_in(s)->bodies[s->top].position.y - s->top_at_start.position.y) / BOX_SIDE;
}

/* A line at the height where the top of the pile began. */
static void draw_sink(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text sunk = {"sunk {} boxes", "沈み {} 個分"};
    kado_polygon outline = kado_body_outline(&s->top_at_start);
    if (outline.count == 0)
        return;
    double y = kado_polygon_bounds(&outline).min.y * zoom_of(s);
    kado_draw_line(canvas, (kado_vec2){0, y}, (kado_vec2){SIDE, y}, kado_dashes(KADO_GRAY));
    kado_draw_label(canvas, (kado_vec2){0.8 * SIDE, y + 18}, KADO_BLACK, sunk,
                    KADO_NUMBERS(fmax(stack_sink(s), 0)));
}

static void draw_hand(const kado_state *s, kado_canvas *canvas)
{
    const kado_world *world = world_in(s);
    if (s->aiming) {
        kado_body ball = stack_ball(s);
        draw_body(s, &ball, true, canvas);
        kado_draw_arrow(canvas, shown(s, ball.position),
                        shown(s, kado_add_scaled(ball.position, ball.velocity, 1 / THROW_SPEED)),
                        kado_stroke(KADO_GREEN, 3));
    }
    if (world->grip.body != KADO_NO_BODY) {
        const kado_body *body = &world->bodies[world->grip.body];
        kado_vec2 grip = kado_add(body->position, kado_rotate(world->grip.anchor, body->rotation));
        kado_draw_line(canvas, shown(s, grip), shown(s, world->grip.target),
                       kado_stroke(KADO_GREEN, 3));
        kado_draw_circle(canvas, (kado_circle){shown(s, grip), 4}, kado_fill(KADO_GREEN));
    }
}

void stack_draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text crowded = {"Too crowded: {.0} contacts left out",
                                      "混みすぎのため、接触 {.0} か所を省略"};
    const kado_world *world = world_in(s);
    kado_draw_box(canvas, (kado_aabb){{0, SIDE}, {SIDE, SIDE + FLOOR}}, kado_tint(KADO_GRAY, 0.4));
    for (int i = WALLS; i < world->count; i++)
        draw_body(s, &world->bodies[i], i == world->grip.body, canvas);
    for (int i = 0; i < world->contact_count; i++)
        draw_contact(s, &kado_world_contacts(world)[i], canvas);
    draw_hand(s, canvas);
    draw_sink(s, canvas);
    if (world->contacts_dropped > 0)
        kado_draw_label(canvas, (kado_vec2){SIDE / 2, 0}, KADO_ORANGE, crowded,
                        KADO_NUMBERS(world->contacts_dropped));
}
