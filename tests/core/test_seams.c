/* Points, boxes with no width, and tiles: the cases that are all ties. */
#include "scenes.h"

enum { CAPACITY = 64, MOST_TILES = 16 };

static const kado_aabb SQUARE = {{0, 0}, {100, 100}};

static kado_ball run(kado_ball ball, const kado_obstacle obstacles[], int count, double restitution,
                     int steps)
{
    kado_hit hits[CAPACITY];
    for (int step = 0; step < steps; step++)
        ball = kado_move_ball(ball, obstacles, count, restitution, DT, hits, CAPACITY).ball;
    return ball;
}

static kado_ball run_on_tiles(kado_ball ball, double side)
{
    kado_obstacle tiles[10];
    for (int i = 0; i < 10; i++)
        tiles[i] = box_obstacle(kado_aabb_at((kado_vec2){i * side, 100}, (kado_vec2){side, side}));
    return run(ball, tiles, 10, 1, 30);
}

static kado_impact cast(double x, double y, kado_vec2 move, kado_aabb box)
{
    return kado_sweep_circle_aabb((kado_circle){{x, y}, 0}, move, box);
}

TEST(a_ray_through_a_corner_hits_it_head_on)
{
    for (int x = 2; x < 100; x++)
        for (int y = 2; y < 100; y++) {
            kado_impact impact = cast(-x, -y, (kado_vec2){49 * x, 49 * y}, SQUARE);
            assert_near(impact.t, 1.0 / 49, 0);
            assert_vec2(impact.point, 0, 0, 0);
            assert_vec2(impact.normal, -x / hypot(x, y), -y / hypot(x, y), 1e-15);
        }
    assert_near(cast(-1, -1, (kado_vec2){49, 49}, SQUARE).t, 1.0 / 49, 0);
}

TEST(a_point_that_slides_along_a_face_or_brushes_a_corner_hits_nothing)
{
    kado_aabb box = {{-16, -16}, {16, 16}};
    const kado_ball paths[] = {{{-32, -16}, {64, 0}, 0}, {{-32, 0}, {32, -32}, 0}};
    for (int i = 0; i < 2; i++) {
        assert_false(
            kado_sweep_circle_aabb(kado_ball_circle(paths[i]), paths[i].velocity, box).hit);
        assert_false(kado_predict_aabb(paths[i], ZERO, box, ZERO, 1).hit);
    }
    assert_near(kado_predict_aabb((kado_ball){{-32, -32}, {64, 64}, 0}, ZERO, box, ZERO, 1).t, 0.25,
                0);
}

TEST(a_point_bounces_off_a_seam)
{
    assert_vec2(run_on_tiles((kado_ball){{12, 80}, {600, 600}, 0}, 32).position, 312, -180, TINY);
    assert_vec2(run_on_tiles((kado_ball){{32, 80}, {0, 600}, 0}, 32).position, 32, -180, TINY);
}

TEST(a_ball_slides_over_seams_on_the_surface_or_sunk_in_it)
{
    const double sides[] = {32, 7.3}; /* i·7.3 + 7.3 is not always (i + 1)·7.3 */
    for (int i = 0; i < 2; i++) {
        assert_vec2(run_on_tiles((kado_ball){{10, 100}, {120, 0}, 0}, sides[i]).position, 70, 100,
                    TINY);
        assert_vec2(run_on_tiles((kado_ball){{10, 95.5}, {120, 0}, 5}, sides[i]).position, 70, 95.5,
                    TINY);
    }
    assert_vec2(run_on_tiles((kado_ball){{10, 100.5}, {120, 0}, 0}, 32).position, 70, 100.5, TINY);
}

TEST(a_ball_on_the_floor_is_still_stopped_by_a_wall_that_stands_on_it)
{
    kado_obstacle room[] = {box_obstacle((kado_aabb){{0, 100}, {99, 132}}),
                            box_obstacle((kado_aabb){{50, 0}, {60, 100}})};
    assert_vec2(run((kado_ball){{10, 100}, {120, 0}, 0}, room, 2, 1, 30).position, 30, 100, TINY);
    assert_vec2(run((kado_ball){{10, 95.5}, {120, 0}, 5}, room, 2, 1, 30).position, 20, 95.5, TINY);
}

TEST(a_box_with_no_width_stops_a_point_from_both_sides)
{
    kado_obstacle line = box_obstacle((kado_aabb){{200, 0}, {200, 400}});
    for (int side = -1; side <= 1; side += 2) {
        kado_ball ball =
            run((kado_ball){{200 + 50 * side, 100}, {-600 * side, 0}, 0}, &line, 1, 1, 10);
        assert_vec2(ball.position, 200 + 50 * side, 100, TINY);
        assert_vec2(ball.velocity, 600 * side, 0, 0);
    }
}

