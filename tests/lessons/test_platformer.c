#include "platformer/platformer.h"
#include "play.h"

static const kado_input RIGHT = {.arrows = {1, 0}}, IDLE = {.held = false};
static const kado_input JUMP = {.pressed = true, .held = true};

static Run run_on(const char *map, const char *settings)
{
    write_text("test-map.txt", map);
    return run_of("platformer", text_print("level=test-map.txt %s", settings).text);
}

/* A floor of 200 tiles, with its top at y = 128 and the start in the middle. The goal is out of the
 * way. */
static Run on_a_long_floor(const char *settings)
{
    char map[1024] = "g\n#\n.\n";
    for (int i = 0; i < 100; i++)
        text_append(map, sizeof map, ".");
    text_append(map, sizeof map, "s\n");
    for (int i = 0; i < 200; i++)
        text_append(map, sizeof map, "#");
    return run_on(map, settings);
}

TEST(on_a_flat_floor_the_hero_never_slows_at_any_speed_or_step)
{
    kado_random random = {16};
    for (int round = 0; round < 300; round++) {
        double speed = round % 3 ? kado_random_range(&random, 30, 3000) : 60 * (1 + round % 40);
        double dt = round % 3 ? pow(10, kado_random_range(&random, -3, 0)) : DT;
        double way = round % 2 ? 1 : -1, vx = 0, x = 100.5 * 32;
        Run run = on_a_long_floor(text_print("speed=%.17g dt=%.17g method=%s", speed, dt,
                                             round % 5 ? "swept" : "axis-by-axis")
                                      .text);
        bool within_a_tile = fmin(1800 * dt, 900) * dt <= 32;
        for (int step = 0; step < 1000 && (round % 5 || within_a_tile); step++) {
            vx = fmin(vx + 8 * speed * dt, speed); /* it takes an eighth of a second */
            x += way * vx * dt;
            if (x < 10 || x > 6390)
                break;
            step_with(&run, (kado_input){.arrows = {way, 0}}, 1);
            assert_near(probe(&run, "x"), x, 1e-6);
            assert_near(probe(&run, "y"), 128, 0);
            assert_near(probe(&run, "grounded"), 1, 0);
        }
        run_close(&run);
    }
}

TEST(pushing_out_stops_the_hero_dead_at_a_seam_in_either_direction)
{
    for (int way = -1; way <= 1; way += 2) {
        Run run = on_a_long_floor("method=push-out");
        step_with(&run, (kado_input){.arrows = {way, 0}}, 300);
        assert_near(probe(&run, "catches"), 1, 0);
        assert_near(probe(&run, "vx"), 0, 0);
        assert_near(fmod(probe(&run, "x") + 10 * way, 32), 0, 0);
        run_close(&run);
    }
}

/* By a test of every tile, with none of the lesson's code. */
static bool is_in_a_tile(const Map *map, kado_vec2 at, kado_vec2 shrink)
{
    double left = at.x - 10 + shrink.x, right = at.x + 10 - shrink.x;
    double top = at.y - 28 + shrink.y, bottom = at.y - shrink.y;
    bool inside = left < 0 || right > 32 * map->columns;
    for (int row = 0; row < map->rows; row++)
        for (int column = 0; column < map->columns && top < 32 * row + 32 && bottom > 32 * row;
             column++)
            inside |=
                map->cells[row][column] == '#' && left < 32 * column + 32 && right > 32 * column;
    return inside;
}

/* Each axis goes on until its own stop. */
static kado_vec2 on_the_way(Trace last, kado_vec2 shares, double t)
{
    return (kado_vec2){last.from.x + last.move.x * fmin(t, shares.x),
                       last.from.y + last.move.y * fmin(t, shares.y)};
}

static void assert_went_as_far_as_it_could(const Map *map, const Hero *h)
{
    const double hair = 1e-6, nudge = 1e-3;
    kado_vec2 move = h->last.move, gone = kado_sub(h->at, h->last.from);
    kado_vec2 shares = {move.x != 0 ? gone.x / move.x : 1, gone.y / move.y};
    for (int i = 0, samples = 1 + (int)(kado_length(move) / 4); i <= samples; i++)
        assert_false(is_in_a_tile(map, on_the_way(h->last, shares, (double)i / samples),
                                  (kado_vec2){hair, hair}));
    kado_vec2 beside = on_the_way(h->last, shares, shares.x);
    kado_vec2 under = on_the_way(h->last, shares, shares.y);
    beside.x += copysign(nudge, move.x);
    under.y += copysign(nudge, move.y);
    assert_true(fabs(gone.x - move.x) < hair || is_in_a_tile(map, beside, (kado_vec2){0, hair}));
    assert_true(fabs(gone.y - move.y) < hair || is_in_a_tile(map, under, (kado_vec2){-hair, 0}));
}

