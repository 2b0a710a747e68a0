/* An SVG, drawn by another program, looks as the PNG does. */
#include "apps.h"
#include "child.h"
#include "render.h"
#include "snapshot.h"

enum { WIDTH = 960, HEIGHT = 540, BLOCK = 12 };

static Pixels drawn_by_rsvg(void)
{
    Output output;
    Problem problem;
    uint64_t hash = 0;
    assert_true(output_open(&output, "run.svg", &problem) &&
                snapshot_write(&output, &painter, &problem));
    ChildEnd end =
        child_run((Child){(const char *[]){"rsvg-convert", "-o", "run.png", "run.svg", NULL}});
    if (end.fate == CHILD_NOT_STARTED)
        exit(getenv("CI") ? EXIT_FAILED : 77);
    assert_int_equal(end.code, 0);
    return image_load("run.png", &hash, &problem);
}

/* The share of small squares whose mean colours differ clearly. Glyphs are hinted differently. */
static double share_that_differs(Pixels a, Pixels b)
{
    Pixels small[] = {image_resized(a, WIDTH / BLOCK, HEIGHT / BLOCK),
                      image_resized(b, WIDTH / BLOCK, HEIGHT / BLOCK)};
    int count = small[0].width * small[0].height, differing = 0;
    for (int i = 0; i < count; i++) {
        int gap = 0;
        for (int shift = 0; shift < 24; shift += 8)
            gap = int_max(gap, abs((int)(small[0].data[i] >> shift & 0xFF) -
                                   (int)(small[1].data[i] >> shift & 0xFF)));
        differing += gap > 32;
    }
    free(small[0].data);
    free(small[1].data);
    return (double)differing / count;
}

static void assert_same_picture(const char *lesson, const char *options, double tolerance)
{
    open_app(lesson, options);
    comparison_seek(&view->comparison, 55);
    snapshot_draw(&painter, view, WIDTH, HEIGHT);
    Pixels ours = pixels_new(WIDTH, HEIGHT), theirs = drawn_by_rsvg();
    render_all(&painter, ours);
    assert_true(theirs.width == WIDTH && theirs.height == HEIGHT);
    assert_near(share_that_differs(ours, theirs), 0, tolerance);
    free(ours.data);
    free(theirs.data);
    close_app();
}

TEST(shapes_pictures_and_words_are_where_the_png_has_them)
{
    assert_same_picture("corner-bounce", "--bare --zoom 3", 0.001);
    assert_same_picture("collector", "--bare --autoplay", 0.005);
    assert_same_picture("polygons", "--bare --theme dark", 0.005);
    assert_same_picture("gravity", "--lang ja", 0.03);
}

TEST(words_stay_text_whatever_is_in_them)
{
    write_text("a&b.txt", "1\n");
    open_app("block-breaker", "--compare level=a&b.txt,wall");
    snapshot_draw(&painter, view, WIDTH, HEIGHT);
    write_at(&painter, (kado_vec2){9, 99}, (Style){0}, "</text>\x01\xFF\"");
    free(drawn_by_rsvg().data); /* so it is well-formed */
    Bytes svg;
    Problem problem;
    assert_true(file_read("run.svg", MIB, &svg, &problem));
    assert_contains((char *)svg.data, ">(a) a&#38;b.txt</text>");
    assert_contains((char *)svg.data, ">&#60;/text&#62;&#65533;&#65533;&#34;</text>");
    free(svg.data);
    close_app();
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shapes_pictures_and_words_are_where_the_png_has_them),
        cmocka_unit_test(words_stay_text_whatever_is_in_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