TEST(a_point_never_leaves_a_room_whose_walls_have_no_width)
{
    kado_aabb room = {{0, 0}, {7, 7}};
    kado_obstacle walls[] = {
        box_obstacle((kado_aabb){{0, 0}, {0, 7}}), box_obstacle((kado_aabb){{7, 0}, {7, 7}}),
        box_obstacle((kado_aabb){{0, 0}, {7, 0}}), box_obstacle((kado_aabb){{0, 7}, {7, 7}})};
    kado_random random = {1};
    for (int i = 0; i < 3000; i++) {
        kado_ball ball = {whole_point(&random, 1, 6), ZERO, 0};
        ball.velocity = kado_scale(whole_point(&random, -6, 6), whole(&random, 1, 60));
        assert_true(kado_point_in_aabb(run(ball, walls, 4, 1, 100).position, room));
    }
}

TEST(a_point_in_a_maze_never_enters_a_tile_and_never_sticks_where_two_corners_meet)
{
    enum { CELLS = 8 };
    kado_random random = {4};
    for (int i = 0; i < 4000; i++) {
        kado_obstacle tiles[CELLS * CELLS];
        int count = 0;
        for (int row = 0; row < CELLS; row++)
            for (int column = 0; column < CELLS; column++) {
                bool border = row % (CELLS - 1) == 0 || column % (CELLS - 1) == 0;
                if (border || ((row != 3 || column != 3) && kado_random_below(&random, 3) == 0))
                    tiles[count++] = box_obstacle((kado_aabb){
                        {column * 0.7, row * 0.7}, {(column + 1) * 0.7, (row + 1) * 0.7}});
            }
        kado_ball ball = {{3.5 * 0.7, 3.5 * 0.7}, kado_scale(whole_point(&random, -4, 4), 21), 0};
        for (int step = 0; step < 20; step++) {
            kado_hit hits[CAPACITY];
            kado_move moved = kado_move_ball(ball, tiles, count, 1, DT, hits, CAPACITY);
            ball = moved.ball;
            assert_true(moved.hit_count < CAPACITY);
            for (int j = 0; j < count; j++)
                assert_false(
                    kado_point_in_aabb(ball.position, kado_aabb_grown(tiles[j].box, -TINY)));
        }
    }
}

TEST(a_ball_slides_along_a_gap_that_it_just_fits)
{
    kado_obstacle walls[] = {{KADO_OBSTACLE_WALL, .wall = {{0, 10}, {0, 1}}},
                             {KADO_OBSTACLE_WALL, .wall = {{0, 30}, {0, -1}}}};
    kado_obstacle boxes[] = {box_obstacle((kado_aabb){{0, 0}, {99, 10}}),
                             box_obstacle((kado_aabb){{0, 30}, {99, 40}})};
    kado_ball start = {{20, 20}, {120, 30}, 10};
    for (int i = 0; i < 2; i++) {
        kado_ball elastic = run(start, i ? walls : boxes, 2, 1, 30);
        assert_vec2(elastic.position, 80, 20, TINY);
        assert_near(fabs(elastic.velocity.y), 30, 0);
        kado_ball dull = run(start, i ? walls : boxes, 2, 0.9, 30);
        assert_vec2(dull.position, 80, 20, TINY);
        assert_vec2(dull.velocity, 120, 0, 0);
    }
}

/* Whole numbers and halves, with a move of whole quarters each step, so that ties are common. */
static kado_ball tying_ball(kado_random *random)
{
    static const double radii[] = {0, 0, 0.5, 1, 2, 5};
    kado_vec2 position = kado_scale(whole_point(random, -12, 36), 0.5);
    kado_vec2 velocity = kado_scale(whole_point(random, -4, 4), 15);
    velocity = kado_scale(velocity, whole(random, 1, 16));
    return (kado_ball){position, velocity, radii[kado_random_below(random, 6)]};
}

static void check_same_ball(kado_ball actual, kado_ball expected)
{
    assert_same_vec2(actual.position, expected.position, 1e-7);
    assert_same_vec2(actual.velocity, expected.velocity, 1e-7);
}

