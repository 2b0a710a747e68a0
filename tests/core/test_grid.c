#include "scenes.h"

#include <stdlib.h>

TEST(cells_are_as_fine_as_the_reach_and_the_memory_allow)
{
    assert_int_equal(kado_grid_over(ZERO, 105, 10, 1000).stride, 10 + 2);
    assert_int_equal(kado_grid_over(ZERO, 105, 10, 50).cell_count, 49);
    assert_int_equal(kado_grid_over(ZERO, 105, 0, 50).cell_count, 49);
    assert_int_equal(kado_grid_over(ZERO, 5, 10, 1000).cell_count, KADO_GRID_MIN_CELLS);
    assert_int_equal(kado_grid_over(ZERO, 105, 10, 0).cell_count, KADO_GRID_MIN_CELLS);
}

TEST(a_point_outside_belongs_to_the_nearest_cell_inside)
{
    kado_grid grid = kado_grid_over((kado_vec2){100, 200}, 30, 9, 1000); /* 3 by 3 in 5 by 5 */
    assert_int_equal(kado_grid_cell(&grid, (kado_vec2){125, 215}), 13);
    assert_int_equal(kado_grid_cell(&grid, (kado_vec2){-1e300, 0}), 6);
    assert_int_equal(kado_grid_cell(&grid, (kado_vec2){130, 1e300}), 18);
    assert_int_equal(kado_grid_cell(&grid, (kado_vec2){NAN, NAN}), 6);
}

TEST(points_within_reach_are_in_neighboring_cells)
{
    kado_random random = {1};
    kado_grid grid = kado_grid_over(ZERO, 100, 10, 1000);
    for (int i = 0; i < 20000; i++) {
        kado_vec2 point = random_point(&random, -20, 120);
        int a = kado_grid_cell(&grid, point);
        int b = kado_grid_cell(&grid, kado_add_scaled(point, kado_random_direction(&random), 10));
        assert_true(abs(a % grid.stride - b % grid.stride) <= 1);
        assert_true(abs(a / grid.stride - b / grid.stride) <= 1);
    }
}

TEST(sorting_groups_items_by_cell_and_keeps_their_order)
{
    kado_grid grid = kado_grid_over(ZERO, 2, 0.9, 16);
    const int cells[] = {10, 5, 10, 9, 5}, expected_places[] = {3, 0, 4, 2, 1};
    const int expected_starts[17] = {0, 0, 0, 0, 0, 0, 2, 2, 2, 2, 3, 5, 5, 5, 5, 5, 5};
    int places[5], starts[17];
    kado_grid_sort(&grid, cells, 5, places, starts);
    assert_memory_equal(places, expected_places, sizeof places);
    assert_memory_equal(starts, expected_starts, sizeof starts);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(cells_are_as_fine_as_the_reach_and_the_memory_allow),
        cmocka_unit_test(a_point_outside_belongs_to_the_nearest_cell_inside),
        cmocka_unit_test(points_within_reach_are_in_neighboring_cells),
        cmocka_unit_test(sorting_groups_items_by_cell_and_keeps_their_order),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
