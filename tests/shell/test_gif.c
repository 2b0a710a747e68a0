/* The GIF is read back with giflib's decoder. */
#include "apps.h"
#include "exports.h"

#include <gif_lib.h>

static GifFileType *exported(const char *options, int steps)
{
    open_app("bouncing-ball", options);
    ExportRequest wanted = {.width = 640, .height = 360, .paths[EXPORT_GIF] = "run.gif"};
    Exports exports;
    Problem problem;
    assert_true(exports_open(&exports, wanted, &painter, &problem) &&
                exports_run(&exports, view, steps, &problem));
    exports_close(&exports);
    close_app();
    GifFileType *gif = DGifOpenFileName("run.gif", NULL);
    assert_non_null(gif);
    assert_int_equal(DGifSlurp(gif), GIF_OK);
    return gif;
}

TEST(it_lasts_as_long_as_the_run_whatever_the_step)
{
    const int rates[] = {60, 1000, 7};
    for (int i = 0; i < COUNT_OF(rates); i++) {
        GifFileType *gif = exported(text_print("--dt 1/%d", rates[i]).text, 2 * rates[i]);
        int hundredths = 0;
        for (int frame = 0; frame < gif->ImageCount; frame++) {
            GraphicsControlBlock control;
            DGifSavedExtensionToGCB(gif, frame, &control);
            assert_true(control.DelayTime >= 2);
            hundredths += control.DelayTime;
        }
        assert_int_equal(hundredths, 200);
        assert_in_range(gif->ImageCount, int_min(2 * rates[i], 58), 60);
        DGifCloseFile(gif, NULL);
    }
}

TEST(flat_colours_are_kept_exactly)
{
    GifFileType *gif = exported("", 0);
    assert_true(gif->SWidth == 640 && gif->SHeight == 360 && gif->ImageCount == 1);
    GifColorType corner =
        gif->SavedImages[0].ImageDesc.ColorMap->Colors[gif->SavedImages[0].RasterBits[0]];
    kado_color desk = theme_of(false)->desk;
    assert_true(corner.Red == desk.r && corner.Green == desk.g && corner.Blue == desk.b);
    DGifCloseFile(gif, NULL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_lasts_as_long_as_the_run_whatever_the_step),
        cmocka_unit_test(flat_colours_are_kept_exactly),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
