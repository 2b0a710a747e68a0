/* The shooter's rules, and that its stages can be won. */
#include "play.h"

#include "../../assets/templates/shooter/shooter.h"

extern const kado_program kado_program_shooter;

static Run started(void)
{
    Setup setup = setup_default(kado_program_shooter.lesson, "");
    setup.own_assets = TEST_SOURCE "/assets/templates/shooter/assets";
    Run run = run_from(&setup, 0);
    step_with(&run, (kado_input){.pressed = true}, 1);
    return run;
}

/* How good it looks to hold a direction for half a second: far from harm, and facing a target. */
static double merit_of(const kado_state *s, kado_vec2 way)
{
    double merit = 0, drift = s->scroll + WIDTH < s->stages[s->stage].columns * TILE ? 80 : 0;
    for (int tick = 1; tick <= 10; tick++) {
        double t = 0.05 * tick;
        kado_vec2 at = kado_add_scaled(s->ship, kado_normalize(way), 190 * fmin(t, 0.3));
        at = (kado_vec2){fmax(at.x, s->scroll + 16) + drift * t, kado_clamp(at.y, 16, HEIGHT - 16)};
        merit -= 50 * (is_rock(s, at) + is_rock(s, kado_add(at, (kado_vec2){40, 0}))) / t;
        merit -= fabs(at.x - s->scroll - 150) / 100 + fabs(at.y - HEIGHT / 2.0) / 200;
        for (const Thing *thing = s->things; thing < s->things + MAX_THINGS; thing++) {
            if (thing->kind != BULLET && !is_enemy(thing->kind))
                continue;
            kado_vec2 there = kado_add_scaled(thing->position, thing->velocity, t);
            merit -= kado_distance(at, there) < (thing->kind == BULLET ? 16 : 30) ? 50 / t : 0;
            merit -= thing->kind == BOSS ? fabs(there.y - at.y) / 60 : 0;
        }
    }
    return merit;
}

static kado_input careful_input(const kado_state *s)
{
    kado_input input = {.held = true};
    double best = -INFINITY;
    for (int y = -1; y <= 1; y++)
        for (int x = -1; x <= 1; x++) {
            double merit = merit_of(s, (kado_vec2){x, y});
            input.arrows = merit > best ? (kado_vec2){x, y} : input.arrows;
            best = fmax(best, merit);
        }
    return input;
}

static bool is_over(const Run *run)
{
    return run->state->scene == GAME_OVER || run->state->scene == ENDING || run->now.time > 300;
}

TEST(a_careful_player_clears_every_stage)
{
    Run run = started();
    while (!is_over(&run))
        step_with(&run, careful_input(run.state), 6);
    assert_int_equal(run.state->stage, 2);
    assert_int_equal(run.state->scene, ENDING);
    assert_true(run.now.best == run.state->score && run.state->score > 5000);
    run_close(&run);
}

TEST(one_who_does_nothing_loses_and_the_music_stops)
{
    Run run = started();
    while (!is_over(&run))
        step_with(&run, (kado_input){.held = false}, 1);
    assert_int_equal(run.state->scene, GAME_OVER);
    assert_string_equal(run.now.report.music.name.text, "chase");
    step_with(&run, (kado_input){.held = false}, 1);
    assert_string_equal(run.now.report.music.name.text, "");
    run_close(&run);
}

TEST(a_full_array_takes_nothing_more_and_an_emptied_place_is_used_again)
{
    Run run = started();
    kado_state *s = run.state;
    for (int i = 0; i <= MAX_THINGS; i++)
        add_thing(s, SHOT, (kado_vec2){i, 0}, (kado_vec2){0, 0});
    assert_near(s->things[MAX_THINGS - 1].position.x, MAX_THINGS - 1, 0);
    s->things[7].kind = NOTHING;
    add_thing(s, DRONE, (kado_vec2){0, 0}, (kado_vec2){0, 0});
    assert_int_equal(s->things[7].kind, DRONE);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_careful_player_clears_every_stage),
        cmocka_unit_test(one_who_does_nothing_loses_and_the_music_stops),
        cmocka_unit_test(a_full_array_takes_nothing_more_and_an_emptied_place_is_used_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
