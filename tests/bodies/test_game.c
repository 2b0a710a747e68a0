/* What a game needs: removing, rolling, rays, sensors, filters and joints. */
#include "worlds.h"

#define G 900.0

static kado_world *new_yard(int capacity)
{
    kado_world *world = new_ground(capacity);
    world->method = KADO_WORLD_SWEPT;
    world->gravity.y = G;
    return world;
}

TEST(under_every_method_what_stood_on_a_removed_body_falls_and_its_place_is_used_again)
{
    for (kado_world_method method = KADO_WORLD_WARM_START; method <= KADO_WORLD_SWEPT; method++) {
        kado_world *world = new_ground(2);
        world->method = method;
        add(world, box_at(0, -10, SIDE, SIDE));
        const kado_body *top = add(world, box_at(0, -30, SIDE, SIDE));
        run(world, 10);
        assert_int_equal(kado_world_grab(world, (kado_vec2){0, -10}), 1);
        assert_true(kado_world_remove(world, 1));
        assert_int_equal(world->grip.body, KADO_NO_BODY);
        assert_false(kado_world_remove(world, 1) || kado_world_remove(world, 3) ||
                     kado_world_remove(world, -1));
        assert_false(kado_world_touching(world, 2, 1));
        assert_int_equal(kado_world_grab(world, (kado_vec2){0, -10}), KADO_NO_BODY);
        run(world, 90);
        assert_vec2(top->position, 0, -10, 0.05);
        assert_int_equal(world->contact_count, 1);
        assert_near(kado_world_energy(world) / (top->mass * GRAVITY * 10), 1, 0.01);

        assert_int_equal(kado_world_add(world, ball_at(0, -60, 5)), 1);
        assert_int_equal(kado_world_add(world, ball_at(0, -90, 5)), KADO_NO_BODY);
        run(world, 90);
        assert_vec2(world->bodies[1].position, 0, -25, 0.1);

        assert_true(kado_world_touching(world, 1, 2));
        kado_world_remove(world, 1);
        assert_int_equal(kado_world_add(world, ball_at(0, -60, 5)), 1);
        assert_false(kado_world_touching(world, 1, KADO_NO_BODY));
        test_free(world);
    }
}

/* A torque of c·r·m·g slows a rolling disc at c·g ÷ (1 + ½). */
TEST(a_ball_that_resists_rolling_stops_where_arithmetic_says)
{
    for (int seed = 0; seed < 10; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, G);
        kado_body *ground = put(&s, world, fixed(box_at(0, 10, 4000, 20))),
                  *ball = put(&s, world, ball_at(0, -10, 10));
        (seed % 2 ? ground : ball)->rolling_resistance = 0.1;
        ball->velocity = to_world(&s, (kado_vec2){200, 0});
        ball->spin = 20;
        run_for(&s, world, 4);
        assert_near(from_world(&s, ball->position).x, 200 * 200 / (2 * 0.1 * G / 1.5), 200 * s.dt);
        assert_vec2(from_world(&s, ball->velocity), 0, 0, 0.01);
        test_free(world);
    }
}

TEST(a_ray_finds_the_nearest_body_that_it_does_not_ignore)
{
    kado_world *world = new_yard(4);
    add(world, ball_at(100, -47, 5))->groups = 2;
    add(world, box_at(200, -50, SIDE, SIDE))->rotation = kado_rotation(45);
    add(world, box_at(50, -50, SIDE, SIDE))->is_sensor = true;
    add(world, ball_at(0, -50, 5)); /* the ray starts inside it */
    kado_ray_hit hit = kado_world_cast_ray(world, (kado_vec2){0, -50}, (kado_vec2){400, 0}, 1);
    assert_int_equal(hit.body, 1);
    assert_near(hit.t, 96.0 / 400, 1e-12); /* a triangle of 3, 4 and 5 */
    assert_vec2(hit.normal, -0.8, -0.6, 1e-12);
    hit = kado_world_cast_ray(world, (kado_vec2){0, -48}, (kado_vec2){400, 0}, 2);
    assert_int_equal(hit.body, 2);
    assert_vec2(hit.point, 202 - 10 * sqrt(2), -48, 1e-9);
    assert_vec2(hit.normal, -sqrt(0.5), sqrt(0.5), 1e-12);
    kado_world_remove(world, 1);
    assert_int_equal(kado_world_cast_ray(world, (kado_vec2){0, -50}, (kado_vec2){180, 0}, 0).body,
                     KADO_NO_BODY);
    assert_int_equal(kado_world_cast_ray(world, (kado_vec2){0, -50}, (kado_vec2){NAN, 0}, 0).body,
                     KADO_NO_BODY);
    test_free(world);
}

