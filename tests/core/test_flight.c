#include "scenes.h"

static const kado_ball START = {{100, 100}, {180, 120}, 10};

/* The rooms of the first four lessons. */
static kado_room empty_room(double gravity, double restitution)
{
    return (kado_room){{{0, 0}, {400, 400}}, {0, gravity}, restitution, .has_paddle = false};
}

static kado_room with_box(kado_room room, kado_aabb box)
{
    room.has_paddle = true;
    room.paddle = box;
    return room;
}

static kado_room paddle_room(double gravity, double restitution)
{
    return with_box(empty_room(gravity, restitution), (kado_aabb){{150, 250}, {300, 270}});
}

static double energy(kado_ball ball, kado_room room)
{
    double height = room.walls.max.y - ball.radius - ball.position.y;
    return kado_length_squared(ball.velocity) / 2 + room.gravity.y * height;
}

static double clearance(kado_ball ball, kado_room room)
{
    double gap = gap_to_walls(ball, room.walls);
    return room.has_paddle ? fmin(gap, gap_to_box(kado_ball_circle(ball), room.paddle)) : gap;
}

/* Flies for some steps, moving the room's paddle, and checks that each is finished and ends clear
 * of everything. */
static kado_flight fly(kado_ball ball, kado_room room, double dt, int steps)
{
    kado_flight flight = {ball, room.paddle, .bounces = 0};
    int bounces = 0;
    for (int i = 0; i < steps; i++) {
        flight = kado_fly(flight.ball, room, dt);
        room.paddle = flight.paddle;
        bounces += flight.bounces;
        assert_true(flight.bounces < KADO_FLIGHT_MAX_IMPACTS);
        assert_near(fmin(0, clearance(flight.ball, room)), 0, TINY);
    }
    flight.bounces = bounces;
    return flight;
}

TEST(the_lessons_reach_their_checkpoints)
{
    const kado_ball big = {{52, 100}, {100, 140}, 30};
    const struct {
        kado_ball start;
        kado_room room;
        int steps;
        kado_vec2 position, velocity;
    } rows[] = {
        {START, empty_room(0, 1), 600, {380, 240}, {180, -120}},
        {START, empty_room(1800, 1), 60, {280, 101.25719047}, {180, -137.57138394}},
        {START, empty_room(1800, 1), 600, {380, 140.03261523}, {180, -398.14245544}},
        {START,
         paddle_room(1800, 1),
         120,
         {123.74774031, 309.16052818},
         {669.6769164, 592.71471138}},
        {big, paddle_room(0, 1), 75, {131.43113501, 157.38728441}, {-20.43027991, -170.82916514}},
    };
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++) {
        kado_ball ball = fly(rows[i].start, rows[i].room, DT, rows[i].steps).ball;
        assert_same_vec2(ball.position, rows[i].position, 1e-6);
        assert_same_vec2(ball.velocity, rows[i].velocity, 1e-6);
    }
}

TEST(an_hour_of_bouncing_keeps_the_energy)
{
    kado_room rooms[] = {empty_room(1800, 1), paddle_room(1800, 1)};
    for (int i = 0; i < 2; i++) {
        kado_ball ball = START;
        for (int step = 0; step < 216000; step++) {
            ball = fly(ball, rooms[i], DT, 1).ball;
            assert_near(energy(ball, rooms[i]) / energy(START, rooms[i]), 1, 1e-9);
        }
    }
}

TEST(the_path_does_not_depend_on_the_step)
{
    kado_room rooms[] = {empty_room(1800, 1), paddle_room(1800, 1), paddle_room(1800, 0.7)};
    for (int i = 0; i < 3; i++) {
        for (int tenths = 1; tenths <= 30; tenths++) {
            kado_vec2 coarse = fly(START, rooms[i], 0.1, tenths).ball.position;
            kado_vec2 usual = fly(START, rooms[i], DT, 6 * tenths).ball.position;
            kado_vec2 fine = fly(START, rooms[i], 0.001, 100 * tenths).ball.position;
            assert_same_vec2(usual, coarse, 1e-6);
            assert_same_vec2(fine, coarse, 1e-6);
        }
    }
}

TEST(a_bounce_is_reported_with_its_time_and_the_paddles_speed)
{
    kado_room room = with_box(empty_room(0, 0.5), PADDLE);
    room.paddle_velocity = (kado_vec2){0, -100};
    kado_flight flight = kado_fly((kado_ball){{150, 275}, {10, 100}, 5}, room, 0.2);
    assert_int_equal(flight.bounces, 1);
    assert_near(flight.last_time, 0.1, 1e-15);
    assert_vec2(flight.last.point, 151, 290, TINY);
    assert_vec2(flight.last.surface, 0, -100, 0);
    assert_vec2(flight.last.after, 10, -200, 0);
    assert_vec2(flight.paddle.min, 100, 280, TINY);
}

