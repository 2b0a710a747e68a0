/* The bodies against mechanics. */
#include "worlds.h"

typedef struct {
    kado_vec2 linear;
    double angular; /* about (0, 0) */
} momentum;

static momentum momentum_of(const kado_world *world)
{
    momentum sum = {{0, 0}, 0};
    for (int i = 0; i < world->count; i++) {
        const kado_body *b = &world->bodies[i];
        sum.linear = kado_add_scaled(sum.linear, b->velocity, b->mass);
        sum.angular += b->mass * (kado_cross(b->position, b->velocity) + b->gyration * b->spin);
    }
    return sum;
}

/* Five bodies of about unit mass, thrown at the middle. */
static kado_world *new_crash(kado_random *random, double restitution)
{
    kado_world *world = new_world(5, 0);
    for (int i = 0; i < 5; i++) {
        kado_body *body = add(world, random_body(random, kado_scale(kado_rotation(72 * i), 50)));
        body->velocity = kado_add_scaled(random_point(random, -20, 20), body->position, -2);
        body->spin = kado_random_range(random, -5, 5);
        body->mass = kado_random_range(random, 0.5, 2);
        body->restitution = restitution;
    }
    return world;
}

TEST(free_collisions_keep_momentum_and_angular_momentum_and_gain_no_energy)
{
    kado_random random = {1};
    for (int i = 0; i < 600; i++) {
        kado_world *world = new_crash(&random, i % 2 * 0.5);
        world->method = (kado_world_method)(i % 3);
        momentum before = momentum_of(world);
        double energy = kado_world_energy(world);
        run(world, 90);
        assert_vec2(momentum_of(world).linear, before.linear.x, before.linear.y, 1e-9);
        assert_near(momentum_of(world).angular, before.angular, 1e-7);
        assert_true(kado_world_energy(world) < 0.99 * energy); /* so they did collide */
        test_free(world);
    }
}

TEST(an_elastic_blow_on_the_end_of_a_rod_gives_the_textbook_impulse)
{
    kado_world *world = new_world(2, 0);
    kado_body *rod = add(world, box_at(0, 0, 60, 6)),
              *ball = add(world, kado_body_ball((kado_vec2){20, -30}, 5));
    rod->mass = 3;
    ball->mass = ball->restitution = 1;
    ball->friction = 0;
    ball->velocity.y = 100;
    double energy = kado_world_energy(world);
    run(world, 15);
    double inertia = 3 * (60 * 60 + 6 * 6) / 12.0,
           impulse = 2 * 100 / (1 + 1 / 3.0 + 20 * 20 / inertia);
    assert_vec2(ball->velocity, 0, 100 - impulse, 1e-6);
    assert_vec2(rod->velocity, 0, impulse / 3, 1e-6);
    assert_near(rod->spin, impulse * 20 / inertia, 1e-6);
    assert_near(kado_world_energy(world), energy, 1e-6);
    test_free(world);
}

/* The body's speed down a slope, after two seconds on it. */
static double speed_down_slope(kado_body body, double height, double degrees, double friction)
{
    kado_world *world = new_world(2, GRAVITY);
    kado_body slope = box_at(0, 0, 2000, 20);
    slope.kind = KADO_BODY_FIXED;
    slope.rotation = body.rotation = kado_rotation(degrees);
    slope.friction = body.friction = friction;
    body.position = kado_rotate((kado_vec2){0, -10 - height}, slope.rotation);
    add(world, slope);
    const kado_body *moving = add(world, body);
    run(world, 120);
    double speed = kado_dot(moving->velocity, slope.rotation);
    test_free(world);
    return speed;
}

TEST(a_disc_rolls_down_a_slope_at_two_thirds_of_g_sin_theta)
{
    for (int degrees = 5; degrees <= 55; degrees += 10) {
        double sliding = GRAVITY * sin(degrees * KADO_PI / 180);
        kado_body disc = kado_body_ball((kado_vec2){0, 0}, 10);
        assert_near(speed_down_slope(disc, 10, degrees, 0.6) / 2, sliding * 2 / 3, 1e-6);
        assert_near(speed_down_slope(disc, 10, degrees, 0) / 2, sliding, 1e-6);
    }
}