TEST(a_ray_agrees_with_the_cores_sweep_and_does_not_slip_between_two_tiles)
{
    for (int seed = 0; seed < 300; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, 0);
        put(&s, world, fixed(box_at(-16, 16, 32, 32)));
        put(&s, world, fixed(box_at(16, 16, 32, 32)));
        kado_ray_hit hit = kado_world_cast_ray(world, to_world(&s, (kado_vec2){0, -50}),
                                               to_world(&s, (kado_vec2){0, 200}), 0);
        assert_near(hit.t, 0.25, 1e-9);
        assert_vec2(kado_rotate_back(hit.normal, s.turn), 0, -1, 1e-9);

        kado_world_remove(world, 0);
        kado_polygon outline = kado_body_outline(&world->bodies[1]);
        kado_vec2 start = to_world(&s, random_point(&s.random, -40, -1)),
                  move = to_world(&s, random_point(&s.random, -10, 90));
        kado_impact expected = kado_sweep_circle_polygon((kado_circle){start, 0}, move, &outline);
        hit = kado_world_cast_ray(world, start, move, 0);
        assert_int_equal(hit.body, expected.hit ? 1 : KADO_NO_BODY);
        assert_near(hit.t, expected.t, 1e-9);
        test_free(world);
    }
}

TEST(a_sensor_notices_a_body_of_any_speed_and_does_not_slow_it)
{
    for (int seed = 0; seed < 100; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 4, 0);
        put(&s, world, fixed(box_at(100, 0, 1, 50)))->is_sensor = true;
        put(&s, world, fixed(ball_at(100, 16, 5)))->is_sensor = true; /* missed by a pixel */
        double speed = pow(10, kado_random_range(&s.random, 2, 5));
        kado_body *body = put(
            &s, world,
            thrown(seed % 2 ? ball_at(0, 0, 10) : box_at(0, 0, 20, 20), speed, 0, seed % 4 < 2));
        bool noticed = false;
        double x = 0;
        while (x < 200) {
            kado_world_step(world, s.dt);
            assert_int_equal(kado_world_touching(world, 0, 2),
                             x < 110.5 && x + speed * s.dt > 89.5);
            assert_false(kado_world_touching(world, 1, KADO_NO_BODY));
            assert_near(kado_world_overlap(world), 0, 0);
            noticed |= kado_world_touching(world, 2, KADO_NO_BODY);
            x = from_world(&s, body->position).x;
        }
        assert_true(noticed);
        assert_vec2(from_world(&s, body->velocity), speed, 0, 1e-6);
        test_free(world);
    }
}

TEST(a_sensor_behind_a_wall_notices_nothing_and_one_around_a_resting_body_goes_on_noticing)
{
    kado_world *world = new_yard(3);
    add(world, fixed(box_at(0, 120, 100, 20)))->is_sensor = true;
    add(world, fixed(box_at(0, -50, 200, 200)))->is_sensor = true;
    add(world, thrown(box_at(0, -50, SIDE, SIDE), 0, 20000, 0));
    for (int step = 0; step < 30; step++) {
        run(world, 1);
        assert_false(kado_world_touching(world, 3, 1));
        assert_true(kado_world_touching(world, 3, 2));
        assert_true(kado_world_touching(world, 3, 0));
    }
    test_free(world);
}

TEST(bodies_pass_through_each_other_while_either_ignores_a_group_of_the_other)
{
    kado_world *world = new_yard(3);
    kado_body *shelf = add(world, fixed(box_at(0, -50, 200, 4)));
    kado_body *ghost = add(world, ball_at(-30, -80, 10)), *ball = add(world, ball_at(30, -80, 10));
    shelf->groups = 4;
    ghost->ignores = 4 | 1;
    ball->groups = 2;
    run(world, 60);
    assert_near(ghost->position.y, -10, 0.02);
    assert_near(ball->position.y, -62, 0.02);
    shelf->ignores = 2;
    run(world, 60);
    assert_near(ball->position.y, -10, 0.02);
    test_free(world);
}