TEST(no_shot_passes_through_a_thin_wall)
{
    kado_random random = {1};
    for (int shot = 0; shot < 100000; shot++) {
        double thickness = kado_random_range(&random, 0.01, 10);
        kado_room room =
            with_box(empty_room(shot % 2 * 1800, 1), (kado_aabb){{200, 0}, {200 + thickness, 400}});
        double speed = kado_random_range(&random, 5, 1000) / DT;
        kado_vec2 heading = kado_random_direction(&random), at = random_point(&random, 5, 395);
        kado_ball ball = {{195 - fmod(at.x, speed * DT / 6), at.y},
                          {fabs(heading.x) * speed, heading.y * speed},
                          5};
        assert_true(fly(ball, room, DT, 2).ball.position.x < 195 + TINY);
    }
}

TEST(a_corner_turns_the_ball_by_the_angle_of_geometry)
{
    /* Dropped a distance b wide of the corner, it leaves at 2·asin(b / r) from straight up. */
    kado_random random = {2};
    for (int shot = 0; shot < 2000; shot++) {
        double wide = kado_random_range(&random, 0, 29.9),
               speed = kado_random_range(&random, 100, 9000);
        kado_ball ball = {{150 - wide, 215}, {0, speed}, 30};
        kado_vec2 v = fly(ball, paddle_room(0, 1), 10 / speed, 4).ball.velocity;
        assert_near(atan2(-v.x, -v.y) * 180 / KADO_PI, 2 * asin(wide / 30) * 180 / KADO_PI, 1e-9);
    }
}

TEST(a_dropped_ball_comes_back_to_its_height_and_no_higher)
{
    kado_ball ball = {{200, 295}, ZERO, 5};
    for (int step = 0; step < 600; step++) {
        ball = fly(ball, empty_room(1000, 1), DT, 1).ball;
        double peak = 395 - ball.position.y + ball.velocity.y * ball.velocity.y / 2000;
        assert_near(peak, 100, TINY);
    }
}

TEST(a_ball_comes_to_rest_when_the_series_of_bounces_ends)
{
    for (int percent = 0; percent <= 99; percent++) {
        double e = percent / 100.0, end = sqrt(2 * 100 / 1000.0) * (1 + e) / (1 - e);
        kado_room room = with_box(empty_room(1000, e), PADDLE);
        kado_vec2 rests[] = {{50, 395}, {150, 295}}; /* on the floor, and on the paddle */
        for (int i = 0; i < 2; i++) {
            kado_ball ball = {{rests[i].x, rests[i].y - 100}, ZERO, 5};
            ball = fly(ball, room, DT, (int)(end / DT) - 1).ball;
            assert_true(ball.velocity.y != 0);
            ball = fly(ball, room, DT, 3).ball;
            assert_vec2(ball.velocity, 0, 0, 0);
            kado_flight later = fly(ball, room, DT, 10);
            assert_same_vec2(later.ball.position, rests[i], TINY);
            assert_int_equal(later.bounces, 0);
        }
    }
}

TEST(a_resting_ball_slides_off_the_edge_and_falls_to_the_floor)
{
    const double restitutions[] = {0, 0.1, 0.5, 0.9, 0.99}, speeds[] = {-200, -20, -1, 1, 20, 200};
    for (int i = 0; i < 5 * 6; i++) {
        kado_room room = with_box(empty_room(1000, restitutions[i / 6]), PADDLE);
        double speed = speeds[i % 6], edge = speed < 0 ? 100 : 200;
        kado_flight slide = fly((kado_ball){{edge - speed / 4, 295}, {speed, 0}, 5}, room, DT, 15);
        assert_vec2(slide.ball.position, edge, 295, TINY);
        assert_int_equal(slide.bounces, 0);

        kado_ball ball = slide.ball;
        for (int step = 0; step < 60 && ball.position.y < 350; step++)
            ball = fly(ball, room, DT, 1).ball;
        assert_true(ball.position.y >= 350);
        assert_near(energy(ball, room) / energy(slide.ball, room), 1, 0.01);
    }
}

TEST(a_paddle_slides_from_under_a_resting_ball)
{
    kado_room room = with_box(empty_room(1000, 0.5), PADDLE);
    room.paddle_velocity = (kado_vec2){500, 0};
    /* The paddle's end passes under it after 0.1 s, and it falls for the other 0.1 s. */
    kado_ball ball = fly((kado_ball){{150, 295}, ZERO, 5}, room, DT, 12).ball;
    assert_vec2(ball.position, 150, 300, 1e-6);
}

TEST(a_ball_that_starts_in_the_paddle_leaves_after_one_bounce)
{
    kado_room room = with_box(empty_room(0, 1), PADDLE);
    kado_flight flight = fly((kado_ball){{150, 299}, {0, 60}, 5}, room, DT, 10);
    assert_int_equal(flight.bounces, 1);
    assert_vec2(flight.ball.position, 150, 285, TINY);
}

