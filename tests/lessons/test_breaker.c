#include "block-breaker/breaker.h"
#include "play.h"

static const kado_input PRESS = {.pressed = true}, NOTHING = {.held = false};

/* A level of ten columns has bricks of 50 by 28, from y = 50. */
static Run in_play(const char *level, const char *method, kado_vec2 position, kado_vec2 velocity)
{
    write_text("test-level.txt", level);
    Run run = run_of("block-breaker", text_print("level=test-level.txt method=%s", method).text);
    run.state->phase = PLAY;
    run.state->ball = (kado_ball){position, velocity, RADIUS};
    return run;
}

TEST(it_is_served_at_240_on_each_axis_and_three_misses_end_the_game)
{
    Run run = run_of("block-breaker", NULL);
    step_with(&run, PRESS, 1);
    for (int life = 3; life > 0; life--) {
        assert_near(probe(&run, "lives"), life, 0);
        step_with(&run, PRESS, 1);
        assert_vec2(run.state->ball.velocity, 240, -240, 0);
        while (run.state->phase == PLAY) /* keep out of its way */
            step_with(&run, pointing_at(run.state->ball.position.x < 250 ? 500 : 0, 0), 1);
    }
    assert_int_equal(run.state->phase, GAME_OVER);
    step_with(&run, NOTHING, 60);
    step_with(&run, PRESS, 1);
    assert_near(probe(&run, "lives"), 3, 0);
    assert_near(probe(&run, "score"), 0, 0);
    assert_near(probe(&run, "blocks"), 24, 0);
    run_close(&run);
}

TEST(two_bricks_hit_at_once_both_break_and_reflect_once)
{
    Run run = in_play("11.......1", "exact", (kado_vec2){50, 86}, (kado_vec2){0, -300});
    run_step(&run);
    assert_near(probe(&run, "blocks"), 1, 0);
    assert_vec2(run.state->ball.velocity, 0, 300, 1e-9);
    assert_near(probe(&run, "y"), 85, 1e-9);
    run_close(&run);
}

TEST(a_seam_is_no_corner)
{
    Run run = in_play("33.......1", "exact", (kado_vec2){47, 86}, (kado_vec2){0, -300});
    run_step(&run);
    assert_vec2(run.state->ball.velocity, 0, 300, 1e-9);
    assert_memory_equal(run.state->level.cells[0], "23", 2);
    run_close(&run);
}

TEST(reverse_sends_the_ball_back_the_way_it_came)
{
    for (int exact = 0; exact < 2; exact++) {
        Run run = in_play("3........1", exact ? "exact" : "reverse", (kado_vec2){20, 86},
                          (kado_vec2){240, -240});
        run_step(&run);
        assert_vec2(run.state->ball.velocity, exact ? 240 : -240, 240, 1e-9);
        run_close(&run);
    }
}

TEST(where_it_meets_the_paddle_steers_it)
{
    for (int off = -40; off <= 40; off += 20) {
        Run run = in_play("1", "exact", (kado_vec2){250 + off, 473}, (kado_vec2){0, 300});
        run_step(&run);
        kado_vec2 v = run.state->ball.velocity;
        assert_near(v.x / -v.y, STEER * off / 50, 1e-12);
        assert_near(kado_length(v), 300, 1e-9);
        run_close(&run);
    }
}

TEST(a_ball_shut_in_by_unbreakable_bricks_comes_back_for_free)
{
    Run run = in_play("###......1\n#.#\n###", "exact", (kado_vec2){75, 92}, (kado_vec2){240, 240});
    run_seek(&run, INT64_C(16) * 60);
    assert_int_equal(run.state->phase, SERVE);
    assert_near(probe(&run, "lives"), 3, 0);
    run_close(&run);
}

TEST(a_ball_in_a_rut_between_unbreakable_bricks_wobbles_out)
{
    Run run = in_play(".#.......1\n..\n..\n.#", "exact", (kado_vec2){75, 100}, (kado_vec2){0, 300});
    run_seek(&run, INT64_C(3) * 60);
    assert_near(probe(&run, "x"), 75, 0);
    while (run.state->phase == PLAY && probe(&run, "y") < 200)
        run_step(&run);
    assert_int_equal(run.state->phase, PLAY);
    run_close(&run);
}