/* For any swing, the period is 2π·√(I ÷ m·g·L) ÷ the arithmetic-geometric mean of 1 and cos(θ/2).
 */
static double pendulum_period(double length, double gyration, double degrees)
{
    double a = 1, b = cos(degrees * KADO_PI / 360);
    for (int i = 0; i < 8; i++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return 2 * KADO_PI * sqrt((length * length + gyration) / (G * length)) / a;
}

TEST(a_pendulum_on_a_rod_or_a_hinge_has_the_true_period_and_keeps_its_energy)
{
    for (int seed = 0; seed < 24; seed++) {
        setting s = setting_for(seed < 2 ? 0 : seed);
        bool is_hinged = seed % 2;
        double length = kado_random_range(&s.random, 100, 300),
               degrees = seed < 2 ? 90 : kado_random_range(&s.random, 3, 120);
        kado_vec2 start = kado_rotate((kado_vec2){0, length}, kado_rotation(degrees)),
                  pivot = {0, 0};
        kado_world *world = new_swept(&s, 1, G);
        kado_body *bob =
            put(&s, world,
                is_hinged ? box_at(start.x, start.y, 80, 20) : ball_at(start.x, start.y, 10));
        assert_int_equal(is_hinged
                             ? kado_world_add_hinge(world, 0, KADO_NO_BODY, pivot)
                             : kado_world_add_rod(world, 0, bob->position, KADO_NO_BODY, pivot),
                         0);
        double period =
            pendulum_period(length, is_hinged ? (80 * 80 + 20 * 20) / 12.0 : 0, degrees);
        double energy = kado_world_energy(world),
               swing = bob->mass * G * (length - start.y) * s.scale * s.scale;
        double time = 0, crossed_at = 0;
        for (int crossings = 0; crossings < 21; time += s.dt) {
            double before = from_world(&s, bob->position).x;
            kado_world_step(world, s.dt);
            double after = from_world(&s, bob->position).x;
            crossings += (before < 0) != (after < 0);
            crossed_at = time + s.dt * before / (before - after);
            assert_near((kado_world_energy(world) - energy) / swing, 0, 0.005);
            assert_near(kado_length(bob->position) / s.scale, length, 0.001 * length);
            assert_true(time < 11 * period);
        }
        assert_near(crossed_at / (10.25 * period), 1, 0.005);
        test_free(world);
    }
}

TEST(a_newtons_cradle_on_rods_passes_the_swing_to_the_last_ball)
{
    for (int seed = 0; seed < 10; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 5, G);
        for (int i = 0; i < 5; i++) {
            kado_vec2 at = i == 0 ? (kado_vec2){-120, 160} : (kado_vec2){20 * i, 200};
            kado_body *ball = put(&s, world, thrown(ball_at(at.x, at.y, 10), 0, 0, 1));
            kado_world_add_rod(world, i, ball->position, KADO_NO_BODY,
                               to_world(&s, (kado_vec2){20 * i, 0}));
        }
        double highest = 200;
        for (int step = 0; step < 1.8 / s.dt; step++) {
            kado_world_step(world, s.dt);
            highest = fmin(highest, from_world(&s, world->bodies[4].position).y);
            assert_near(from_world(&s, world->bodies[2].position).x, 40, 0.5);
        }
        assert_near(highest, 160, 0.4);
        test_free(world);
    }
}

TEST(a_motor_speeds_a_wheel_up_at_torque_over_inertia_and_then_holds_its_speed)
{
    kado_world *world = new_yard(1);
    kado_body *wheel = add(world, ball_at(0, -5, 20)); /* in the ground, which its hinge ignores */
    int hinge = kado_world_add_hinge(world, 1, 0, wheel->position);
    assert_true(kado_world_set_motor(world, hinge, -6, 4 * wheel->mass * wheel->gyration));
    run(world, 60);
    assert_near(wheel->spin, -4, 1e-3);
    run(world, 60);
    assert_near(wheel->spin, -6, 1e-3);
    assert_vec2(wheel->position, 0, -5, 1e-3);
    assert_vec2(kado_scale(kado_world_joints(world)[hinge].impulse, 1 / wheel->mass), 0, -G * DT,
                0.01);
    test_free(world);
}

