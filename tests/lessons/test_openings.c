/* Opened in a window with no options, and left alone, a lesson makes its point in ten seconds. */
#include "play.h"

enum { TEN_SECONDS = 600 };

/* One side of what the window opens with. */
static Run opened(const char *name, int side)
{
    const kado_lesson *lesson = program_named(name)->lesson;
    Setup setup = setup_of(name, lesson->opens_with);
    Plan plan = plan_single(&setup);
    Problem problem;
    assert_true(!lesson->opens_compared || plan_read(&plan, &setup, lesson->compare, &problem));
    assert_true(side < plan.count);
    Run run = run_from(&plan.sides[side], 0);
    if (lesson->opens_autoplayed)
        start_autoplay(&run);
    return run;
}

typedef struct {
    double first, least, most, last, mean;
} Range;

static Range watched(const char *name, int side, const char *key)
{
    Run run = opened(name, side);
    double value = probe(&run, key);
    Range range = {value, value, value, value, 0};
    while (run.now.step < TEN_SECONDS) {
        run_step(&run);
        value = probe(&run, key);
        range = (Range){range.first, fmin(range.least, value), fmax(range.most, value), value,
                        range.mean + value / TEN_SECONDS};
    }
    run_close(&run);
    return range;
}

TEST(flappy_passes_four_pairs_of_pipes)
{
    /* The fourth is passed after 450 + 3·200 + 50 − 90 = 1010 px, at 110 px/s or more. */
    assert_true(watched("flappy", 0, "score").last >= 4);
    assert_near(watched("flappy", 0, "game_over").most, 0, 0);
}

TEST(the_block_breaker_breaks_blocks_and_keeps_its_ball)
{
    Range blocks = watched("block-breaker", 0, "blocks");
    assert_true(blocks.last <= blocks.first - 3);
    assert_near(watched("block-breaker", 0, "lives").least, 3, 0);
}

TEST(the_hit_test_goes_from_a_miss_to_a_hit_and_back)
{
    Range hit = watched("hit-test", 0, "hit");
    assert_true(hit.first == 0 && hit.most == 1 && hit.last == 0);
}

TEST(reverse_sticks_to_the_obstacle_that_reflect_bounces_off)
{
    assert_in_range(watched("mouse-bounce", 0, "touches").last, 1, 9);
    assert_true(watched("mouse-bounce", 1, "touches").last > 60);
}

TEST(the_collector_survives_a_shave_that_the_pictures_would_have_called_a_hit)
{
    assert_true(watched("collector", 0, "shaves").last >= 1);
    assert_near(watched("collector", 0, "lives").least, 3, 0);
}

TEST(swapping_triples_the_energy_that_the_impulse_keeps)
{
    Range exact = watched("billiards", 0, "energy"), swap = watched("billiards", 1, "energy");
    assert_near(exact.most / exact.least, 1, 1e-9);
    assert_near(swap.most / swap.first, 3, 1e-9);
}

TEST(the_gas_tests_under_two_pairs_in_a_hundred_on_average)
{
    Range tests = watched("gas", 0, "pair_tests");
    assert_true(tests.mean > 0 && tests.mean < 0.02 * (1000.0 * 999 / 2));
}

TEST(pushing_out_catches_on_the_floor_that_the_sweep_runs_along)
{
    assert_near(watched("platformer", 0, "catches").last, 0, 0);
    assert_true(watched("platformer", 1, "catches").last >= 1);
}

TEST(upright_boxes_hit_too_soon_and_corners_miss_the_star_for_seconds)
{
    Range sat = watched("polygons", 0, "hit"), bounds = watched("polygons", 1, "hit");
    assert_true(sat.first == 0 && bounds.first == 0 && sat.last == 1);
    assert_true(bounds.mean - sat.mean > 0.15);
    assert_true(sat.mean - watched("polygons", 2, "hit").mean > 0.15);
}

TEST(the_cold_pyramid_sinks_by_two_boxes_while_the_warm_one_stands)
{
    assert_true(watched("stack", 0, "sink").most < 0.1);
    assert_true(watched("stack", 1, "sink").last > 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(flappy_passes_four_pairs_of_pipes),
        cmocka_unit_test(the_block_breaker_breaks_blocks_and_keeps_its_ball),
        cmocka_unit_test(the_hit_test_goes_from_a_miss_to_a_hit_and_back),
        cmocka_unit_test(reverse_sticks_to_the_obstacle_that_reflect_bounces_off),
        cmocka_unit_test(the_collector_survives_a_shave_that_the_pictures_would_have_called_a_hit),
        cmocka_unit_test(swapping_triples_the_energy_that_the_impulse_keeps),
        cmocka_unit_test(the_gas_tests_under_two_pairs_in_a_hundred_on_average),
        cmocka_unit_test(pushing_out_catches_on_the_floor_that_the_sweep_runs_along),
        cmocka_unit_test(upright_boxes_hit_too_soon_and_corners_miss_the_star_for_seconds),
        cmocka_unit_test(the_cold_pyramid_sinks_by_two_boxes_while_the_warm_one_stands),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
