/* The screen of any lesson. The argument names one; nothing here knows which. */
#include "apps.h"
#include "field/camera.h"
#include "render.h"

static const kado_program *program;
static const kado_lesson *lesson;
static int flaws;

typedef struct {
    int w, h;
} Size;

static void draw_at(Size frame)
{
    draw(frame.w, frame.h);
}

static void look(Size frame, const char *what)
{
    for (Language language = ENGLISH; language <= JAPANESE; language++) {
        view->look.language = language;
        draw_at(frame);
        if (painter.flaw.text[0] && flaws++ < 40)
            print_error("%dx%d%s, %s, step %d: %s\n", frame.w, frame.h,
                        view->look.shows[SHOW_LARGE] ? " large" : "", what,
                        (int)view_run(view)->now.step, painter.flaw.text);
    }
}

static void look_with_keys(Size frame, const char *keys)
{
    for (const char *key = keys; *key; key++) {
        press((Key)*key);
        look(frame, text_print("%.*s", (int)(key + 1 - keys), keys).text);
    }
}

static void look_at_each_choice(Size frame)
{
    for (int index = 0; index < param_count(lesson); index++) {
        view->look.focus = lesson->params[index].timing == KADO_CARRIED ? NOT_FOUND : index;
        for (int i = 0; i < int_max(1, choice_count(param_at(lesson, index))); i++) {
            parameter_nudge(app, index, 1, 0);
            press('n');
            look(frame, param_at(lesson, index)->key);
        }
    }
    view->look.focus = NOT_FOUND;
}

/* Keys take it through each arrangement of the screen: explanation, comparison, code, panel, help.
 */
static void tour(int width, int height, const char *options, bool thorough)
{
    Size frame = {width, height};
    open_app(lesson->name, text_print("--autoplay --steps 1 --hide explain %s", options).text);
    look(frame, "start");
    look_with_keys(frame, thorough ? "nxecnkkeoijojiighhcggekoi" : "nceikh");
    if (thorough) {
        look_with_keys(frame, "iioee");
        look_at_each_choice(frame);
        look_with_keys(frame, "c");
        int compared = view->comparison.compared;
        for (int i = 0;
             i < choice_count(param_at(lesson, compared)) && view->comparison.count < MAX_SIDES;
             i++)
            if (i != view->comparison.runs[0].now.values[compared] &&
                i != view->comparison.runs[1].now.values[compared])
                parameter_set(app, compared, i);
        look_with_keys(frame, "nekec123q");
    }
    close_app();
}

TEST(no_text_overlaps_is_cut_or_lacks_a_glyph_at_any_size)
{
    tour(800, 600, "", true);
    tour(1024, 768, "", true);
    tour(1280, 720, "", true);
    tour(1920, 1080, "", false);
    tour(3840, 2160, "", false);
    tour(800, 600, "--show large", true);
    tour(1280, 720, "--show large", true);
    assert_int_equal(flaws, 0);
}

TEST(nor_in_any_scene_that_restless_play_reaches)
{
    Size frame = {800, 600};
    open_app(lesson->name, "--steps 1 --show explain,shapes");
    kado_random random = {6};
    kado_input input = {.pressed = true};
    flaws = 0;
    for (int step = 0; step < (lesson->extra_size ? 300 : 3000); step++) {
        Events events = comparison_step(&view->comparison, &input);
        fidget(&input, lesson, &random);
        if (step % 100 == 0 || events >= EVENT_BIT(KADO_EVENT_LOSE))
            look(frame, "restless");
    }
    close_app();
    assert_int_equal(flaws, 0);
}

static double field_area(int *count, double *height)
{
    double area = 0;
    *count = 0;
    for (const Target *target = screen.targets; target < screen.targets + screen.target_count;
         target++)
        if (target->command.action == DO_FIELD && ++*count) {
            area += target->rect.w * target->rect.h * screen.unit * screen.unit;
            *height = target->rect.h * screen.unit;
        }
    return area;
}

/* A field that is wider than the window's shape is limited by the width instead. */
TEST(the_fields_take_most_of_a_projector)
{
    for (int look = 0; look < 4; look++) {
        int count = 0;
        double height = 0;
        open_app(lesson->name, text_print("--steps 1 --hide explain --%s large --lang %s",
                                          look % 2 ? "show" : "hide", look / 2 ? "ja" : "en")
                                   .text);
        draw(1920, 1080);
        field_area(&count, &height);
        assert_true(height >= fmin(0.8 * 1080, 0.7 * 1920 * lesson->field.y / lesson->field.x));
        draw(1024, 768);
        field_area(&count, &height);
        assert_true(height >= fmin(0.8 * 768, 0.95 * 1024 * lesson->field.y / lesson->field.x));
        press('c');
        for (int explained = 0; explained < 2; explained++, press('e')) {
            draw(1024, 768);
            double share = field_area(&count, &height) / (1024 * 768);
            if (count == 2 && share < (explained ? 0.30 : 0.45))
                fail_msg("look %d: the fields cover %.3f", look, share);
        }
        close_app();
    }
}