TEST(a_cart_with_driven_wheels_goes_at_their_radius_times_their_speed)
{
    kado_world *world = new_yard(3);
    const kado_body *cart = add(world, box_at(0, -15, 80, 10));
    for (int side = -1; side <= 1; side += 2) {
        kado_vec2 axle = add(world, ball_at(30 * side, -12, 12))->position;
        kado_world_set_motor(world, kado_world_add_hinge(world, world->count - 1, 1, axle), 10,
                             2e6);
    }
    run(world, 180);
    assert_vec2(cart->velocity, 120, 0, 0.1);
    assert_near(cart->position.y, -15, 0.05);
    test_free(world);
}

TEST(a_chain_with_a_heavy_end_holds_together_and_gains_no_energy)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 12, G);
    for (int i = 0; i < 12; i++) {
        add(world, box_at(20 * i + 10, 0, 20, 6))->mass *= i == 11 ? 20 : 1;
        kado_world_add_hinge(world, i, i - 1, (kado_vec2){20 * i, 0});
    }
    double swing = world->bodies[11].mass * G * 230;
    for (int step = 0; step < 600; step++) {
        run(world, 1);
        assert_true(kado_world_energy(world) < 0.05 * swing);
        for (int i = 0; i < 12; i++) {
            kado_vec2 ends[2];
            kado_world_joint_ends(world, &kado_world_joints(world)[i], ends);
            assert_near(kado_distance(ends[0], ends[1]), 0, 2);
        }
    }
    test_free(world);
}

TEST(a_bridge_that_is_pulled_straight_carries_a_box_and_comes_to_rest)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 13, G);
    for (int i = 0; i < 12; i++) {
        add(world, box_at(20 * i + 10, 0, 20, 6));
        kado_world_add_hinge(world, i, i - 1, (kado_vec2){20 * i, 0});
    }
    kado_world_add_hinge(world, 11, KADO_NO_BODY, (kado_vec2){240, 0});
    const kado_body *box = add(world, box_at(110, -100, 30, 30));
    run(world, 300);
    assert_near(box->position.y, -18, 240 / 20.0); /* no straight bridge can carry a load unbent */
    assert_vec2(box->velocity, 0, 0, 0.5);
    test_free(world);
}

/* A rod between the centres and a hinge half way along it are both pulled straight, all the time.
 */
TEST(joints_that_say_the_same_thing_do_not_blow_up)
{
    for (int seed = 0; seed < 12; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 6, G);
        put_room(&s, world, 300, 20);
        for (int i = 0; i < 2; i++) {
            kado_vec2 v = random_point(&s.random, -500, 500);
            put(&s, world,
                thrown(random_body(&s.random, (kado_vec2){100 + 60 * i, 150}), v.x, v.y, 0.4))
                ->spin = 20;
        }
        const kado_body *a = &world->bodies[4], *b = &world->bodies[5];
        kado_world_add_rod(world, 4, a->position, 5, b->position);
        kado_world_add_hinge(world, 4, 5, to_world(&s, (kado_vec2){130, 150}));
        double before = kado_world_energy(world),
               fall = (a->mass + b->mass) * G * 150 * s.scale * s.scale;
        for (int step = 0; step < 100; step++) {
            kado_world_step(world, s.dt);
            assert_true(kado_world_energy(world) < before + fall);
        }
        test_free(world);
    }
}

TEST(a_joint_goes_with_its_body_and_one_that_makes_no_sense_is_refused)
{
    kado_world *world = new_yard(2);
    kado_vec2 high = {0, -100}, low = {0, -50};
    add(world, ball_at(high.x, high.y, 5))->kind = KADO_BODY_FIXED;
    const kado_body *bob = add(world, ball_at(low.x, low.y, 5));
    assert_int_equal(kado_world_add_rod(world, 2, low, 2, high), KADO_NO_JOINT);
    assert_int_equal(kado_world_add_rod(world, 2, low, 1, low), KADO_NO_JOINT);
    assert_int_equal(kado_world_add_rod(world, 2, low, 3, high), KADO_NO_JOINT);
    assert_int_equal(kado_world_add_hinge(world, 2, 1, (kado_vec2){NAN, 0}), KADO_NO_JOINT);
    for (int i = 0; i < 2 * world->capacity; i++)
        assert_int_equal(kado_world_add_rod(world, 2, low, 1, high), i);
    assert_int_equal(kado_world_add_rod(world, 2, low, 1, high), KADO_NO_JOINT);
    assert_false(kado_world_set_motor(world, 0, 1, 1));
    assert_true(kado_world_remove_joint(world, 3));
    assert_false(kado_world_remove_joint(world, 3));
    assert_int_equal(kado_world_add_hinge(world, 2, 1, high), 3);
    assert_false(kado_world_set_motor(world, 3, 1, -1));
    run(world, 60);
    assert_vec2(bob->position, 0, -50, 0.01);
    assert_vec2(bob->velocity, 0, 0, 0.01);
    kado_world_remove(world, 1);
    run(world, 60);
    assert_vec2(bob->position, 0, -5, 0.01);
    test_free(world);
}

