/* The room, the paddle, and the course of a game. */
#include "breaker.h"

#include <math.h>

enum { PADDLE_Y = 500, PADDLE_WIDTH = 110, WIDE_PADDLE = 170, THICKNESS = 14, KEY_SPEED = 620 };
enum { SWING_SPEED = 150, BLOCK_TOP = 56, BLOCK_HEIGHT = 26, FAR_AWAY = 60 };
#define SWING_TIME 0.2
#define SERVE_WAIT 1.6

const kado_aabb ROOM = {{0, 0}, {WIDTH, HEIGHT}};
const kado_region SIDES[WALLS + 1] = {KADO_LEFT, KADO_RIGHT, KADO_TOP, KADO_BOTTOM};

kado_aabb block_box(int block)
{
    int row = block / COLUMNS;
    kado_vec2 corner = {block % COLUMNS * CELL_SIZE, BLOCK_TOP + row * BLOCK_HEIGHT};
    return kado_aabb_grown(kado_aabb_at(corner, (kado_vec2){CELL_SIZE, BLOCK_HEIGHT}), -2);
}

kado_circle bumper_circle(const kado_state *s, int bumper)
{
    kado_vec2 home = {bumper == 0 ? 130 : WIDTH - 130, 260};
    return (kado_circle){kado_add(home, s->bumpers[bumper].spring.position), 26};
}

kado_aabb bar_box(double time)
{
    return kado_aabb_around((kado_vec2){WIDTH / 2.0 + 230 * sin(0.7 * time), 345},
                            (kado_vec2){18, 50});
}

kado_polygon triangle_at(double time)
{
    kado_polygon triangle = {.count = 3};
    for (int i = 0; i < triangle.count; i++) {
        double angle = 0.5 * time + i * 2 * KADO_PI / 3;
        triangle.vertices[i] = (kado_vec2){WIDTH / 2.0 + 36 * cos(angle), 245 + 36 * sin(angle)};
    }
    return triangle;
}

kado_circle face_circle(const kado_state *s)
{
    return (kado_circle){kado_add(kado_aabb_center(s->paddle), (kado_vec2){0, 12}), 22};
}

kado_aabb heart_box(const kado_state *s)
{
    return kado_circle_bounds(kado_ball_circle(s->heart));
}

static kado_vec2 serve_velocity(const kado_state *s)
{
    return is_awake(AIM)
               ? ASK(AIM, {.number = -90 + 50 * sin(2.5 * s->time)}, {.number = BALL_SPEED}).vector
               : (kado_vec2){0.6 * BALL_SPEED, -0.8 * BALL_SPEED};
}

kado_vec2 turn_to_wall(kado_vec2 v, kado_wall wall)
{
    return (kado_vec2){-kado_dot(v, wall.normal), -kado_cross(wall.normal, v)};
}

kado_vec2 turn_from_wall(kado_vec2 v, kado_wall wall)
{
    return kado_add_scaled(kado_scale(wall.normal, -v.x), kado_perpendicular(wall.normal), -v.y);
}

static void place_paddle(kado_state *s, double x)
{
    double width = s->wide_for > 0 ? WIDE_PADDLE : PADDLE_WIDTH;
    if (is_awake(CLAMP))
        x = ASK(CLAMP, {.number = x}, {.number = width / 2}, {.number = WIDTH - width / 2}).number;
    double lift = s->swing > 0 ? (SWING_TIME - s->swing) * SWING_SPEED : 0;
    s->paddle = kado_aabb_around((kado_vec2){x, PADDLE_Y - lift}, (kado_vec2){width, THICKNESS});
}

static void hold_ball(kado_state *s)
{
    kado_vec2 on_paddle = {kado_aabb_center(s->paddle).x, s->paddle.min.y - BALL_RADIUS - 1};
    s->ball = (kado_ball){on_paddle, serve_velocity(s), BALL_RADIUS};
}

static void fill_with_blocks(kado_state *s)
{
    for (int i = 0; i < BLOCKS; i++)
        s->broken[i] = false;
    s->serve_in = SERVE_WAIT;
}