TEST(a_swept_move_of_any_length_enters_no_tile_and_stops_only_at_a_real_wall)
{
    kado_random random = {61};
    int stops = 0;
    for (int maps = 0; maps < 200; maps++) {
        Map map = {.rows = 14, .columns = 14};
        for (int row = 0; row < map.rows; row++)
            for (int column = 0; column < map.columns; column++)
                map.cells[row][column] =
                    row % 13 == 0 || kado_random_below(&random, 4) == 0 ? '#' : '.';
        map.cells[6][6] = '.';
        Hero hero = {.at = {6.5 * 32, 7 * 32}};
        for (int step = 0; step < 200; step++) {
            double most = pow(10, kado_random_range(&random, -2, 2.95));
            kado_vec2 move = random_point(&random, -most, most);
            if (step % 4 == 0) /* whole numbers, to meet seams and corners exactly */
                move = (kado_vec2){2 * round(move.x / 2), 2 * ceil(fabs(move.y) / 2)};
            hero_move(&hero, &map, SWEPT, move);
            assert_went_as_far_as_it_could(&map, &hero);
            stops += hero.last.across.hit && hero.last.down.hit;
        }
    }
    assert_true(stops > 1000);
}

TEST(a_shared_edge_is_no_wall_to_a_hero_that_rounding_has_left_in_the_floor)
{
    Map map;
    assert_null(map_read(&map, "s..g\n####").why.en);
    for (int way = -1; way <= 1; way += 2) {
        Hero hero = {.at = {64 - 10 * way, 32 + 1e-9}}; /* its front is at the seam */
        hero_move(&hero, &map, SWEPT, (kado_vec2){3 * way, 0.5});
        assert_vec2(hero.at, 64 - 7 * way, 32, 0);
    }
}

TEST(the_end_of_a_plank_is_no_wall)
{
    Map map;
    assert_null(map_read(&map, "..-.\n.\ns..g\n####").why.en);
    Hero hero = {.at = {50, -1}};
    hero_move(&hero, &map, SWEPT, (kado_vec2){10, 10});
    assert_vec2(hero.at, 60, 9, 0);
}

TEST(axis_by_axis_goes_through_a_wall_only_in_a_step_longer_than_a_tile)
{
    /* The wall is from x = 64 to 96, and the hero touches it. 52 px take all of it across. */
    Map map;
    assert_null(map_read(&map, "s.#...g\n#######").why.en);
    for (int move = 1; move <= 100; move++)
        for (Method method = SWEPT; method <= AXIS_BY_AXIS; method++) {
            Hero hero = {.at = {54, 32}};
            hero_move(&hero, &map, method, (kado_vec2){move, 0.5});
            assert_near(hero.at.x, method == AXIS_BY_AXIS && move >= 52 ? 54 + move : 54, 0);
        }
}

TEST(a_plank_lets_the_hero_up_holds_it_and_lets_it_down_when_asked)
{
    const char *methods[] = {"method=swept", "method=axis-by-axis", "method=push-out"};
    for (int i = 0; i < COUNT_OF(methods); i++) {
        Run run = run_on("-\n.\ns...g\n#####", methods[i]);
        step_with(&run, JUMP, 60);
        assert_near(probe(&run, "y"), 0, 0);
        assert_near(probe(&run, "grounded"), 1, 0);
        step_with(&run, (kado_input){.arrows = {0, 1}}, 60);
        assert_near(probe(&run, "y"), 96, 0);
        run_close(&run);
    }
}

TEST(a_held_jump_rises_101_px_and_a_tapped_one_under_half_of_that)
{
    for (int held = 0; held < 2; held++) {
        Run run = on_a_long_floor("method=swept");
        double top = 128;
        for (int step = 0; step < 60; step++) {
            step_with(&run, (kado_input){.pressed = step == 0, .held = held}, 1);
            top = fmin(top, probe(&run, "y"));
        }
        /* 590 + 560 + … + 20 px/s, or 590 and then 515 + 440 + … + 65, each for 1/60 s */
        assert_near(128 - top, (held ? 305 * 20 : 590 + 290 * 7) / 60.0, 1e-9);
        run_close(&run);
    }
}

TEST(a_jump_may_be_late_by_the_coyote_time_and_no_more)
{
    for (int late = 0; late < 9; late++)
        for (int forgiven = 0; forgiven < 2; forgiven++) {
            Run run =
                run_on("s.......g\n#.......#\n.\n.\n.", forgiven ? "coyote=0.09" : "coyote=0");
            while (probe(&run, "grounded") == 1)
                step_with(&run, RIGHT, 1);
            step_with(&run, RIGHT, late);
            step_with(&run, JUMP, 1);
            assert_int_equal(probe(&run, "vy") < 0, forgiven && (late + 1) * DT < 0.09);
            run_close(&run);
        }
}

