/* The scenes, and the ship. / 場面の切り替えと自機。 */
#include "shooter.h"

#include <kado/rotation.h>
#include <string.h>

#define SHIP_SPEED 190.0 /* px/s */
#define SHOT_SPEED 560.0 /* px/s */
#define RELOAD 0.16      /* s */
#define SHIELD 2.0       /* s */

static void enter(kado_state *s, Scene scene)
{
    s->scene = scene;
    s->time = 0;
}

static void begin_stage(kado_state *s, int stage)
{
    enter(s, PLAYING);
    s->stage = stage;
    s->scroll = 0;
    s->next_column = 0;
    s->ship = (kado_vec2){100, HEIGHT / 2.0};
    memset(s->things, 0, sizeof s->things);
}

static void begin_game(kado_state *s)
{
    s->lives = 3;
    s->power = 1;
    s->score = 0;
    s->shield = 0;
    begin_stage(s, 0);
}

void hurt_ship(kado_state *s, kado_report *report)
{
    if (s->shield > 0 || s->scene != PLAYING)
        return;
    add_thing(s, BLAST, s->ship, (kado_vec2){0, 0});
    kado_report_sound(report, "crash");
    s->shield = SHIELD;
    s->shake = 0.4;
    if (s->power > 1)
        s->power--;
    if (--s->lives == 0) {
        kado_report_event(report, KADO_EVENT_LOSE);
        enter(s, GAME_OVER);
    }
}

/* A fan of one shot for each level of power. / パワーの数だけ、扇形に弾を撃ちます。 */
static void fire(kado_state *s, kado_report *report)
{
    for (int i = 0; i < s->power; i++) {
        kado_vec2 way = kado_rotation(7 * (i - (s->power - 1) / 2.0));
        add_thing(s, SHOT, kado_add_scaled(s->ship, way, 14), kado_scale(way, SHOT_SPEED));
    }
    kado_report_sound(report, "shot");
    s->reload = RELOAD;
}

static void step_ship(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    /* A diagonal must not be faster. / 斜めに動いても速くならないようにします。 */
    kado_vec2 way = kado_steering(input);
    if (kado_length(way) > 1)
        way = kado_normalize(way);
    kado_aabb view = {{s->scroll + 16, 44}, {s->scroll + WIDTH - 16, HEIGHT - 16}};
    s->ship = kado_nearest_point(kado_add_scaled(s->ship, way, SHIP_SPEED * dt), view);

    s->reload -= dt;
    s->shield -= dt;
    if ((input->held || input->pressed) && s->reload <= 0)
        fire(s, report);
    if (is_rock(s, s->ship))
        hurt_ship(s, report);
}

/* A turret may be out of reach behind a rock. / 砲台は岩の陰で撃てないこともあるので、数えません。 */
static bool stage_is_clear(const kado_state *s)
{
    for (int i = 0; i < MAX_THINGS; i++)
        if (is_enemy(s->things[i].kind) && s->things[i].kind != TURRET)
            return false;
    return s->next_column >= s->stages[s->stage].columns;
}

static void start(kado_state *s, kado_random random)
{
    s->random = random;
}

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    s->time += dt;
    s->shake -= dt;
    switch (s->scene) {
    case TITLE:
        kado_report_music(report, "calm", 0.6);
        if (input->pressed)
            begin_game(s);
        break;
    case PLAYING:
        kado_report_music(report, "chase", 0.6);
        scroll_stage(s, dt);
        step_ship(s, input, dt, report);
        step_things(s, dt, report);
        if (s->scene == PLAYING && stage_is_clear(s)) {
            s->score += 500 * s->lives;
            kado_report_event(report, KADO_EVENT_WIN);
            enter(s, CLEARED);
        }
        break;
    case CLEARED: /* The music fades out. / 音楽をだんだん小さくします。 */
        kado_report_music(report, "chase", 0.6 - 0.3 * s->time);
        s->ship.x += 500 * s->time * dt;
        step_things(s, dt, report);
        if (s->time > 2.5 && s->stage + 1 < s->stage_count)
            begin_stage(s, s->stage + 1);
        else if (s->time > 2.5)
            enter(s, ENDING);
        break;
    case GAME_OVER:
    case ENDING:
        kado_report_music(report, s->scene == ENDING ? "calm" : NULL, 0.6);
        step_things(s, dt, report);
        if (s->time > 1 && input->pressed)
            enter(s, TITLE);
        break;
    }
}

// clang-format off
const kado_lesson kado_this_lesson = {
    .name = "shooter", .title = {"Comet Run", "コメットラン"},
    .controls = {"Fly with the arrow keys, and hold Space to fire.",
                 "矢印キーで動き、スペースキーを押している間は弾を撃ちます。"},
    .field = {WIDTH, HEIGHT}, .game = true, .uses_arrows = true, .uses_button = true,
    .best_score = KADO_AT(score),
    .probes = {{"score", {"Score", "スコア"}, .at = KADO_AT(score)},
               {"lives", {"Lives", "残機"}, .at = KADO_AT(lives)},
               {"stage", {"Stage", "ステージ"}, .at = KADO_AT(stage)}},
    .own_levels = "stage", .load = load_stage,
    .size = sizeof(kado_state), .start = start, .step = step, .draw = draw_game,
};
// clang-format on