TEST(boxes_that_share_edges_act_as_the_one_box_that_they_make)
{
    kado_random random = {2};
    int bounced = 0;
    for (int i = 0; i < 200000; i++) {
        kado_vec2 across = whole_point(&random, 1, 4), size = whole_point(&random, 1, 4);
        kado_aabb all = {ZERO, {across.x * size.x, across.y * size.y}};
        kado_obstacle one = box_obstacle(all), tiles[MOST_TILES];
        int count = 0;
        for (int row = 0; row < across.y; row++)
            for (int column = 0; column < across.x; column++) {
                kado_aabb tile = kado_aabb_at((kado_vec2){column * size.x, row * size.y}, size);
                if (i % 5 == 0) /* they overlap */
                    tile.max = kado_nearest_point(kado_aabb_grown(tile, 0.25).max, all);
                int place = kado_random_below(&random, ++count); /* in any order */
                tiles[count - 1] = box_obstacle(tile);
                tiles[count - 1] = tiles[place];
                tiles[place] = box_obstacle(tile);
            }
        kado_ball ball = tying_ball(&random);
        if (i % 3 == 0)
            ball.velocity = random_point(&random, -600, 600);
        double restitution = i % 2 ? 1 : 0.5;
        kado_ball expected = run(ball, &one, 1, restitution, 4);
        check_same_ball(run(ball, tiles, count, restitution, 4), expected);
        bounced += kado_distance(expected.velocity, ball.velocity) > 0;
    }
    assert_true(bounced > 20000);
}

/* The square's eight symmetries: so many quarter turns, and from 4 on, a mirror. */
static kado_vec2 image(kado_vec2 v, int symmetry)
{
    for (int turn = 0; turn < symmetry % 4; turn++)
        v = kado_perpendicular(v);
    return symmetry < 4 ? v : mirrored(v, 0);
}

static kado_aabb box_image(kado_aabb box, int symmetry)
{
    kado_vec2 a = image(box.min, symmetry), b = image(box.max, symmetry);
    return (kado_aabb){{fmin(a.x, b.x), fmin(a.y, b.y)}, {fmax(a.x, b.x), fmax(a.y, b.y)}};
}

static kado_ball ball_image(kado_ball ball, int symmetry)
{
    return (kado_ball){image(ball.position, symmetry), image(ball.velocity, symmetry), ball.radius};
}

static void check_image(kado_impact actual, kado_impact original, int symmetry)
{
    assert_int_equal(actual.hit, original.hit);
    assert_near(actual.t, original.t, TINY);
    assert_same_vec2(actual.normal, image(original.normal, symmetry), TINY);
    assert_same_vec2(actual.point, image(original.point, symmetry), TINY);
}

TEST(mirrors_and_quarter_turns_of_a_whole_number_scene_change_nothing_else)
{
    enum { BOXES = 4 };
    kado_random random = {3};
    for (int i = 0; i < 100000; i++) {
        int s = 1 + i % 7;
        kado_obstacle boxes[BOXES], images[BOXES];
        for (int j = 0; j < BOXES; j++) {
            kado_vec2 corner = whole_point(&random, 0, 8);
            boxes[j] = box_obstacle(kado_aabb_at(corner, whole_point(&random, 0, 6)));
            images[j] = box_obstacle(box_image(boxes[j].box, s));
        }
        kado_ball ball = tying_ball(&random), twin = ball_image(ball, s);
        kado_vec2 move = whole_point(&random, -9, 9);
        check_image(kado_sweep_obstacle(kado_ball_circle(twin), image(move, s), images[0]),
                    kado_sweep_obstacle(kado_ball_circle(ball), move, boxes[0]), s);
        check_image(kado_sweep_aabbs(images[0].box, image(move, s), images[1].box),
                    kado_sweep_aabbs(boxes[0].box, move, boxes[1].box), s);
        check_same_ball(run(twin, images, BOXES, 1, 4),
                        ball_image(run(ball, boxes, BOXES, 1, 4), s));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_ray_through_a_corner_hits_it_head_on),
        cmocka_unit_test(a_point_that_slides_along_a_face_or_brushes_a_corner_hits_nothing),
        cmocka_unit_test(a_point_bounces_off_a_seam),
        cmocka_unit_test(a_ball_slides_over_seams_on_the_surface_or_sunk_in_it),
        cmocka_unit_test(a_ball_on_the_floor_is_still_stopped_by_a_wall_that_stands_on_it),
        cmocka_unit_test(a_box_with_no_width_stops_a_point_from_both_sides),
        cmocka_unit_test(a_point_never_leaves_a_room_whose_walls_have_no_width),
        cmocka_unit_test(
            a_point_in_a_maze_never_enters_a_tile_and_never_sticks_where_two_corners_meet),
        cmocka_unit_test(a_ball_slides_along_a_gap_that_it_just_fits),
        cmocka_unit_test(boxes_that_share_edges_act_as_the_one_box_that_they_make),
        cmocka_unit_test(mirrors_and_quarter_turns_of_a_whole_number_scene_change_nothing_else),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
