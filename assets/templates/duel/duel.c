/* Penguin duel, for two: push the other off the melting ice. A fish makes you heavier.
 * Units are pixels and seconds. The pictures and sounds are in assets/.
 * 二人用のペンギンずもうです。とけていく氷から相手を押し出します。魚を食べると重くなります。
 * 単位はピクセルと秒です。絵と音は assets/ にあります。 */
#include <kado/lesson.h>
#include <math.h>

enum { WIDTH = 800, HEIGHT = 560, ICE_RADIUS = 260, POINTS_TO_WIN = 3, HEAVIEST = 3 };
#define PUSH 520.0      /* px/s², from the keys / キーによる加速度 */
#define DRAG 1.3        /* per second / 1 秒あたりの減速の割合 */
#define DASH 330.0      /* px/s */
#define DASH_REST 1.2   /* s between dashes / 次のダッシュまでの秒数 */
#define SINKING 1.2     /* s */
#define SLOWEST_BUMP 40 /* px/s, to be heard / 音が鳴る最小の速さ */

static const kado_vec2 MIDDLE = {WIDTH / 2.0, HEIGHT / 2.0};

typedef struct {
    kado_key left, right, up, down, dash;
} Keys;

static const Keys KEYS[2] = {
    {KADO_KEY_A, KADO_KEY_D, KADO_KEY_W, KADO_KEY_S, KADO_KEY_SPACE},
    {KADO_KEY_LEFT, KADO_KEY_RIGHT, KADO_KEY_UP, KADO_KEY_DOWN, KADO_KEY_ENTER}};

typedef struct {
    kado_ball body;
    kado_vec2 facing; /* length 1 / 長さ 1 */
    double mass;
    double rest; /* s until it can dash / ダッシュできるまでの秒数 */
    bool fallen;
} Penguin;

struct kado_state {
    double melting; /* a slider / スライダーで変わる値 */
    Penguin penguins[2];
    int score[2];
    kado_circle ice, fish;
    double time, sunk; /* s since the round began, and since a fall / 開始から、落ちてからの秒数 */
    bool playing;
    kado_random random;
};

static void drop_fish(kado_state *s)
{
    kado_vec2 way = kado_random_direction(&s->random);
    s->fish = (kado_circle){kado_add_scaled(MIDDLE, way, 0.7 * s->ice.radius), 16};
}

static void start_round(kado_state *s)
{
    for (int i = 0; i < 2; i++) {
        kado_vec2 facing = {i == 0 ? 1 : -1, 0};
        kado_ball body = {.position = kado_add_scaled(MIDDLE, facing, -150), .radius = 28};
        s->penguins[i] = (Penguin){.body = body, .facing = facing, .mass = 1};
    }
    s->ice = (kado_circle){MIDDLE, ICE_RADIUS};
    s->time = s->sunk = 0;
    drop_fish(s);
}

static void start(kado_state *s, kado_random random)
{
    s->random = random;
    start_round(s);
}

static void slide(Penguin *p, Keys keys, const kado_input *input, double dt, kado_report *report)
{
    kado_vec2 way = {kado_key_held(input, keys.right) - kado_key_held(input, keys.left),
                     kado_key_held(input, keys.down) - kado_key_held(input, keys.up)};
    way = kado_normalize(way); /* no faster on a diagonal / 斜めでも同じ速さに */
    if (kado_length(way) > 0)
        p->facing = way;

    p->rest -= dt;
    if (kado_key_pressed(input, keys.dash) && p->rest <= 0) {
        p->body.velocity = kado_add_scaled(p->body.velocity, p->facing, DASH);
        p->rest = DASH_REST;
        kado_report_sound(report, "dash");
    }
    kado_vec2 acceleration = kado_add_scaled(kado_scale(way, PUSH), p->body.velocity, -DRAG);
    p->body = kado_step_semi_implicit(p->body, acceleration, dt);
}

static void bump(Penguin *a, Penguin *b, kado_report *report)
{
    kado_contact contact =
        kado_collide_circles(kado_ball_circle(a->body), kado_ball_circle(b->body));
    if (!contact.hit)
        return;
    a->body.position = kado_add_scaled(a->body.position, contact.normal, contact.depth / 2);
    b->body.position = kado_add_scaled(b->body.position, contact.normal, -contact.depth / 2);

    /* The lighter one is thrown further. / 軽いほうが遠くへ飛ばされます。 */
    kado_velocity_pair before = {a->body.velocity, b->body.velocity};
    kado_velocity_pair after = kado_exchange_impulse(before, a->mass, b->mass, contact.normal, 1);
    a->body.velocity = after.a;
    b->body.velocity = after.b;
    if (kado_dot(kado_sub(before.b, before.a), contact.normal) > SLOWEST_BUMP) {
        kado_report_event(report,
                          KADO_EVENT_BOUNCE); /* a mark on the timeline / タイムラインの印 */
        kado_report_sound(report, "bump");
    }
}

