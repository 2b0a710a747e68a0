#include "scenes.h"

enum { TRIALS = 20000 };

static const kado_polygon WEDGE = {3,
                                   {{0, 0}, {30, 0}, {0, 40}}}; /* its long side faces (0.8, 0.6) */

static kado_polygon segment(double x1, double y1, double x2, double y2)
{
    return (kado_polygon){2, {{x1, y1}, {x2, y2}}};
}

static kado_polygon reversed(kado_polygon polygon)
{
    kado_polygon back = polygon;
    for (int i = 0; i < polygon.count; i++)
        back.vertices[i] = polygon.vertices[polygon.count - 1 - i];
    return back;
}

static kado_polygon moved(kado_polygon polygon, kado_vec2 move)
{
    for (int i = 0; i < polygon.count; i++)
        polygon.vertices[i] = kado_add(polygon.vertices[i], move);
    return polygon;
}

/* Points in order round an ellipse, wound either way. */
static kado_polygon random_polygon(kado_random *random)
{
    kado_polygon polygon = {.count = 2 + kado_random_below(random, KADO_MAX_VERTICES - 1)};
    kado_vec2 center = random_point(random, -30, 30), size = random_point(random, 2, 40);
    double start = kado_random_range(random, 0, 7);
    for (int i = 0; i < polygon.count; i++) {
        double angle =
            start + (i + kado_random_range(random, 0, 0.9)) * 2 * KADO_PI / polygon.count;
        polygon.vertices[i] =
            kado_add(center, (kado_vec2){size.x * cos(angle), size.y * sin(angle)});
    }
    return kado_random_below(random, 2) ? polygon : reversed(polygon);
}

/* The slow method, which knows no order, winding or axis. Every pair of points with no other point
 * to its left is an edge of their hull. This is the distance to that outline; negative inside. */
static double distance_to_hull(kado_vec2 p, const kado_vec2 points[], int count)
{
    double nearest = INFINITY;
    bool inside = true;
    for (int i = 0; i < count; i++)
        for (int j = 0; j < count; j++) {
            kado_vec2 edge = kado_sub(points[j], points[i]), to_p = kado_sub(p, points[i]);
            bool on_hull = kado_dot(edge, edge) > 0;
            for (int k = 0; k < count && on_hull; k++)
                on_hull = kado_cross(edge, kado_sub(points[k], points[i])) > -1e-10;
            if (!on_hull)
                continue;
            double share = kado_clamp(kado_dot(to_p, edge) / kado_dot(edge, edge), 0, 1);
            kado_vec2 off = kado_add_scaled(to_p, edge, -share);
            nearest = fmin(nearest, hypot(off.x, off.y));
            inside &= kado_cross(edge, to_p) > 0;
        }
    return inside ? -nearest : nearest;
}

static double distance_to(kado_vec2 point, const kado_polygon *polygon)
{
    return distance_to_hull(point, polygon->vertices, polygon->count);
}

/* Two shapes overlap by as much as the origin is inside the hull of their vertices' differences. */
static double gap_between(const kado_polygon *a, const kado_polygon *b)
{
    kado_vec2 differences[KADO_MAX_VERTICES * KADO_MAX_VERTICES];
    int count = 0;
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            differences[count++] = kado_sub(a->vertices[i], b->vertices[j]);
    return distance_to_hull(ZERO, differences, count);
}

static void check_same_contact(kado_contact actual, kado_contact expected)
{
    assert_int_equal(actual.hit, expected.hit);
    assert_near(actual.depth, expected.depth, TINY);
    assert_same_vec2(actual.normal, expected.normal, TINY);
    assert_same_vec2(actual.point, expected.point, TINY);
}

static void check_same_impact(kado_impact actual, kado_impact expected)
{
    check_same_contact((kado_contact){actual.hit, actual.point, actual.normal, actual.t},
                       (kado_contact){expected.hit, expected.point, expected.normal, expected.t});
}

static void check_polygons(kado_polygon a, kado_polygon b)
{
    kado_contact contact = kado_collide_polygons(&a, &b);
    double gap = gap_between(&a, &b);
    assert_int_equal(contact.hit, gap < 1e-12);
    kado_polygon back_a = reversed(a), back_b = reversed(b);
    if (!contact.hit)
        return;
    assert_near(kado_collide_polygons(&back_a, &back_b).depth, -gap, TINY);
    assert_near(contact.depth, -gap, TINY);
    assert_unit(contact.normal);
    kado_polygon out = moved(a, kado_scale(contact.normal, contact.depth));
    assert_near(gap_between(&out, &b), 0, TINY);
    assert_near(distance_to(contact.point, &b), 0, TINY);
    assert_near(distance_to(contact.point, &out), 0, TINY);
}

