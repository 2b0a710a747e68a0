/* The room and what is in it. A thing that the ball cannot hit yet is only a faint outline. */
#include "breaker.h"

enum { LAMP_REACH = 170, TILE_SIZE = 40, EYE_RADIUS = 7, PUPIL_RADIUS = 3 };
#define BEAM_COSINE 0.94 /* of 20°, the half-width of the beam ahead of the ball */

static kado_pen pen_for(Part part, kado_ink ink)
{
    return is_awake(part) ? (kado_pen){.ink = ink, .round = 4}
                          : (kado_pen){.ink = KADO_GRAY, .width = 1.5, .fade = 0.55, .round = 4};
}

/* The tiles are counted from the middle of the room, so half of them have negative numbers. */
static void draw_floor(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, ROOM, kado_fill(KADO_SKY));
    if (is_awake(CELL)) {
        int cell = cell_of_ball(s), row = cell / COLUMNS;
        kado_vec2 corner = {cell % COLUMNS * CELL_SIZE, row * CELL_SIZE};
        kado_draw_box(canvas, kado_aabb_at(corner, (kado_vec2){CELL_SIZE, CELL_SIZE}),
                      kado_tint(KADO_BLUE, 0.08));
    }
    if (is_awake(TILE)) {
        kado_vec2 middle = kado_aabb_center(ROOM);
        kado_aabb tile =
            ASK(TILE, {.vector = kado_sub(s->puck.position, middle)}, {.number = TILE_SIZE}).box;
        kado_draw_box(canvas, kado_aabb_moved(tile, middle), kado_tint(KADO_YELLOW, 0.5));
    }
    for (int i = 0; i < WALLS + !is_awake(CIRCLE_BOX) && is_awake(WALL); i++) {
        kado_wall wall = kado_aabb_wall(ROOM, SIDES[i]);
        kado_vec2 along = kado_scale(kado_perpendicular(wall.normal), WIDTH);
        kado_draw_line(canvas, kado_sub(wall.point, along), kado_add(wall.point, along),
                       kado_stroke(KADO_GRAY, 7));
    }
    if (is_awake(JUMP_SPEED))
        kado_draw_sprite(
            canvas, "flag",
            kado_aabb_around((kado_vec2){20, HEART_START_Y - HEART_HEIGHT}, (kado_vec2){30, 30}));
}

static void draw_block(const kado_state *s, kado_canvas *canvas, int block)
{
    static const kado_ink INKS[ROWS] = {KADO_PURPLE, KADO_BLUE, KADO_GREEN, KADO_ORANGE};
    kado_aabb box = block_box(block);
    kado_vec2 center = kado_aabb_center(box), ball = s->ball.position;
    kado_draw_box(canvas, box, pen_for(CIRCLE_BOX, INKS[block / COLUMNS]));
    if (is_awake(DISTANCE)) {
        double light = 1 - ASK(DISTANCE, {.vector = ball}, {.vector = center}).number / LAMP_REACH;
        kado_draw_box(
            canvas, box,
            (kado_pen){.ink = KADO_YELLOW, .fade = 1 - kado_clamp(light, 0, 1), .round = 4});
    }
    if (is_awake(DOT) && ASK(DOT, {.vector = kado_normalize(s->ball.velocity)},
                             {.vector = kado_direction(ball, center)})
                                 .number > BEAM_COSINE)
        kado_draw_box(canvas, box, (kado_pen){.ink = KADO_BLACK, .width = 2.5, .round = 4});
}