static void play(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->ice.radius -= s->melting * dt;
    if (!kado_point_in_circle(s->fish.center, s->ice))
        drop_fish(s);
    for (int i = 0; i < 2; i++) {
        Penguin *p = &s->penguins[i];
        slide(p, KEYS[i], input, dt, report);
        if (p->mass < HEAVIEST && kado_collide_circles(kado_ball_circle(p->body), s->fish).hit) {
            p->mass += 0.5;
            p->body.radius += 4;
            drop_fish(s);
            kado_report_sound(report, "pickup");
        }
        if (!kado_point_in_circle(p->body.position, s->ice)) {
            p->fallen = true;
            s->score[1 - i]++;
            kado_report_sound(report, "splash");
        }
    }
    bump(&s->penguins[0], &s->penguins[1], report);
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    if (!s->playing) {
        if (kado_key_pressed(input, KADO_KEY_SPACE)) {
            s->score[0] = s->score[1] = 0;
            s->playing = true;
        }
    } else if (!s->penguins[0].fallen && !s->penguins[1].fallen) {
        play(s, input, dt, report);
    } else if (s->sunk < SINKING) {
        s->sunk += dt;
    } else {
        start_round(s);
        s->playing = s->score[0] < POINTS_TO_WIN && s->score[1] < POINTS_TO_WIN;
        kado_report_sound(report, s->playing ? "jump" : "win");
    }
}

static void draw_penguin(const kado_state *s, int player, kado_canvas *canvas)
{
    const Penguin *p = &s->penguins[player];
    kado_circle body = kado_ball_circle(p->body);
    if (p->fallen) {
        kado_circle ripple = {body.center, body.radius + 60 * s->sunk};
        kado_draw_circle(canvas, ripple, kado_stroke(kado_rgb_ink(190, 230, 255), 4));
        body.radius *= 1 - s->sunk / SINKING;
    } else if (p->rest <= 0) { /* ready to dash / ダッシュできる印 */
        kado_draw_circle(canvas, (kado_circle){body.center, body.radius + 9},
                         kado_tint(kado_rgb_ink(255, 200, 40), 0.45));
    }
    /* The sheet has a row of two frames for each player. / 絵は、1 人につき 2 コマで 1 行です。 */
    int flap = (int)(s->time * 6) % 2;
    kado_pose pose = {.columns = 2, .rows = 2, .frame = 2 * player + flap};
    pose.radians = atan2(p->facing.y, p->facing.x);
    body.radius *= 1.4; /* room for the beak and flippers / くちばしと羽のぶん */
    kado_draw_sprite_posed(canvas, "penguins", kado_circle_bounds(body), pose);
}

static void draw(const kado_state *s, kado_canvas *canvas)
{
    kado_draw_background(canvas, (kado_color){16, 62, 110});
    kado_draw_circle(canvas, s->ice, kado_rgb(238, 248, 255));
    kado_pen rim = kado_stroke(kado_rgb_ink(159, 212, 240), 8);
    kado_draw_circle(canvas, s->ice, rim);
    kado_draw_circle(canvas, (kado_circle){MIDDLE, s->ice.radius / 4}, rim);
    kado_aabb fish = kado_aabb_around(s->fish.center, (kado_vec2){48, 32});
    kado_draw_sprite_posed(canvas, "fish", fish, (kado_pose){.flip_x = (int)(s->time * 2) % 2});
    draw_penguin(s, 0, canvas);
    draw_penguin(s, 1, canvas);

    kado_pen orange = kado_rgb(255, 150, 60), blue = kado_rgb(120, 200, 255);
    kado_draw_text_centered(canvas, (kado_vec2){75, 60}, 80, orange, "%d", s->score[0]);
    kado_draw_text_centered(canvas, (kado_vec2){WIDTH - 75, 60}, 80, blue, "%d", s->score[1]);
    kado_draw_text_centered(canvas, (kado_vec2){75, 510}, 22, orange, "W A S D\nSpace");
    kado_draw_text_centered(canvas, (kado_vec2){WIDTH - 75, 510}, 22, blue, "↑←↓→\nEnter");

    kado_text words = {"Push your rival off!\nSpace to start",
                       "相手を氷から押し出そう!\nスペースでスタート"};
    if (s->score[0] > s->score[1])
        words =
            (kado_text){"Orange wins!\nSpace to play again", "オレンジの勝ち!\nスペースでもう一度"};
    if (s->score[1] > s->score[0])
        words = (kado_text){"Blue wins!\nSpace to play again", "青の勝ち!\nスペースでもう一度"};
    if (!s->playing)
        kado_draw_banner(canvas, 410, words, KADO_NO_NUMBERS);
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "duel", .title = {"Penguin duel", "ペンギンずもう"},
    .question = {"Who stays on the ice?", "氷の上に残るのはどっち?"},
    .controls = {"W A S D or the arrows slide; Space or Enter dashes.",
                 "W A S D か矢印キーですべり、スペースか Enter でダッシュします。"},
    .field = {WIDTH, HEIGHT}, .game = true, .uses_keys = true,
    .params = {{.key = "melting", .label = {"Melting", "氷のとける速さ"}, .unit = "px/s",
                .at = KADO_AT(melting), .min = 0, .max = 30, .initial = 7, .featured = true}},
    .probes = {{.key = "orange", .label = {"Orange", "オレンジ"}, .at = KADO_AT(score[0])},
               {.key = "blue", .label = {"Blue", "青"}, .at = KADO_AT(score[1])}},
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw,
};
// clang-format on
