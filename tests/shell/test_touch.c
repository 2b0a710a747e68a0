/* A finger, from the host's events to what they do, and the hints and the pad that it gets. */
#include "fake_window.h"
#include "view/touch.h"

#define KEY(name) kado_key_bit(KADO_KEY_##name)

static void frame(void)
{
    window_frame(&window, DT);
}

static void open_on(int width, int height, const char *lesson, const char *options)
{
    fake.density = 1;
    fake.has_touch = true;
    open_window(lesson, options);
    fake_resize(width, height);
    frame();
}

/* It rests before it lifts, unless it flicks. */
static void swipe(kado_vec2 from, double right, double down, bool flicks)
{
    kado_vec2 to = {from.x + right, from.y + down};
    fake_send((HostEvent){HOST_BUTTON, .down = true, .point = from, .finger = true});
    frame();
    fake_send((HostEvent){HOST_POINTER, .point = to});
    for (int i = 0; i < (flicks ? 1 : 12); i++)
        frame();
    fake_send((HostEvent){HOST_BUTTON, .point = to, .finger = true});
    frame();
}

static void tap(Action action, int index)
{
    swipe(place_of(&window.screen, action, index), 0, 0, true);
}

static const Target *first_slider(void)
{
    for (int i = 0; i < window.screen.target_count; i++)
        if (window.screen.targets[i].command.action == DO_SLIDE)
            return &window.screen.targets[i];
    return NULL;
}

/* Returns its parameter. */
static int scroll_to_a_slider(void)
{
    for (int i = 0; i < 50 && !(first_slider() && first_slider()->rect.h > 20); i++) {
        command((Command){DO_SCROLL, view->look.first_row + (window.screen.is_phone ? 20 : 1)});
        window_draw(&window);
    }
    assert_non_null(first_slider());
    return first_slider()->command.index;
}

TEST(a_swipe_across_a_slider_scrolls_and_one_along_it_slides_on_a_phone_or_a_tablet)
{
    const WindowSize screens[] = {{390, 678}, {1024, 640}};
    for (int i = 0; i < COUNT_OF(screens); i++) {
        open_on(screens[i].width, screens[i].height, "gravity",
                "--paused --dt 1/60 --show panel,large");
        int param = scroll_to_a_slider(), row = view->look.first_row;
        double value = view_run(view)->now.values[param];
        swipe(place_of(&window.screen, DO_SLIDE, param), 6, -90, false);
        assert_near(view_run(view)->now.values[param], value, 0);
        if (window.screen.is_phone)
            assert_near((view->look.first_row - row) * window.screen.unit, 90, 1);
        assert_true(view->look.first_row > row);

        command((Command){DO_SCROLL, row});
        window_draw(&window);
        swipe(place_of(&window.screen, DO_SLIDE, param), 300, 20, false);
        assert_near(view_run(view)->now.values[param], param_at(view->lesson, param)->max, 0);
        assert_int_equal(view->look.first_row, row);
        close_window();
    }
}

TEST(a_flick_glides_on_and_comes_to_rest)
{
    open_on(390, 678, "gravity", "--paused --show panel");
    swipe(kado_scale(rect_center(window.screen.scrolling), window.screen.unit), 0, -20, true);
    int let_go = view->look.first_row, frames = 0;
    while (window_frame(&window, DT) == 0 && frames < 1000)
        frames++;
    assert_in_range(frames, 5, 120);
    assert_true(view->look.first_row > let_go + 50);
    close_window();
}

TEST(tabs_flip_between_the_sides_and_between_explain_and_more)
{
    open_on(390, 678, "gravity", "--paused --show explain");
    tap(DO_SHOW_SIDE, 1);
    assert_true(place_of(&window.screen, DO_FIELD, 1).y > 0);
    tap(DO_OPEN_TAB, SHOW_PANEL);
    assert_true(view->look.shows[SHOW_PANEL] && !view->look.shows[SHOW_EXPLAIN]);
    tap(DO_OPEN_TAB, SHOW_EXPLAIN);
    tap(DO_TOGGLE, SHOW_CODE);
    assert_true(view->look.shows[SHOW_CODE]);
    tap(DO_OPEN_TAB, SHOW_EXPLAIN);
    assert_true(view->look.shows[SHOW_EXPLAIN] && !view->look.shows[SHOW_CODE]);
    close_window();
}