TEST(a_block_holds_while_tan_theta_is_under_mu_and_then_slides_by_coulombs_law)
{
    for (int degrees = 5; degrees <= 55; degrees += 5) {
        double theta = degrees * KADO_PI / 180;
        assert_near(speed_down_slope(box_at(0, 0, 40, 10), 5, degrees, 0.6) / 2,
                    fmax(0, GRAVITY * (sin(theta) - 0.6 * cos(theta))), 1e-6);
    }
}

TEST(a_dropped_ball_rises_to_e_squared_of_its_height_and_comes_to_rest)
{
    kado_world *world = new_ground(1);
    kado_body *ball = add(world, kado_body_ball((kado_vec2){0, -405}, 5));
    ball->restitution = 0.5;
    run(world, 125); /* it lands at 2 s and 400 px/s */
    double peak = 0;
    for (int i = 0; i < 600; i++) {
        run(world, 1);
        peak = fmax(peak, -5 - ball->position.y);
    }
    assert_near(peak, 100, 400 * DT);
    assert_vec2(ball->position, 0, -5, 0.01);
    assert_vec2(ball->velocity, 0, 0, 1e-9);
    test_free(world);
}

TEST(a_fast_ball_stops_at_a_thin_wall)
{
    kado_world *world = new_world(2, 0);
    add(world, box_at(1000, 0, 2, 100))->kind = KADO_BODY_FIXED;
    kado_body *ball = add(world, kado_body_ball((kado_vec2){0, 0}, 5));
    ball->velocity.x = 17000;
    run(world, 10);
    assert_vec2(ball->position, 994, 0, 0.01);
    test_free(world);
}

/* The plank's centre is still, so only its spin says that it can reach the shelf. Its tip is 5 px
 * from the shelf, and would go 50 × 12 ÷ 60 = 10 px in the step. */
TEST(the_broad_phase_allows_for_spin_so_the_tip_of_a_plank_stops_at_a_thin_shelf)
{
    for (int spin = 0; spin <= 12; spin += 12) {
        kado_world *world = new_world(2, 0);
        add(world, box_at(50, 7.5, 40, 1))->kind = KADO_BODY_FIXED;
        kado_body *plank = add(world, box_at(0, 0, 100, 4));
        plank->kind = KADO_BODY_PINNED;
        plank->spin = spin;
        run(world, 1);
        kado_polygon outline = kado_body_outline(plank);
        assert_int_equal(world->contact_count, spin > 0);
        assert_near(kado_polygon_bounds(&outline).max.y, spin > 0 ? 7 : 2, 0.1);
        test_free(world);
    }
}

TEST(the_impulses_under_a_resting_box_carry_its_weight_at_its_two_corners)
{
    kado_world *world = new_pyramid(1);
    run(world, 10);
    assert_int_equal(world->contact_count, 1);
    kado_body_contact contact = kado_world_contacts(world)[0];
    assert_true(contact.a == 1 && contact.b == 0 && contact.count == 2);
    assert_vec2(contact.normal, 0, -1, 1e-12);
    for (int i = 0; i < 2; i++) {
        assert_near(contact.touches[i].impulse, SIDE * SIDE * GRAVITY * DT / 2, 1e-6);
        assert_near(fabs(contact.touches[i].point.x), SIDE / 2, 1e-6);
    }
    test_free(world);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(free_collisions_keep_momentum_and_angular_momentum_and_gain_no_energy),
        cmocka_unit_test(an_elastic_blow_on_the_end_of_a_rod_gives_the_textbook_impulse),
        cmocka_unit_test(a_disc_rolls_down_a_slope_at_two_thirds_of_g_sin_theta),
        cmocka_unit_test(a_block_holds_while_tan_theta_is_under_mu_and_then_slides_by_coulombs_law),
        cmocka_unit_test(a_dropped_ball_rises_to_e_squared_of_its_height_and_comes_to_rest),
        cmocka_unit_test(a_fast_ball_stops_at_a_thin_wall),
        cmocka_unit_test(
            the_broad_phase_allows_for_spin_so_the_tip_of_a_plank_stops_at_a_thin_shelf),
        cmocka_unit_test(the_impulses_under_a_resting_box_carry_its_weight_at_its_two_corners),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
