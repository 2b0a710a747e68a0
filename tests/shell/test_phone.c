/* Every lesson's screen on a phone, where a finger must reach everything. */
#include "apps.h"

enum { DENSITY = 2 };
/* What a browser and the page's own buttons leave of a small and a usual phone, in CSS pixels. */
static const WindowSize PHONES[] = {{320, 460}, {390, 610}, {600, 330}, {756, 360}};

static void draw_on(WindowSize phone, Language language)
{
    view->look.language = language;
    screen_draw(&screen, &painter, view,
                (Viewport){DENSITY * phone.width, DENSITY * phone.height, true, {-1, -1}, DENSITY});
    assert_true(screen.is_phone);
}

static bool is_under_a_field(const Target *target)
{
    for (const Target *over = target + 1; over < screen.targets + screen.target_count; over++)
        if (over->command.action == DO_FIELD && rects_overlap(over->rect, target->rect))
            return true;
    return false;
}

static void assert_targets_can_be_reached(void)
{
    Rect whole = rect_inset(painter.screen, -1, -1);
    for (int i = 0; i < screen.target_count; i++) {
        kado_aabb target = rect_bounds(screen.targets[i].rect);
        if (!rect_contains(whole, target.min) || !rect_contains(whole, target.max) ||
            is_under_a_field(&screen.targets[i]))
            fail_msg("%s, %.0fx%.0f: action %d", view->lesson->name, whole.w, whole.h,
                     screen.targets[i].command.action);
    }
}

static void look_at_every_lesson(const char *options, bool checks_words)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_app(COURSE[i]->lesson->name, options);
        for (int way = 0; way < 2 * COUNT_OF(PHONES); way++) {
            draw_on(PHONES[way / 2], way % 2 ? JAPANESE : ENGLISH);
            assert_targets_can_be_reached();
            if (checks_words)
                assert_string_equal(painter.flaw.text, "");
        }
        close_app();
    }
}

TEST(no_control_is_off_the_screen_or_under_a_field)
{
    look_at_every_lesson("--paused", false);
    look_at_every_lesson("--steps 1", false); /* which opens one field */
    look_at_every_lesson("--show panel", false);
    look_at_every_lesson("--show code", false);
}

TEST(the_help_is_whole_and_has_buttons_for_zoom_and_speed)
{
    look_at_every_lesson("--show help", true);
    open_app("gravity", "--show help");
    draw_on(PHONES[0], ENGLISH);
    assert_true(place_of(&screen, DO_ZOOM, 0).y > 0);
    assert_true(place_of(&screen, DO_SPEED, -1).y > 0);
    close_app();
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_control_is_off_the_screen_or_under_a_field),
        cmocka_unit_test(the_help_is_whole_and_has_buttons_for_zoom_and_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