TEST(circles_are_ten_round_blocks_in_the_top_70_percent)
{
    for (uint64_t seed = 1; seed <= 50; seed++) {
        Setup setup = setup_of("block-breaker", "level=circles");
        setup.seed = seed;
        Run run = run_from(&setup, 0);
        assert_near(probe(&run, "blocks"), 10, 0);
        for (int i = 0; i < 10; i++) {
            kado_circle block = breaker_block(run.state, 0, i).circle;
            assert_near(block.radius, 20, 0);
            assert_true(kado_point_in_aabb(block.center, (kado_aabb){{20, 20}, {480, 330}}));
        }
        run_close(&run);
    }
}

TEST(autoplay_clears_every_level_without_losing_a_life)
{
    for (uint64_t seed = 1; seed <= 5; seed++) {
        Setup setup = setup_of("block-breaker", NULL);
        setup.seed = seed;
        Run run = run_from(&setup, 0);
        start_autoplay(&run);
        while (run.state->phase != WIN && run.now.time < 1800)
            run_step(&run);
        assert_near(probe(&run, "cleared"), 6, 0);
        assert_near(probe(&run, "lives"), 3, 0);
        run_close(&run);
    }
}

static void assert_clear_of_blocks(const kado_state *s)
{
    kado_vec2 p = s->ball.position;
    for (int row = 0; row < s->level.rows; row++)
        for (int column = 0; column < s->level.columns; column++) {
            if (s->level.cells[row][column] == EMPTY)
                continue;
            kado_obstacle block = breaker_block(s, row, column);
            kado_aabb b = block.box;
            double distance =
                block.kind == KADO_OBSTACLE_CIRCLE
                    ? hypot(p.x - block.circle.center.x, p.y - block.circle.center.y) -
                          block.circle.radius
                    : hypot(fmax(0, fmax(b.min.x - p.x, p.x - b.max.x)),
                            fmax(0, fmax(b.min.y - p.y, p.y - b.max.y)));
            assert_true(distance >= RADIUS - 1e-9);
        }
}

TEST(an_hour_of_violent_play_never_puts_the_ball_in_a_wall_or_a_block)
{
    const char *starts[] = {"level=wall", "level=smile", "level=pinball", "level=castle speed=600"};
    kado_random random = {3};
    for (int i = 0; i < COUNT_OF(starts); i++) {
        Run run = run_of("block-breaker", starts[i]);
        int in_play_for = 0;
        while (run.now.step < 216000) {
            const kado_ball *ball = &run.state->ball;
            double near = kado_random_below(&random, 2) ? ball->position.x : 250;
            kado_input input = pointing_at(near + kado_random_range(&random, -300, 300), 0);
            input.pressed = run.state->phase != PLAY;
            step_with(&run, input, 1);
            in_play_for += run.state->phase == PLAY;
            assert_true(kado_point_in_aabb(ball->position,
                                           (kado_aabb){{5 - 1e-9, 5 - 1e-9}, {495 + 1e-9, 500}}));
            assert_true(fabs(ball->velocity.y) >= sin(KADO_PI / 12) * kado_length(ball->velocity));
            assert_true(isfinite(kado_length(ball->velocity)));
            if (ball->position.y < 400)
                assert_clear_of_blocks(run.state);
        }
        assert_true(in_play_for > 180000);
        run_close(&run);
    }
}

TEST(the_bounce_that_is_drawn_ends_in_the_velocity_that_the_ball_has)
{
    const char *games[] = {"level=circles", "level=circles method=reverse", "level=pinball",
                           "level=castle challenge=rising dt=1/10"};
    for (int i = 0; i < COUNT_OF(games); i++) {
        Run run = run_of("block-breaker", games[i]);
        start_autoplay(&run);
        for (; run.now.step < 6000; run_step(&run)) {
            const kado_state *s = run.state;
            kado_vec2 v = s->ball.velocity;
            if (s->phase != PLAY || s->last_bounce.restitution == 0)
                continue;
            assert_vec2(s->last_bounce.after, v.x, v.y, 1e-9);
            assert_vec2(run.now.report.bounce.after, v.x, v.y, 1e-9);
        }
        assert_true(run.state->returns > 5);
        run_close(&run);
    }
}

