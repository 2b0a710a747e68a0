/* The line of C, the code, the overlay and the bare fields, as the display list has them. */
#include "apps.h"
#include "parts/c_line.h"

static const Item *find_words(const char *part)
{
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        if (item->kind == ITEM_TEXT && strstr(painter.list.letters + item->text.start, part))
            return item;
    return NULL;
}

static Phrase differences(const char *mine, const char *theirs)
{
    CLine line = c_line_read(mine), other = c_line_read(theirs);
    Phrase marked = {""};
    c_line_compare(&line, &other);
    for (const Token *token = line.tokens; token < line.tokens + line.count; token++)
        if (token->differs)
            text_append(marked.text, PHRASE_SIZE, "%.*s", token->length,
                        line.text.text + token->start);
    return marked;
}

TEST(two_lines_are_marked_where_they_differ_unless_they_share_little)
{
    assert_string_equal(c_line_read("if (b->x < ball->r)").text.text, "if (x < ball->r)");
    assert_string_equal(differences("if (b->x - b->r < 0)", "if (b->x < 0)").text, "-r");
    assert_string_equal(differences("if (b->x < 0)", "if (b->x - b->r < 0)").text, "");
    assert_string_equal(differences("return a <= b;", "return a < b;").text, "<=");
    assert_string_equal(differences("y = y + vy * dt;", "if (hit) stop(ball);").text, "");
}

/* At step 97 the ball is at x = 100 + 97·3 = 391. */
TEST(a_comparison_shows_each_note_and_each_deciding_line_with_its_numbers)
{
    open_app("bouncing-ball", "--compare method=center,edge --show explain");
    comparison_seek(&view->comparison, 97);
    draw(1920, 1080);
    const char *expected[] = {"Tests the centre",  "Turns back if", "if (x > WIDTH",
                              "if (x + r > WIDTH", "391 > 400",     "391 + 10 > 400",
                              "vx = 180",          "vx = −180"};
    for (int i = 0; i < COUNT_OF(expected); i++)
        if (!find_words(expected[i]))
            fail_msg("the screen lacks '%s'", expected[i]);
    close_app();
}

/* The top is the third of four sides in its function. */
TEST(in_a_long_function_the_line_that_ran_is_in_view_and_the_rest_can_be_scrolled_to)
{
    open_app("paddle", "--set method=four-sides --show code,large");
    press('n');
    draw(800, 600);
    assert_non_null(find_words("vy > 0"));
    assert_non_null(find_words("so the top"));
    assert_null(find_words("return hit"));
    bool seen = false;
    for (int shift = 0; shift < 60 && !seen; shift += 3) {
        command((Command){DO_SHIFT_CODE, shift});
        draw(800, 600);
        seen = find_words("return hit");
    }
    assert_true(seen);
    close_app();
}

static int count_of(ItemKind kind, kado_ink ink, bool filled)
{
    int count = 0;
    for (const Item *item = painter.list.items; item < painter.list.items + painter.list.count;
         item++)
        count += item->kind == kind &&
                 packed(item->paint.rgb) == packed(painter.theme->inks[ink]) &&
                 (item->stroke == 0) == filled;
    return count;
}

TEST(an_overlay_has_both_balls_and_one_rectangle)
{
    for (int overlaid = 0; overlaid < 2; overlaid++) {
        open_app("corner-bounce", text_print("--compare method=eight-regions,four-sides --bare "
                                             "--hide explain --%s overlay",
                                             overlaid ? "show" : "hide")
                                      .text);
        comparison_seek(&view->comparison, 20);
        draw(1280, 720);
        assert_int_equal(screen.target_count, overlaid ? 1 : 2);
        assert_int_equal(count_of(ITEM_BOX, KADO_GRAY, true), overlaid ? 1 : 2);
        assert_int_equal(count_of(ITEM_DISC, KADO_BLUE, false), 1);
        assert_int_equal(count_of(ITEM_DISC, KADO_ORANGE, false), 1);
        assert_int_equal(find_words("(b)") != NULL, overlaid);
        assert_null(find_words("Pause"));
        close_app();
    }
}

TEST(the_zoom_key_goes_round_and_the_wheel_stops_at_both_ends)
{
    open_app("gravity", "");
    for (int i = 0; i < 3; i++) {
        press('i');
        assert_near(view->look.zoom, ((double[]){3, 9, 1})[i], 0);
    }
    for (int way = 1; way >= -1; way -= 2) {
        for (int notch = 0; notch < 20; notch++)
            command((Command){DO_ZOOM, way});
        assert_near(view->look.zoom, way > 0 ? MOST_ZOOM : 1, 0);
    }
    close_app();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_lines_are_marked_where_they_differ_unless_they_share_little),
        cmocka_unit_test(a_comparison_shows_each_note_and_each_deciding_line_with_its_numbers),
        cmocka_unit_test(
            in_a_long_function_the_line_that_ran_is_in_view_and_the_rest_can_be_scrolled_to),
        cmocka_unit_test(an_overlay_has_both_balls_and_one_rectangle),
        cmocka_unit_test(the_zoom_key_goes_round_and_the_wheel_stops_at_both_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
