#include "scenes.h"

static void check_cells(kado_vec2 from, kado_vec2 move, const int cells[][2], int count)
{
    kado_walk walk = kado_walk_start(from, move, 10);
    for (int i = 0; i < count; i++) {
        assert_int_equal(walk.column, cells[i][0]);
        assert_int_equal(walk.row, cells[i][1]);
        assert_int_equal(kado_walk_on(&walk), i + 1 < count);
    }
}

TEST(a_walk_names_each_cell_in_order)
{
    const int cells[][2] = {{0, 0}, {-1, 0}, {-1, 1}, {-2, 1}};
    check_cells((kado_vec2){5, 5}, (kado_vec2){-20, 10}, cells, 4);
    check_cells((kado_vec2){5, 5}, ZERO, cells, 1);
}

TEST(a_ray_through_a_corner_passes_a_cell_beside_it)
{
    const int cells[][2] = {{0, 0}, {1, 0}, {1, 1}};
    check_cells((kado_vec2){5, 5}, (kado_vec2){10, 10}, cells, 3);
}

TEST(a_ray_from_a_line_starts_in_the_cell_ahead_and_one_that_ends_on_a_line_touches_the_next)
{
    const int cells[][2] = {{1, 3}, {0, 3}};
    check_cells((kado_vec2){20, 30}, (kado_vec2){-10, 0}, cells, 2);
}

TEST(a_walk_enters_every_cell_that_a_ray_cast_hits_at_the_same_time_and_side)
{
    kado_random random = {1};
    for (int i = 0; i < 3000; i++) {
        kado_vec2 from = random_point(&random, -30, 30), move = random_point(&random, -40, 40);
        kado_impact hits[20][20];
        int count = 0;
        for (int row = 0; row < 20; row++)
            for (int column = 0; column < 20; column++) {
                kado_aabb cell =
                    kado_aabb_at((kado_vec2){7 * (column - 10), 7 * (row - 10)}, (kado_vec2){7, 7});
                hits[row][column] = kado_sweep_circle_aabb((kado_circle){from, 0}, move, cell);
                count += hits[row][column].t > 0;
            }
        for (kado_walk walk = kado_walk_start(from, move, 7); kado_walk_on(&walk); count--) {
            kado_impact hit = hits[walk.row + 10][walk.column + 10];
            assert_near(walk.t, hit.t, TINY);
            assert_same_vec2(walk.normal, hit.normal, 0);
        }
        assert_int_equal(count, 0);
    }
}

TEST(a_walk_ends_at_the_limit_or_at_once_if_it_is_not_a_number)
{
    kado_walk far = kado_walk_start((kado_vec2){1e300, 0}, (kado_vec2){1e300, 0}, 1);
    assert_int_equal(far.column, KADO_WALK_LIMIT);
    assert_false(kado_walk_on(&far));
    kado_walk lost = kado_walk_start((kado_vec2){NAN, NAN}, (kado_vec2){1, 1}, 1);
    assert_false(kado_walk_on(&lost));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_walk_names_each_cell_in_order),
        cmocka_unit_test(a_ray_through_a_corner_passes_a_cell_beside_it),
        cmocka_unit_test(
            a_ray_from_a_line_starts_in_the_cell_ahead_and_one_that_ends_on_a_line_touches_the_next),
        cmocka_unit_test(a_walk_enters_every_cell_that_a_ray_cast_hits_at_the_same_time_and_side),
        cmocka_unit_test(a_walk_ends_at_the_limit_or_at_once_if_it_is_not_a_number),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
