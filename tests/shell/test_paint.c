/* Shapes, colours and words, with no SDL. */
#include "apps.h"

static const Paint WHITE = {{255, 255, 255}, 1};

/* Then clears it. */
static double area_covered(Patch frame)
{
    double sum = 0;
    for (int i = 0; i < frame.area.w * frame.area.h; frame.pixels.data[i++] = 0)
        sum += (frame.pixels.data[i] & 0xFF) / 255.0;
    return sum;
}

TEST(a_shape_covers_its_true_area_wherever_it_lies)
{
    Patch frame = {pixels_new(100, 100), {0, 0, 100, 100}};
    kado_random random = {8};
    for (int i = 0; i < 50; i++) {
        kado_vec2 c = random_point(&random, 45, 55),
                  way = kado_scale(kado_random_direction(&random), 30);
        double r = kado_random_range(&random, 3, 40);
        raster_disc(frame, (kado_circle){c, r}, 0, WHITE);
        assert_near(area_covered(frame), KADO_PI * r * r, 1.5);
        raster_disc(frame, (kado_circle){c, r}, 2, WHITE);
        assert_near(area_covered(frame), 2 * KADO_PI * r * 2, 3);
        raster_box(frame, rect_around(c, 2 * r, 20), 3, 0, WHITE);
        assert_near(area_covered(frame), 40 * r - (4 - KADO_PI) * 9, 1.5);
        raster_line(frame, c, kado_add(c, way), 3, WHITE);
        assert_near(area_covered(frame), 90 + KADO_PI * 2.25, 2);
        kado_vec2 across = kado_perpendicular(way);
        kado_vec2 dart[] = {c, kado_add(c, way), kado_add_scaled(c, kado_add(way, across), 0.25),
                            kado_add(c, across)};
        raster_polygon(frame, (kado_vec2[]){dart[0], dart[1], dart[3]}, 3, 0, WHITE);
        assert_near(area_covered(frame), 450, 3);
        raster_polygon(frame, dart, 4, 0, WHITE); /* two triangles, 30 wide and 7.5 high */
        assert_near(area_covered(frame), 225, 3);
        raster_box(frame, rect_around(c, 2 * r, 20), 0, 2, WHITE);
        assert_near(area_covered(frame), 2 * (4 * r + 40) - (4 - KADO_PI), 3);
        uint32_t white = 0xFFFFFFFF;
        raster_image_placed(frame, (Pixels){&white, 1, 1, 1},
                            (Placement){rect_around(c, r, 20), .angle = r});
        assert_near(area_covered(frame), 20 * r, 3);
    }
    raster_disc(frame, (kado_circle){{0, 0}, 1e300}, 0, WHITE);
    assert_near(area_covered(frame), 10000, 0);
    free(frame.pixels.data);
}

TEST(what_is_not_finite_or_is_out_of_sight_stays_off_the_list)
{
    painter_begin(&painter, 960, 720, false, false, ENGLISH);
    int count = painter.list.count;
    paint_disc(&painter, (kado_circle){{NAN, 0}, 5}, kado_fill(KADO_BLUE));
    paint_line(&painter, (kado_vec2){0, 0}, (kado_vec2){INFINITY, 5}, kado_fill(KADO_BLUE));
    paint_triangle(&painter, (kado_vec2){0, 0}, (kado_vec2){9, NAN}, (kado_vec2){9, 9}, KADO_BLUE);
    paint_box(&painter, (Rect){1000, 0, 5, 5}, kado_fill(KADO_BLUE));
    assert_int_equal(painter.list.count, count);
    paint_box(&painter, (Rect){900, 0, 5, 5}, kado_fill(KADO_BLUE));
    assert_int_equal(painter.list.count, count + 1);
    painter_close(&painter);
}

TEST(every_ink_for_text_has_a_contrast_of_four_and_a_half)
{
    assert_near(theme_contrast((kado_color){0, 0, 0}, WHITE.rgb), 21, 1e-9);
    assert_near(theme_contrast((kado_color){0x76, 0x76, 0x76}, WHITE.rgb), 4.54, 0.01);
    for (int dark = 0; dark < 2; dark++) {
        const Theme *theme = theme_of(dark);
        kado_color grounds[] = {theme->desk, theme->inks[KADO_PAPER], theme->inks[KADO_SKY]};
        for (kado_ink ink = KADO_BLACK; ink <= KADO_PURPLE; ink++)
            for (int i = 0; i < COUNT_OF(grounds); i++)
                assert_true(theme_contrast(theme->inks[ink], grounds[i]) >= 4.5);
    }
}

TEST(the_painter_notices_each_kind_of_flaw)
{
    open_app("gravity", "");
    const char *flaws[] = {"leaves its box", "overlaps", "no glyph", "no Japanese"};
    for (int i = 0; i < COUNT_OF(flaws); i++) {
        painter_begin(&painter, 960, 720, false, false, ENGLISH);
        write_line(&painter, (Rect){0, 0, 200, 30}, (Style){0}, "fine");
        assert_string_equal(painter.flaw.text, "");
        write_line(&painter, (Rect){10, i == 1 ? 5 : 100, i == 0 ? 30 : 200, 30}, (Style){0},
                   painter_say(&painter, (kado_text){i == 2 ? "\xF0\x9F\x98\x80" : "some words",
                                                     i == 3 ? NULL : "語"}));
        assert_contains(painter.flaw.text, flaws[i]);
    }
    close_app();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_true_area_wherever_it_lies),
        cmocka_unit_test(what_is_not_finite_or_is_out_of_sight_stays_off_the_list),
        cmocka_unit_test(every_ink_for_text_has_a_contrast_of_four_and_a_half),
        cmocka_unit_test(the_painter_notices_each_kind_of_flaw),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