TEST(every_turn_of_the_ball_is_heard_and_leaves_a_mark)
{
    Run run = run_of("block-breaker", "level=pinball");
    start_autoplay(&run);
    int turns = 0;
    while (run.now.step < 3000) {
        kado_state before = *run.state;
        run_step(&run);
        if (before.phase != PLAY || run.state->phase != PLAY ||
            kado_distance(before.ball.velocity, run.state->ball.velocity) == 0)
            continue;
        turns++;
        assert_true(run.now.report.events & EVENT_BIT(KADO_EVENT_BOUNCE));
        assert_near(run.state->sparks[before.hits % SPARKS].time, run.state->time, 0);
    }
    assert_true(turns > 50);
    run_close(&run);
}

TEST(a_rising_challenge_returns_3_percent_faster_up_to_a_limit)
{
    const double arriving[] = {400, 540}, leaving[] = {412, 1.6 * 240 * sqrt(2)};
    for (int i = 0; i < 2; i++) {
        Run run = in_play("1", "exact challenge=rising", (kado_vec2){250, 473},
                          (kado_vec2){0, arriving[i]});
        run_step(&run);
        assert_vec2(run.state->ball.velocity, 0, -leaving[i], 1e-9);
        run_close(&run);
    }
}

TEST(a_caught_star_scores_and_widens_the_paddle_for_ten_seconds)
{
    Run run =
        in_play("11111111..", "exact challenge=rising", (kado_vec2){225, 86}, (kado_vec2){0, -300});
    run_step(&run);
    assert_true(run.state->star.falling);
    run.state->ball.velocity = (kado_vec2){0, 0};
    run_seek(&run, 180); /* it has 404 px to fall, at 150 px/s */
    assert_near(probe(&run, "score"), 10 + 100, 0);
    assert_near(kado_aabb_size(breaker_paddle(run.state)).x, 150, 0);
    run_seek(&run, 780);
    assert_near(kado_aabb_size(breaker_paddle(run.state)).x, 100, 0);
    run_close(&run);
}

TEST(autoplay_wins_a_rising_challenge_on_a_paddle_that_ends_70_wide)
{
    Run run = run_of("block-breaker", "challenge=rising");
    start_autoplay(&run);
    while (run.state->phase != WIN && run.now.time < 1800)
        run_step(&run);
    assert_near(probe(&run, "cleared"), 6, 0);
    assert_near(breaker_paddle_width(run.state), 70, 0);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_served_at_240_on_each_axis_and_three_misses_end_the_game),
        cmocka_unit_test(two_bricks_hit_at_once_both_break_and_reflect_once),
        cmocka_unit_test(a_seam_is_no_corner),
        cmocka_unit_test(reverse_sends_the_ball_back_the_way_it_came),
        cmocka_unit_test(where_it_meets_the_paddle_steers_it),
        cmocka_unit_test(a_ball_shut_in_by_unbreakable_bricks_comes_back_for_free),
        cmocka_unit_test(a_ball_in_a_rut_between_unbreakable_bricks_wobbles_out),
        cmocka_unit_test(circles_are_ten_round_blocks_in_the_top_70_percent),
        cmocka_unit_test(autoplay_clears_every_level_without_losing_a_life),
        cmocka_unit_test(an_hour_of_violent_play_never_puts_the_ball_in_a_wall_or_a_block),
        cmocka_unit_test(the_bounce_that_is_drawn_ends_in_the_velocity_that_the_ball_has),
        cmocka_unit_test(every_turn_of_the_ball_is_heard_and_leaves_a_mark),
        cmocka_unit_test(a_rising_challenge_returns_3_percent_faster_up_to_a_limit),
        cmocka_unit_test(a_caught_star_scores_and_widens_the_paddle_for_ten_seconds),
        cmocka_unit_test(autoplay_wins_a_rising_challenge_on_a_paddle_that_ends_70_wide),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
