#include "mouse_bounce.h"

#include "common/game.h"

#define AFTERGLOW 0.7 /* s for which a touch stays drawn */

void mouse_bounce_draw(const kado_state *s, kado_canvas *canvas)
{
    kado_ball ball = s->ball;
    kado_draw_background(canvas, s->background);
    kado_draw_trail(canvas);
    kado_draw_picture(canvas, "ball", kado_circle_bounds(kado_ball_circle(ball)));
    if (kado_shows_shapes(canvas)) {
        kado_draw_circle(canvas, kado_ball_circle(ball), kado_stroke(KADO_PURPLE, 3));
        if (has_obstacle(s))
            kado_draw_line(canvas, s->pointer, ball.position, kado_dashes(KADO_PURPLE));
    }
    kado_draw_velocity(canvas, ball);
    if (s->shrink > 0)
        kado_draw_headline(canvas, (kado_vec2){FIELD.max.x / 2, 30}, KADO_BLACK,
                           (kado_text){"Score {.0}", "スコア {.0}"}, KADO_NUMBERS(s->touches));
    double age = s->time - s->touched_at;
    if (s->shows_last && age < AFTERGLOW && s->method == REFLECT)
        kado_draw_bounce(canvas, s->last);
    else if (s->shows_last)
        draw_ripple(canvas, (kado_circle){s->last.point, 14}, KADO_ACCENT, age / AFTERGLOW);
    if (has_obstacle(s)) {
        kado_draw_circle(canvas, (kado_circle){s->pointer, 8}, kado_fill(KADO_PAPER));
        kado_draw_circle(canvas, (kado_circle){s->pointer, 6}, kado_fill(KADO_BLACK));
    }
    if (!s->moved) {
        kado_draw_label(
            canvas, (kado_vec2){FIELD.max.x / 2, FIELD.max.y - 24}, KADO_BLACK,
            (kado_text){"Put the pointer in its way", "ポインターをボールの行く手に置いてみよう"},
            KADO_NO_NUMBERS);
    }
}
