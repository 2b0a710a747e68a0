#include "flappy.h"

#include <math.h>

#define AFTERGLOW 0.5 /* s for which a point is cheered */

/* Far things drift slowly, which makes them look far. */
static double drifted(const kado_state *s, double x, double share)
{
    double round_trip = SIDE + 240;
    return SIDE + 120 - fmod(x + s->distance * share, round_trip);
}

static void draw_backdrop(const kado_state *s, kado_canvas *canvas)
{
    static const kado_vec2 clouds[] = {{190, 70}, {420, 130}, {610, 40}};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {SIDE, SIDE}}, kado_fill(KADO_SKY));
    if (s->challenge == RISING) { /* the sun goes down as it gets harder */
        kado_vec2 sun = {330, 60 + 280 * fmin(s->score.points, HARDEST) / HARDEST};
        kado_draw_circle(canvas, (kado_circle){sun, 44}, kado_tint(KADO_YELLOW, 0.15));
        kado_draw_circle(canvas, (kado_circle){sun, 28}, kado_tint(KADO_YELLOW, 0.5));
    }
    for (int i = 0; i < 3; i++)
        kado_draw_sprite(canvas, "cloud",
                         kado_aabb_around((kado_vec2){drifted(s, clouds[i].x, 0.15), clouds[i].y},
                                          (kado_vec2){100, 50}));
    for (int i = 0; i < 5; i++)
        kado_draw_circle(canvas,
                         (kado_circle){{drifted(s, 128.0 * i, 0.4), SIDE + 50 + 14 * (i % 3)}, 115},
                         kado_tint(KADO_GREEN, 0.12));
}

/* The picture stays inside the tested rectangle, so that every hit looks like a hit. */
static void draw_pipe(kado_aabb pipe, double mouth_y, kado_canvas *canvas)
{
    kado_draw_box(canvas, pipe, kado_fill(KADO_GREEN));
    kado_draw_box(canvas, (kado_aabb){{pipe.min.x + 7, pipe.min.y}, {pipe.min.x + 15, pipe.max.y}},
                  kado_tint(KADO_PAPER, 0.3));
    kado_draw_box(canvas, (kado_aabb){{pipe.max.x - 8, pipe.min.y}, pipe.max},
                  kado_tint(KADO_BLACK, 0.15));
    kado_draw_box(canvas, (kado_aabb){{pipe.min.x, mouth_y - 1}, {pipe.max.x, mouth_y + 1}},
                  kado_tint(KADO_BLACK, 0.35));
}

static void draw_shapes(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_circle(canvas, kado_ball_circle(s->ball), kado_stroke(KADO_PURPLE, 2.5));
    for (int i = FIRST_PIPE; i < OBSTACLES; i++) {
        kado_aabb box = flappy_obstacle(s, i).box;
        kado_vec2 nearest = kado_nearest_point(s->ball.position, box);
        kado_draw_box(canvas, box, kado_stroke(KADO_PURPLE, 2.5));
        if (kado_distance(nearest, s->ball.position) < 120) {
            kado_draw_line(canvas, s->ball.position, nearest, kado_dashes(KADO_PURPLE));
            kado_draw_circle(canvas, (kado_circle){nearest, 3}, kado_fill(KADO_PURPLE));
        }
    }
}

/* A star in the gap that would beat the best score. */
static void draw_best_mark(const kado_state *s, Pipe pipe, kado_canvas *canvas)
{
    if (s->score.best == 0 || s->score.new_best || pipe.number != s->score.best || pipe.x > SIDE)
        return;
    kado_vec2 middle = {pipe.x + PIPE_WIDTH / 2, pipe.gap_top + pipe.gap / 2};
    kado_draw_sprite(canvas, "star", kado_aabb_around(middle, (kado_vec2){30, 30}));
}

static void draw_score(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_headline(canvas, (kado_vec2){SIDE / 2, 22}, KADO_BLACK,
                       (kado_text)KADO_SYMBOLS("{.0}"), KADO_NUMBERS(s->score.points));
    if (s->score.best > 0)
        kado_draw_label(canvas, (kado_vec2){0, 16}, KADO_BLACK,
                        (kado_text){"Best {.0}", "ベスト {.0}"}, KADO_NUMBERS(s->score.best));
    if (s->score.points == 0)
        return;
    double done = s->since_point / AFTERGLOW;
    draw_ripple(canvas, kado_ball_circle(s->ball), KADO_YELLOW, done);
    draw_points(canvas, kado_add(s->ball.position, (kado_vec2){0, -30}), 1, done);
}

static void draw_crash(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 point = s->crash.point;
    if (s->phase_time < PAUSE)
        kado_draw_box(canvas, (kado_aabb){{0, 0}, {SIDE, SIDE}},
                      kado_tint(KADO_ORANGE, 0.3 * (1 - s->phase_time / PAUSE)));
    kado_draw_circle(canvas, (kado_circle){point, 10 + 40 * fmin(s->phase_time, 0.3)},
                     kado_stroke(KADO_ORANGE, 3));
    kado_draw_arrow(canvas, point, kado_add_scaled(point, s->crash.normal, 50),
                    kado_stroke(KADO_ORANGE, 4));
    kado_draw_circle(canvas, (kado_circle){point, 3}, kado_fill(KADO_ORANGE));
    double clear_of_crash = s->ball.position.y < SIDE / 2 ? 310 : 110;
    if (s->phase_time > PAUSE)
        draw_game_over(canvas, clear_of_crash, s->score);
}

void flappy_draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text ready[] = {
        [HOLD] =
            {"Ready?\nPress and hold to rise.\nLet go to sink.\nOn a keyboard, M switches to Flap.",
             "用意はいい?\n押している間は上へ、離すと下へ\n"
             "キーボードの M で「はばたき」に切り替え"},
        [FLAP] = {"Ready?\nClick or press Space to flap.",
                  "用意はいい?\nクリックかスペースではばたきます"}};
    draw_backdrop(s, canvas);
    for (int i = 0; i < PIPES; i++) {
        kado_aabb upper = flappy_obstacle(s, FIRST_PIPE + 2 * i).box;
        kado_aabb lower = flappy_obstacle(s, FIRST_PIPE + 2 * i + 1).box;
        draw_pipe(upper, upper.max.y - 16, canvas);
        draw_pipe(lower, lower.min.y + 16, canvas);
        draw_best_mark(s, s->pipes[i], canvas);
    }
    kado_draw_sprite(canvas, "ball", kado_circle_bounds(kado_ball_circle(s->ball)));
    kado_draw_velocity(canvas, s->ball);
    if (kado_shows_shapes(canvas))
        draw_shapes(s, canvas);

    if (s->phase == PLAYING)
        draw_score(s, canvas);
    else if (s->phase == GAME_OVER)
        draw_crash(s, canvas);
    else
        kado_draw_banner(canvas, 290, ready[s->control], KADO_NO_NUMBERS);
}
