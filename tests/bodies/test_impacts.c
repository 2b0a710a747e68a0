/* The swept method's impacts, against arithmetic. */
#include "worlds.h"

#include <stdlib.h>

#define G 900.0

TEST(a_body_in_flight_is_on_its_parabola)
{
    for (int seed = 0; seed < 10; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 1, G);
        kado_body *ball = put(&s, world, thrown(ball_at(0, 0, 10), 300, -400, 0));
        double t = run_for(&s, world, 1);
        assert_vec2(from_world(&s, ball->position), 300 * t, -400 * t + G * t * t / 2, 1e-9);
        assert_vec2(from_world(&s, ball->velocity), 300, -400 + G * t, 1e-9);
        test_free(world);
    }
}

TEST(a_ball_or_a_box_that_misses_a_corner_by_a_pixel_goes_straight_on)
{
    for (int seed = 0; seed < 400; seed++) {
        setting s = setting_for(seed % 2 ? seed : 0);
        s.random = (kado_random){(uint64_t)seed};
        kado_world *world = new_swept(&s, 2, 0);
        kado_body corner = fixed(box_at(0, 11 + 20 * sqrt(2), 40, 40));
        corner.rotation = kado_rotation(45);
        put(&s, world, corner);
        double x = -kado_random_range(&s.random, 100, 150);
        kado_body shape = seed % 8 < 4 ? ball_at(x, 0, 10) : box_at(x, 0, 20, 20);
        kado_body *body = put(&s, world, thrown(shape, 1500, 0, seed % 4 < 2));
        run_for(&s, world, 0.2);
        assert_vec2(from_world(&s, body->velocity), 1500, 0, 1e-6);
        test_free(world);
    }
}

TEST(a_fast_ball_turns_at_the_wall_and_not_before)
{
    for (int seed = 0; seed < 200; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, 0);
        put(&s, world, fixed(box_at(12, 0, 4, 4000)));
        double way = kado_random_range(&s.random, 100, 150), e = seed % 3 / 2.0;
        kado_body *ball = put(&s, world, thrown(ball_at(-way, 0, 10), 1500, 200, e));
        double t = run_for(&s, world, 0.2);
        assert_vec2(from_world(&s, ball->position), -e * (1500 * t - way), 200 * t, 0.05);
        test_free(world);
    }
}

/* The normal at the impact makes the angle whose sine is offset ÷ (the two radii) with the path. */
TEST(oblique_hits_leave_within_a_tenth_of_a_degree)
{
    for (int seed = 0; seed < 600; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, 0);
        bool is_corner = seed % 2;
        double e = seed % 3 / 2.0,
               sine = kado_random_range(&s.random, 0.05, is_corner ? 0.7 : 0.98);
        double speed = kado_random_range(&s.random, 100, 3000);
        kado_body diamond = fixed(box_at(20 * sqrt(2), 0, 40, 40));
        diamond.rotation = kado_rotation(45);
        put(&s, world, is_corner ? diamond : ball_at(0, 0, 10));
        kado_body *ball =
            put(&s, world, thrown(ball_at(-50, sine * (is_corner ? 10 : 20), 10), speed, 0, e));
        run_for(&s, world, 100 / speed);

        kado_vec2 normal = {-sqrt(1 - sine * sine), sine};
        kado_vec2 expected = kado_add_scaled((kado_vec2){speed, 0}, normal,
                                             -(1 + e) * speed * normal.x / (is_corner ? 1 : 2));
        kado_vec2 found = from_world(&s, ball->velocity);
        assert_near(atan2(kado_cross(expected, found), kado_dot(expected, found)) * 180 / KADO_PI,
                    0, 0.1);
        assert_near(kado_length(found), kado_length(expected), 0.001 * speed);
        test_free(world);
    }
}

TEST(two_balls_that_meet_slowly_as_they_fall_lose_none_of_gravity)
{
    for (int seed = 0; seed < 600; seed++) {
        setting s = setting_for(seed);
        s.dt = 1.0 / 240;
        kado_world *world = new_swept(&s, 2, G);
        double speed = kado_random_range(&s.random, 8, 30);
        const kado_body *lower = put(&s, world, ball_at(0, 0, 10));
        double height = 20 + kado_random_range(&s.random, 0.5, 1);
        const kado_body *upper = put(&s, world, thrown(ball_at(0, -height, 10), 0, speed, 1));
        for (int step = 0; step < 60; step++)
            kado_world_step(world, s.dt);
        assert_vec2(from_world(&s, upper->velocity), 0, G / 4, 0.01);
        assert_vec2(from_world(&s, lower->velocity), 0, G / 4 + speed, 0.01);
        test_free(world);
    }
}