TEST(every_drag_in_the_hit_test_moves_a_and_a_tap_pins_it)
{
    open_on(390, 678, "hit-test", "--dt 1/60");
    kado_vec2 middle = place_of(&window.screen, DO_FIELD, 0);
    Lens lens = {{0, 0}, 0};
    for (int i = 0; i < window.screen.target_count; i++)
        if (window.screen.targets[i].command.action == DO_FIELD)
            lens = window.screen.targets[i].lens;
    double per_pixel = 1 / (lens.scale * window.screen.unit), centre = view->lesson->field.x / 2;
    for (int drag = 1; drag <= 5; drag++) {
        if (drag == 5)
            tap(DO_FIELD, 0);
        swipe(middle, 20 * drag, 0, false);
        kado_member ax = param_at(view->lesson, param_find(view->lesson, "ax"))->at;
        assert_near(member_read(ax, view_run(view)->state),
                    centre + (drag < 5 ? 20 * drag * per_pixel : 0), 0.6);
    }
    close_window();
}

TEST(a_game_opens_as_one_field)
{
    open_on(390, 678, "platformer", "");
    assert_int_equal(view->comparison.count, 1);
    assert_false(view->look.shows[SHOW_EXPLAIN]);
    close_window();
}

TEST(the_control_in_focus_is_never_hidden)
{
    for (int width = 390; width < 1300; width += 900) {
        open_on(width, 678, "gravity", "--paused --dt 1/60 --show code");
        for (int i = 0; i < 6; i++)
            fake_tap(KEY_TAB);
        frame();
        assert_true(place_of(&window.screen, DO_SLIDE, view->look.focus).y > 0);
        fake_tap('k');
        frame();
        assert_int_equal(view->look.focus, NOT_FOUND);
        close_window();
    }
}

TEST(hints_speak_of_touch)
{
    static const char *const cases[][2] = {
        {"Game over\nClick or Space to play again", "Game over\nTap to play again"},
        {"The mouse steers. On a keyboard, use ← →. Space fires.", "A finger steers. ● fires."},
        {"Spaceship 2.5 clicks", "Spaceship 2.5 clicks"},
        {"マウスで動かします。キーボードでは ← →。クリックで発射。",
         "指で動かします。タップで発射。"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_string_equal(touch_words(cases[i][0], true).text, cases[i][1]);
        assert_string_equal(touch_words(cases[i][0], false).text, cases[i][0]);
    }
}

TEST(the_pad_has_the_keys_that_a_finger_needs)
{
    static kado_lesson lesson;
    const kado_program program = {&lesson, "KADO_KEY_SPACE, KADO_KEY_7, KADO_KEY_DOWN"};
    lesson = (kado_lesson){.uses_arrows = true, .uses_button = true};
    assert_int_equal(touch_pad_keys(&program),
                     KEY(LEFT) | KEY(RIGHT) | KEY(UP) | KEY(DOWN) | KEY(SPACE));
    lesson.controls.en = "← → run.";
    assert_int_equal(touch_pad_keys(&program), KEY(LEFT) | KEY(RIGHT) | KEY(SPACE));
    lesson.uses_pointer = true;
    lesson.controls.en = "The mouse steers. On a keyboard, use ← → and Space.";
    assert_int_equal(touch_pad_keys(&program), 0);
    lesson = (kado_lesson){.uses_keys = true};
    assert_int_equal(touch_pad_keys(&program), KEY(SPACE) | KEY(7) | KEY(DOWN));
}

TEST(a_lesson_that_a_finger_can_play_alone_has_no_pad)
{
    static const char *const alone[] = {"paddle",    "flappy",   "block-breaker", "mouse-bounce",
                                        "billiards", "polygons", "stack"};
    for (int i = 0; i < COUNT_OF(alone); i++)
        assert_int_equal(touch_pad_keys(program_named(alone[i])), 0);
    assert_int_equal(touch_pad_keys(program_named("collector")),
                     KEY(LEFT) | KEY(RIGHT) | KEY(SPACE));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_swipe_across_a_slider_scrolls_and_one_along_it_slides_on_a_phone_or_a_tablet),
        cmocka_unit_test(a_flick_glides_on_and_comes_to_rest),
        cmocka_unit_test(tabs_flip_between_the_sides_and_between_explain_and_more),
        cmocka_unit_test(every_drag_in_the_hit_test_moves_a_and_a_tap_pins_it),
        cmocka_unit_test(a_game_opens_as_one_field),
        cmocka_unit_test(the_control_in_focus_is_never_hidden),
        cmocka_unit_test(hints_speak_of_touch),
        cmocka_unit_test(the_pad_has_the_keys_that_a_finger_needs),
        cmocka_unit_test(a_lesson_that_a_finger_can_play_alone_has_no_pad),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