static void draw_obstacles(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < BUMPERS; i++) {
        kado_circle bumper = bumper_circle(s, i);
        kado_draw_circle(canvas, bumper, pen_for(REFLECT, KADO_BLUE));
        bumper.radius *= 0.65;
        kado_draw_circle(canvas, bumper,
                         pen_for(CIRCLES, s->bumpers[i].flash > 0 ? KADO_YELLOW : KADO_PAPER));
    }
    kado_draw_box(canvas, bar_box(is_awake(MOVING_WALL) ? s->time : 0),
                  pen_for(MOVING_WALL, KADO_GREEN));
    kado_draw_circle(canvas, kado_ball_circle(s->puck), pen_for(IMPULSE, KADO_GRAY));
    kado_polygon triangle = triangle_at(is_awake(AXIS) ? s->time : 0);
    kado_draw_polygon(canvas, triangle.vertices, triangle.count, pen_for(AXIS, KADO_PURPLE));
    for (int i = 0; i < triangle.count && is_awake(EDGE_NORMAL); i++) {
        kado_vec2 middle = kado_scale(
            kado_add(triangle.vertices[i], triangle.vertices[(i + 1) % triangle.count]), 0.5);
        kado_vec2 normal = ASK(EDGE_NORMAL, {.polygon = triangle}, {.number = i}).vector;
        kado_draw_arrow(canvas, middle, kado_add_scaled(middle, normal, 22),
                        kado_stroke(KADO_BLACK, 1.5));
    }
}

static void draw_paddle(const kado_state *s, kado_canvas *canvas)
{
    kado_circle face = face_circle(s);
    kado_draw_circle(canvas, face, pen_for(FIRST_TOUCH, KADO_YELLOW));
    kado_draw_box(canvas, s->paddle, pen_for(CIRCLE_BOX, KADO_BLUE));
    for (int side = -1; side <= 1 && is_awake(NORMALIZE); side += 2) {
        kado_vec2 eye = kado_add(face.center, (kado_vec2){9 * side, 5});
        kado_vec2 look = ASK(NORMALIZE, {.vector = kado_sub(s->ball.position, eye)}).vector;
        kado_draw_circle(canvas, (kado_circle){eye, EYE_RADIUS}, kado_rgb(255, 255, 255));
        kado_draw_circle(
            canvas,
            (kado_circle){kado_add_scaled(eye, look, EYE_RADIUS - PUPIL_RADIUS), PUPIL_RADIUS},
            kado_rgb(20, 20, 30));
    }
}

static void draw_prizes(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < s->coins.count; i++)
        kado_draw_sprite(canvas, "coin", kado_circle_bounds(s->coins.items[i]));
    if (s->heart.radius > 0)
        kado_draw_sprite(canvas, "heart", heart_box(s));
    for (const Spark *spark = s->sparks; spark < s->sparks + SPARKS; spark++)
        if (spark->life > 0)
            kado_draw_circle(canvas, kado_ball_circle(spark->ball),
                             kado_tint(KADO_ORANGE, spark->life));
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text TITLES[] = {[READY] = {"Your block breaker", "あなたのブロック崩し"},
                                       [GAME_OVER] = {"Game over", "ゲームオーバー"}};
    kado_draw_text(canvas, (kado_vec2){20, 10}, 30, kado_fill(KADO_BLACK), "%05d", s->score);
    for (int i = 0; i < s->lives && is_awake(PHASE); i++)
        kado_draw_circle(canvas, (kado_circle){{WIDTH - 28 - 24 * i, 28}, BALL_RADIUS},
                         kado_fill(KADO_ORANGE));
    if (s->phase == PLAYING)
        return;
    kado_draw_box(canvas, (kado_aabb){{120, 290}, {WIDTH - 120, 400}},
                  (kado_pen){.ink = KADO_PAPER, .round = 10});
    kado_draw_headline(canvas, (kado_vec2){WIDTH / 2.0, 325}, KADO_BLUE, TITLES[s->phase],
                       KADO_NO_NUMBERS);
    kado_draw_label(canvas, (kado_vec2){WIDTH / 2.0, 374}, KADO_BLACK,
                    (kado_text){"Click or press Space", "クリックかスペースを押します"},
                    KADO_NO_NUMBERS);
}

void draw_game(const kado_state *s, kado_canvas *canvas)
{
    draw_floor(s, canvas);
    for (int i = 0; i < BLOCKS; i++)
        if (!s->broken[i])
            draw_block(s, canvas, i);
    draw_obstacles(s, canvas);
    if (s->phase == PLAYING)
        draw_guides(s, canvas);
    draw_prizes(s, canvas);
    draw_paddle(s, canvas);
    kado_draw_circle(canvas, kado_ball_circle(s->ball), pen_for(MOVE, KADO_ORANGE));
    draw_words(s, canvas);
}
