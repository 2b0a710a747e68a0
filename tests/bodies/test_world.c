/* A world as its user handles it. */
#include "worlds.h"

#include <string.h>

TEST(a_copy_of_the_bytes_goes_on_exactly_as_the_world_does)
{
    kado_world *world = new_pyramid(6);
    size_t size = kado_world_size(world->capacity);
    kado_world_grab(world, (kado_vec2){0, -10});
    kado_world_drag(world, (kado_vec2){150, -60});
    run(world, 20);
    kado_world *copy = memcpy(test_malloc(size), world, size);
    run(world, 100);
    assert_memory_not_equal(copy, world, size);
    run(copy, 100);
    assert_memory_equal(copy, world, size);
    test_free(copy);
    test_free(world);
}

TEST(a_world_refuses_an_unsound_body_and_one_too_many)
{
    kado_world *world = new_world(1, GRAVITY);
    kado_polygon dented = {4, {{0, 0}, {9, 0}, {2, 2}, {0, 9}}}, segment = {2, {{0, 0}, {9, 0}}};
    kado_body good = box_at(0, 0, 1, 1);
    kado_body bad[] = {good,
                       good,
                       good,
                       kado_body_polygon(&dented),
                       kado_body_polygon(&segment),
                       box_at(0, 0, 0, 1),
                       box_at(NAN, 0, 1, 1),
                       kado_body_ball((kado_vec2){0, 0}, -1)};
    bad[0].mass = 0;
    bad[1].friction = -1;
    bad[2].polygon.count = 99;
    for (size_t i = 0; i < sizeof bad / sizeof *bad; i++)
        assert_int_equal(kado_world_add(world, bad[i]), KADO_NO_BODY);
    assert_int_equal(kado_world_add(world, good), 0);
    assert_int_equal(kado_world_add(world, good), KADO_NO_BODY);
    assert_false(kado_world_replace(world, 1, good));
    assert_false(kado_world_replace(world, 0, bad[0]));
    test_free(world);
}

TEST(a_body_put_in_anothers_place_rests_on_its_own_shape)
{
    kado_world *world = new_pyramid(1);
    run(world, 10);
    kado_polygon wedge = {3, {{0, 0}, {0, -9}, {30, 0}}};
    assert_true(kado_world_replace(world, 1, kado_body_polygon(&wedge)));
    run(world, 60);
    assert_vec2(world->bodies[1].position, 10, -3, 0.02);
    test_free(world);
}

TEST(bodies_heaped_in_one_place_part_gently_and_the_contacts_left_out_are_counted)
{
    kado_world *world = new_world(20, 0);
    for (int i = 0; i < 20; i++)
        add(world, box_at(0, 0, SIDE, SIDE));
    run(world, 1);
    assert_true(world->contacts_dropped > 0);
    assert_int_equal(world->contact_count + world->contacts_dropped, 20 * 19 / 2);
    run(world, 1200);
    assert_near(kado_world_energy(world), 0, 1e-9);
    assert_near(kado_world_overlap(world), 0, 0.1);
    test_free(world);
}

TEST(a_held_body_hangs_from_the_hand_is_stopped_by_the_ground_and_falls_when_let_go)
{
    kado_world *world = new_pyramid(1);
    const kado_body *box = &world->bodies[1];
    assert_int_equal(kado_world_grab(world, (kado_vec2){0, 10}), KADO_NO_BODY); /* the ground */
    assert_int_equal(kado_world_grab(world, (kado_vec2){11, -10}), KADO_NO_BODY);
    assert_int_equal(kado_world_grab(world, (kado_vec2){6, -18}), 1); /* 10 from its centre */
    kado_world_drag(world, (kado_vec2){200, -150});
    run(world, 240);
    assert_vec2(box->position, 200, -140, 0.1);
    kado_world_drag(world, (kado_vec2){200, 500});
    run(world, 120);
    assert_true(box->position.y < -SIDE / 2 + 0.1);
    kado_world_drag(world, (kado_vec2){0, -300});
    run(world, 240);
    kado_vec2 held = box->velocity;
    kado_world_release(world);
    run(world, 30);
    assert_vec2(box->velocity, held.x, held.y + GRAVITY / 2, 1e-9);
    test_free(world);
}

TEST(a_step_of_no_time_changes_nothing)
{
    kado_world *world = new_pyramid(1);
    kado_world_step(world, 0);
    kado_world_step(world, NAN);
    kado_world_step(world, INFINITY);
    assert_vec2(world->bodies[1].position, 0, -SIDE / 2, 0);
    assert_vec2(world->bodies[1].velocity, 0, 0, 0);
    test_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_copy_of_the_bytes_goes_on_exactly_as_the_world_does),
        cmocka_unit_test(a_world_refuses_an_unsound_body_and_one_too_many),
        cmocka_unit_test(a_body_put_in_anothers_place_rests_on_its_own_shape),
        cmocka_unit_test(
            bodies_heaped_in_one_place_part_gently_and_the_contacts_left_out_are_counted),
        cmocka_unit_test(
            a_held_body_hangs_from_the_hand_is_stopped_by_the_ground_and_falls_when_let_go),
        cmocka_unit_test(a_step_of_no_time_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
