/* Under the swept method, fixed bodies are one solid with no seams, and nothing gets through it. */
#include "worlds.h"

#include <stdlib.h>

#define G 900.0

enum { TILES = 40 };

typedef enum { SLAB, SQUARES, TRIANGLES, RAGGED, TILINGS } tiling;

static void put_polygon(const setting *s, kado_world *world, kado_polygon polygon)
{
    put(s, world, fixed(kado_body_polygon(&polygon)));
}

/* A floor whose top is y = 0, from x = 0 on. Ragged tiles overlap, and are of different depths. */
static kado_world *new_floor(const setting *s, tiling kind, double width, kado_vec2 gravity)
{
    kado_world *world = new_swept(s, 2 * TILES + 2, 0);
    world->gravity = to_world(s, gravity);
    if (kind == SLAB)
        put(s, world, fixed(box_at(TILES * width / 2, 16, TILES * width, 32)));
    for (int i = 0; i < TILES && kind != SLAB; i++) {
        double x = i * width, next = (i + 1) * width, depth = 4 + i * 7 % 20;
        if (kind == SQUARES)
            put(s, world, fixed(box_at(x + width / 2, 16, width, 32)));
        if (kind == RAGGED)
            put(s, world, fixed(box_at(x + width / 2, depth / 2, width + i % 3 * 2, depth)));
        if (kind == TRIANGLES) {
            put_polygon(s, world, (kado_polygon){3, {{x, 0}, {next, 0}, {next, 32}}});
            put_polygon(s, world, (kado_polygon){3, {{x, 0}, {next, 32}, {x, 32}}});
        }
    }
    return world;
}

/* Gravity is turned, to make the floor a slope, or a wall that the body is barely held against. */
TEST(a_slide_over_tiles_is_the_same_as_over_one_slab)
{
    for (int seed = 0; seed < 700; seed++) {
        setting s = setting_for(seed < 48 ? 0 : seed);
        s.random = (kado_random){(uint64_t)seed};
        double width = seed < 48 ? 32 : kado_random_range(&s.random, 12, 50);
        double speed = kado_random_range(&s.random, 50, 1500),
               slope = (double[]){0, 0, 25, 88}[seed / 4 % 4];
        double start = kado_random_range(&s.random, 20, 60);
        kado_body shape = seed % 2 ? ball_at(start, -10, 10) : box_at(start, -10, 20, 20);
        shape = thrown(shape, speed, 0, seed % 5 == 4 ? 0.5 : 0);
        shape.friction = seed % 4 < 2 ? 0 : 0.1;
        double seconds = fmin(0.3 * TILES * width / speed, 0.6);

        kado_body ends[2];
        for (int tiled = 0; tiled < 2; tiled++) {
            kado_world *world = new_floor(&s, tiled ? 1 + seed % 3 : SLAB, width,
                                          kado_rotate((kado_vec2){0, G}, kado_rotation(-slope)));
            kado_body *body = put(&s, world, shape);
            run_for(&s, world, seconds);
            ends[tiled] = *body;
            test_free(world);
        }
        assert_vec2(from_world(&s, kado_sub(ends[1].velocity, ends[0].velocity)), 0, 0,
                    0.005 * speed);
        assert_vec2(from_world(&s, kado_sub(ends[1].position, ends[0].position)), 0, 0,
                    0.005 * speed * seconds);
        assert_near(from_world(&s, ends[1].position).y, -10, 0.05);
        assert_near(ends[1].spin * 10, ends[0].spin * 10, 0.005 * speed);
    }
}

TEST(a_body_that_lands_on_tiles_leaves_as_from_one_slab)
{
    for (int seed = 0; seed < 1000; seed++) {
        setting s = setting_for(seed);
        double vx = kado_random_range(&s.random, 0, 1500),
               vy = kado_random_range(&s.random, 200, 1500);
        double x = kado_random_range(&s.random, 100, 132), e = seed % 4 < 2 ? 0 : 0.8;
        kado_world *world = new_floor(&s, 1 + seed % 3, 32, (kado_vec2){0, 0});
        kado_body *body = put(
            &s, world, thrown(seed % 2 ? ball_at(x, -40, 10) : box_at(x, -40, 20, 20), vx, vy, e));
        run_for(&s, world, 0.25);
        assert_vec2(from_world(&s, body->velocity), vx, -e * vy, 0.005 * hypot(vx, vy));
        test_free(world);
    }
}

