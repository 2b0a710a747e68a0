/* A slingshot, on kado::bodies: knock down the forts, and pop every jelly. Units are pixels and
 * seconds. The forts are assets/fort1.txt, fort2.txt and so on.
 * kado::bodies を使ったパチンコのゲームです。とりでをくずして、ゼリーを全部はじけさせます。
 * 単位はピクセルと秒です。とりでは assets/fort1.txt、fort2.txt、… に書いてあります。 */
#include <kado/bodies.h>
#include <kado/lesson.h>
#include <math.h>
#include <string.h>

enum { WIDTH = 800, HEIGHT = 450, CELL = 20, ROWS = 16, COLUMNS = 22, FORT_X = 620 };
enum { MAX_FORTS = 8, MAX_BODIES = 48, ACORNS = 3, MAX_PUFFS = 8 };
#define GRAVITY 700.0 /* px/s²; the ground is at y = 0 / 地面は y = 0 です */
#define LONGEST 110.0 /* px of pull / 引ける長さ */
#define STIFFNESS 8.5 /* px/s for each px of pull / 1 px 引くごとに増える速さ */

static const kado_vec2 SLING = {170, -110};

typedef enum { GROUND, WOOD, STONE, JELLY, ACORN } Material;
typedef enum { AIMING, FLYING, WON, LOST } Scene;

/* A jolt of up to `harmless` px/s does no damage, and `breaking` px/s beyond that breaks it.
 * harmless (px/s) までの衝撃では傷つかず、それを超えた分が breaking に達すると壊れます。 */
static const struct {
    double density, harmless, breaking;
} MATERIALS[] = {
    [GROUND] = {1, INFINITY, 1}, [WOOD] = {0.6, 320, 900},     [STONE] = {2, 100, INFINITY},
    [JELLY] = {0.8, 120, 70},    [ACORN] = {3, 100, INFINITY},
};

typedef struct {
    Material material;
    kado_vec2 size;
    double damage; /* it breaks at 1 / 1 になると壊れます */
} Piece;

struct kado_state {
    char forts[MAX_FORTS][ROWS][COLUMNS];
    int fort_count, fort;
    Scene scene;
    double time; /* since the scene began / 場面が始まってからの秒数 */
    int acorns, jellies, score;
    int banked; /* the score before this fort / このとりでの前までの得点 */
    int shot;   /* the flying acorn's body / 飛んでいるどんぐりの番号 */
    bool pulling;
    kado_vec2 grip, pull; /* where the drag began, and how far / ドラッグの始点と、引いた量 */
    kado_camera camera;
    kado_circle puffs[MAX_PUFFS];
    int puff_count;
    Piece pieces[MAX_BODIES]; /* pieces[i] goes with body i / pieces[i] は i 番の物体の情報です */
    max_align_t memory[]; /* the kado_world / ここに kado_world が入ります */
};

static size_t extra_size(const kado_state *s)
{
    (void)s;
    return kado_world_size(MAX_BODIES);
}

static kado_world *world_of(kado_state *s)
{
    return (kado_world *)s->memory;
}

static kado_mistake load(kado_state *s, const char *text)
{
    if (s->fort_count == MAX_FORTS)
        return (kado_mistake){.why = {"too many forts; raise MAX_FORTS",
                                      "とりでが多すぎます。MAX_FORTS を増やしてください"}};
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++) {
            char cell = kado_level_cell(text, column, row);
            if (!strchr(" .|=#o", cell))
                return (kado_mistake){
                    row + 1, column + 1, {"use . | = # or o", ". | = # o が使えます"}};
            s->forts[s->fort_count][row][column] = cell;
        }
    s->fort_count++;
    return (kado_mistake){0};
}

static int add(kado_state *s, Material material, kado_vec2 center, kado_vec2 size)
{
    bool is_round = material == JELLY || material == ACORN;
    kado_body body = is_round ? kado_body_ball(center, size.x / 2) : kado_body_box(center, size);
    body.kind = material == GROUND ? KADO_BODY_FIXED : KADO_BODY_FREE;
    body.mass *= MATERIALS[material].density;
    body.restitution = material == ACORN ? 0.25 : 0;
    body.rolling_resistance = 0.12;
    int index = kado_world_add(world_of(s), body);
    if (index != KADO_NO_BODY) {
        s->pieces[index] = (Piece){material, size};
        s->jellies += material == JELLY;
    }
    return index;
}

