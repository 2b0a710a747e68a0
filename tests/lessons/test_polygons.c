/* Lesson 17: each test is right, or wrong in just the way that it is said to be. */
#include "play.h"

#include "polygons/polygons.h"

#define STAR "ax=240 ay=240 bx=240 by=240 b_angle=180"

static double answer_to(const char *settings, const char *key)
{
    Run run = run_of("polygons", settings);
    double value = probe(&run, key);
    run_close(&run);
    return value;
}

static kado_polygon any_shape(kado_random *random)
{
    Shape shape = {.outline = (Outline)kado_random_below(random, WEDGE + 1)};
    shape.center.x = kado_random_range(random, 0, 200);
    shape.center.y = kado_random_range(random, 0, 200);
    shape.angle = kado_random_range(random, -180, 180);
    return shape_polygon(shape);
}

/* Whether the ends of an edge of b lie on either side of an edge of a. */
static bool straddles(const kado_polygon *a, int i, const kado_polygon *b, int j)
{
    kado_vec2 from = a->vertices[i], along = kado_sub(a->vertices[(i + 1) % a->count], from);
    return kado_cross(along, kado_sub(b->vertices[j], from)) *
               kado_cross(along, kado_sub(b->vertices[(j + 1) % b->count], from)) <
           0;
}

static bool edges_cross(const kado_polygon *a, const kado_polygon *b)
{
    for (int i = 0; i < a->count; i++)
        for (int j = 0; j < b->count; j++)
            if (straddles(a, i, b, j) && straddles(b, j, a, i))
                return true;
    return false;
}

TEST(sat_is_always_right_bounds_never_misses_and_vertices_never_invents_a_hit)
{
    kado_random random = {17};
    int thin_air = 0, missed = 0;
    for (int i = 0; i < 20000; i++) {
        kado_polygon a = any_shape(&random), b = any_shape(&random);
        Answer sat = polygons_test(SAT, &a, &b), bounds = polygons_test(BOUNDS, &a, &b);
        bool corner = polygons_test(VERTICES, &a, &b).hit;
        assert_int_equal(sat.hit, edges_cross(&a, &b) || corner);
        assert_near(sat.depth, kado_collide_polygons(&a, &b).depth, 1e-9);
        assert_in_range(sat.axes, sat.hit ? a.count + b.count : 1, a.count + b.count);
        assert_int_equal(bounds.hit,
                         kado_aabbs_overlap(kado_polygon_bounds(&a), kado_polygon_bounds(&b)));
        assert_true(bounds.hit || !sat.hit);
        thin_air += bounds.hit && !sat.hit;
        missed += sat.hit && !corner;
    }
    assert_true(thin_air > 100 && missed > 100);
}

TEST(the_first_preset_is_a_star_that_only_vertices_misses)
{
    assert_near(answer_to(program_named("polygons")->lesson->presets[0].settings, "hit"), 0, 0);
    assert_near(answer_to("test=bounds " STAR, "hit"), 1, 0);
    assert_near(answer_to(STAR, "axes"), 6, 0);
    /* The slanting sides are 4200/√(60² + 105²) from the centre, which is under the base's 35. */
    assert_near(answer_to(STAR, "depth"), 2 * 4200 / hypot(60, 105), 1e-9);
}

TEST(the_second_preset_is_a_hit_on_thin_air)
{
    const char *settings = program_named("polygons")->lesson->presets[1].settings;
    assert_near(answer_to(settings, "hit"), 1, 0);
    assert_near(answer_to(text_print("%s test=sat", settings).text, "hit"), 0, 0);
}

TEST(boxes_that_share_an_edge_touch_with_no_depth)
{
    const char *boxes = "a=box b=box ax=200 ay=200 by=200 b_angle=0";
    assert_near(answer_to(text_print("%s bx=256", boxes).text, "hit"), 1, 0);
    assert_near(answer_to(text_print("%s bx=256", boxes).text, "depth"), 0, 0);
    assert_near(answer_to(text_print("%s bx=257", boxes).text, "hit"), 0, 0);
    assert_near(answer_to(text_print("%s bx=257", boxes).text, "gap"), 1, 0);
    assert_near(answer_to(text_print("%s bx=257", boxes).text, "axes"), 2, 0); /* top, right */
}

static void drag(Run *run, kado_vec2 from, kado_vec2 to)
{
    step_with(run, (kado_input){from, .pointing = true, .held = true, .pressed = true}, 1);
    step_with(run, (kado_input){to, .pointing = true, .held = true}, 1);
    step_with(run, pointing_at(to.x, to.y), 1);
    step_with(run, pointing_at(0, 0), 1);
}

TEST(the_pointer_alone_moves_and_turns_either_shape)
{
    Run run = run_of("polygons", "a=box b=box ax=150 ay=200 bx=300 by=200 b_angle=0");
    drag(&run, (kado_vec2){310, 230}, (kado_vec2){250, 230});
    assert_near(probe(&run, "hit"), 0, 0); /* 90 apart, and 28 + 28 wide */
    drag(&run, (kado_vec2){240, 200 - KNOB_ARM}, (kado_vec2){400, 200});
    assert_near(probe(&run, "depth"), 28 + 65 - 90, 1e-9);
    drag(&run, (kado_vec2){150, 200 - KNOB_ARM}, (kado_vec2){20, 200});
    assert_near(probe(&run, "depth"), 65 + 65 - 90, 1e-9);
    drag(&run, (kado_vec2){20, 20}, (kado_vec2){300, 300}); /* nothing is there */
    assert_near(probe(&run, "depth"), 65 + 65 - 90, 1e-9);
    run_close(&run);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sat_is_always_right_bounds_never_misses_and_vertices_never_invents_a_hit),
        cmocka_unit_test(the_first_preset_is_a_star_that_only_vertices_misses),
        cmocka_unit_test(the_second_preset_is_a_hit_on_thin_air),
        cmocka_unit_test(boxes_that_share_an_edge_touch_with_no_depth),
        cmocka_unit_test(the_pointer_alone_moves_and_turns_either_shape),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
