/* Finite input, from the smallest double up to 1e300, gives finite output and unit normals. */
#include "scenes.h"

enum { TRIALS = 100000 };

/* Few values, so that equal and touching shapes are common. */
static double extreme_size(kado_random *random)
{
    static const double sizes[] = {0, 5e-324, 1e-310, 1e-300, 1e-160, 1e-9,
                                   1, 5,      1e9,    1e160,  1e300};
    return sizes[kado_random_below(random, sizeof sizes / sizeof *sizes)];
}

static kado_vec2 extreme_vector(kado_random *random)
{
    kado_vec2 signs = random_point(random, -1, 1);
    double x = copysign(extreme_size(random), signs.x);
    return (kado_vec2){x, copysign(extreme_size(random), signs.y)};
}

typedef struct {
    kado_circle a, b;
    kado_aabb box;
    kado_wall wall;
    kado_vec2 velocity, acceleration;
} scene;

static scene extreme_scene(kado_random *random)
{
    scene s;
    kado_vec2 *vectors[] = {&s.a.center, &s.b.center,   &s.box.min,     &s.box.max,
                            &s.velocity, &s.wall.point, &s.acceleration};
    for (int i = 0; i < 7; i++)
        *vectors[i] = extreme_vector(random);
    s.a.radius = extreme_size(random);
    s.b.radius = extreme_size(random);
    s.box = mirrored_box(s.box, 0); /* puts min before max */
    s.wall.normal = kado_direction(s.a.center, s.b.center);
    return s;
}

static void check_finite(kado_vec2 v)
{
    assert_true(isfinite(v.x) && isfinite(v.y));
}

static void check_contact(kado_contact contact)
{
    check_finite(contact.point);
    assert_true(isfinite(contact.depth) && contact.depth >= 0);
    assert_near(hypot(contact.normal.x, contact.normal.y), contact.hit, 1e-12);
}

static void check_impact(kado_impact impact)
{
    check_contact((kado_contact){impact.hit, impact.point, impact.normal, impact.t});
    assert_true(impact.t <= 1);
}

TEST(contacts_and_responses_stay_finite)
{
    kado_random random = {1};
    for (int i = 0; i < TRIALS; i++) {
        scene s = extreme_scene(&random);
        check_contact(kado_collide_circles(s.a, s.b));
        check_contact(kado_collide_circle_aabb(s.a, s.box));
        check_contact(kado_collide_circle_wall(s.a, s.wall));
        check_contact(kado_collide_aabbs(s.box, mirrored_box(s.box, i % MIRRORS)));
        check_finite(kado_reflect(s.velocity, s.wall.normal, 1));
        kado_velocity_pair pair = {s.velocity, s.acceleration};
        pair =
            kado_exchange_impulse(pair, s.a.radius + 5e-324, s.b.radius + 5e-324, s.wall.normal, 1);
        check_finite(pair.a);
        check_finite(pair.b);
    }
}

TEST(sweeps_and_predictions_stay_finite)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        scene s = extreme_scene(&random);
        check_impact(kado_sweep_circles(s.a, s.velocity, s.b));
        check_impact(kado_sweep_circle_aabb(s.a, s.velocity, s.box));
        check_impact(kado_sweep_circle_wall(s.a, s.velocity, s.wall));
        kado_ball ball = {s.a.center, s.velocity, s.a.radius};
        check_impact(kado_predict_wall(ball, s.acceleration, s.wall, 1));
        check_impact(kado_predict_circle(ball, s.acceleration, s.b, 1));
        check_impact(kado_predict_aabb(ball, s.acceleration, s.box, s.b.center, 1));
    }
}

TEST(moves_and_flights_end_and_stay_finite)
{
    kado_random random = {3};
    for (int i = 0; i < 50; i++) {
        scene s = extreme_scene(&random);
        kado_ball ball = {s.a.center, s.velocity, s.a.radius};
        kado_obstacle obstacles[] = {box_obstacle(s.box), {KADO_OBSTACLE_WALL, .wall = s.wall}};
        kado_hit hits[8];
        kado_room room = {s.box, s.acceleration, 1, true, mirrored_box(s.box, 2), s.b.center};
        kado_ball after[] = {kado_move_ball(ball, obstacles, 2, 1, DT, hits, 8).ball,
                             kado_fly(ball, room, DT).ball};
        for (int j = 0; j < 2; j++) {
            check_finite(after[j].position);
            check_finite(after[j].velocity);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(contacts_and_responses_stay_finite),
        cmocka_unit_test(sweeps_and_predictions_stay_finite),
        cmocka_unit_test(moves_and_flights_end_and_stay_finite),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