/* A column of | is one post, and a row of = or # is one beam. Each is wiped out once it is used.
 * 縦に続く | は 1 本の柱に、横に続く = や # は 1 本のはりになります。使ったマスは消していきます。 */
static void add_piece(kado_state *s, char cells[ROWS][COLUMNS], int row, int column)
{
    char cell = cells[row][column];
    kado_vec2 corner = {FORT_X + column * CELL, (row - ROWS) * CELL}, size = {CELL, CELL};
    for (int r = row + 1; cell == '|' && r < ROWS && cells[r][column] == cell; r++) {
        cells[r][column] = '.';
        size.y += CELL;
    }
    for (int c = column + 1; strchr("=#", cell) && c < COLUMNS && cells[row][c] == cell; c++) {
        cells[row][c] = '.';
        size.x += CELL;
    }
    if (cell == 'o')
        add(s, JELLY, kado_add(corner, (kado_vec2){CELL / 2.0, CELL - 17}), (kado_vec2){34, 34});
    else if (strchr("|=#", cell))
        add(s, cell == '#' ? STONE : WOOD, kado_add_scaled(corner, size, 0.5), size);
}

static void enter(kado_state *s, Scene scene)
{
    s->scene = scene;
    s->time = 0;
}

static void build_fort(kado_state *s, int fort)
{
    kado_world *world = world_of(s);
    kado_world_start(world, MAX_BODIES, (kado_vec2){0, GRAVITY});
    world->method = KADO_WORLD_SWEPT; /* A fast acorn cannot tunnel. / 速くてもすり抜けません。 */
    s->banked = fort == s->fort ? s->banked : fort == 0 ? 0 : s->score;
    s->score = s->banked;
    s->fort = fort;
    s->acorns = ACORNS;
    s->jellies = 0;
    enter(s, AIMING);
    add(s, GROUND, (kado_vec2){600, 100}, (kado_vec2){3000, 200});
    char cells[ROWS][COLUMNS];
    memcpy(cells, s->forts[fort], sizeof cells);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0; column < COLUMNS; column++)
            add_piece(s, cells, row, column);
}

static void start(kado_state *s, kado_random random)
{
    (void)random;
    s->camera = (kado_camera){.target = {820, 0}, .shown_at = {WIDTH / 2.0, 400}, .zoom = 1};
    build_fort(s, 0);
}

static void aim(kado_state *s, const kado_input *input, kado_report *report)
{
    if (input->pressed) {
        s->pulling = true;
        s->grip = input->pointer;
    }
    if (kado_key_pressed(input, KADO_KEY_RIGHT_BUTTON))
        s->pulling = false;
    s->pull = s->pulling ? kado_sub(input->pointer, s->grip) : (kado_vec2){0, 0};
    if (kado_length(s->pull) > LONGEST)
        s->pull = kado_scale(kado_normalize(s->pull), LONGEST);
    if (input->held || !s->pulling)
        return;
    s->pulling = false;
    s->shot = kado_length(s->pull) > 15 ? add(s, ACORN, SLING, (kado_vec2){30, 30}) : KADO_NO_BODY;
    if (s->shot != KADO_NO_BODY) {
        world_of(s)->bodies[s->shot].velocity = kado_scale(s->pull, -STIFFNESS);
        s->acorns--;
        kado_report_sound(report, "twang");
        enter(s, FLYING);
    }
    s->pull = (kado_vec2){0, 0};
}

static void destroy(kado_state *s, int index, kado_report *report)
{
    kado_world *world = world_of(s);
    bool is_jelly = s->pieces[index].material == JELLY;
    s->puffs[s->puff_count++ % MAX_PUFFS] = (kado_circle){world->bodies[index].position, 15};
    s->jellies -= is_jelly;
    s->score += is_jelly ? 500 : 50;
    kado_report_sound(report, is_jelly ? "pop" : "crack");
    kado_report_event(report, KADO_EVENT_BREAK);
    kado_world_remove(world, index);
}

/* An impulse ÷ a mass is a change of speed: the jolt that the body felt.
 * 力積 ÷ 質量は速度の変化です。これを、物体が受けた衝撃の強さとします。 */
static void take_impulse(kado_state *s, int index, double impulse, kado_report *report)
{
    const kado_body *body = &world_of(s)->bodies[index];
    Piece *piece = &s->pieces[index];
    double jolt = impulse / body->mass - MATERIALS[piece->material].harmless;
    if (jolt <= 0 || body->kind != KADO_BODY_FREE)
        return;
    piece->damage += jolt / MATERIALS[piece->material].breaking;
    if (piece->damage >= 1)
        destroy(s, index, report);
    else
        kado_report_sound(report, "knock");
}

