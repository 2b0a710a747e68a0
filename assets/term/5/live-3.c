#include <kado/lesson.h>

#define SIDE 400.0 /* px */
enum { COINS = 5 };

/* min is the top left corner, and max the bottom right. ja: min が左上、max が右下の角。 */
static const kado_aabb BEAM = {{80, 290}, {320, 310}};

struct kado_state {
    kado_aabb hero;
    bool picked[COINS];
    int score;
};

static bool touch(kado_aabb a, kado_aabb b)
{
    bool apart_x = a.max.x < b.min.x || b.max.x < a.min.x;
    bool apart_y = a.max.y < b.min.y || b.max.y < a.min.y;
    return !(apart_x || apart_y);
}

static kado_aabb coin(int i)
{
    return kado_aabb_around((kado_vec2){80 + 60 * i, 150}, (kado_vec2){40, 40});
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)dt, (void)report;
    s->hero = kado_aabb_around(input->pointer, (kado_vec2){56, 56});
    for (int i = 0; i < COINS; i++)
        if (!s->picked[i] && touch(s->hero, coin(i))) {
            s->picked[i] = true;
            s->score++;
        }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, BEAM, kado_fill(touch(s->hero, BEAM) ? KADO_ORANGE : KADO_GRAY));
    for (int i = 0; i < COINS; i++)
        if (!s->picked[i])
            kado_draw_sprite(canvas, "coin", coin(i));
    kado_draw_text(canvas, (kado_vec2){370, 10}, 30, kado_fill(KADO_BLUE), "%d", s->score);
    kado_draw_sprite(canvas, "character", s->hero);
    kado_draw_box(canvas, s->hero, kado_stroke(KADO_BLUE, 2));
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "pong", .title = {"Hit tests", "当たり判定"}, .field = {SIDE, SIDE},
    .game = true, .uses_pointer = true,
    .size = sizeof(kado_state), .step = step, .draw = draw,
};
// clang-format on
