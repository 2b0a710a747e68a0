#include "scenes.h"

enum { TRIALS = 50000 };

static kado_contact collide(kado_circle circle, kado_obstacle obstacle)
{
    if (obstacle.kind == KADO_OBSTACLE_BOX)
        return kado_collide_circle_aabb(circle, obstacle.box);
    if (obstacle.kind == KADO_OBSTACLE_WALL)
        return kado_collide_circle_wall(circle, obstacle.wall);
    return kado_collide_circles(circle, obstacle.circle);
}

TEST(touching_is_a_contact_of_depth_zero)
{
    kado_contact touches[] = {
        kado_collide_circles(circle_at(6, 8), circle_at(0, 0)),
        kado_collide_circle_aabb(circle_at(97, 296), PADDLE),
        kado_collide_circle_aabb(circle_at(150, 295), PADDLE),
        kado_collide_circle_wall(circle_at(5, 0), LEFT_WALL),
        kado_collide_aabbs((kado_aabb){{0, 0}, {100, 400}}, PADDLE),
    };
    for (int i = 0; i < 5; i++) {
        assert_true(touches[i].hit);
        assert_near(touches[i].depth, 0, 0);
    }
}

TEST(a_ball_whose_bounding_square_covers_a_corner_need_not_touch_it)
{
    assert_false(kado_collide_circle_aabb(circle_at(96, 296), PADDLE).hit);
}

TEST(with_no_direction_the_normal_is_still_a_unit_vector)
{
    kado_contact same = kado_collide_circles(circle_at(50, 50), circle_at(50, 50));
    assert_near(same.depth, 10, 0);
    assert_vec2(same.normal, 0, -1, 0);
    kado_contact corner = kado_collide_circle_aabb(circle_at(100, 300), PADDLE);
    assert_near(corner.depth, 5, 0);
    assert_vec2(corner.normal, -1, 0, 0);
}

TEST(a_center_inside_leaves_by_the_nearest_face)
{
    kado_contact contact = kado_collide_circle_aabb(circle_at(180, 303), PADDLE);
    assert_vec2(contact.normal, 0, -1, 0);
    assert_vec2(contact.point, 180, 300, 0);
    assert_near(contact.depth, 8, 0);
}

TEST(shapes_smaller_than_a_pixel_are_not_rounded_away)
{
    kado_aabb speck = {{10.5, 10.5}, {10.9, 10.9}};
    assert_true(kado_collide_circle_aabb((kado_circle){{10.7, 10.7}, 0.2}, speck).hit);
}

TEST(depth_is_the_measured_overlap_and_a_push_out_separates)
{
    kado_random random = {1};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        kado_circle circle = random_circle(&random);
        kado_obstacle obstacle = random_obstacle(&random);
        kado_contact contact = collide(circle, obstacle);
        double gap = gap_to(circle, obstacle);
        assert_int_equal(contact.hit, gap <= 0);
        assert_near(contact.depth, fmax(0, -gap), TINY);
        circle.center = kado_add_scaled(circle.center, contact.normal, contact.depth);
        if (contact.hit)
            check_touch(circle, obstacle, contact.point, contact.normal);
        hits += contact.hit;
    }
    assert_in_range(hits, 0.1 * TRIALS, 0.9 * TRIALS);
}

TEST(boxes_part_by_the_shortest_way)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        kado_aabb a = random_box(&random), b = random_box(&random);
        /* a touches b where a's top left corner touches b stretched by a's size. */
        kado_aabb stretched = {kado_sub(b.min, kado_aabb_size(a)), b.max};
        double gap = gap_to_box((kado_circle){a.min, 0}, stretched);
        kado_contact contact = kado_collide_aabbs(a, b);
        assert_int_equal(contact.hit, gap <= 0);
        if (!contact.hit)
            continue;
        assert_near(contact.depth, -gap, TINY);
        kado_aabb parted = kado_aabb_moved(a, kado_scale(contact.normal, contact.depth));
        assert_near(gap_to_box((kado_circle){parted.min, 0}, stretched), 0, TINY);
        assert_near(gap_to_box((kado_circle){contact.point, 0}, b), 0, TINY);
        assert_near(gap_to_box((kado_circle){contact.point, 0}, parted), 0, TINY);
    }
}

TEST(mirroring_the_scene_mirrors_the_contact)
{
    kado_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        int m = i % MIRRORS;
        kado_circle circle = random_circle(&random);
        kado_aabb box = random_box(&random);
        kado_contact contact = kado_collide_circle_aabb(circle, box);
        kado_contact image =
            kado_collide_circle_aabb(mirrored_circle(circle, m), mirrored_box(box, m));
        assert_near(image.depth, contact.depth, TINY);
        assert_same_vec2(image.point, mirrored(contact.point, m), TINY);
        assert_same_vec2(image.normal, mirrored(contact.normal, m), TINY);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(touching_is_a_contact_of_depth_zero),
        cmocka_unit_test(a_ball_whose_bounding_square_covers_a_corner_need_not_touch_it),
        cmocka_unit_test(with_no_direction_the_normal_is_still_a_unit_vector),
        cmocka_unit_test(a_center_inside_leaves_by_the_nearest_face),
        cmocka_unit_test(shapes_smaller_than_a_pixel_are_not_rounded_away),
        cmocka_unit_test(depth_is_the_measured_overlap_and_a_push_out_separates),
        cmocka_unit_test(boxes_part_by_the_shortest_way),
        cmocka_unit_test(mirroring_the_scene_mirrors_the_contact),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
