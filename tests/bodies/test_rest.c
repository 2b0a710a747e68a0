/* Under the swept method, what should stand stands, and the bits are the same on every path. */
#include "worlds.h"

#include <stdlib.h>
#include <string.h>
#include <swept/swept.h>

#define G 900.0

/* lanes_narrow.c, compiled again with no vectors. */
lane_functions kado_lanes_scalar(void);

static double worst_sink(const setting *s, kado_world *world, double seconds)
{
    const kado_body *top = &world->bodies[world->count - 1];
    double start = from_world(s, top->position).y, worst = 0;
    for (int step = 0; step < seconds / s->dt; step++) {
        kado_world_step(world, s->dt);
        worst = fmax(worst, fabs(from_world(s, top->position).y - start) / SIDE);
    }
    return worst;
}

TEST(a_box_on_one_a_hundredth_as_heavy_sinks_under_half_a_percent_of_a_side)
{
    for (int seed = 0; seed < 30; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 3, G);
        put(&s, world, fixed(box_at(0, 10, 400, 20)));
        put(&s, world, box_at(0, -10, SIDE, SIDE));
        put(&s, world, box_at(seed % 3 * 2, -30, SIDE, SIDE))->mass *=
            seed % 2 ? kado_random_range(&s.random, 2, 100) : 100;
        assert_near(worst_sink(&s, world, 3), 0, 0.005);
        test_free(world);
    }
}

TEST(a_pyramid_of_twenty_rows_never_sinks_by_three_hundredths_of_a_side)
{
    setting s = setting_for(0);
    kado_world *world = new_pyramid(20);
    world->method = KADO_WORLD_SWEPT;
    world->gravity.y = G;
    assert_near(worst_sink(&s, world, 5), 0, 0.03);
    assert_int_equal(world->contact_count, 20 + 190 + 380); /* ground, side by side, on top */
    test_free(world);
}

TEST(a_crooked_tower_stands_still_for_two_minutes_and_the_ground_carries_its_weight)
{
    for (int seed = 0; seed < 3; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 11, G);
        put(&s, world, fixed(box_at(0, 10, 400, 20)));
        for (int i = 0; i < 10; i++)
            put(&s, world, box_at(i % 3, -(i + 0.5) * SIDE, SIDE, SIDE));
        run_for(&s, world, 7200 * s.dt);
        assert_vec2(from_world(&s, world->bodies[10].position), 0, -9.5 * SIDE, 0.02 * SIDE);
        assert_vec2(from_world(&s, world->bodies[10].velocity), 0, 0, 0.05);
        double carried = 0;
        for (int i = 0; i < world->contact_count; i++) {
            const kado_body_contact *c = &kado_world_contacts(world)[i];
            carried += c->b == 0 ? c->touches[0].impulse + c->touches[1].impulse : 0;
        }
        assert_near(carried / (10 * world->bodies[1].mass * G * s.scale * s.dt), 1, 0.001);
        test_free(world);
    }
}

TEST(on_a_slope_a_disc_rolls_at_two_thirds_of_g_sin_theta_and_a_block_obeys_coulomb)
{
    for (int seed = 0; seed < 30; seed++) {
        setting s = setting_for(seed);
        kado_vec2 slope = kado_rotation(kado_random_range(&s.random, 5, 40));
        kado_world *world = new_swept(&s, 3, 0);
        world->gravity = to_world(&s, (kado_vec2){G * slope.y, G * slope.x});
        put(&s, world, fixed(box_at(0, 10, 4000, 20)));
        kado_body *disc = put(&s, world, ball_at(100, -10, 10)),
                  *block = put(&s, world, box_at(0, -5, 40, 10));
        double t = run_for(&s, world, 1);
        assert_near(from_world(&s, disc->velocity).x / t, 2 * G * slope.y / 3, 0.5);
        assert_near(from_world(&s, block->velocity).x / t, G * fmax(slope.y - 0.6 * slope.x, 0),
                    0.5);
        test_free(world);
    }
}

TEST(a_plank_can_carry_more_bodies_than_there_are_colours)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 62, G);
    put(&s, world, fixed(box_at(0, 20, 2000, 20)));
    put(&s, world, box_at(0, 5, 1300, 10));
    for (int i = 0; i < 60; i++)
        put(&s, world, box_at(21 * (i - 29.5), -10, SIDE, SIDE));
    assert_near(worst_sink(&s, world, 1), 0, 0.005);
    assert_int_equal(world->contacts_dropped, 0);
    test_free(world);
}

