#include "flappy.h"

#include <math.h>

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
    for (int i = 0; i < 3; i++)
        kado_draw_sprite(canvas, "cloud",
                         kado_aabb_around((kado_vec2){drifted(s, clouds[i].x, 0.15), clouds[i].y},
                                          (kado_vec2){100, 50}));
    for (int i = 0; i < 5; i++)
        kado_draw_circle(canvas,
                         (kado_circle){{drifted(s, 128.0 * i, 0.4), SIDE + 50 + 14 * (i % 3)}, 115},
                         kado_tint(KADO_GREEN, 0.12));
}

/* All of the art stays inside the true rectangle, so what looks like a miss is one. */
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
    for (int i = 0; i < 2 * PIPES; i++) {
        kado_aabb box = (i % 2 ? flappy_upper : flappy_lower)(s->pipes[i / 2]);
        kado_vec2 nearest = kado_nearest_point(s->ball.position, box);
        kado_draw_box(canvas, box, kado_stroke(KADO_PURPLE, 2.5));
        if (kado_distance(nearest, s->ball.position) < 120) {
            kado_draw_line(canvas, s->ball.position, nearest, kado_dashes(KADO_PURPLE));
            kado_draw_circle(canvas, (kado_circle){nearest, 3}, kado_fill(KADO_PURPLE));
        }
    }
}

static void draw_crash(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 point = s->crash.point;
    kado_draw_circle(canvas, (kado_circle){point, 10 + 40 * fmin(s->phase_time, 0.3)},
                     kado_stroke(KADO_ORANGE, 3));
    kado_draw_arrow(canvas, point, kado_add_scaled(point, s->crash.normal, 50),
                    kado_stroke(KADO_ORANGE, 4));
    kado_draw_circle(canvas, (kado_circle){point, 3}, kado_fill(KADO_ORANGE));
    if (s->phase_time >
        PAUSE) /* on the other half of the field, so that the crash stays in sight */
        kado_draw_banner(
            canvas, s->ball.position.y < SIDE / 2 ? 310 : 130,
            (kado_text){"Game over\nScore {.0}, best {.0}\nClick or Space to play again",
                        "ゲームオーバー\nスコア {.0}、ベスト {.0}\nクリックかスペースでもう一度"},
            KADO_NUMBERS(s->score, s->best));
}

void flappy_draw(const kado_state *s, kado_canvas *canvas)
{
    draw_backdrop(s, canvas);
    for (int i = 0; i < PIPES; i++) {
        Pipe pipe = s->pipes[i];
        draw_pipe(flappy_upper(pipe), pipe.gap_top - 16, canvas);
        draw_pipe(flappy_lower(pipe), pipe.gap_top + GAP + 16, canvas);
    }
    kado_draw_sprite(canvas, "ball", kado_circle_bounds(kado_ball_circle(s->ball)));
    kado_draw_velocity(canvas, s->ball);
    if (kado_shows_shapes(canvas))
        draw_shapes(s, canvas);

    if (s->phase == PLAYING)
        kado_draw_headline(canvas, (kado_vec2){SIDE / 2, 22}, KADO_BLACK,
                           (kado_text)KADO_SYMBOLS("{.0}"), KADO_NUMBERS(s->score));
    else if (s->phase == GAME_OVER)
        draw_crash(s, canvas);
    else
        kado_draw_banner(
            canvas, 290,
            s->control == HOLD
                ? (kado_text){"Ready?\nHold the button or Space to rise.\nLet go to sink.\nFor a faster game, choose Flap (M).",
                              "用意はいい?\nクリックかスペースを押している間は上へ、離すと下へ\n速いゲームは「はばたく」(M)"}
                : (kado_text){"Ready?\nClick or press Space to flap.",
                              "用意はいい?\nクリックかスペースではばたきます"},
            KADO_NO_NUMBERS);
}