TEST(an_arm_turns_at_its_motors_speed_and_a_brake_holds_it_by_mass_times_gravity_times_length)
{
    for (int seed = 0; seed < 18; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 1, G);
        const kado_body *arm = put(&s, world, box_at(30, 0, 60, 6));
        double needed = arm->mass * G * 30 * s.scale * s.scale, speed = seed % 3 == 0 ? 2 : 0;
        double torque = (double[]){5, 1.05, 0.95}[seed % 3] * needed;
        int hinge = kado_world_add_hinge(world, 0, KADO_NO_BODY, (kado_vec2){0, 0});
        kado_world_set_motor(world, hinge, speed, torque);
        double time = run_for(&s, world, 0.2),
               inertia = arm->mass * (arm->gyration + 900 * s.scale * s.scale);
        assert_near(arm->spin, speed + fmax(needed - torque, 0) / inertia * time, 0.005);
        test_free(world);
    }
}

/* The wheel is pinned where its hinge cannot close, however it turns. */
TEST(a_hinge_that_contradicts_a_pin_jams_the_wheel_and_nothing_overflows)
{
    for (int seed = 0; seed < 10; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 1, G);
        kado_body *wheel = put(&s, world, ball_at(0, 0, 20));
        kado_world_add_hinge(world, 0, KADO_NO_BODY, to_world(&s, (kado_vec2){5, 3}));
        wheel->position = to_world(&s, (kado_vec2){2, 1});
        wheel->kind = KADO_BODY_PINNED;
        wheel->spin = 5;
        run_for(&s, world, 2);
        assert_near(wheel->spin, 0, 0.1);
        test_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            under_every_method_what_stood_on_a_removed_body_falls_and_its_place_is_used_again),
        cmocka_unit_test(a_ball_that_resists_rolling_stops_where_arithmetic_says),
        cmocka_unit_test(a_ray_finds_the_nearest_body_that_it_does_not_ignore),
        cmocka_unit_test(a_ray_agrees_with_the_cores_sweep_and_does_not_slip_between_two_tiles),
        cmocka_unit_test(a_sensor_notices_a_body_of_any_speed_and_does_not_slow_it),
        cmocka_unit_test(
            a_sensor_behind_a_wall_notices_nothing_and_one_around_a_resting_body_goes_on_noticing),
        cmocka_unit_test(bodies_pass_through_each_other_while_either_ignores_a_group_of_the_other),
        cmocka_unit_test(a_pendulum_on_a_rod_or_a_hinge_has_the_true_period_and_keeps_its_energy),
        cmocka_unit_test(a_newtons_cradle_on_rods_passes_the_swing_to_the_last_ball),
        cmocka_unit_test(a_motor_speeds_a_wheel_up_at_torque_over_inertia_and_then_holds_its_speed),
        cmocka_unit_test(a_cart_with_driven_wheels_goes_at_their_radius_times_their_speed),
        cmocka_unit_test(a_chain_with_a_heavy_end_holds_together_and_gains_no_energy),
        cmocka_unit_test(a_bridge_that_is_pulled_straight_carries_a_box_and_comes_to_rest),
        cmocka_unit_test(joints_that_say_the_same_thing_do_not_blow_up),
        cmocka_unit_test(a_joint_goes_with_its_body_and_one_that_makes_no_sense_is_refused),
        cmocka_unit_test(
            an_arm_turns_at_its_motors_speed_and_a_brake_holds_it_by_mass_times_gravity_times_length),
        cmocka_unit_test(a_hinge_that_contradicts_a_pin_jams_the_wheel_and_nothing_overflows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
