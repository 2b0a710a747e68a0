/* What is about to happen, as the student's functions foretell it. */
#include "breaker.h"

#define LOOK_AHEAD 0.7 /* s */
#define GAUGE_WIDTH 120.0

_Static_assert(WALLS + BUMPERS <= KADO_MAX_ITEMS, "a list holds a time for each");

static double time_to_wall(kado_circle ball, kado_vec2 move, kado_wall wall)
{
    if (!is_awake(WALL_TIME) || kado_wall_distance(ball.center, wall) <= ball.radius)
        return -1;
    ball.center = turn_to_wall(ball.center, wall);
    return ASK(WALL_TIME, {.circle = ball}, {.vector = turn_to_wall(move, wall)},
               {.number = turn_to_wall(wall.point, wall).x})
        .number;
}

static double time_to_bumper(kado_circle ball, kado_vec2 move, kado_circle bumper)
{
    if (!is_awake(SWEEP) || kado_collide_circles(ball, bumper).hit)
        return -1;
    return ASK(SWEEP, {.circle = ball}, {.vector = move}, {.circle = bumper}).number;
}

static void draw_leg(kado_canvas *canvas, kado_vec2 from, kado_vec2 to)
{
    kado_draw_line(canvas, from, to, kado_dashes(KADO_PURPLE));
    kado_draw_circle(canvas, (kado_circle){to, BALL_RADIUS}, kado_stroke(KADO_PURPLE, 1.5));
}

static void draw_path(const kado_state *s, kado_canvas *canvas)
{
    kado_circle ball = kado_ball_circle(s->ball);
    kado_vec2 move = kado_scale(s->ball.velocity, LOOK_AHEAD);
    kado_number_list times = {.count = WALLS + BUMPERS};
    for (int i = 0; i < times.count; i++)
        times.items[i] = i < WALLS ? time_to_wall(ball, move, kado_aabb_wall(ROOM, SIDES[i]))
                                   : time_to_bumper(ball, move, bumper_circle(s, i - WALLS));
    double first = is_awake(EARLIEST) ? ASK(EARLIEST, {.numbers = times}).number : -1;
    for (int i = 0; i < times.count; i++) {
        if (is_awake(EARLIEST) ? i != first : times.items[i] == -1)
            continue;
        kado_vec2 impact = kado_add_scaled(ball.center, move, times.items[i]);
        draw_leg(canvas, ball.center, impact);
        kado_vec2 normal = i < WALLS ? kado_aabb_wall(ROOM, SIDES[i]).normal
                                     : kado_direction(bumper_circle(s, i - WALLS).center, impact);
        if (is_awake(TIME_LEFT))
            draw_leg(canvas, impact,
                     ASK(TIME_LEFT, {.ball = s->ball}, {.vector = normal},
                         {.number = times.items[i]}, {.number = LOOK_AHEAD})
                         .ball.position);
    }
}

static void draw_gauge(const kado_state *s, kado_canvas *canvas)
{
    double energy =
        ASK(ENERGY, {.ball = s->heart}, {.number = GRAVITY}, {.number = 2 * HEIGHT}).number;
    double share = kado_clamp(energy / (2 * HEIGHT * GRAVITY), 0, 1);
    kado_vec2 corner = {(WIDTH - GAUGE_WIDTH) / 2, 22};
    kado_draw_box(canvas, kado_aabb_at(corner, (kado_vec2){share * GAUGE_WIDTH, 12}),
                  kado_fill(KADO_GREEN));
    kado_draw_box(canvas, kado_aabb_at(corner, (kado_vec2){GAUGE_WIDTH, 12}),
                  kado_stroke(KADO_GRAY, 1));
    kado_draw_text_centered(canvas, kado_add(corner, (kado_vec2){-14, 6}), 18,
                            kado_fill(KADO_GREEN), "E");
}

static void draw_heart_guides(const kado_state *s, kado_canvas *canvas)
{
    if (is_awake(ENERGY))
        draw_gauge(s, canvas);
    if (is_awake(RISE) && s->heart_speed > 0) {
        double y =
            HEART_START_Y - ASK(RISE, {.number = s->heart_speed}, {.number = GRAVITY}).number;
        double x = s->heart.position.x;
        kado_draw_line(canvas, (kado_vec2){x - 24, y}, (kado_vec2){x + 24, y},
                       kado_stroke(KADO_GREEN, 2));
    }
    kado_vec2 move = kado_scale(s->heart.velocity, LOOK_AHEAD);
    if (!is_awake(BOX_SWEEP) || kado_aabbs_overlap(heart_box(s), s->paddle))
        return;
    double t = ASK(BOX_SWEEP, {.box = heart_box(s)}, {.vector = move}, {.box = s->paddle}).number;
    if (t != -1)
        kado_draw_box(canvas, kado_aabb_moved(heart_box(s), kado_scale(move, t)),
                      kado_stroke(KADO_GREEN, 2));
}

void draw_guides(const kado_state *s, kado_canvas *canvas)
{
    if (s->serve_in <= 0)
        draw_path(s, canvas);
    else if (is_awake(AIM))
        kado_draw_arrow(canvas, s->ball.position,
                        kado_add_scaled(s->ball.position, s->ball.velocity, 0.25),
                        kado_stroke(KADO_PURPLE, 3));
    if (s->heart.radius > 0)
        draw_heart_guides(s, canvas);
}