TEST(the_last_of_a_row_of_touching_balls_leaves_with_all_the_speed)
{
    for (int seed = 0; seed < 60; seed++) {
        setting s = setting_for(seed);
        int count = seed == 0 ? 5 : 3 + kado_random_below(&s.random, 40);
        bool on_floor = seed % 2;
        double speed = kado_random_range(&s.random, 20, 1500);
        kado_world *world = new_swept(&s, count + 1, on_floor ? G : 0);
        for (int i = 0; i < count; i++)
            put(&s, world,
                thrown(ball_at(i == 0 ? -27 : 20 * (i - 1), -10, 10), i == 0 ? speed : 0, 0, 1));
        if (on_floor)
            put(&s, world, fixed(box_at(0, 10, 4000, 20)));
        run_for(&s, world, 0.5);
        for (int i = 0; i < count; i++)
            assert_vec2(from_world(&s, world->bodies[i].velocity), i == count - 1 ? speed : 0, 0,
                        0.005 * speed);
        test_free(world);
    }
}

/* The height is that of the parabola which the body is on, soon after the bounce. */
TEST(a_ball_or_a_flat_box_rebounds_to_e_squared_of_its_height_from_the_floor_or_from_a_crate)
{
    for (int seed = 0; seed < 120; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 3, G);
        double height = kado_random_range(&s.random, 100, 400);
        double e = seed < 4 ? 0.8 : kado_random_range(&s.random, 0.4, 1);
        kado_body crate = box_at(0, 15, 60, 30);
        put(&s, world, fixed(box_at(0, 40, 400, 20)));
        put(&s, world, seed % 4 < 2 ? fixed(crate) : crate);
        kado_body *body = put(
            &s, world, seed % 2 ? ball_at(0, -10 - height, 10) : box_at(0, -10 - height, 20, 20));
        body->restitution = e;
        run_for(&s, world, 1.3 * sqrt(2 * height / G));
        double rising = from_world(&s, body->velocity).y;
        double peak = -10 - from_world(&s, body->position).y + rising * rising / (2 * G);
        assert_near(peak / (e * e * height), 1, 0.005);
        test_free(world);
    }
}

TEST(a_bouncing_ball_comes_to_rest)
{
    setting s = setting_for(0);
    kado_world *world = new_swept(&s, 2, G);
    put(&s, world, fixed(box_at(0, 10, 400, 20)));
    kado_body *ball = put(&s, world, thrown(ball_at(0, -110, 10), 0, 0, 0.8));
    run_for(&s, world, 5); /* the bounces add up to 9 times the first fall of 0.47 s */
    assert_vec2(ball->position, 0, -10, 0.01);
    assert_vec2(ball->velocity, 0, 0, 1e-3);
    test_free(world);
}

TEST(a_hundred_and_fifty_elastic_bodies_keep_their_energy_for_ten_seconds)
{
    for (int seed = 0; seed < 4; seed++) {
        setting s = setting_for(seed < 2 ? 0 : seed);
        kado_world *world = new_swept(&s, 154, seed % 2 ? G : 0);
        put_room(&s, world, 600, 20);
        double floor_energy = 0;
        for (int i = 0; i < 150; i++) {
            div_t cell = div(i, 13);
            kado_vec2 at = {30 + 45 * cell.rem, 30 + 45 * cell.quot},
                      v = random_point(&s.random, -300, 300);
            kado_body shapes[] = {i % 2 ? ball_at(at.x, at.y, 10) : box_at(at.x, at.y, 20, 20),
                                  random_body(&s.random, at), ball_at(at.x, at.y, 10)};
            floor_energy -= put(&s, world, thrown(shapes[seed / 2 % 3], v.x, v.y, 1))->mass *
                            kado_dot(world->gravity, to_world(&s, (kado_vec2){0, 600}));
        }
        double before = kado_world_energy(world) - floor_energy;
        run_for(&s, world, 10);
        assert_near((kado_world_energy(world) - floor_energy) / before, 1, 0.02);
        test_free(world);
    }
}

TEST(collisions_keep_momentum_and_gain_no_energy)
{
    for (int seed = 0; seed < 100; seed++) {
        setting s = setting_for(0);
        s.random = (kado_random){(uint64_t)seed};
        kado_world *world = new_swept(&s, 5, 0);
        kado_vec2 momentum = {0, 0};
        for (int i = 0; i < 5; i++) {
            kado_body *body =
                add(world, random_body(&s.random, kado_scale(kado_rotation(72 * i), 50)));
            body->velocity =
                kado_add_scaled(random_point(&s.random, -20, 20), body->position, -2 - seed % 10);
            body->spin = kado_random_range(&s.random, -5, 5);
            body->mass = kado_random_range(&s.random, 0.5, 2);
            body->restitution = seed % 3 / 2.0;
            momentum = kado_add_scaled(momentum, body->velocity, body->mass);
        }
        double before = kado_world_energy(world);
        run_for(&s, world, 1);
        for (int i = 0; i < 5; i++)
            momentum = kado_add_scaled(momentum, world->bodies[i].velocity, -world->bodies[i].mass);
        assert_vec2(momentum, 0, 0, 0.01);
        assert_true(kado_world_energy(world) <= before * 1.001);
        test_free(world);
    }
}

