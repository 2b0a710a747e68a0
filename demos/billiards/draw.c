#include "billiards.h"

void billiards_draw(const kado_state *s, kado_canvas *canvas)
{
    static const kado_ink inks[] = {KADO_GRAY, KADO_GREEN, KADO_PURPLE, KADO_YELLOW};
    static const kado_text mass = KADO_SYMBOLS("m = {g}"),
                           count = {"Collisions: {.0}", "衝突 {.0} 回"};
    static const kado_text totals = {"Momentum along x: {.0}    Energy: {.0}",
                                     "運動量の x 成分 {.0}    運動エネルギー {.0}"};
    static const kado_text advice = {"Drag to aim, let go to shoot",
                                     "ドラッグでねらい、離すと打ちます"};
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_tint(KADO_GREEN, 0.08));
    kado_draw_trail(canvas);
    for (int i = 0; i < s->count; i++) {
        kado_ink ink = i == 0 ? KADO_ACCENT : inks[i % 4];
        kado_draw_circle(canvas, kado_ball_circle(s->balls[i].ball), kado_fill(ink));
    }
    for (int i = 0; i < s->count; i++) {
        kado_ball ball = s->balls[i].ball;
        kado_vec2 beside = {0, (i == 0 ? 1 : -1) * (ball.radius + 18)};
        kado_draw_velocity(canvas, ball);
        if (s->count == 2 && ball.position.x < WIDTH)
            kado_draw_label(canvas, kado_add(ball.position, beside), KADO_BLACK, mass,
                            KADO_NUMBERS(s->balls[i].mass));
    }
    if (s->aiming)
        kado_draw_arrow(canvas, s->balls[0].ball.position, s->aim, kado_stroke(KADO_ORANGE, 4));
    if (s->layout == PAIR) /* where a wrong method shows at once */
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, 24}, KADO_ACCENT, totals,
                        KADO_NUMBERS(billiards_momentum(s).x, billiards_energy(s)));
    if (s->layout == PI)
        kado_draw_headline(canvas, (kado_vec2){WIDTH / 2, 60}, KADO_BLACK, count,
                           KADO_NUMBERS(s->collisions));
    else
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, HEIGHT}, KADO_GRAY, advice, KADO_NO_NUMBERS);
}
