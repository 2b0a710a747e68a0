/* Format 2: lines, listings, pictures, questions and notes. */
#include "app.h"
#include "handout.h"
#include "lecture_file.h"
#include "play.h"
#include "raster.h"
#include "screen.h"
#include "scripts.h"
#include "text_file.h"

#include <string.h>

#define HEAD "kadobounce lecture 2\n"
#define SAMPLE TEST_SOURCE "/tests/samples/lecture-2.txt"

static LectureFile file;
static Painter painter;
static Problem problem;
static Screen screen;

static App *begin(const char *path, Language language)
{
    assert_true(lecture_file_read(&file, path, &problem));
    App *app = app_open_lecture(&file.lecture, (Look){.language = language}, &painter, &problem);
    assert_non_null(app);
    return app;
}

static void end(App *app)
{
    app_close(app);
    lecture_file_close(&file);
}

static bool shows(const App *app, const char *words)
{
    screen_draw(&screen, &painter, app_view(app), (Viewport){1024, 768});
    assert_string_equal(painter.flaw.text, "");
    for (int i = 0; i < painter.list.count; i++)
        if (painter.list.items[i].kind == ITEM_TEXT &&
            strstr(painter.list.letters + painter.list.items[i].text.start, words))
            return true;
    return false;
}

static void click(App *app)
{
    app_do(app, (Command){DO_TURN, 1}, NULL);
}

static const Target *target_for(Command command)
{
    for (int i = 0; i < screen.target_count; i++)
        if (screen.targets[i].command.action == command.action &&
            screen.targets[i].command.index == command.index)
            return &screen.targets[i];
    return NULL;
}

TEST(enter_lists_the_slides_and_goes_to_the_one_that_is_lit)
{
    const Command enter = {DO_TYPE_STOP, NOT_FOUND};
    App *app = begin(SAMPLE, ENGLISH);
    const SlideView *slide = &app_view(app)->slide;
    const char *second = file.lecture.slides[1].title.en;
    assert_false(shows(app, second));
    app_do(app, enter, NULL);
    assert_true(shows(app, second));
    click(app);
    app_do(app, (Command){DO_BACK}, NULL);
    assert_false(shows(app, second));
    assert_int_equal(slide->number, 1);

    app_do(app, enter, NULL);
    click(app);
    app_do(app, enter, NULL);
    assert_false(slide->overview.is_open);
    assert_int_equal(file.lecture.stops[slide->number - 1].slide, 1);
    assert_int_equal(file.lecture.stops[slide->number - 2].slide, 0);
    end(app);
}

TEST(a_finger_reaches_every_slide_of_a_long_lecture)
{
    const Viewport phone = {320, 480, .density = 1, .has_touch = true};
    App *app = begin(lecture_of_week(WHOLE_TERM, 3).text, JAPANESE);
    int pages = 0;
    screen_draw(&screen, &painter, app_view(app), phone);
    for (int i = 0; i < file.lecture.slide_count; i++) {
        const Target *more = target_for((Command){DO_OVERVIEW, i});
        if (!target_for((Command){DO_GO_TO_SLIDE, i})) {
            assert_non_null(more);
            app_do(app, more->command, NULL);
            screen_draw(&screen, &painter, app_view(app), phone);
            assert_string_equal(painter.flaw.text, "");
            pages++;
        }
        assert_non_null(target_for((Command){DO_GO_TO_SLIDE, i}));
    }
    assert_true(pages > 1);
    end(app);
}