/* The impulse on a rod of mass M, struck at its end by a ball of mass m: (1 + e)·v ÷ (1/m + r²/I).
 */
TEST(a_blow_on_a_pinned_rod_gives_the_textbook_spin_and_is_listed_with_its_impulse)
{
    for (int seed = 0; seed < 20; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, 0);
        kado_body *rod = put(&s, world, box_at(0, 0, 100, 4));
        rod->kind = KADO_BODY_PINNED;
        kado_body *ball = put(&s, world, thrown(ball_at(40, -30, 3), 0, 800, 1));
        for (int i = 0; i < 20 && !kado_world_touching(world, 0, 1); i++)
            kado_world_step(world, s.dt);
        double arm = 40 * s.scale, inertia = rod->mass * rod->gyration;
        double impulse = 2 * 800 * s.scale / (1 / ball->mass + arm * arm / inertia);
        assert_near(rod->spin / (impulse * arm / inertia), 1, 1e-4);
        assert_near(kado_world_contacts(world)[0].touches[0].impulse / impulse, 1, 1e-4);
        assert_vec2(rod->position, 0, 0, 0);
        test_free(world);
    }
}

/* Each ball is forecast to hit many others, so the queue fills with forecasts that never hold. */
TEST(three_balls_that_cross_a_whole_row_in_one_step_knock_three_off_its_end)
{
    for (int seed = 0; seed < 20; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 12, 0);
        double speed = kado_random_range(&s.random, 120, 240) / s.dt;
        for (int i = 0; i < 12; i++)
            put(&s, world, thrown(ball_at(20 * i - 8 * (i < 3), 0, 10), i < 3 ? speed : 0, 0, 1));
        run_for(&s, world, 3 * s.dt);
        for (int i = 0; i < 12; i++)
            assert_vec2(from_world(&s, world->bodies[i].velocity), i < 9 ? 0 : speed, 0,
                        0.005 * speed);
        test_free(world);
    }
}

TEST(a_light_body_that_is_caught_between_heavy_ones_does_not_blow_them_apart)
{
    for (int seed = 0; seed < 70; seed++) {
        setting s = setting_for(0);
        s.random = (kado_random){(uint64_t)seed};
        kado_world *world = new_swept(&s, 16, G);
        put_room(&s, world, 100, 20);
        double floor_energy = 0;
        for (int i = 0; i < 6; i++) {
            div_t cell = div(i, 2);
            kado_body *body =
                add(world,
                    random_body(&s.random, (kado_vec2){35 + 30 * cell.rem, 20 + 30 * cell.quot}));
            body->mass = cell.quot == 0 ? 1e4 : 1;
            body->velocity = random_point(&s.random, -300, 300);
            body->restitution = i % 2 * 0.5;
            floor_energy -= body->mass * G * 100;
        }
        double before = kado_world_energy(world) - floor_energy;
        for (int step = 0; step < 40; step++) {
            run(world, 1);
            assert_true(kado_world_energy(world) - floor_energy < 1.05 * before);
        }
        test_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_body_in_flight_is_on_its_parabola),
        cmocka_unit_test(a_ball_or_a_box_that_misses_a_corner_by_a_pixel_goes_straight_on),
        cmocka_unit_test(a_fast_ball_turns_at_the_wall_and_not_before),
        cmocka_unit_test(oblique_hits_leave_within_a_tenth_of_a_degree),
        cmocka_unit_test(two_balls_that_meet_slowly_as_they_fall_lose_none_of_gravity),
        cmocka_unit_test(the_last_of_a_row_of_touching_balls_leaves_with_all_the_speed),
        cmocka_unit_test(
            a_ball_or_a_flat_box_rebounds_to_e_squared_of_its_height_from_the_floor_or_from_a_crate),
        cmocka_unit_test(a_bouncing_ball_comes_to_rest),
        cmocka_unit_test(a_hundred_and_fifty_elastic_bodies_keep_their_energy_for_ten_seconds),
        cmocka_unit_test(collisions_keep_momentum_and_gain_no_energy),
        cmocka_unit_test(
            a_blow_on_a_pinned_rod_gives_the_textbook_spin_and_is_listed_with_its_impulse),
        cmocka_unit_test(three_balls_that_cross_a_whole_row_in_one_step_knock_three_off_its_end),
        cmocka_unit_test(a_light_body_that_is_caught_between_heavy_ones_does_not_blow_them_apart),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