/* Returns whether anything is still moving. / まだ動いているものがあるかを返します。 */
static bool step_world(kado_state *s, double dt, kado_report *report)
{
    kado_world *world = world_of(s);
    kado_world_step(world, dt);
    for (int i = 0; i < world->contact_count; i++) {
        const kado_body_contact *contact = &kado_world_contacts(world)[i];
        double impulse = 0;
        for (int t = 0; t < contact->count; t++)
            impulse += contact->touches[t].impulse;
        take_impulse(s, contact->a, impulse, report);
        take_impulse(s, contact->b, impulse, report);
    }
    bool moving = false;
    for (int i = 0; i < world->count; i++) {
        const kado_body *body = &world->bodies[i];
        if (body->kind != KADO_BODY_FREE)
            continue;
        if (fabs(body->position.x - 600) < 750)
            moving |= kado_length(body->velocity) > 25;
        else if (s->pieces[i].material == JELLY) /* out of sight / 画面の外へ出た */
            destroy(s, i, report);
    }
    return moving;
}

/* The camera goes a share of the way in each step, which is smooth.
 * カメラは 1 ステップごとに、残りの一定の割合だけ近づけると、なめらかに動きます。 */
static void move_camera(kado_state *s, double dt)
{
    double x = 560, zoom = 0.76, share = fmin(1, 3 * dt);
    if (s->scene != AIMING) {
        x = kado_clamp(world_of(s)->bodies[s->shot].position.x, 560, 860);
        zoom = x > 600 ? 0.95 : 0.76;
    }
    s->camera.target.x += (x - s->camera.target.x) * share;
    s->camera.zoom += (zoom - s->camera.zoom) * share;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    kado_report_music(report, "stroll", s->scene == AIMING || s->scene == FLYING ? 0.5 : 0.15);
    s->time += dt;
    bool settled = (!step_world(s, dt, report) && s->time > 1) || s->time > 6;
    if (s->scene == AIMING && s->jellies > 0) {
        aim(s, input, report);
    } else if (s->scene == WON || s->scene == LOST) {
        if (input->pressed && s->time > 0.5)
            build_fort(s, s->scene == WON ? (s->fort + 1) % s->fort_count : s->fort);
    } else if (settled && s->jellies == 0) {
        s->score += 1000 * s->acorns;
        kado_report_event(report, KADO_EVENT_WIN);
        enter(s, WON);
    } else if (settled) {
        if (s->acorns == 0)
            kado_report_event(report, KADO_EVENT_LOSE);
        enter(s, s->acorns > 0 ? AIMING : LOST);
    }
    for (int i = 0; i < MAX_PUFFS; i++)
        s->puffs[i].radius += s->puffs[i].radius > 0 ? 110 * dt : 0;
    move_camera(s, dt);
}

static void draw_piece(const Piece *piece, const kado_body *body, kado_canvas *canvas)
{
    if (body->polygon.count == 0) {
        kado_pose pose = {.radians = atan2(body->rotation.y, body->rotation.x),
                          .tint = {255, 60, 60},
                          .tint_amount = 0.6 * piece->damage};
        kado_draw_sprite_posed(canvas, piece->material == JELLY ? "jelly" : "acorn",
                               kado_aabb_around(body->position, kado_scale(piece->size, 1.15)),
                               pose);
        return;
    }
    int dark = (int)(90 * piece->damage);
    kado_polygon shape = kado_body_outline(body);
    kado_draw_polygon(canvas, shape.vertices, shape.count,
                      piece->material == STONE ? kado_rgb(150, 160, 175)
                                               : kado_rgb(232 - dark, 176 - dark, 104 - dark));
    kado_draw_polygon(canvas, shape.vertices, shape.count,
                      kado_stroke(kado_rgb_ink(84, 58, 44), 2));
}

