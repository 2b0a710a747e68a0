/* Shapes, colours and pictures. */
#include "apps.h"
#include "paint/image_header.h"

#include <SDL_image.h>

static const Paint WHITE = {{255, 255, 255}, 1};

/* Then clears it. */
static double area_covered(SDL_Surface *frame)
{
    double sum = 0;
    for (int y = 0; y < frame->h; y++)
        for (int x = 0; x < frame->w; x++)
            sum += (raster_row(frame, y)[x] & 0xFF) / 255.0;
    SDL_FillRect(frame, NULL, 0);
    return sum;
}

TEST(a_shape_covers_its_true_area_wherever_it_lies)
{
    SDL_Surface *frame = raster_new(100, 100);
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
        raster_triangle(frame, c, kado_add(c, way), kado_add(c, kado_perpendicular(way)), WHITE);
        assert_near(area_covered(frame), 450, 3);
    }
    raster_disc(frame, (kado_circle){{0, 0}, 1e300}, 0, WHITE);
    assert_near(area_covered(frame), 10000, 0);
    raster_disc(frame, (kado_circle){{NAN, 0}, 5}, 0, WHITE);
    raster_line(frame, (kado_vec2){0, 0}, (kado_vec2){INFINITY, 5}, 3, WHITE);
    assert_near(area_covered(frame), 0, 0);
    SDL_FreeSurface(frame);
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
    need_the_font();
    static App app;
    static Painter painter;
    open_app(&app, "gravity", "");
    SDL_Surface *frame = raster_new(960, 720);
    const char *flaws[] = {"leaves its box", "overlaps", "no glyph", "no Japanese"};
    for (int i = 0; i < COUNT_OF(flaws); i++) {
        painter_begin(&painter, frame, &app.fonts, false, false, ENGLISH);
        write_line(&painter, (Rect){0, 0, 200, 30}, (Style){0}, "fine");
        assert_string_equal(painter.flaw.text, "");
        write_line(&painter, (Rect){10, i == 1 ? 5 : 100, i == 0 ? 30 : 200, 30}, (Style){0},
                   painter_say(&painter, (kado_text){i == 2 ? "\xF0\x9F\x98\x80" : "some words",
                                                     i == 3 ? NULL : "語"}));
        assert_contains(painter.flaw.text, flaws[i]);
    }
    SDL_FreeSurface(frame);
    app_close(&app);
}

static SDL_Surface *loaded(const char *path, Problem *problem)
{
    uint64_t hash = 0;
    return image_load(path, &hash, problem);
}

TEST(an_invisible_colour_does_not_bleed_when_a_picture_shrinks)
{
    SDL_Surface *image = SDL_CreateRGBSurfaceWithFormat(0, 2, 1, 32, SDL_PIXELFORMAT_ARGB8888);
    raster_row(image, 0)[0] = 0xFF0000FF; /* solid blue, beside invisible red */
    raster_row(image, 0)[1] = 0x00FF0000;
    assert_int_equal(IMG_SavePNG(image, "two.png"), 0);
    Problem problem;
    SDL_Surface *again = loaded("two.png", &problem), *small = image_resized(again, 1, 1);
    assert_int_equal(raster_row(small, 0)[0], 0x80000080);
    SDL_FreeSurface(image);
    SDL_FreeSurface(again);
    SDL_FreeSurface(small);
}

TEST(a_photo_saved_on_its_side_is_turned_upright)
{
    static const uint8_t exif[] = {0xFF, 0xD8, 0xFF, 0xE1, 0, 34, 'E', 'x', 'i', 'f',  0,    0, 'M',
                                   'M',  0,    42,   0,    0, 0,  8,   0,   1,   0x01, 0x12, 0, 3,
                                   0,    0,    0,    1,    0, 6,  0,   0,   0,   0,    0,    0};
    SDL_Surface *image = raster_new(32, 16);
    raster_box(image, (Rect){0, 0, 16, 16}, 0, 0, WHITE);
    assert_int_equal(IMG_SaveJPG(image, "side.jpg", 95), 0);
    SDL_FreeSurface(image);
    Bytes plain;
    Problem problem;
    assert_true(file_read("side.jpg", 8 * KIB, &plain, &problem));
    uint8_t tagged[9 * KIB];
    memcpy(tagged, exif, sizeof exif);
    memcpy(tagged + sizeof exif, plain.data + 2, plain.size - 2);
    write_file("side.jpg", tagged, sizeof exif + plain.size - 2);
    free(plain.data);

    image = loaded("side.jpg", &problem); /* a quarter turn clockwise brings the left to the top */
    assert_true(image->w == 16 && image->h == 32);
    assert_true((raster_row(image, 4)[8] & 0xFF) > 240 && (raster_row(image, 28)[8] & 0xFF) < 15);
    SDL_FreeSurface(image);

    kado_random random = {9};
    for (int round = 0; round < 5000; round++) {
        uint8_t bytes[256];
        memcpy(bytes, tagged, 200);
        size_t size = mutate(bytes, 200, sizeof bytes, &random);
        assert_in_range(image_header_read((Bytes){bytes, size}).orientation, 0, 8);
    }
}

TEST(the_limit_is_8192_px_a_side_and_a_cut_file_is_damaged)
{
    Problem problem;
    for (int width = 8193; width >= 8192; width--) {
        SDL_Surface *image = raster_new(width, 1);
        assert_int_equal(IMG_SavePNG(image, "wide.png"), 0);
        SDL_FreeSurface(image);
        image = loaded("wide.png", &problem);
        assert_int_equal(image != NULL, width == 8192);
        SDL_FreeSurface(image);
    }
    assert_contains(problem.en, "is 8193x1; the limit is 8192 px");
    Bytes bytes;
    assert_true(file_read("wide.png", MIB, &bytes, &problem));
    write_file("wide.png", bytes.data, 40);
    free(bytes.data);
    assert_null(loaded("wide.png", &problem));
    assert_contains(problem.en, "damaged");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shape_covers_its_true_area_wherever_it_lies),
        cmocka_unit_test(every_ink_for_text_has_a_contrast_of_four_and_a_half),
        cmocka_unit_test(the_painter_notices_each_kind_of_flaw),
        cmocka_unit_test(an_invisible_colour_does_not_bleed_when_a_picture_shrinks),
        cmocka_unit_test(a_photo_saved_on_its_side_is_turned_upright),
        cmocka_unit_test(the_limit_is_8192_px_a_side_and_a_cut_file_is_damaged),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
