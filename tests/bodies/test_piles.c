/* Things that must stand, and things that must fall. */
#include "worlds.h"

TEST(a_tower_of_ten_boxes_stands_for_ten_minutes)
{
    for (int crooked = 0; crooked < 2; crooked++) {
        kado_world *world = new_ground(10);
        kado_body *top = NULL;
        for (int i = 0; i < 10; i++)
            top = add(world, box_at(crooked * (i % 3), -(i + 0.5) * SIDE, SIDE, SIDE));
        run(world, 10 * 60 * 60);
        assert_vec2(top->position, 0, -9.5 * SIDE, 0.02 * SIDE);
        assert_vec2(top->velocity, 0, 0, 1e-6);
        test_free(world);
    }
}

static double sink_of(kado_world *world, int steps)
{
    const kado_body *top = &world->bodies[world->count - 1];
    double start = top->position.y;
    run(world, steps);
    return (top->position.y - start) / SIDE;
}

TEST(a_pyramid_of_twenty_rows_sinks_under_three_hundredths_of_a_side)
{
    kado_world *world = new_pyramid(20);
    assert_near(sink_of(world, 600), 0, 0.030);
    assert_near(kado_world_overlap(world) / SIDE, 0, 0.0035);
    assert_int_equal(world->contact_count, 20 + 190 + 380); /* ground, side by side, on top */
    test_free(world);
}

TEST(a_pyramid_of_forty_rows_stands)
{
    kado_world *world = new_pyramid(40);
    assert_near(sink_of(world, 200), 0, 0.15);
    assert_int_equal(world->contacts_dropped, 0);
    test_free(world);
}

TEST(a_cold_start_sinks_more_than_a_warm_one_and_one_pass_more_still)
{
    double last = 0;
    for (kado_world_method method = KADO_WORLD_WARM_START; method <= KADO_WORLD_ONE_PASS;
         method++) {
        kado_world *world = new_pyramid(10);
        world->method = method;
        double sink = sink_of(world, 300);
        assert_true(sink > 3 * last);
        last = sink;
        test_free(world);
    }
}

TEST(one_push_topples_a_row_of_dominoes)
{
    kado_world *world = new_ground(12);
    for (int i = 0; i < 12; i++)
        add(world, box_at(25 * i, -20, 6, 40));
    world->bodies[1].spin = 2;
    world->bodies[1].velocity.x = 40;
    run(world, 900);
    for (int i = 1; i <= 12; i++)
        assert_true(world->bodies[i].rotation.y > 0.9); /* over 64° */
    test_free(world);
}

/* The sine of a plank's tilt, with a mass of 300 at 30 left of the pivot and one of 100 to the
 * right. */
static double seesaw_tilt(bool pinned, double light_x)
{
    kado_world *world = new_ground(4);
    kado_polygon pivot = {3, {{-10, 0}, {10, 0}, {0, -20}}};
    if (!pinned)
        add(world, kado_body_polygon(&pivot))->kind = KADO_BODY_FIXED;
    kado_body *plank = add(world, box_at(0, -22, 240, 4));
    plank->kind = pinned ? KADO_BODY_PINNED : KADO_BODY_FREE;
    add(world, box_at(-30, -29, 10, 10))->mass = 300;
    add(world, box_at(light_x, -29, 10, 10))->mass = 100;
    run(world, 240);
    double tilt = plank->rotation.y;
    test_free(world);
    return tilt;
}

TEST(a_seesaw_balances_by_the_law_of_the_lever_and_else_tips_to_the_ground)
{
    for (int pinned = 0; pinned < 2; pinned++) {
        assert_near(seesaw_tilt(pinned, 90), 0, 0.01);
        assert_near(seesaw_tilt(pinned, 110), 20.0 / 120, 0.005);
        assert_near(seesaw_tilt(pinned, 70), -20.0 / 120, 0.005);
    }
}

TEST(a_heap_of_mixed_shapes_settles_in_a_bin_with_none_inside_another)
{
    kado_random random = {1};
    kado_world *world = new_ground(62);
    for (int side = -1; side <= 1; side += 2)
        add(world, box_at(side * 120, -300, 40, 600))->kind = KADO_BODY_FIXED;
    for (int row = 0; row < 12; row++)
        for (int column = -2; column <= 2; column++)
            add(world, random_body(&random, (kado_vec2){36 * column, -30 - 36 * row}));
    run(world, 1200);
    for (int i = 3; i < world->count; i++) {
        const kado_body *body = &world->bodies[i];
        assert_true(fabs(body->position.x) < 100 && body->position.y < 0);
        assert_vec2(body->velocity, 0, 0, 0.5);
        for (int j = 0; j < i; j++) { /* by the core's own contacts, and for every pair */
            kado_polygon a = kado_body_outline(body), b = kado_body_outline(&world->bodies[j]);
            kado_circle round_a = {body->position, body->radius},
                        round_b = {world->bodies[j].position, world->bodies[j].radius};
            kado_contact contact = a.count && b.count ? kado_collide_polygons(&a, &b)
                                   : a.count          ? kado_collide_circle_polygon(round_b, &a)
                                   : b.count          ? kado_collide_circle_polygon(round_a, &b)
                                                      : kado_collide_circles(round_a, round_b);
            assert_near(contact.depth, 0, 0.05);
        }
    }
    test_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tower_of_ten_boxes_stands_for_ten_minutes),
        cmocka_unit_test(a_pyramid_of_twenty_rows_sinks_under_three_hundredths_of_a_side),
        cmocka_unit_test(a_pyramid_of_forty_rows_stands),
        cmocka_unit_test(a_cold_start_sinks_more_than_a_warm_one_and_one_pass_more_still),
        cmocka_unit_test(one_push_topples_a_row_of_dominoes),
        cmocka_unit_test(a_seesaw_balances_by_the_law_of_the_lever_and_else_tips_to_the_ground),
        cmocka_unit_test(a_heap_of_mixed_shapes_settles_in_a_bin_with_none_inside_another),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
