/* The picture, from back to front. / 奥のものから順に描きます。 */
#include "shooter.h"

#include <math.h>

static const kado_color WHITE = {255, 255, 255};

/* Each file is a row of frames of pixel art. / どの画像も、ドット絵のコマを横に並べたものです。 */
typedef struct {
    const char *name;
    int frames;
    double size;
} Sprite;

static const Sprite SPRITES[] = {
    [DRONE] = {"drone", 2, 32}, [DIVER] = {"diver", 2, 32},   [TURRET] = {"turret", 2, 32},
    [BOSS] = {"boss", 2, 96},   [BULLET] = {"bullet", 2, 16}, [SHOT] = {"shot", 1, 16},
    [POWER] = {"power", 2, 32}, [BLAST] = {"blast", 4, 48},
};

static kado_aabb square(kado_vec2 center, double size)
{
    return kado_aabb_around(center, (kado_vec2){size, size});
}

/* It moves more slowly than the stage, and so looks far away. / ゆっくり動かすと、遠くに見えます。 */
static void draw_sky(kado_canvas *canvas, double distance)
{
    kado_vec2 size = {2 * WIDTH, HEIGHT};
    for (int i = 0; i < 2; i++) {
        kado_vec2 corner = {i * size.x - fmod(distance / 4, size.x), 0};
        kado_draw_sprite_posed(canvas, "sky", kado_aabb_at(corner, size),
                               (kado_pose){.crisp = true});
    }
}

static void draw_rocks(const kado_state *s, kado_canvas *canvas)
{
    int first = (int)(s->scroll / TILE) - 1;
    for (int column = first; column < first + WIDTH / TILE + 3; column++)
        for (int row = 0; row < ROWS; row++) {
            kado_vec2 center = {(column + 0.5) * TILE, (row + 0.5) * TILE};
            if (is_rock(s, center))
                kado_draw_sprite_posed(
                    canvas, "rock", square(center, TILE),
                    (kado_pose){.columns = 3, .frame = column * column + row, .crisp = true});
        }
}

static void draw_thing(const Thing *thing, kado_canvas *canvas)
{
    kado_pose pose = {
        .columns = SPRITES[thing->kind].frames, .frame = (int)(thing->age * 10), .crisp = true};
    pose.flip_y = thing->kind == TURRET && thing->position.y < HEIGHT / 2.0;
    pose.tint = WHITE;
    pose.tint_amount = thing->flash > 0 ? 0.7 : 0;
    kado_draw_sprite_posed(canvas, SPRITES[thing->kind].name,
                           square(thing->position, SPRITES[thing->kind].size), pose);
    if (thing->kind == BOSS)
        kado_draw_box(canvas,
                      kado_aabb_at(kado_add(thing->position, (kado_vec2){-40, -56}),
                                   (kado_vec2){80.0 * thing->health / BOSS_HEALTH, 4}),
                      kado_rgb(255, 90, 120));
}

static void draw_ship(kado_canvas *canvas, kado_aabb box, double time, double fade)
{
    kado_pose pose = {.columns = 2, .frame = (int)(time * 15), .crisp = true, .fade = fade};
    kado_draw_sprite_posed(canvas, "ship", box, pose);
}

static void draw_world(const kado_state *s, kado_canvas *canvas)
{
    double shake = s->shake > 0 ? 16 * s->shake * sin(70 * s->shake) : 0;
    kado_camera_begin(canvas, (kado_camera){.target = {s->scroll + shake, 0}});
    draw_rocks(s, canvas);
    for (int i = 0; i < MAX_THINGS; i++)
        if (s->things[i].kind != NOTHING)
            draw_thing(&s->things[i], canvas);
    if (s->scene != GAME_OVER)
        draw_ship(canvas, square(s->ship, 32), s->time,
                  s->scene == PLAYING && s->shield > 0 ? 0.5 + 0.3 * sin(30 * s->shield) : 0);
    kado_camera_end(canvas);
}

static void write_middle(kado_canvas *canvas, double y, double size, kado_pen pen, const char *text)
{
    kado_draw_text_centered(canvas, (kado_vec2){WIDTH / 2.0, y}, size, pen, "%s", text);
}

void draw_game(const kado_state *s, kado_canvas *canvas)
{
    kado_pen white = kado_rgb(255, 255, 255), gold = kado_rgb(255, 214, 90);
    kado_draw_background(canvas, (kado_color){12, 10, 36});
    draw_sky(canvas, s->scene == TITLE ? 80 * s->time : s->scroll + 1700 * s->stage);
    if (s->scene == TITLE) {
        write_middle(canvas, 100, 56, gold, "COMET RUN");
        draw_ship(canvas, square((kado_vec2){WIDTH / 2.0, 190 + 6 * sin(3 * s->time)}, 64), s->time,
                  0);
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2.0, 290}, KADO_BLACK,
                        (kado_text){"Fly with the arrow keys.\nSpace starts, and fires.",
                                    "矢印キーで移動\nスペースキーで開始とショット"},
                        KADO_NO_NUMBERS);
    } else {
        draw_world(s, canvas);
    }

    /* With no camera, these stay in place. / カメラの外で描いたものは、画面に固定されます。 */
    kado_draw_text(canvas, (kado_vec2){10, 6}, 22, white, "%06d", s->score);
    kado_draw_text(canvas, (kado_vec2){250, 6}, 22, gold, "BEST %06d", kado_best_score(canvas));
    for (int i = 0; i < s->lives; i++)
        kado_draw_sprite(canvas, "heart", square((kado_vec2){135 + 26 * i, 18}, 22));
    if (s->scene == PLAYING && s->time < 2) {
        white.fade = s->time - 1;
        kado_draw_text_centered(canvas, (kado_vec2){WIDTH / 2.0, 130}, 36, white, "STAGE %d",
                                s->stage + 1);
    }
    if (s->scene == CLEARED)
        write_middle(canvas, 150, 44, gold, "STAGE CLEAR");
    if (s->scene == GAME_OVER || s->scene == ENDING)
        write_middle(canvas, 170, 52, gold, s->scene == ENDING ? "ALL CLEAR!" : "GAME OVER");
    if ((s->scene == GAME_OVER || s->scene == ENDING) && s->time > 1)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2.0, 240}, KADO_BLACK,
                        (kado_text){"Press Space for the title.", "スペースキーでタイトルへ"},
                        KADO_NO_NUMBERS);
}