TEST(a_script_is_one_letter_a_number_or_what_is_in_braces)
{
    const char *cases[][3] = {{"x_0 t^2", "x0 t2", ".v..^"},
                              {"x_{new}^10", "xnew10", ".vvv^^"},
                              {"kado_dot", "kado_dot", "........"},
                              {"`a_b` c", "a_b c", "ccc.."},
                              {"x_{ `^", "x_{ `^", "......"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Scripted text;
        scripts_read(&text, cases[i][0]);
        assert_string_equal(text.plain.text, cases[i][1]);
        for (int at = 0; cases[i][2][at]; at++)
            assert_int_equal(".v^c"[text.scripts[at]], cases[i][2][at]);
    }
}

TEST(lines_appear_one_to_a_click_and_a_note_never_does)
{
    App *app = begin(SAMPLE, ENGLISH);
    assert_true(shows(app, "½·g·Δt"));
    assert_false(shows(app, "kado_dot") || shows(app, "vy = -vy;"));
    click(app);
    assert_true(shows(app, "kado_dot") && shows(app, "kado_cross") && shows(app, "vy = -vy;"));
    click(app);
    assert_true(shows(app, "Say what changes sign.") && !shows(app, "Only the part"));
    click(app);
    assert_true(shows(app, "Say what changes sign.") && shows(app, "Only the part"));
    assert_false(shows(app, "secret"));
    app_do(app, (Command){DO_TURN, -1}, NULL);
    assert_false(shows(app, "Only the part"));
    end(app);
}

TEST(a_slide_has_the_books_listing_and_diagram_in_its_language)
{
    App *app = begin(SAMPLE, JAPANESE);
    assert_true(app_go_to_stop(app, "6", &problem));
    assert_int_equal(view_run(app_view(app))->now.step, 30);
    assert_true(shows(app, "void fall_by_euler"));
    click(app);
    assert_true(shows(app, "箱"));
    end(app);
}

TEST(a_slide_that_is_too_full_is_known_by_its_first_line_too_many)
{
    /* At 1024x768 the board is under 600 units high, and a legible line with its space is 43. */
    for (int count = 10; count <= 16; count += 6) {
        char text[1000] = HEAD "slide A\n";
        for (int i = 0; i < count; i++)
            text_append(text, sizeof text, "text %d\n", i);
        write_text("full.txt", text);
        App *app = begin("full.txt", ENGLISH);
        assert_true(shows(app, "0"));
        assert_int_equal(screen.crowded_line, count == 10 ? 0 : 2 + 14);
        end(app);
    }
}

static App *begin_with(const char *slide)
{
    write_text("my.txt", text_print(HEAD "slide S\n%s", slide).text);
    return begin("my.txt", ENGLISH);
}

/* The item that has just these words, which must be on the screen. */
static TextItem written(const App *app, const char *words)
{
    assert_true(shows(app, words));
    const Item *item = painter.list.items, *last = item + painter.list.count - 1;
    while (item < last &&
           (item->kind != ITEM_TEXT || strcmp(painter.list.letters + item->text.start, words) != 0))
        item++;
    assert_string_equal(painter.list.letters + item->text.start, words);
    return item->text;
}

TEST(choices_appear_with_their_question)
{
    App *app = begin_with(
        "text Given\ntext A. Up\nnote N\ntext B. Down\nask 0 Which?\nja どちら?\ntext B. Yes\nask 0 Why?\n");
    assert_int_equal(file.lecture.stop_count, 4);
    assert_false(shows(app, "A. Up"));
    click(app);
    assert_true(shows(app, "Which?") && shows(app, "A. Up") && shows(app, "B. Down"));
    assert_false(shows(app, "B. Yes"));
    assert_string_equal(app_view(app)->slide.words.ja, "どちら?");
    end(app);
}

TEST(a_card_takes_no_room_until_it_has_something_on_it)
{
    App *app = begin_with("ask 0 Why?\ntext One\ntext Two\npicture corner-bounce-gap.svg\n");
    assert_in_range(written(app, "Why?").y, 256, 512); /* the middle third */
    click(app);
    assert_true(written(app, "Why?").y < 100 && written(app, "One").y < 768 / 2);
    click(app);
    assert_true(written(app, "One").y > 768 / 2); /* under the diagram */
    end(app);
}

TEST(a_long_line_of_c_is_set_smaller_and_not_wrapped)
{
    const char *line = "ball.velocity = kado_reflect(ball.velocity, first.normal, restitution);";
    App *app = begin_with(text_print("text Turn.\ncode %s\n", line).text);
    assert_true(written(app, line).lettering.size >= 21);
    end(app);
}

TEST(a_bare_comparison_has_letters_and_no_names)
{
    App *app = begin_with("run gravity --compare method=euler,constant-acceleration --bare\n");
    assert_true(written(app, "(a) ").x < 1024 / 2 && written(app, "(b) ").x >= 1024 / 2);
    assert_false(shows(app, "Euler") || shows(app, "wrong"));
    end(app);
}

TEST(a_player_is_told_what_to_press_only_after_a_slides_last_stop)
{
    static const struct {
        const char *run, *hint, *in_japanese;
    } games[] = {{"billiards", "Drag to aim", "ドラッグ"},
                 {"collector", "let go to jump", "ジャンプ"},
                 {"platformer", "Space to jump", "スペース"},
                 {"flappy", "Ready?", "用意"},
                 {"flappy --set control=flap", "Ready?", "用意"},
                 {"block-breaker", "with the mouse", "マウス"}};
    for (int i = 0; i < COUNT_OF(games); i++) {
        App *app = begin_with(text_print("run %s --bare\nstop 2\n", games[i].run).text);
        assert_false(shows(app, games[i].hint));
        app_do(app, (Command){DO_LANGUAGE}, NULL);
        assert_false(shows(app, games[i].in_japanese));
        app_do(app, (Command){DO_STEP, 1}, NULL);
        assert_true(shows(app, games[i].in_japanese));
        end(app);
    }
}

TEST(a_game_that_ends_on_a_slide_gives_its_score_and_no_hint)
{
    App *app = begin_with("run flappy --autoplay --set control=flap --dt 1/5 --bare\nstop 26\n");
    assert_true(shows(app, "Game over") && shows(app, "Score "));
    assert_false(shows(app, "play again"));
    end(app);
}

TEST(an_overlay_beside_a_plot_names_both_methods)
{
    write_text("my.txt",
               HEAD "title Week 3: Gravity\nslide S\nrun gravity --plot energy --hide explain "
                    "--show overlay --compare method=euler,constant-acceleration\n");
    App *app = begin("my.txt", ENGLISH);
    assert_true(shows(app, "(a) Euler") && shows(app, "(b) Constant"));
    end(app);
}

TEST(a_plot_ends_at_the_last_stop_in_type_for_a_room)
{
    App *app = begin_with("run gravity --plot energy --hide explain\nstop 0\nstop 120\n");
    TextItem last = written(app, "2 s"); /* 120 steps of 1/60 s */
    assert_true(last.x > 1024 * 7 / 8 && last.lettering.size >= 22);
    end(app);
}

TEST(a_mistaken_ball_is_seen_far_from_the_right_one_at_once)
{
    const char *exercises[] = {"wall", "euler", "reflect", "corner", "friction"};
    for (int i = 0; i < COUNT_OF(exercises); i++) {
        App *app = begin_with(text_print("run show %s --mistake 1\n", exercises[i]).text);
        assert_true(shows(app, "Right"));
        kado_vec2 wrong = {NAN, NAN}, right = wrong;
        for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
             item++) {
            bool is_ball = item->kind == ITEM_DISC && item->stroke > 0 && item->disc.radius > 10;
            if (is_ball && packed(item->paint.rgb) == packed(painter.theme->inks[KADO_ORANGE]))
                wrong = item->disc.center;
            if (is_ball && packed(item->paint.rgb) == packed(painter.theme->inks[KADO_GRAY]))
                right = item->disc.center;
        }
        assert_true(kado_distance(wrong, right) > 1024 / 10.0);
        end(app);
    }
}