static void start(kado_state *s, kado_random random)
{
    *s = (kado_state){.random = random, .lives = LIVES, .phase = is_awake(PHASE) ? READY : PLAYING};
    s->puck = (kado_ball){.position = {90, 420}, .radius = 20};
    fill_with_blocks(s);
    place_paddle(s, WIDTH / 2.0);
    hold_ball(s);
}

static void steer(kado_state *s, const kado_input *input, double dt)
{
    s->swing = fmax(s->swing - dt, 0);
    s->wide_for = fmax(s->wide_for - dt, 0);
    if (input->pressed && is_awake(PADDLE) && s->swing == 0 && s->serve_in <= 0)
        s->swing = SWING_TIME;
    double steered = kado_aabb_center(s->paddle).x + kado_steering(input).x * KEY_SPEED * dt;
    place_paddle(s, input->pointing ? input->pointer.x : steered);
}

static double blocks_left(const kado_state *s)
{
    int count = 0;
    for (int i = 0; i < BLOCKS; i++)
        count += !s->broken[i];
    return count;
}

static void play(kado_state *s, bool pressed, double dt, kado_report *report)
{
    obstacles_step(s, dt);
    prizes_step(s, dt, report);
    if (s->serve_in > 0) {
        s->serve_in = pressed ? 0 : s->serve_in - dt;
        hold_ball(s);
        return;
    }
    ball_step(s, s->swing > 0 ? SWING_SPEED : 0, dt, report);
    if (!kado_point_in_aabb(s->ball.position, kado_aabb_grown(ROOM, FAR_AWAY))) {
        kado_report_event(report, KADO_EVENT_LOSE);
        s->lives -= is_awake(PHASE) && s->lives > 0;
        s->serve_in = SERVE_WAIT;
    } else if (blocks_left(s) == 0) {
        kado_report_event(report, KADO_EVENT_WIN);
        fill_with_blocks(s);
    }
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    steer(s, input, dt);
    if (s->phase == PLAYING)
        play(s, input->pressed, dt, report);
    else
        hold_ball(s);
    if (!is_awake(PHASE))
        return;
    double next =
        ASK(PHASE, {.number = s->phase}, {.number = input->pressed}, {.number = s->lives == 0})
            .number;
    if (s->phase == GAME_OVER && next == READY)
        start(s, s->random);
    s->phase = (Phase)kado_clamp(next, READY, GAME_OVER);
}

/* It follows the ball, a little to one side so that the bounces vary, and now and then smashes. */
static kado_input autoplay(const kado_state *s, double dt)
{
    bool is_near = s->ball.velocity.y > 0 && s->ball.position.y > PADDLE_Y - 50;
    bool is_due = floor(s->time) != floor(s->time - dt);
    return (kado_input){
        .pointer = {s->ball.position.x + (s->serve_in > 0 ? 0 : 30 * sin(s->time)), PADDLE_Y},
        .pointing = true,
        .pressed = s->phase == PLAYING ? is_near && sin(s->time) > 0.5 : is_due};
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    draw_game(s, canvas);
    draw_board(canvas);
}

// clang-format off
const kado_lesson BREAKER = {
    .name = "breaker", .title = {"Your block breaker", "あなたのブロック崩し"},
    .question = {"How much of it have you brought to life?", "どこまで動くようになった?"},
    .controls = {"The mouse or ← → moves the paddle. A click or Space serves, and smashes.",
                 "マウスか ← → でパドルを動かし、クリックかスペースでサーブやスマッシュをします。"},
    .field = {WIDTH + BOARD_WIDTH, HEIGHT + FOOT_HEIGHT}, .game = true,
    .uses_pointer = true, .uses_arrows = true, .uses_button = true,
    .probes = {{.key = "x", .label = KADO_SYMBOLS("x"), .unit = "px", .at = KADO_AT(ball.position.x)},
               {.key = "y", .label = KADO_SYMBOLS("y"), .unit = "px", .at = KADO_AT(ball.position.y)},
               {.key = "blocks", .label = {"Blocks", "ブロック"}, .read = blocks_left},
               {.key = "score", .label = {"Score", "スコア"}, .at = KADO_AT(score)}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw, .autoplay = autoplay,
};
// clang-format on