static void draw_sling(const kado_state *s, kado_canvas *canvas)
{
    kado_vec2 pouch = kado_add(SLING, s->pull), size = {34, 34};
    kado_pen band = kado_stroke(kado_rgb_ink(110, 50, 40), 4);
    kado_draw_sprite(canvas, "sling", (kado_aabb){{SLING.x - 35, -124}, {SLING.x + 35, 4}});
    kado_draw_line(canvas, kado_add(SLING, (kado_vec2){-24, 0}), pouch, band);
    kado_draw_line(canvas, kado_add(SLING, (kado_vec2){24, 0}), pouch, band);
    for (int i = 0; i < s->acorns; i++) {
        kado_vec2 at = s->scene == AIMING && i == 0 ? pouch : (kado_vec2){130 - 34 * i, -15};
        kado_draw_sprite(canvas, "acorn", kado_aabb_around(at, size));
    }
    /* The start of the parabola: x₀ + v·t + ½g·t². / 放物線の最初の部分を見せます。 */
    for (int i = 1; s->pulling && i <= 10; i++) {
        double t = 0.05 * i;
        kado_vec2 at = kado_add_scaled(SLING, s->pull, -STIFFNESS * t);
        at.y += GRAVITY * t * t / 2;
        kado_draw_circle(canvas, (kado_circle){at, 6}, kado_tint(KADO_BLACK, 0.8 - 0.05 * i));
    }
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    const kado_world *world = (const kado_world *)s->memory;
    kado_draw_background(canvas, (kado_color){170, 220, 250});
    kado_draw_sprite(canvas, "hills",
                     kado_aabb_at((kado_vec2){-s->camera.target.x / 5, 0}, (kado_vec2){1000, 450}));

    kado_camera_begin(canvas, s->camera);
    kado_draw_box(canvas, (kado_aabb){{-900, 0}, {2100, 200}}, kado_rgb(140, 98, 66));
    kado_draw_box(canvas, (kado_aabb){{-900, 0}, {2100, 14}}, kado_rgb(96, 176, 72));
    draw_sling(s, canvas);
    for (int i = 0; i < world->count; i++)
        if (world->bodies[i].kind == KADO_BODY_FREE)
            draw_piece(&s->pieces[i], &world->bodies[i], canvas);
    for (int i = 0; i < MAX_PUFFS; i++)
        if (s->puffs[i].radius < 55)
            kado_draw_circle(canvas, s->puffs[i],
                             kado_tint(KADO_PAPER, (55 - s->puffs[i].radius) / 40));
    kado_camera_end(canvas);

    kado_pen navy = kado_rgb(30, 50, 85);
    kado_draw_text(canvas, (kado_vec2){16, 10}, 28, navy, "FORT %d/%d", s->fort + 1, s->fort_count);
    kado_draw_text(canvas, (kado_vec2){210, 10}, 28, navy, "SCORE %d", s->score);
    kado_draw_text(canvas, (kado_vec2){460, 10}, 28, navy, "BEST %d", kado_best_score(canvas));
    kado_text words = {NULL};
    if (s->scene == WON && s->fort + 1 == s->fort_count)
        words = (kado_text){"Every fort has fallen!\nClick to play again.",
                            "全部クリア!\nクリックでもう一度遊べます。"};
    else if (s->scene == WON)
        words =
            (kado_text){"Cleared!\nClick for the next fort.", "クリア!\nクリックで次へ進みます。"};
    else if (s->scene == LOST)
        words = (kado_text){"No acorns left\nClick to try again.",
                            "どんぐりがなくなりました\nクリックでやり直せます。"};
    if (words.en)
        kado_draw_banner(canvas, 130, words, KADO_NO_NUMBERS);
    else if (s->fort == 0 && s->acorns == ACORNS && !s->pulling)
        kado_draw_label(canvas, (kado_vec2){WIDTH / 2.0, 130}, KADO_BLACK,
                        (kado_text){"Drag down and to the left, and let go.",
                                    "左下へドラッグして、はなします。"},
                        KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "slingshot", .title = {"Acorn Slingshot", "どんぐりパチンコ"},
    .controls = {"Drag anywhere to pull the sling, and let go to shoot. Right-click to cancel.",
                 "好きな場所からドラッグして引き、はなすと飛びます。右クリックで取り消せます。"},
    .field = {WIDTH, HEIGHT}, .game = true, .uses_pointer = true, .uses_button = true,
    .best_score = KADO_AT(score),
    .probes = {{"score", {"Score", "スコア"}, .at = KADO_AT(score)},
               {"jellies", {"Jellies", "ゼリー"}, .at = KADO_AT(jellies)},
               {"acorns", {"Acorns", "どんぐり"}, .at = KADO_AT(acorns)},
               {"fort", {"Fort", "とりで"}, .at = KADO_AT(fort)}},
    .own_levels = "fort", .load = load, .extra_size = extra_size,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
