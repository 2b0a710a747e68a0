#include "collector.h"

#define TILE (HEIGHT - GROUND) /* px */
#define AFTERGLOW 0.8          /* s for which points and contacts stay */

static void draw_backdrop(kado_canvas *canvas)
{
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_fill(KADO_SKY));
    kado_draw_sprite(canvas, "cloud", kado_aabb_at((kado_vec2){40, 70}, (kado_vec2){110, 55}));
    kado_draw_sprite(canvas, "cloud", kado_aabb_at((kado_vec2){230, 100}, (kado_vec2){80, 40}));
    kado_draw_circle(canvas, (kado_circle){{90, GROUND + 90}, 160}, kado_tint(KADO_GREEN, 0.12));
    kado_draw_circle(canvas, (kado_circle){{370, GROUND + 110}, 200}, kado_tint(KADO_GREEN, 0.12));
    for (int i = 0; i * TILE < WIDTH; i++)
        kado_draw_sprite(canvas, "ground",
                         kado_aabb_at((kado_vec2){i * TILE, GROUND}, (kado_vec2){TILE, TILE}));
}

/* A gauge under the character, and a line at the height that its feet would reach. */
static void draw_charge(const kado_state *s, kado_canvas *canvas)
{
    kado_aabb gauge = kado_aabb_around((kado_vec2){s->hero.x, GROUND + 28}, (kado_vec2){54, 10});
    kado_draw_box(canvas, kado_aabb_grown(gauge, 2), (kado_pen){KADO_PAPER, .round = 5});
    gauge.max.x = gauge.min.x + 54 * s->charge / FULL_CHARGE;
    kado_draw_box(canvas, gauge,
                  (kado_pen){s->charge < FULL_CHARGE ? KADO_BLUE : KADO_GREEN, .round = 3});
    double y = GROUND - LOWEST_JUMP - s->charge;
    kado_draw_line(canvas, (kado_vec2){s->hero.x - 28, y}, (kado_vec2){s->hero.x + 28, y},
                   kado_dashes(KADO_BLACK));
}

static void draw_size(kado_aabb box, kado_canvas *canvas)
{
    kado_vec2 size = kado_aabb_size(box);
    kado_draw_label(canvas, (kado_vec2){kado_aabb_center(box).x, box.min.y - 11}, KADO_PURPLE,
                    (kado_text)KADO_SYMBOLS("{.0}×{.0}"), KADO_NUMBERS(size.x, size.y));
}

static void draw_shapes(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < ITEMS; i++) {
        if (s->items[i].picked)
            continue;
        kado_draw_box(canvas, collector_item_box(s, i), kado_stroke(KADO_PURPLE, 2));
        if (i >= COINS - 1 && s->items[i].at.x < WIDTH)
            draw_size(collector_item_box(s, i), canvas);
    }
    kado_draw_box(canvas, collector_hero_box(s), kado_stroke(KADO_PURPLE, 3));

    draw_size(collector_hero_box(s), canvas);

    if (!s->contact.hit || s->time - s->contact_at > AFTERGLOW)
        return;
    kado_vec2 n = s->contact.normal, tip = kado_add_scaled(s->contact.point, n, 36);
    kado_draw_arrow(canvas, s->contact.point, tip, kado_stroke(KADO_ORANGE, 4));
    kado_draw_label(canvas, kado_add_scaled(tip, n, 20), KADO_ORANGE,
                    n.x < 0   ? (kado_text){"from the left", "左から"}
                    : n.x > 0 ? (kado_text){"from the right", "右から"}
                    : n.y < 0 ? (kado_text){"from above", "上から"}
                              : (kado_text){"from below", "下から"},
                    KADO_NO_NUMBERS);
}

void collector_draw(const kado_state *s, kado_canvas *canvas)
{
    draw_backdrop(canvas);
    kado_draw_headline(canvas, (kado_vec2){0, 24}, KADO_BLACK,
                       (kado_text)KADO_SYMBOLS("{.0} / 3000"), KADO_NUMBERS(s->score));
    for (int i = 0; i < ITEMS; i++)
        if (!s->items[i].picked)
            kado_draw_sprite(canvas,
                             i == STAR       ? "star"
                             : i == MUSHROOM ? "mushroom"
                                             : "coin",
                             collector_item_picture(s, i));
    kado_draw_sprite(canvas, "character", collector_hero_picture(s));
    if (s->charging)
        draw_charge(s, canvas);
    if (kado_shows_shapes(canvas))
        draw_shapes(s, canvas);

    for (int i = 0; i < ITEMS; i++) {
        double age = s->time - s->items[i].picked_at;
        if (s->items[i].picked && age < AFTERGLOW)
            kado_draw_label(canvas, kado_add(s->items[i].at, (kado_vec2){0, -24 - 40 * age}),
                            KADO_GREEN, (kado_text)KADO_SYMBOLS("+{.0}"),
                            KADO_NUMBERS(collector_points(i)));
    }
    if (s->score == 0 && !s->charging)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, HEIGHT - 16}, KADO_BLACK,
                        (kado_text){"Hold the button or Space, then let go to jump",
                                    "長押しで力をためて、離すとジャンプ"},
                        KADO_NO_NUMBERS);
    if (s->left == 0)
        kado_draw_banner(canvas, 190,
                         (kado_text){"All collected!\nin {.1} s\nClick or Space to play again",
                                     "全部集めた!\nタイム {.1} 秒\nクリックかスペースでもう一度"},
                         KADO_NUMBERS(s->won_at));
}