static void assert_no_words_touch(Lens lens, kado_circle ball, Rect field)
{
    kado_circle seen = {field_to_screen(lens, ball.center), ball.radius * lens.scale};
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++) {
        double size = item->text.lettering.size;
        Rect words = {item->text.x, item->text.y - 0.8 * size, item->text.width, 0.8 * size};
        words = (Rect){words.x / screen.unit, words.y / screen.unit, words.w / screen.unit,
                       words.h / screen.unit};
        if (item->kind == ITEM_TEXT && item->stroke > 0 && rects_overlap(words, field) &&
            kado_collide_circle_aabb(seen, rect_bounds(words)).depth > 1)
            fail_msg("'%s' covers the ball at step %d", painter.list.letters + item->text.start,
                     (int)step_now());
    }
}

TEST(the_zoom_keeps_the_ball_in_view_and_no_label_covers_it)
{
    open_app(lesson->name, "--autoplay --show explain,shapes,large");
    for (int step = 0; step < (lesson->extra_size ? 100 : 700); step += 7) {
        comparison_seek(&view->comparison, step);
        view->look.zoom = step % 2 ? 4 : 1;
        draw(1024, 768);
        for (const Target *field = screen.targets; field < screen.targets + screen.target_count;
             field++) {
            kado_circle ball;
            if (field->command.action != DO_FIELD ||
                !camera_focus(&view->comparison.runs[field->command.index], &ball))
                continue;
            assert_no_words_touch(field->lens, ball, field->rect);
            assert_near(field->lens.scale * lesson->field.x,
                        view->look.zoom * rect_fit(field->rect, lesson->field).w, 1e-6);
            kado_circle seen = {field_to_screen(field->lens, ball.center),
                                ball.radius * field->lens.scale};
            if (kado_point_in_aabb(ball.center, (kado_aabb){{0, 0}, lesson->field}))
                assert_true(
                    kado_collide_circle_aabb(seen, rect_bounds(rect_inset(field->rect, -1, -1)))
                        .hit);
        }
    }
    close_app();
}

static uint64_t hash_of_stage(Size frame)
{
    draw_at(frame);
    Pixels pixels = pixels_new(frame.w, frame.h);
    render_all(&painter, pixels);
    uint64_t hash = HASH_START;
    for (int y = 0; y < frame.h * 5 / 6; y++) /* not the timeline, which knows the future */
        hash = hash_bytes(hash, (const uint8_t *)pixels_row(pixels, y), (size_t)frame.w * 4);
    free(pixels.data);
    return hash;
}

TEST(drawing_changes_no_state_and_a_step_always_looks_the_same)
{
    Size frame = {1280, 720};
    open_app(lesson->name, "--autoplay --paused --steps 1 --show explain,shapes,vectors");
    comparison_seek(&view->comparison, 50);
    const Run *run = view_run(view);
    uint64_t state = hash_bytes(HASH_START, (const uint8_t *)run->state, run->size),
             picture = hash_of_stage(frame);
    assert_int_equal(hash_bytes(HASH_START, (const uint8_t *)run->state, run->size), state);
    comparison_seek(&view->comparison, 400);
    assert_int_not_equal(hash_of_stage(frame), picture);
    comparison_seek(&view->comparison, 50);
    assert_int_equal(hash_of_stage(frame), picture);
    close_app();
}

TEST(it_draws_with_any_parameter_at_its_extreme_and_in_any_shape_of_window)
{
    const Size frames[] = {{320, 240}, {2000, 240}, {320, 1500}};
    for (int index = 0; index < param_count(lesson); index++)
        for (int end = 0; end < 2 && choice_count(param_at(lesson, index)) == 0; end++) {
            open_app(lesson->name, "--autoplay --steps 1 --show explain,shapes,vectors");
            parameter_set(app, index,
                          end ? param_at(lesson, index)->max : param_at(lesson, index)->min);
            comparison_seek(&view->comparison, lesson->extra_size ? 1 : 100);
            draw_at(frames[(2 * index + end) % 3]);
            assert_true(screen.target_count > 5);
            close_app();
        }
}

int main(int argc, char **argv)
{
    need_the_font();
    program = program_named(argv[argc - 1]);
    lesson = program->lesson;
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_text_overlaps_is_cut_or_lacks_a_glyph_at_any_size),
        cmocka_unit_test(nor_in_any_scene_that_restless_play_reaches),
        cmocka_unit_test(the_fields_take_most_of_a_projector),
        cmocka_unit_test(the_zoom_keeps_the_ball_in_view_and_no_label_covers_it),
        cmocka_unit_test(drawing_changes_no_state_and_a_step_always_looks_the_same),
        cmocka_unit_test(it_draws_with_any_parameter_at_its_extreme_and_in_any_shape_of_window),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
