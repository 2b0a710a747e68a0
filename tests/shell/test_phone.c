/* Every lesson's screen on a phone, where a finger must reach everything. */
#include "apps.h"
#include "view/touch.h"

enum {
    DENSITY = 2,
    BAR = 42,
    PAD_HEIGHT = 76,
    SIDE_BAR = 44,
    PAD_WIDTH = 150
}; /* the page's own */
static const WindowSize PHONES[] = {{360, 640}, {390, 720}, {844, 390}};
static int faults;
static const char *opened_with;

/* On what the page's buttons leave of it. */
static void draw_on(WindowSize phone, Language language)
{
    bool has_pad = touch_pad_keys(view->program) != 0, upright = phone.width < phone.height;
    int width = phone.width - (upright ? 0 : SIDE_BAR + has_pad * PAD_WIDTH),
        height = phone.height - (upright ? BAR + has_pad * PAD_HEIGHT : 0);
    view->look.language = language;
    screen_draw(&screen, &painter, view,
                (Viewport){DENSITY * width, DENSITY * height, true, {-1, -1}, DENSITY, true});
    assert_true(screen.is_phone);
}

static void fault(const char *what)
{
    if (faults++ < 60)
        print_error("%s %s, %.0fx%.0f, step %d: %s\n", view->lesson->name, opened_with,
                    painter.screen.w, painter.screen.h, (int)step_now(), what);
}

static bool is_under_a_field(const Target *target)
{
    for (const Target *over = target + 1; over < screen.targets + screen.target_count; over++)
        if (over->command.action == DO_FIELD && rects_overlap(over->rect, target->rect))
            return true;
    return false;
}

static bool shows(const char *words)
{
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        if (item->kind == ITEM_TEXT && strstr(painter.list.letters + item->text.start, words))
            return true;
    return false;
}

static void check_screen(void)
{
    static const char *const unwanted[] = {"Enlarge the", "ウィンドウ", "Space",    "lick",
                                           "the mouse",   "The mouse",  "スペース", "クリック",
                                           "keyboard",    "キーボード"};
    Rect whole = rect_inset(painter.screen, -1, -1);
    if (painter.flaw.text[0])
        fault(painter.flaw.text);
    for (int i = 0; i < COUNT_OF(unwanted) && !view->look.shows[SHOW_CODE]; i++)
        if (shows(unwanted[i]))
            fault(unwanted[i]);
    for (const Target *target = screen.targets; target < screen.targets + screen.target_count;
         target++) {
        kado_aabb bounds = rect_bounds(target->rect);
        if (!rect_contains(whole, bounds.min) || !rect_contains(whole, bounds.max) ||
            is_under_a_field(target))
            fault(text_print("action %d is out of reach", target->command.action).text);
    }
}

/* The field is a square of 250 CSS pixels or as large, unless controls or code share the screen. */
static void check_fields(void)
{
    bool shares = view->look.shows[SHOW_PANEL] || view->look.shows[SHOW_CODE];
    for (const Target *target = screen.targets; target < screen.targets + screen.target_count;
         target++)
        if (target->command.action == DO_FIELD &&
            target->rect.w * screen.unit / DENSITY < (shares ? 100 : 170))
            fault(text_print("a field is %.0f wide", target->rect.w * screen.unit / DENSITY).text);
}

/* From the top of the sheet to its end, on each side. */
static void look_all_through(WindowSize phone, Language language)
{
    for (view->look.side = 0;
         view->look.side == 0 || (screen.flips && view->look.side < view->comparison.count);
         view->look.side++)
        for (view->look.first_row = 0;; view->look.first_row += (int)screen.scrolling.h + 1) {
            draw_on(phone, language);
            check_screen();
            check_fields();
            if (screen.scrolling.h == 0 || screen.first_row < view->look.first_row)
                break;
        }
}

static void look_at_every_lesson(const char *options)
{
    opened_with = options;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_app(COURSE[i]->lesson->name, options);
        for (int step = 0; step < 100 && !(view_run(view)->now.report.events & COLLISIONS); step++)
            command((Command){DO_STEP, 1});
        for (int way = 0; way < 2 * COUNT_OF(PHONES); way++)
            look_all_through(PHONES[way / 2], way % 2 ? JAPANESE : ENGLISH);
        app_close(app); /* the painter keeps its glyphs for the next */
    }
    painter_close(&painter);
}

TEST(no_words_overlap_or_name_the_mouse_and_all_is_in_reach)
{
    faults = 0;
    look_at_every_lesson("--paused --hide explain");
    look_at_every_lesson("--paused --show explain");
    look_at_every_lesson("--paused --show explain,overlay");
    look_at_every_lesson("--steps 9999 --autoplay --show explain"); /* which opens one field */
    look_at_every_lesson("--paused --show panel");
    look_at_every_lesson("--paused --show code");
    look_at_every_lesson("--show help");
    assert_int_equal(faults, 0);
}

TEST(the_help_has_buttons_for_zoom_and_speed)
{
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
        cmocka_unit_test(no_words_overlap_or_name_the_mouse_and_all_is_in_reach),
        cmocka_unit_test(the_help_has_buttons_for_zoom_and_speed),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
