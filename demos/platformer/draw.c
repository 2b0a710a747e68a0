#include "platformer.h"

#include <math.h>

#define PICTURE 36.0  /* px, of the hero's and a guard's */
#define AFTERGLOW 0.7 /* s for which points are cheered */

/* Far things move less with the camera, which makes them look far. */
static double far_x(const kado_state *s, double x, double share)
{
    double round_trip = WIDTH + 400;
    return WIDTH + 200 - fmod(x + s->camera.x * share, round_trip);
}

static void draw_sky(const kado_state *s, kado_canvas *canvas)
{
    double climbed = s->map.rows * TILE - HEIGHT - s->camera.y;
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}}, kado_fill(KADO_SKY));
    for (int i = 0; i < 4; i++) {
        kado_vec2 cloud = {far_x(s, 228 * i + 60, 0.15), 70 + 45 * (i % 3) + 0.15 * climbed};
        kado_vec2 hill = {far_x(s, 228 * i, 0.4), HEIGHT + 30 + 25 * (i % 2) + 0.4 * climbed};
        kado_draw_sprite(canvas, "cloud", kado_aabb_around(cloud, (kado_vec2){110, 55}));
        kado_draw_circle(canvas, (kado_circle){hill, 190}, kado_tint(KADO_GREEN, 0.1));
    }
}

/* A map that begins with a roof is underground. */
static void draw_cave(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_background(canvas, (kado_color){38, 34, 52});
    for (int i = 0; i < 8; i++) {
        kado_vec2 rock = {far_x(s, 114 * i, 0.4), i % 2 ? 10 * i : HEIGHT - 10 * i};
        kado_draw_circle(canvas, (kado_circle){rock, 110}, kado_tint(KADO_PURPLE, 0.08));
    }
}

static void draw_tile(const kado_state *s, Tile tile, kado_canvas *canvas)
{
    kado_aabb box = box_in_view(s, tile_box(tile));
    bool buried = tile.row == 0 || cell_at(&s->map, tile.column, tile.row - 1) == SOLID;
    switch (cell_at(&s->map, tile.column, tile.row)) {
    case SOLID:
        kado_draw_sprite(canvas, buried ? "soil" : "ground", box);
        break;
    case PLATFORM:
        kado_draw_sprite(canvas, "plank", box);
        break;
    case SPIKES:
        kado_draw_sprite(canvas, "spikes", box);
        break;
    case COIN:
        kado_draw_sprite(canvas, "coin", box);
        break;
    default:
        break;
    }
}

static kado_aabb picture_at(const kado_state *s, kado_vec2 foot)
{
    return box_in_view(s, kado_aabb_around((kado_vec2){foot.x, foot.y - PICTURE / 2},
                                           (kado_vec2){PICTURE, PICTURE}));
}

/* Its pupil shows which way it faces. */
static void draw_guard(const kado_state *s, Guard guard, kado_canvas *canvas)
{
    kado_vec2 eye = in_view(s, guard_eye(guard));
    if (guard.beaten ||
        !kado_point_in_aabb(eye, (kado_aabb){{-TILE, 0}, {WIDTH + TILE, HEIGHT + TILE}}))
        return;
    kado_draw_sprite(canvas, "guard", picture_at(s, guard.at));
    kado_draw_sprite(
        canvas, "pupil",
        kado_aabb_around(kado_add(eye, (kado_vec2){3.5 * guard.facing, 0}), (kado_vec2){8, 8}));
    if (guard.sees)
        kado_draw_label(canvas, kado_add(eye, (kado_vec2){0, -30}), KADO_ORANGE,
                        (kado_text)KADO_SYMBOLS("!"), KADO_NO_NUMBERS);
}

static void draw_hero(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 at = s->actors.hero.at, foot = in_view(s, at);
    double hurt = (s->time - s->phase_start) / PAUSE;
    if (s->landed_at > 0 && s->phase == PLAY)
        draw_ripple(canvas, (kado_circle){foot, 2}, KADO_PAPER, (s->time - s->landed_at) / 0.2);
    kado_draw_sprite(canvas, "character", picture_at(s, at));
    kado_draw_velocity(canvas, (kado_ball){kado_aabb_center(picture_at(s, at)),
                                           s->actors.hero.velocity, HERO_WIDTH / 2});
    if ((s->phase == HURT || s->phase == GAME_OVER) && hurt < 1) {
        kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, HEIGHT}},
                      kado_tint(KADO_ORANGE, 0.3 * (1 - hurt)));
        draw_ripple(canvas, (kado_circle){kado_aabb_center(picture_at(s, at)), 20}, KADO_ORANGE,
                    hurt);
    }
}

static void draw_score(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_box(canvas, (kado_aabb){{0, 0}, {WIDTH, TILE}}, kado_tint(KADO_PAPER, 0.75));
    kado_draw_label(
        canvas, (kado_vec2){0, 16}, KADO_BLACK,
        (kado_text){"{.0}   Best {.0}   Level {.0}/{.0}", "{.0}   ベスト {.0}   {.0}/{.0} 面"},
        KADO_NUMBERS(s->score.points, s->score.best, s->level_number + 1, s->level_count));
    draw_lives(canvas, (kado_vec2){WIDTH - 18, 16}, s->lives);
    for (int i = 0; i < CHEERS && i < s->cheer_count; i++) {
        Cheer cheer = s->cheers[i];
        double done = (s->time - cheer.time) / AFTERGLOW;
        draw_ripple(canvas, (kado_circle){in_view(s, cheer.at), 8}, KADO_YELLOW, done);
        draw_points(canvas, in_view(s, kado_add(cheer.at, (kado_vec2){0, -TILE})), cheer.points,
                    done);
    }
}

static void draw_words(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text advice = {"← → to run, Space to jump", "← → で走り、スペースでジャンプ"};
    static const kado_text won = {
        "You made it!\nScore {.0}, best {.0}\nClick or Space to play again",
        "全面クリア!\nスコア {.0}、ベスト {.0}\nクリックかスペースでもう一度"};
    if (s->phase == GAME_OVER)
        draw_game_over(canvas, 120, s->score);
    else if (s->phase == WIN)
        kado_draw_banner(canvas, 290, won, KADO_NUMBERS(s->score.points, s->score.best));
    else if (s->phase == LEVEL_CLEAR)
        kado_draw_banner(canvas, 90, (kado_text){"Level clear!", "クリア!"}, KADO_NO_NUMBERS);
    else if (s->level_number == 0 && s->actors.hero.at.x == tile_foot(s->map.start).x)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2, 90}, KADO_BLACK, advice, KADO_NO_NUMBERS);
}

void platformer_draw(const kado_state *s, kado_canvas *canvas)
{
    Area view = area_under(kado_aabb_at(s->camera, (kado_vec2){WIDTH, HEIGHT}));
    if (cell_at(&s->map, 0, 0) == SOLID)
        draw_cave(s, canvas);
    else
        draw_sky(s, canvas);
    for (int row = view.first.row; row <= view.last.row; row++)
        for (int column = view.first.column; column <= view.last.column; column++)
            draw_tile(s, (Tile){column, row}, canvas);
    kado_draw_sprite(canvas, "flag", box_in_view(s, flag_box(&s->map)));
    for (int i = 0; i < s->actors.guard_count; i++)
        draw_guard(s, s->actors.guards[i], canvas);
    draw_hero(s, canvas);
    platformer_draw_tests(s, canvas);
    draw_score(s, canvas);
    draw_words(s, canvas);
}
