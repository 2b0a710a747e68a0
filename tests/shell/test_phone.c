/* Every lesson's screen on a phone, where a finger must reach everything. */
#include "apps.h"
#include "view/touch.h"

/* What the page's own buttons take, in CSS pixels. */
enum { BAR = 42, PAD_HEIGHT = 88, SIDE_BAR = 44, PAD_WIDTH = 164 };
enum { DENSITY = 2 };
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

/* In CSS pixels. The controls and the code may take more than half of the screen. */
static void check_fields(void)
{
    bool shares = view->look.shows[SHOW_PANEL] || view->look.shows[SHOW_CODE];
    for (const Target *target = screen.targets; target < screen.targets + screen.target_count;
         target++)
        if (target->command.action == DO_FIELD &&
            target->rect.w * screen.unit / DENSITY < (shares ? 120 : 195))
            fault(text_print("a field is %.0f wide", target->rect.w * screen.unit / DENSITY).text);
}

/* With the sheet at its top, the first line of C can be seen. */
static void check_explanation(void)
{
    const kado_report *report = &view->comparison.runs[view->look.side].now.report;
    bool found = false, has_line = false;
    for (int i = 0; i < report->calculation_count; i++)
        has_line |= report->calculations[i].formula->line != NULL;
    for (int i = 0; i < painter.list.count; i++)
        found |= painter.list.items[i].kind == ITEM_TEXT &&
                 painter.list.items[i].text.lettering.face == FACE_CODE;
    if (view->look.shows[SHOW_EXPLAIN] && !view->look.shows[SHOW_PANEL] &&
        !view->look.shows[SHOW_HELP] && view->look.first_row == 0 && has_line && !found)
        fault("the explanation is left out");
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
            check_explanation();
            if (screen.scrolling.h == 0 || screen.first_row < view->look.first_row)
                break;
        }
}

/* Each is at its first collision, if one comes soon. */
static void look_at_every_lesson(WindowSize phone, const char *options)
{
    opened_with = options;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        open_app(COURSE[i]->lesson->name, options);
        for (int step = 0; step < 100 && !(view_run(view)->now.report.events & COLLISIONS); step++)
            command((Command){DO_STEP, 1});
        look_all_through(phone, ENGLISH);
        look_all_through(phone, JAPANESE);
        app_close(app); /* the painter keeps its glyphs for the next */
    }
}

TEST(no_words_overlap_or_name_the_mouse_and_all_is_in_reach)
{
    static const char *const looks[] = {
        "--paused --hide explain",
        "--paused --show explain",
        "--paused --show explain,overlay",
        "--steps 9999 --autoplay --show explain", /* which opens one field */
        "--paused --show panel",
        "--paused --show code",
        "--show help"};
    for (int phone = 0; phone < COUNT_OF(PHONES); phone++)
        for (int look = 0; look < COUNT_OF(looks); look++)
            look_at_every_lesson(PHONES[phone], looks[look]);
    painter_close(&painter);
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