TEST(a_jump_may_be_early_by_the_buffer_and_no_more)
{
    /* A held jump is in the air for 41 steps, so the next can begin in the 42nd. */
    for (int early = 0; early < 10; early++)
        for (int forgiven = 0; forgiven < 2; forgiven++) {
            Run run = on_a_long_floor(forgiven ? "buffer=0.11" : "buffer=0");
            step_with(&run, JUMP, 41 - early);
            step_with(&run, JUMP, 1 + early);
            assert_int_equal(probe(&run, "vy") < 0, early == 0 || (forgiven && early * DT < 0.11));
            run_close(&run);
        }
}

TEST(an_enemy_sees_what_is_in_front_in_range_and_not_behind_a_solid_tile)
{
    const struct {
        const char *row;
        bool sees;
    } cases[] = {{"s...e...g", true},
                 {"s.#.e...g", false},
                 {"s.-.e...g", true},
                 {"g...e...s", false},
                 {"s......eg", false}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Run run = run_on(text_print("%s\n#########", cases[i].row).text, "method=swept");
        step_with(&run, IDLE, 2);
        assert_int_equal(run.state->actors.guards[0].sees, cases[i].sees);
        assert_near(
            run.state->actors.guards[0].at.x,
            32 * (strcspn(cases[i].row, "e") + 0.5) - (45 + (cases[i].sees ? 140 : 45)) * DT, 1e-9);
        run_close(&run);
    }
}

TEST(landing_on_an_enemy_beats_it_and_meeting_it_sideways_costs_a_life)
{
    Run run = run_on("s\n-\n.\ne#g\n###", "method=swept");
    step_with(&run, (kado_input){.arrows = {0, 1}}, 90);
    assert_near(probe(&run, "score"), 300, 0);
    assert_near(probe(&run, "lives"), 3, 0);
    run_close(&run);
    run = run_on("s..e.g\n######", "method=swept");
    step_with(&run, IDLE, 60);
    assert_near(probe(&run, "lives"), 2, 0);
    run_close(&run);
}

TEST(spikes_and_pits_end_the_game_in_three_lives_and_a_coin_scores_once)
{
    const char *maps[] = {"so^..g\n######", "so.......g\n##.......#"};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Run run = run_on(maps[i], "method=swept");
        step_with(&run, RIGHT, 600);
        assert_int_equal(run.state->phase, GAME_OVER);
        assert_near(probe(&run, "score"), 100, 0);
        step_with(&run, JUMP, 1);
        assert_near(probe(&run, "lives"), 3, 0);
        assert_near(probe(&run, "score"), 0, 0);
        assert_int_equal(run.state->score.best, 100);
        run_close(&run);
    }
}

TEST(one_long_step_takes_every_coin_on_its_way_and_the_goal)
{
    Run run = run_on("sooo..g...\n##########", "speed=3000 dt=1");
    step_with(&run, RIGHT, 1);
    assert_near(probe(&run, "cleared"), 1, 0);
    assert_near(probe(&run, "score"), 300 + 59 * 20, 0);
    run_close(&run);
}

TEST(autoplay_clears_every_level_without_losing_a_life)
{
    const char *games[] = {"method=swept", "method=axis-by-axis", "method=push-out", "dt=1/30",
                           "coyote=0 buffer=0"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Run run = run_of("platformer", games[i]);
        start_autoplay(&run);
        while (run.state->phase != WIN && run.now.time < 180)
            run_step(&run);
        assert_near(probe(&run, "cleared"), 3, 0);
        assert_near(probe(&run, "lives"), 3, 0);
        assert_int_equal(probe(&run, "catches") > 0, run.state->feel.method == PUSH_OUT);
        run_close(&run);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(on_a_flat_floor_the_hero_never_slows_at_any_speed_or_step),
        cmocka_unit_test(pushing_out_stops_the_hero_dead_at_a_seam_in_either_direction),
        cmocka_unit_test(a_swept_move_of_any_length_enters_no_tile_and_stops_only_at_a_real_wall),
        cmocka_unit_test(a_shared_edge_is_no_wall_to_a_hero_that_rounding_has_left_in_the_floor),
        cmocka_unit_test(the_end_of_a_plank_is_no_wall),
        cmocka_unit_test(axis_by_axis_goes_through_a_wall_only_in_a_step_longer_than_a_tile),
        cmocka_unit_test(a_plank_lets_the_hero_up_holds_it_and_lets_it_down_when_asked),
        cmocka_unit_test(a_held_jump_rises_101_px_and_a_tapped_one_under_half_of_that),
        cmocka_unit_test(a_jump_may_be_late_by_the_coyote_time_and_no_more),
        cmocka_unit_test(a_jump_may_be_early_by_the_buffer_and_no_more),
        cmocka_unit_test(an_enemy_sees_what_is_in_front_in_range_and_not_behind_a_solid_tile),
        cmocka_unit_test(landing_on_an_enemy_beats_it_and_meeting_it_sideways_costs_a_life),
        cmocka_unit_test(spikes_and_pits_end_the_game_in_three_lives_and_a_coin_scores_once),
        cmocka_unit_test(one_long_step_takes_every_coin_on_its_way_and_the_goal),
        cmocka_unit_test(autoplay_clears_every_level_without_losing_a_life),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