TEST(a_check_says_why_a_polygon_is_not_valid)
{
    const struct {
        kado_polygon polygon;
        kado_polygon_verdict verdict;
    } cases[] = {
        {{2, {{0, 0}, {1, 0}}}, KADO_POLYGON_VALID},
        {{4, {{0, 0}, {0.1, 0.3}, {0.3, 0.9}, {5, 0}}}, KADO_POLYGON_VALID},
        {{1, {{0, 0}}}, KADO_POLYGON_TOO_FEW},
        {{9, {{0, 0}}}, KADO_POLYGON_TOO_MANY},
        {{2, {{1, 1}, {1, 1}}}, KADO_POLYGON_DEGENERATE},
        {{3, {{0, 0}, {0.1, 0.3}, {0.3, 0.9}}}, KADO_POLYGON_DEGENERATE},
        {{4, {{0, 0}, {9, 0}, {0, 9}, {0, 0}}}, KADO_POLYGON_DEGENERATE},
        {{3, {{0, 0}, {9, 0}, {0, NAN}}}, KADO_POLYGON_DEGENERATE},
        {{3, {{0, 0}, {9, 0}, {0, INFINITY}}}, KADO_POLYGON_DEGENERATE},
        {{4, {{0, 0}, {9, 0}, {2, 2}, {0, 9}}}, KADO_POLYGON_CONCAVE},
        {{4, {{0, 0}, {9, 9}, {9, 0}, {0, 9}}}, KADO_POLYGON_CONCAVE},              /* a bow tie */
        {{5, {{0, -9}, {6, 8}, {-9, -3}, {9, -3}, {-6, 8}}}, KADO_POLYGON_CONCAVE}, /* a star */
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        assert_int_equal(kado_polygon_check(&cases[i].polygon), cases[i].verdict);
}

TEST(normals_point_out_in_either_winding_and_shadows_span_the_vertices)
{
    kado_polygon back = reversed(WEDGE);
    assert_vec2(kado_polygon_normal(&WEDGE, 1), 0.8, 0.6, 0);
    assert_vec2(kado_polygon_normal(&back, 0), 0.8, 0.6, 0);
    kado_shadow shadow = kado_polygon_shadow(&WEDGE, (kado_vec2){0.6, -0.8});
    assert_near(shadow.min, -32, TINY);
    assert_near(shadow.max, 18, TINY);
    assert_vec2(kado_polygon_bounds(&WEDGE).max, 30, 40, 0);
}

TEST(a_shared_edge_or_vertex_is_a_contact_of_no_depth)
{
    kado_polygon rest = {3, {{30, 0}, {30, 40}, {0, 40}}}, tip = {3, {{30, 0}, {50, 5}, {50, -5}}};
    check_same_contact(kado_collide_polygons(&rest, &WEDGE),
                       (kado_contact){true, {15, 20}, {0.8, 0.6}, 0});
    kado_contact contact = kado_collide_polygons(&tip, &WEDGE);
    assert_true(contact.hit && contact.depth == 0);
    assert_vec2(contact.point, 30, 0, TINY);
}

TEST(a_shape_inside_another_leaves_by_the_nearest_edge)
{
    kado_polygon small = {3, {{2, 10}, {1, 11}, {3, 12}}};
    check_same_contact(kado_collide_polygons(&small, &WEDGE),
                       (kado_contact){true, {0, 12}, {-1, 0}, 3});
    assert_vec2(kado_collide_polygons(&WEDGE, &small).normal, 1, 0, 0);
}

TEST(segments_in_line_meet_only_where_they_overlap_and_parallel_ones_never)
{
    kado_polygon a = segment(0, 0, 6, 3), beside = segment(0, 1, 6, 4),
                 beyond = segment(8, 4, 10, 5);
    kado_polygon next = segment(6, 3, 8, 4), over = segment(10, 5, 2, 1);
    assert_false(kado_collide_polygons(&a, &beside).hit);
    assert_false(kado_collide_polygons(&a, &beyond).hit);
    assert_vec2(kado_collide_polygons(&a, &next).point, 6, 3, TINY);
    assert_vec2(kado_collide_polygons(&a, &over).point, 4, 2, TINY);
    assert_near(kado_collide_polygons(&a, &over).depth, 0, 0);
}

static kado_impact cast(double x, double y, kado_vec2 move, kado_polygon polygon)
{
    return kado_sweep_circle_polygon((kado_circle){{x, y}, 0}, move, &polygon);
}

TEST(a_ray_hits_a_vertex_that_it_enters_by_but_not_one_that_it_brushes_nor_an_edge_that_it_follows)
{
    check_same_impact(cast(-3, -4, (kado_vec2){12, 16}, WEDGE),
                      (kado_impact){true, 0.25, ZERO, {-0.6, -0.8}});
    assert_false(cast(30, -9, (kado_vec2){0, 50}, WEDGE).hit);
    assert_false(cast(33, -4, (kado_vec2){-60, 80}, WEDGE).hit);
    assert_false(cast(15, 20, (kado_vec2){-60, 80}, WEDGE).hit);
    assert_false(cast(-2, -1, (kado_vec2){20, 10}, segment(0, 0, 6, 3)).hit);
    assert_near(cast(6, 0, (kado_vec2){0, 12}, segment(0, 0, 6, 3)).t, 0.25, 0);
}

TEST(polygons_agree_with_the_hull_of_their_differences)
{
    kado_random random = {1};
    for (int i = 0; i < TRIALS / 5; i++) {
        kado_polygon a = random_polygon(&random);
        assert_int_equal(kado_polygon_check(&a), KADO_POLYGON_VALID);
        check_polygons(a, random_polygon(&random));
    }
}

/* On so small a grid, most pairs share a vertex or an edge, or have sides in line. */
static kado_polygon tying_polygon(kado_random *random)
{
    kado_polygon polygon = {.count = 2 + kado_random_below(random, 3)};
    do
        for (int i = 0; i < polygon.count; i++)
            polygon.vertices[i] = whole_point(random, 0, 5);
    while (kado_polygon_check(&polygon) != KADO_POLYGON_VALID);
    return polygon;
}

TEST(so_do_small_whole_number_ones_which_often_just_touch)
{
    kado_random random = {2};
    for (int i = 0; i < TRIALS; i++) {
        kado_polygon a = tying_polygon(&random);
        check_polygons(a, tying_polygon(&random));
    }
}

TEST(a_circle_overlaps_by_its_radius_less_its_distance_from_the_outline)
{
    kado_random random = {3};
    for (int i = 0; i < TRIALS; i++) {
        kado_polygon polygon = random_polygon(&random);
        kado_circle circle = random_circle(&random);
        kado_contact contact = kado_collide_circle_polygon(circle, &polygon);
        double distance = distance_to(circle.center, &polygon);
        assert_int_equal(contact.hit, distance <= circle.radius);
        if (!contact.hit)
            continue;
        assert_near(contact.depth, circle.radius - distance, TINY);
        assert_near(distance_to(contact.point, &polygon), 0, TINY);
        assert_same_vec2(kado_add_scaled(contact.point, contact.normal, distance), circle.center,
                         TINY);
    }
}

/* The distance to a convex shape falls and then rises, so thirds close in on its least value. */
static double closest_approach(kado_vec2 start, kado_vec2 move, const kado_polygon *polygon)
{
    double from = 0, to = 1;
    for (int i = 0; i < 80; i++) {
        double early = from + (to - from) / 3, late = to - (to - from) / 3;
        if (distance_to(kado_add_scaled(start, move, early), polygon) <
            distance_to(kado_add_scaled(start, move, late), polygon))
            to = late;
        else
            from = early;
    }
    return distance_to(kado_add_scaled(start, move, from), polygon);
}

TEST(sweeps_and_rays_stop_where_the_distance_first_falls_to_the_radius)
{
    kado_random random = {4};
    int hits = 0;
    for (int i = 0; i < TRIALS / 4; i++) {
        kado_polygon polygon = random_polygon(&random);
        kado_circle circle = random_circle(&random);
        circle.radius *= i % 2;
        kado_vec2 move = random_point(&random, -150, 150);
        if (distance_to(circle.center, &polygon) <= circle.radius)
            continue;
        kado_impact impact = kado_sweep_circle_polygon(circle, move, &polygon);
        assert_int_equal(impact.hit,
                         closest_approach(circle.center, move, &polygon) < circle.radius + TINY);
        if (!impact.hit)
            continue;
        hits++;
        kado_vec2 way = kado_scale(move, impact.t);
        assert_near(closest_approach(circle.center, way, &polygon), circle.radius, TINY);
        assert_near(distance_to(impact.point, &polygon), 0, TINY);
        assert_near(distance_to(kado_add(impact.point, impact.normal), &polygon), 1, TINY);
        assert_same_vec2(kado_add_scaled(impact.point, impact.normal, circle.radius),
                         kado_add(circle.center, way), TINY);
    }
    assert_true(hits > 400);
}

static kado_aabb tying_box(kado_random *random)
{
    kado_vec2 corner = whole_point(random, 0, 6);
    return kado_aabb_at(corner, whole_point(random, 1, 6));
}

TEST(polygons_that_are_boxes_agree_with_the_box_calls_even_on_ties)
{
    kado_random random = {5};
    for (int i = 0; i < 5 * TRIALS; i++) {
        bool ties = i % 4 > 0;
        kado_aabb a = ties ? tying_box(&random) : random_box(&random);
        kado_aabb b = ties ? tying_box(&random) : random_box(&random);
        kado_circle circle = {whole_point(&random, -3, 12), 0};
        circle.radius = whole(&random, 0, 3);
        kado_vec2 move = whole_point(&random, -9, 9);
        kado_polygon of_a = kado_aabb_polygon(a), of_b = kado_aabb_polygon(b);
        if (i % 3 == 0)
            of_b = reversed(of_b);
        check_same_contact(kado_collide_polygons(&of_a, &of_b), kado_collide_aabbs(a, b));
        check_same_contact(kado_collide_circle_polygon(circle, &of_b),
                           kado_collide_circle_aabb(circle, b));
        kado_impact impact = kado_sweep_circle_polygon(circle, move, &of_b),
                    expected = kado_sweep_circle_aabb(circle, move, b);
        if (fmax(impact.t, expected.t) < 1 - TINY) /* a root may round to either side of the end */
            check_same_impact(impact, expected);
    }
}

TEST(a_box_lands_on_a_box_but_slides_along_one_and_past_its_corner)
{
    kado_aabb hero = {{0, 0}, {10, 20}};
    check_same_impact(kado_sweep_aabbs(hero, (kado_vec2){194, 560}, PADDLE),
                      (kado_impact){true, 0.5, {103.5, 300}, {0, -1}});
    kado_aabb level = kado_aabb_moved(hero, (kado_vec2){0, 280});
    assert_false(kado_sweep_aabbs(level, (kado_vec2){500, 0}, PADDLE).hit);
    assert_false(kado_sweep_aabbs(hero, (kado_vec2){400, 560}, PADDLE).hit);
    kado_aabb sunk = kado_aabb_moved(hero, (kado_vec2){150, 282});
    check_same_impact(kado_sweep_aabbs(sunk, (kado_vec2){0, 1}, PADDLE),
                      (kado_impact){true, 0, {155, 300}, {0, -1}});
    assert_false(kado_sweep_aabbs(sunk, (kado_vec2){0, -1}, PADDLE).hit);
}

TEST(a_box_sweep_agrees_with_testing_for_overlap_along_the_way)
{
    kado_random random = {6};
    int hits = 0;
    for (int i = 0; i < TRIALS; i++) {
        kado_aabb a = random_box(&random), b = random_box(&random);
        kado_vec2 move = random_point(&random, -150, 150);
        if (kado_aabbs_overlap(a, b))
            continue;
        kado_impact impact = kado_sweep_aabbs(a, move, b);
        for (int step = 0; step < 200; step++)
            assert_false(kado_aabbs_overlap(
                kado_aabb_moved(a, kado_scale(move, (impact.hit ? impact.t : 1) * step / 200)), b));
        if (!impact.hit)
            continue;
        hits++;
        kado_contact then =
            kado_collide_aabbs(kado_aabb_moved(a, kado_scale(move, impact.t + 1e-12)), b);
        check_same_contact(then, (kado_contact){true, impact.point, impact.normal, 0});
    }
    assert_true(hits > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_check_says_why_a_polygon_is_not_valid),
        cmocka_unit_test(normals_point_out_in_either_winding_and_shadows_span_the_vertices),
        cmocka_unit_test(a_shared_edge_or_vertex_is_a_contact_of_no_depth),
        cmocka_unit_test(a_shape_inside_another_leaves_by_the_nearest_edge),
        cmocka_unit_test(segments_in_line_meet_only_where_they_overlap_and_parallel_ones_never),
        cmocka_unit_test(
            a_ray_hits_a_vertex_that_it_enters_by_but_not_one_that_it_brushes_nor_an_edge_that_it_follows),
        cmocka_unit_test(polygons_agree_with_the_hull_of_their_differences),
        cmocka_unit_test(so_do_small_whole_number_ones_which_often_just_touch),
        cmocka_unit_test(a_circle_overlaps_by_its_radius_less_its_distance_from_the_outline),
        cmocka_unit_test(sweeps_and_rays_stop_where_the_distance_first_falls_to_the_radius),
        cmocka_unit_test(polygons_that_are_boxes_agree_with_the_box_calls_even_on_ties),
        cmocka_unit_test(a_box_lands_on_a_box_but_slides_along_one_and_past_its_corner),
        cmocka_unit_test(a_box_sweep_agrees_with_testing_for_overlap_along_the_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
