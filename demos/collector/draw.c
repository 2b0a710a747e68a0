#include "collector.h"

#include <math.h>

#define TILE (HEIGHT - GROUND) /* px */
#define AFTERGLOW 0.8          /* s for which a pickup is cheered */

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

static void draw_item(const kado_state *s, int index, kado_canvas *canvas)
{
    Item item = s->items[index];
    kado_aabb picture = standing_at(item.at, THING_SIZE);
    double done = (s->time - item.picked_at) / AFTERGLOW;
    if (!item.picked) {
        kado_draw_sprite(canvas,
                         index == STAR       ? "star"
                         : index == MUSHROOM ? "mushroom"
                                             : "coin",
                         picture);
    } else {
        draw_ripple(canvas, (kado_circle){kado_aabb_center(picture), 14}, KADO_YELLOW, done);
        draw_points(canvas, kado_aabb_center(picture), collector_points(index), done);
    }
}

/* One that is about to come in shows as an arrow at that side. */
static void draw_foe(Foe foe, kado_canvas *canvas)
{
    kado_aabb picture = standing_at(foe.at, THING_SIZE);
    kado_vec2 edge = {foe.vx > 0 ? 0 : WIDTH, kado_aabb_center(picture).y};
    double due = (edge.x - foe.at.x) / foe.vx; /* s */
    kado_draw_sprite(canvas, foe_sprite(foe.at), picture);
    if (due > 0.1 && due < 1)
        kado_draw_arrow(canvas, edge, kado_add(edge, (kado_vec2){copysign(26, foe.vx), 0}),
                        kado_stroke(KADO_ORANGE, 6));
}

/* It blinks while it cannot be hurt. */
static void draw_hero(const kado_state *s, kado_canvas *canvas)
{
    double safe_for = s->safe_until - s->time;
    if (safe_for <= 0 || s->lives == 0 || fmod(safe_for, 0.4) > 0.1)
        kado_draw_sprite(canvas, "character", standing_at(s->hero, HERO_SIZE));
    if (s->charging)
        draw_charge(s, canvas);
}

static void draw_score(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text of_all = KADO_SYMBOLS("{.0} / 3000"), alone = KADO_SYMBOLS("{.0}");
    kado_draw_headline(canvas, (kado_vec2){0, 24}, KADO_BLACK,
                       s->challenge == STEADY ? of_all : alone, KADO_NUMBERS(s->score.points));
    if (s->challenge == STEADY)
        return;
    kado_draw_label(canvas, (kado_vec2){WIDTH / 2, 20}, KADO_BLACK,
                    (kado_text){"Round {.0}   Best {.0}", "ラウンド {.0}   ベスト {.0}"},
                    KADO_NUMBERS(s->round, s->score.best));
    draw_lives(canvas, (kado_vec2){WIDTH - 18, 20}, s->lives);
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text advice = {"Hold, then let go to jump",
                                     "長押しで力をためて、離すとジャンプ"};
    static const kado_text all = {"All collected!\nin {.1} s\nClick or Space to play again",
                                  "全部集めた!\nタイム {.1} 秒\nクリックかスペースでもう一度"};
    if (s->score.points == 0 && !s->charging)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, HEIGHT - 16}, KADO_BLACK, advice,
                        KADO_NO_NUMBERS);
    if (s->lives == 0)
        draw_game_over(canvas, s->hero.y > 290 ? 120 : 360, s->score);
    else if (s->left == 0 && s->challenge == STEADY)
        kado_draw_banner(canvas, 190, all, KADO_NUMBERS(s->ended_at));
    else if (s->left == 0)
        kado_draw_headline(canvas, (kado_vec2){WIDTH / 2, 130}, KADO_GREEN,
                           (kado_text){"Round {.0} clear!", "ラウンド {.0} クリア!"},
                           KADO_NUMBERS(s->round));
}

void collector_draw(const kado_state *s, kado_canvas *canvas)
{
    draw_backdrop(canvas);
    draw_score(s, canvas);
    collector_draw_encounter(s, canvas);
    for (int i = 0; i < ITEMS; i++)
        draw_item(s, i, canvas);
    for (int i = 0; i < s->foe_count; i++)
        draw_foe(s->foes[i], canvas);
    draw_hero(s, canvas);
    if (kado_shows_shapes(canvas))
        collector_draw_hit_boxes(s, canvas);
    draw_words(s, canvas);
}
