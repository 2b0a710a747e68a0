/* Pictures, through the real decoders. */
#include "image.h"
#include "image_header.h"
#include "play.h"

#include <SDL_image.h>

static SDL_Surface *new_surface(int width, int height)
{
    return SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
}

static Pixels loaded(const char *path, Problem *problem)
{
    uint64_t hash = 0;
    return image_load(path, &hash, problem);
}

TEST(an_invisible_colour_does_not_bleed_when_a_picture_shrinks)
{
    uint32_t two[] = {0xFF0000FF, 0x00FF0000}; /* solid blue, beside invisible red */
    Bytes png = host_encode_png((Pixels){two, 2, 1, 2}, true);
    write_file("two.png", png.data, png.size);
    Problem problem;
    Pixels again = loaded("two.png", &problem), small = image_resized(again, 1, 1);
    assert_int_equal(small.data[0], 0x80000080);
    free(png.data);
    free(again.data);
    free(small.data);
}

TEST(a_screenshot_for_a_slide_keeps_every_pixel)
{
    SDL_Surface *image = new_surface(1920, 8);
    assert_int_equal(IMG_SavePNG(image, "wide.png"), 0);
    SDL_FreeSurface(image);
    uint64_t hash = 0;
    Problem problem;
    Pixels kept = image_load_large("wide.png", &hash, &problem);
    assert_int_equal(kept.width, 1920);
    free(kept.data);
}

TEST(a_photo_saved_on_its_side_is_turned_upright)
{
    static const uint8_t exif[] = {0xFF, 0xD8, 0xFF, 0xE1, 0, 34, 'E', 'x', 'i', 'f',  0,    0, 'M',
                                   'M',  0,    42,   0,    0, 0,  8,   0,   1,   0x01, 0x12, 0, 3,
                                   0,    0,    0,    1,    0, 6,  0,   0,   0,   0,    0,    0};
    SDL_Surface *image = new_surface(32, 16);
    SDL_FillRect(image, &(SDL_Rect){0, 0, 16, 16}, 0xFFFFFF);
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

    /* A quarter turn clockwise brings the left to the top. */
    Pixels upright = loaded("side.jpg", &problem);
    assert_true(upright.width == 16 && upright.height == 32);
    assert_true((pixels_row(upright, 4)[8] & 0xFF) > 240 &&
                (pixels_row(upright, 28)[8] & 0xFF) < 15);
    free(upright.data);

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
        SDL_Surface *image = new_surface(width, 1);
        assert_int_equal(IMG_SavePNG(image, "wide.png"), 0);
        SDL_FreeSurface(image);
        Pixels wide = loaded("wide.png", &problem);
        assert_int_equal(wide.data != NULL, width == 8192);
        free(wide.data);
    }
    assert_contains(problem.en, "is 8193x1; the limit is 8192 px");
    Bytes bytes;
    assert_true(file_read("wide.png", MIB, &bytes, &problem));
    write_file("wide.png", bytes.data, 40);
    free(bytes.data);
    assert_null(loaded("wide.png", &problem).data);
    assert_contains(problem.en, "damaged");
}

/* Each file in pictures/ is 16 by 16. Its left half is red, or in a grey one 50 % grey, and its
 * right half is transparent if its name says "key" or "alpha". */
TEST(a_picture_has_the_right_colours_or_a_message_that_names_the_cause)
{
    const struct {
        const char *file, *cause;
    } cases[] = {{"red.jpg"},
                 {"red-progressive.jpg"},
                 {"red-cmyk.jpg", "CMYK"},
                 {"grey.jpg"},
                 {"grey.png"},
                 {"grey-16.png"},
                 {"grey-alpha.png"},
                 {"grey-key.png", "transparent"},
                 {"red-key.png"},
                 {"red-16-key.png", "transparent"},
                 {"red-16-alpha.png"},
                 {"red-palette-key.png"},
                 {"red-interlaced-alpha.png"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        const char *name = cases[i].file;
        Problem problem;
        Pixels pixels =
            loaded(path_print(TEST_SOURCE "/tests/host/pictures/%s", name).text, &problem);
        if (cases[i].cause) {
            assert_null(pixels.data);
            assert_contains(problem.en, cases[i].cause);
            continue;
        }
        uint32_t expected = name[0] == 'r' ? 0xFFFF0000 : 0xFF808080;
        for (int shift = 0; shift < 32; shift += 8)
            assert_near(pixels.data[0] >> shift & 0xFF, expected >> shift & 0xFF, 3);
        assert_int_equal(pixels.data[15] == 0, strstr(name, "key") || strstr(name, "alpha"));
        free(pixels.data);
    }
}

TEST(a_picture_that_is_cut_short_anywhere_is_refused)
{
    const char *names[] = {"red.jpg", "red-progressive.jpg", "red-key.png"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Bytes whole;
        Problem problem;
        assert_true(file_read(path_print(TEST_SOURCE "/tests/host/pictures/%s", names[i]).text, MIB,
                              &whole, &problem));
        for (size_t size = 0; size < whole.size; size++) {
            write_file("cut", whole.data, size);
            assert_null(loaded("cut", &problem).data);
        }
        free(whole.data);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_invisible_colour_does_not_bleed_when_a_picture_shrinks),
        cmocka_unit_test(a_screenshot_for_a_slide_keeps_every_pixel),
        cmocka_unit_test(a_photo_saved_on_its_side_is_turned_upright),
        cmocka_unit_test(the_limit_is_8192_px_a_side_and_a_cut_file_is_damaged),
        cmocka_unit_test(a_picture_has_the_right_colours_or_a_message_that_names_the_cause),
        cmocka_unit_test(a_picture_that_is_cut_short_anywhere_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