/* A few steps after a polygon has landed, spinning: how much its motion on tiles differs from its
 * motion on a slab, as a share of the speed with which it was thrown. */
static double difference_after_tumbling(int seed)
{
    setting s = setting_for(seed);
    double vx = kado_random_range(&s.random, 0, 800), vy = kado_random_range(&s.random, 100, 1000);
    kado_vec2 start = {kado_random_range(&s.random, 200, 232), -40};
    kado_body shape;
    do
        shape = random_body(&s.random, start);
    while (shape.polygon.count == 0);
    shape = thrown(shape, vx, vy, (double[]){0, 0.5, 0.8}[seed / 3 % 3]);
    shape.spin = kado_random_range(&s.random, -10, 10);
    shape.friction = seed / 9 % 2 ? 0.6 : 0;

    kado_world *slab = new_floor(&s, SLAB, 32, (kado_vec2){0, G});
    kado_world *tiles = new_floor(&s, 1 + seed % 3, 32, (kado_vec2){0, G});
    const kado_body *a = put(&s, slab, shape), *b = put(&s, tiles, shape);
    for (int since_landing = 0; since_landing < 4;) {
        kado_world_step(slab, s.dt);
        kado_world_step(tiles, s.dt);
        since_landing += since_landing > 0 || from_world(&s, a->velocity).y < vy;
    }
    double difference = kado_length(from_world(&s, kado_sub(a->velocity, b->velocity))) +
                        fabs(a->spin - b->spin) * sqrt(shape.gyration);
    test_free(slab);
    test_free(tiles);
    return difference / hypot(vx, vy);
}

TEST(all_but_three_in_a_thousand_tumbling_polygons_leave_tiles_as_they_leave_one_slab)
{
    int differing = 0;
    for (int seed = 0; seed < 6000; seed++)
        differing += difference_after_tumbling(seed) > 0.005;
    assert_in_range(differing, 0, 18);
}

TEST(a_step_up_in_a_floor_is_no_seam_and_stops_a_box)
{
    for (int seed = 0; seed < 40; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_floor(&s, SQUARES, 32, (kado_vec2){0, G});
        put(&s, world,
            fixed(box_at(176, seed % 2 ? -16 : 4, 32, 32))); /* on the floor, or sunk in it */
        kado_body *box =
            put(&s, world,
                thrown(box_at(100, -10, 20, 20), kado_random_range(&s.random, 100, 1500), 0, 0));
        run_for(&s, world, 1);
        assert_vec2(from_world(&s, box->position), 150, -10, 0.1);
        test_free(world);
    }
}

/* A ramp of 20° takes the part of the velocity that is across it, so a ball keeps cos 20° of it. */
TEST(the_foot_of_a_ramp_turns_a_body_up_the_ramp)
{
    for (int seed = 0; seed < 60; seed++) {
        setting s = setting_for(seed);
        kado_vec2 up = kado_rotation(-20);
        kado_world *world = new_floor(&s, SQUARES, 32, (kado_vec2){0, G});
        put_polygon(
            &s, world,
            (kado_polygon){3, {{160, 0}, {160 + 900 * up.x, 900 * up.y}, {160 + 900 * up.x, 0}}});
        double speed = kado_random_range(&s.random, 400, 1000);
        kado_body *body =
            put(&s, world,
                thrown(seed % 2 ? ball_at(100, -10, 10) : box_at(100, -10, 20, 20), speed, 0, 0));
        run_for(&s, world, 0.3);
        kado_vec2 v = from_world(&s, body->velocity);
        double kept =
            sqrt(kado_length_squared(v) + 2 * G * (-10 - from_world(&s, body->position).y)) / speed;
        assert_near(kept, up.x, seed % 2 ? 0.02 : 0.06);
        test_free(world);
    }
}

static void assert_all_inside(const setting *s, const kado_world *world, double side)
{
    for (int i = 4; i < world->count; i++)
        assert_vec2(from_world(s, world->bodies[i].position), side / 2, side / 2, side / 2);
}