TEST(a_paddle_stops_a_diameter_from_the_wall)
{
    const double restitutions[] = {0, 0.5, 1}, speeds[] = {1200, 60, 60000};
    for (int i = 0; i < 3 * 3; i++) {
        kado_room room =
            with_box(empty_room(0, restitutions[i / 3]), (kado_aabb){{20, 300}, {120, 310}});
        room.paddle_velocity = (kado_vec2){-speeds[i % 3], 0};
        kado_flight flight = fly((kado_ball){{8, 305}, ZERO, 5}, room, DT, i == 6 ? 1 : 30);
        assert_near(flight.paddle.min.x, 10, TINY);
        assert_vec2(flight.ball.position, 5, 305, TINY);
        assert_true(kado_length(flight.ball.velocity) <= 2 * speeds[i % 3]);
    }
}

TEST(a_ball_with_no_room_loses_its_speed_across_the_gap)
{
    kado_room room = with_box(empty_room(0, 1), (kado_aabb){{10, 0}, {120, 400}});
    kado_ball ball = fly((kado_ball){{5, 100}, {300, 60}, 5}, room, DT, 60).ball;
    assert_vec2(ball.position, 5, 160, TINY);
    assert_vec2(ball.velocity, 0, 60, 0);
}

TEST(a_ball_settles_in_the_wedge_between_a_corner_and_a_wall)
{
    for (int i = 0; i < 4 * 3; i++) {
        const double gaps[] = {12, 16, 19, 19.9}, restitutions[] = {0, 0.5, 0.8};
        double gap = gaps[i / 3], seat = 250 - sqrt(100 - (gap - 10) * (gap - 10));
        kado_room room =
            with_box(empty_room(1800, restitutions[i % 3]), (kado_aabb){{gap, 250}, {99, 270}});
        /* From halfway down, it cannot bounce out over the corner. */
        kado_ball ball = fly((kado_ball){{10, (240 + seat) / 2}, ZERO, 10}, room, DT, 60).ball;
        kado_flight flight = fly(ball, room, DT, 1);
        assert_vec2(flight.ball.position, 10, seat, 0.01);
        assert_vec2(flight.ball.velocity, 0, 0, 0);
        assert_true(flight.bounces < KADO_FLIGHT_MAX_IMPACTS / 10);
    }
}

TEST(a_violent_paddle_never_swallows_the_ball_or_drives_it_out)
{
    kado_random random = {3};
    for (int game = 0; game < 300; game++) {
        double gravity = game % 4 ? kado_random_range(&random, -1000, 4000) : 0;
        kado_room room =
            paddle_room(gravity, kado_clamp(kado_random_range(&random, -0.2, 1.4), 0, 1));
        kado_ball ball = {{70, 70}, random_point(&random, -900, 900), 0};
        ball.radius = kado_random_range(&random, 1, 69);
        for (int move = 0; move < 60; move++) {
            /* Like a mouse: to anywhere, or at the ball, in one step or several. */
            kado_vec2 target = move % 3 ? random_point(&random, 0, 400) : ball.position;
            kado_vec2 way = kado_sub(target, kado_aabb_center(room.paddle));
            int steps = 1 + kado_random_below(&random, 8);
            way.y *= game % 2;
            room.paddle_velocity = kado_scale(way, 1 / (steps * DT));
            kado_flight flight = fly(ball, room, DT, steps);
            ball = flight.ball;
            room.paddle = flight.paddle;
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lessons_reach_their_checkpoints),
        cmocka_unit_test(an_hour_of_bouncing_keeps_the_energy),
        cmocka_unit_test(the_path_does_not_depend_on_the_step),
        cmocka_unit_test(a_bounce_is_reported_with_its_time_and_the_paddles_speed),
        cmocka_unit_test(no_shot_passes_through_a_thin_wall),
        cmocka_unit_test(a_corner_turns_the_ball_by_the_angle_of_geometry),
        cmocka_unit_test(a_dropped_ball_comes_back_to_its_height_and_no_higher),
        cmocka_unit_test(a_ball_comes_to_rest_when_the_series_of_bounces_ends),
        cmocka_unit_test(a_resting_ball_slides_off_the_edge_and_falls_to_the_floor),
        cmocka_unit_test(a_paddle_slides_from_under_a_resting_ball),
        cmocka_unit_test(a_ball_that_starts_in_the_paddle_leaves_after_one_bounce),
        cmocka_unit_test(a_paddle_stops_a_diameter_from_the_wall),
        cmocka_unit_test(a_ball_with_no_room_loses_its_speed_across_the_gap),
        cmocka_unit_test(a_ball_settles_in_the_wedge_between_a_corner_and_a_wall),
        cmocka_unit_test(a_violent_paddle_never_swallows_the_ball_or_drives_it_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