/* A little of everything: bounces, rolling, joints, a sensor, the grip and a pin. */
static kado_world *new_medley(void)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 64, G);
    put_room(&s, world, 300, 4);
    for (int i = 0; i < 60; i++) {
        div_t cell = div(i, 8);
        kado_body *body = add(
            world, random_body(&s.random, (kado_vec2){25 + 35 * cell.rem, 25 + 35 * cell.quot}));
        body->restitution = i % 5 == 0 ? 0.6 : 0;
        body->rolling_resistance = i % 2 * 0.05;
    }
    world->bodies[20].kind = KADO_BODY_PINNED;
    world->bodies[21].is_sensor = true;
    kado_world_add_rod(world, 5, world->bodies[5].position, 6, world->bodies[6].position);
    kado_world_set_motor(
        world, kado_world_add_hinge(world, 40, KADO_NO_BODY, world->bodies[40].position), 3, 1e9);
    kado_world_grab(world, world->bodies[30].position);
    return world;
}

TEST(one_four_and_eight_lanes_leave_the_same_bytes)
{
    lane_functions forms[] = {kado_lanes_scalar(), kado_lanes_narrow(), kado_lanes_narrow()};
    kado_lanes_wide(&forms[2]);
    kado_world *worlds[3];
    for (int i = 0; i < 3; i++) {
        worlds[i] = new_medley();
        for (int step = 0; step < 90; step++)
            kado_swept_step_with(worlds[i], DT, &forms[i]);
        assert_memory_equal(worlds[i], worlds[0], kado_world_size(worlds[0]->capacity));
    }
    for (int i = 0; i < 3; i++)
        test_free(worlds[i]);
}

/* A last net, which changes only to correct a wrong result. Every compiler must give this hash. */
TEST(a_run_with_everything_in_it_keeps_its_bits)
{
    kado_world *world = new_medley();
    run(world, 90);
    uint64_t hash = 0;
    for (int i = 0; i < world->count; i++) {
        uint64_t bits[2];
        memcpy(bits, &world->bodies[i].position, sizeof bits);
        hash = (hash * 31 + bits[0]) * 31 + bits[1];
    }
    assert_int_equal(hash, 0x29423f6e7470be4c);
    test_free(world);
}

TEST(a_copy_of_the_bytes_goes_on_exactly_as_the_world_does_through_changes_of_method)
{
    kado_world *world = new_medley();
    size_t size = kado_world_size(world->capacity);
    run(world, 20);
    kado_world *both[] = {world, memcpy(test_malloc(size), world, size)};
    for (int i = 0; i < 2; i++)
        for (int turn = 0; turn < 6; turn++) {
            both[i]->method = turn % 2 ? KADO_WORLD_WARM_START : KADO_WORLD_SWEPT;
            run(both[i], 10);
        }
    assert_memory_equal(both[0], both[1], size);
    for (int i = 4; i < world->count; i++)
        assert_true(world->bodies[i].is_sensor || fabs(world->bodies[i].position.y - 150) < 150);
    test_free(both[0]);
    test_free(both[1]);
}

TEST(a_world_with_no_bodies_or_only_fixed_ones_can_be_stepped)
{
    setting s = setting_for(0);
    for (int capacity = 0; capacity < 3; capacity++) {
        kado_world *world = new_swept(&s, capacity, G);
        for (int i = 0; i <= capacity; i++) {
            run(world, 2);
            kado_world_add(world, fixed(ball_at(0, 0, 5)));
        }
        assert_int_equal(world->count, capacity);
        assert_int_equal(world->contact_count, 0);
        test_free(world);
    }
}

TEST(a_body_that_the_program_moves_between_steps_is_found_where_it_is)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 3, G);
    kado_body *ground = add(world, fixed(box_at(0, 10, 400, 20)));
    add(world, fixed(box_at(1000, 110, 400, 20)));
    kado_body *box = add(world, box_at(0, -10, SIDE, SIDE));
    run(world, 10);
    ground->position.y += 30;
    run(world, 60);
    assert_vec2(box->position, 0, 20, 0.02);
    box->position.x = 1000;
    run(world, 60);
    assert_vec2(box->position, 1000, 90, 0.02);
    test_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_box_on_one_a_hundredth_as_heavy_sinks_under_half_a_percent_of_a_side),
        cmocka_unit_test(a_pyramid_of_twenty_rows_never_sinks_by_three_hundredths_of_a_side),
        cmocka_unit_test(
            a_crooked_tower_stands_still_for_two_minutes_and_the_ground_carries_its_weight),
        cmocka_unit_test(
            on_a_slope_a_disc_rolls_at_two_thirds_of_g_sin_theta_and_a_block_obeys_coulomb),
        cmocka_unit_test(a_plank_can_carry_more_bodies_than_there_are_colours),
        cmocka_unit_test(one_four_and_eight_lanes_leave_the_same_bytes),
        cmocka_unit_test(a_run_with_everything_in_it_keeps_its_bits),
        cmocka_unit_test(
            a_copy_of_the_bytes_goes_on_exactly_as_the_world_does_through_changes_of_method),
        cmocka_unit_test(a_world_with_no_bodies_or_only_fixed_ones_can_be_stepped),
        cmocka_unit_test(a_body_that_the_program_moves_between_steps_is_found_where_it_is),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