TEST(nothing_leaves_a_room_with_thin_walls_at_any_speed)
{
    for (int seed = 0; seed < 24; seed++) {
        setting s = setting_for(seed < 4 ? 0 : seed);
        int count = seed < 2 ? 150 : seed < 4 ? 30 : 8;
        double speed =
            seed < 4 ? 1500 + 500 * (seed % 2) : pow(10, kado_random_range(&s.random, 3, 8));
        kado_world *world = new_swept(&s, count + 4, seed % 2 ? G : 0);
        put_room(&s, world, 400, seed < 4 ? 4 - seed % 2 : 0.5);
        for (int i = 0; i < count; i++) {
            div_t cell = div(i, 13);
            kado_vec2 at = {20 + 30 * cell.rem, 20 + 30 * cell.quot},
                      v = kado_scale(kado_random_direction(&s.random), speed);
            kado_body *body =
                put(&s, world,
                    thrown(seed < 2 ? ball_at(at.x, at.y, 10) : random_body(&s.random, at), v.x,
                           v.y, seed < 4 ? 1 : seed % 3 / 2.0));
            body->mass *= seed % 4 == 3 ? pow(10, i % 5) : 1;
        }
        for (int step = 0; step < (seed < 4 ? 40 : 4); step++) {
            kado_world_step(world, s.dt);
            assert_all_inside(&s, world, 400);
        }
        test_free(world);
    }
}

TEST(a_hammer_cannot_drive_a_light_body_through_a_thin_floor)
{
    for (int seed = 0; seed < 30; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 6, G);
        put_room(&s, world, 200, 0.5);
        put(&s, world, seed % 2 ? ball_at(100, 197, 3) : box_at(100, 197, 6, 6));
        put(&s, world, thrown(box_at(100, 50, 60, 60), 0, 5000, seed % 3 / 2.0))->mass *= 1e4;
        for (int step = 0; step < 30; step++) {
            kado_world_step(world, s.dt);
            assert_all_inside(&s, world, 200);
        }
        test_free(world);
    }
}

TEST(with_the_list_of_contacts_full_nothing_leaves_the_room_and_the_heap_parts)
{
    for (int seed = 0; seed < 3; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 54, G);
        put_room(&s, world, 200, 1);
        for (int i = 0; i < 50; i++) {
            kado_vec2 v = random_point(&s.random, -2000, 2000);
            put(&s, world,
                thrown(random_body(&s.random, random_point(&s.random, 170, 180)), v.x, v.y, 0));
        }
        kado_world_step(world, s.dt);
        assert_true(world->contacts_dropped > 0);
        for (int step = 0; step < 3 / s.dt; step++) {
            kado_world_step(world, s.dt);
            assert_all_inside(&s, world, 200);
        }
        assert_int_equal(world->contacts_dropped, 0);
        double depths = 0; /* a sliver may stay wedged, so take the mean */
        for (int i = 0; i < world->contact_count; i++)
            depths += fmax(kado_world_contacts(world)[i].touches[0].depth, 0) / s.scale;
        assert_near(depths / world->contact_count, 0, 0.2);
        test_free(world);
    }
}

TEST(a_held_body_hangs_from_the_hand_and_cannot_be_dragged_through_a_wall)
{
    for (int seed = 0; seed < 10; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 5, G);
        put_room(&s, world, 400, 0.5);
        kado_body *box = put(&s, world, box_at(100, 390, 20, 20));
        box->restitution = seed % 2 * 0.5;
        assert_int_equal(kado_world_grab(world, to_world(&s, (kado_vec2){106, 382})),
                         4); /* 10 from its centre */
        kado_world_drag(world, to_world(&s, (kado_vec2){200, 150}));
        run_for(&s, world, 8);
        assert_vec2(from_world(&s, box->position), 200, 160, 0.1);
        assert_vec2(from_world(&s, box->velocity), 0, 0, 0.1);
        kado_world_drag(world, to_world(&s, (kado_vec2){1e5, 1e5}));
        run_for(&s, world, 2);
        assert_vec2(from_world(&s, box->position), 388, 388, 2.2); /* flat, or on a corner */
        test_free(world);
    }
}