static char *printed(HandoutKind kind)
{
    App *app = begin(SAMPLE, ENGLISH);
    assert_true(handout_write(&file.lecture, "sheet.html", kind, ENGLISH, &painter, &problem));
    end(app);
    return text_file_read("sheet.html", 8 * MIB, &problem);
}

TEST(a_students_sheet_has_no_note_and_its_questions_have_no_answers)
{
    char *sheet = printed(HANDOUT_STUDENTS), *later = strstr(sheet, "<article class=\"notes\">");
    assert_null(strstr(sheet, "secret"));
    assert_contains(later, "Only the part along y.");
    *later = '\0';
    assert_contains(strstr(sheet, "vy = -vy;"), "Say what changes sign."); /* after its givens */
    assert_contains(sheet, "y<sub>1</sub> = y<sub>0</sub> + v·Δt + ½·g·Δt<sup>2</sup>");
    assert_contains(sheet, "<pre>    vy = -vy;</pre>");
    assert_null(strstr(sheet, "Only the part"));
    free(sheet);
    sheet = printed(HANDOUT_INSTRUCTORS);
    assert_contains(sheet, "A secret for the instructor.");
    free(sheet);
}

TEST(a_mistake_on_a_board_is_named_by_its_line)
{
    const char *cases[][2] = {
        {"kadobounce lecture 1\nslide A\ntext B\n", ":3: 'text' needs the first line to be"},
        {HEAD "text B\n", ":2: this line needs a 'slide'"},
        {HEAD "slide A\nask 5 B\n", ":3: on a slide with no 'run' line above, the step must be 0"},
        {HEAD "slide A\npicture none.png\n", ":3: cannot read 'none.png'"},
        {HEAD "slide A\nlisting gravty x\n", ":3: the book has no chapter 'gravty'"},
        {HEAD "slide A\nlisting gravity no such words\n", ":3: no listing in the chapter"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_text("my.txt", cases[i][0]);
        assert_false(lecture_file_read(&file, "my.txt", &problem));
        assert_contains(problem.en, cases[i][1]);
        lecture_file_close(&file);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enter_lists_the_slides_and_goes_to_the_one_that_is_lit),
        cmocka_unit_test(a_finger_reaches_every_slide_of_a_long_lecture),
        cmocka_unit_test(a_script_is_one_letter_a_number_or_what_is_in_braces),
        cmocka_unit_test(lines_appear_one_to_a_click_and_a_note_never_does),
        cmocka_unit_test(a_slide_has_the_books_listing_and_diagram_in_its_language),
        cmocka_unit_test(a_slide_that_is_too_full_is_known_by_its_first_line_too_many),
        cmocka_unit_test(choices_appear_with_their_question),
        cmocka_unit_test(a_card_takes_no_room_until_it_has_something_on_it),
        cmocka_unit_test(a_long_line_of_c_is_set_smaller_and_not_wrapped),
        cmocka_unit_test(a_bare_comparison_has_letters_and_no_names),
        cmocka_unit_test(a_player_is_told_what_to_press_only_after_a_slides_last_stop),
        cmocka_unit_test(a_game_that_ends_on_a_slide_gives_its_score_and_no_hint),
        cmocka_unit_test(an_overlay_beside_a_plot_names_both_methods),
        cmocka_unit_test(a_plot_ends_at_the_last_stop_in_type_for_a_room),
        cmocka_unit_test(a_mistaken_ball_is_seen_far_from_the_right_one_at_once),
        cmocka_unit_test(a_students_sheet_has_no_note_and_its_questions_have_no_answers),
        cmocka_unit_test(a_mistake_on_a_board_is_named_by_its_line),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    painter_close(&painter);
    return failed;
}