/* The tiles are triangles that touch only at their top corners, and a step is long. */
TEST(a_box_that_is_set_down_sliding_on_a_row_of_teeth_keeps_its_velocity)
{
    for (int seed = 0; seed < 400; seed++) {
        setting s = setting_for(seed);
        s.dt *= 1.5;
        kado_world *world = new_swept(&s, TILES + 1, G);
        for (int i = 0; i < TILES; i++)
            put_polygon(&s, world,
                        (kado_polygon){3, {{12 * i, 0}, {12 * i + 12, 0}, {12 * i + 6, 9}}});
        double x = kado_random_range(&s.random, 20, 32),
               speed = kado_random_range(&s.random, 100, 2500);
        kado_body *box = put(&s, world, thrown(box_at(x, -10, 20, 20), speed, 0, seed % 2 * 0.7));
        run_for(&s, world, 2 * s.dt);
        assert_vec2(from_world(&s, box->velocity), speed, 0, 0.5);
        test_free(world);
    }
}

static double right_side(const setting *s, const kado_body *body)
{
    kado_polygon outline = kado_body_outline(body);
    double x = -INFINITY;
    for (int i = 0; i < outline.count; i++)
        x = fmax(x, from_world(s, outline.vertices[i]).x);
    return x;
}

TEST(the_tip_of_a_wedge_does_not_slide_under_a_wall_that_stands_on_the_floor)
{
    for (int seed = 0; seed < 60; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 3, G);
        put(&s, world, fixed(box_at(0, 10, 400, 20)));
        put(&s, world, fixed(box_at(16, -100, 32, 200)));
        kado_polygon shape = {3, {{-60, 0}, {-30, 0}, {-60, -kado_random_range(&s.random, 8, 30)}}};
        kado_body *wedge = put(&s, world, thrown(kado_body_polygon(&shape), 0, 0, 0));
        wedge->position =
            kado_add(wedge->position, to_world(&s, (kado_vec2){0, 0.01})); /* at rest */
        run_for(&s, world, 0.05);
        wedge->velocity = to_world(&s, (kado_vec2){kado_random_range(&s.random, 150, 1000), 0});
        for (int step = 0; step < 0.25 / s.dt; step++) {
            kado_world_step(world, s.dt);
            assert_true(right_side(&s, wedge) < 0.5);
        }
        test_free(world);
    }
}

TEST(a_plank_that_is_flung_spinning_at_a_thin_wall_does_not_pierce_it)
{
    for (int seed = 0; seed < 100; seed++) {
        setting s = setting_for(seed);
        kado_world *world = new_swept(&s, 2, 0);
        put(&s, world, fixed(box_at(0.5, 0, 1, 4000)));
        double speed = kado_random_range(&s.random, 20, 100) / s.dt;
        kado_body *plank = put(&s, world, thrown(box_at(-50, 0, 60, 6), speed, 0, 0));
        plank->rotation = kado_random_direction(&s.random);
        plank->spin = kado_random_range(&s.random, -3, 3) / s.dt;
        for (int step = 0; step < 6; step++) {
            kado_world_step(world, s.dt);
            assert_true(right_side(&s, plank) < 1);
        }
        test_free(world);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_slide_over_tiles_is_the_same_as_over_one_slab),
        cmocka_unit_test(a_body_that_lands_on_tiles_leaves_as_from_one_slab),
        cmocka_unit_test(
            all_but_three_in_a_thousand_tumbling_polygons_leave_tiles_as_they_leave_one_slab),
        cmocka_unit_test(a_step_up_in_a_floor_is_no_seam_and_stops_a_box),
        cmocka_unit_test(the_foot_of_a_ramp_turns_a_body_up_the_ramp),
        cmocka_unit_test(nothing_leaves_a_room_with_thin_walls_at_any_speed),
        cmocka_unit_test(a_hammer_cannot_drive_a_light_body_through_a_thin_floor),
        cmocka_unit_test(with_the_list_of_contacts_full_nothing_leaves_the_room_and_the_heap_parts),
        cmocka_unit_test(a_held_body_hangs_from_the_hand_and_cannot_be_dragged_through_a_wall),
        cmocka_unit_test(a_box_that_is_set_down_sliding_on_a_row_of_teeth_keeps_its_velocity),
        cmocka_unit_test(the_tip_of_a_wedge_does_not_slide_under_a_wall_that_stands_on_the_floor),
        cmocka_unit_test(a_plank_that_is_flung_spinning_at_a_thin_wall_does_not_pierce_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
