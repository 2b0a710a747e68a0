/* The block breaker that runs on a student's answers. Its rules are played here with no window: the
 * drawing functions below only sum up what they are asked to draw. */
#include "harness.h"

#include "breaker.h"

#include <math.h>

enum { STEPS = 60 * 90, STEPS_A_FRAME = 6, FRAMES = STEPS / STEPS_A_FRAME };

#define GIVES_UP_AT 75.0 /* s; the built-in player would seldom see a game end */

static double picture;

static void note(kado_vec2 a, kado_vec2 b, kado_pen pen)
{
    double sum = a.x + 2 * a.y + 3 * b.x + 5 * b.y + 7 * pen.ink + 11 * pen.width + 13 * pen.fade;
    assert_true(isfinite(sum));
    picture += sum;
}

// clang-format off
#define UNUSED __attribute__((unused))
void kado_draw_circle(UNUSED kado_canvas *canvas, kado_circle circle, kado_pen pen) { note(circle.center, (kado_vec2){circle.radius, 0}, pen); }
void kado_draw_box(UNUSED kado_canvas *canvas, kado_aabb box, kado_pen pen) { note(box.min, box.max, pen); }
void kado_draw_line(UNUSED kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen) { note(from, to, pen); }
void kado_draw_arrow(UNUSED kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen) { note(from, to, pen); }
void kado_draw_polygon(UNUSED kado_canvas *canvas, const kado_vec2 points[], int count, kado_pen pen) { note(points[0], points[count - 1], pen); }
void kado_draw_sprite(UNUSED kado_canvas *canvas, UNUSED const char *name, kado_aabb box) { note(box.min, box.max, kado_fill(KADO_BLACK)); }
void kado_draw_text(UNUSED kado_canvas *canvas, UNUSED kado_vec2 top_left, UNUSED double size, UNUSED kado_pen pen, UNUSED const char *format, ...) {}
void kado_draw_text_centered(UNUSED kado_canvas *canvas, UNUSED kado_vec2 center, UNUSED double size, UNUSED kado_pen pen, UNUSED const char *format, ...) {}
void kado_draw_label(UNUSED kado_canvas *canvas, UNUSED kado_vec2 at, UNUSED kado_ink ink, UNUSED kado_text text, UNUSED kado_numbers numbers) {}
void kado_draw_headline(UNUSED kado_canvas *canvas, UNUSED kado_vec2 at, UNUSED kado_ink ink, kado_text text, UNUSED kado_numbers numbers) { picture += text.en[0]; }
void kado_report_event(UNUSED kado_report *report, UNUSED kado_event event) {}
// clang-format on

static const kado_exercise *tried;
static int mistake;

static kado_value mistaken(kado_question question)
{
    return tried->solve(question, mistake);
}

static kado_value wild(kado_question question)
{
    Row row;
    for (int i = 0; i < ROW_SIZE; i++)
        row.numbers[i] = mistake == 0 ? NAN : mistake == 1 ? 1e300 : -1e300;
    kado_value value = value_from_row(tried->output, row);
    if (VALUE_TYPES[tried->output].item_size > 0)
        value.circles.count = mistake == 1 ? 1000 : -1000;
    (void)question;
    return value;
}

/* A new game in a course of one exercise, whose answer may be NULL. */
static kado_state game_with(const char *exercise, Solver answer)
{
    tried = built_in_exercise(exercise);
    kado_enrol(exercise, answer);
    parts_set_course(exercise, "");
    kado_state s = {0};
    BREAKER.start(&s, (kado_random){1});
    return s;
}

static double play_frame(kado_state *s)
{
    for (int i = 0; i < STEPS_A_FRAME; i++) {
        if (fabs(s->time - GIVES_UP_AT) < DT / 2)
            s->lives = 0;
        kado_input input = BREAKER.autoplay(s, DT);
        BREAKER.step(s, &input, DT, NULL);
    }
    picture = 0;
    draw_game(s, NULL);
    return picture;
}

static double right_frames[FRAMES];

static bool looks_different(const char *exercise, Solver answer)
{
    kado_state s = game_with(exercise, answer);
    for (int i = 0; i < FRAMES; i++)
        if (fabs(play_frame(&s) - right_frames[i]) > 0.5)
            return true;
    return false;
}

TEST(the_whole_game_can_be_played)
{
    kado_state s = game_with("", NULL);
    int most_broken = 0;
    for (int i = 0; i < FRAMES; i++) {
        right_frames[i] = play_frame(&s);
        assert_true(s.ball.position.x >= BALL_RADIUS - 1e-9 || s.serve_in > 0);
        int broken = 0;
        for (int block = 0; block < BLOCKS; block++)
            broken += s.broken[block];
        most_broken = broken > most_broken ? broken : most_broken;
    }
    assert_true(most_broken > BLOCKS / 2);
    mistake = RIGHT;
    assert_false(looks_different("wall", mistaken));
}

TEST(every_exercise_brings_something_to_life_and_can_be_seen_to_go_wrong)
{
    int count = 0;
    for (; ALL_EXERCISES[count]; count++) {
        const kado_exercise *exercise = ALL_EXERCISES[count];
        if (!looks_different(exercise->name, NULL))
            fail_msg("the game is the same without %s", exercise->name);
        for (mistake = exercise_mistake_count(exercise); !looks_different(exercise->name, mistaken);
             mistake--)
            if (mistake == 1)
                fail_msg("no mistake in %s can be seen", exercise->name);
    }
    assert_int_equal(count, PART_COUNT);
}

TEST(a_wall_that_forgets_the_radius_lets_the_ball_sink_in_to_its_centre)
{
    mistake = 1;
    kado_state s = game_with("wall", mistaken);
    s.phase = PLAYING;
    s.serve_in = 0;
    s.ball = (kado_ball){{WIDTH - 1, 200}, {200, 200}, BALL_RADIUS};
    BREAKER.step(&s, &(kado_input){.held = false}, DT, NULL);
    assert_near(s.ball.position.x, WIDTH, 1e-9);
    assert_true(s.ball.velocity.x < 0);
}

TEST(wild_answers_do_no_harm)
{
    for (int i = 0; ALL_EXERCISES[i]; i++)
        for (mistake = 0; mistake < 3; mistake++) {
            kado_state s = game_with(ALL_EXERCISES[i]->name, wild);
            for (int frame = 0; frame < 60; frame++)
                play_frame(&s);
            assert_in_range(s.coins.count, 0, KADO_MAX_ITEMS);
        }
}

#define PLAY(steps) KADO("play", "breaker", "--headless", "--steps", steps)

/* The serve comes after 1.6 s, from x = 320, at 0.6 × 340 = 204 px/s to the right. */
TEST(the_students_own_files_run_it)
{
    enter_scratch("breaker");
    assert_int_equal(KADO("new", ".", "--course", "term"), 0);
    assert_int_equal(PLAY("130"), 0);
    assert_printed(" x=320 ");

    /* Two files may have a helper of the same name, and one that does not compile stops nothing. */
    write_changed_answer(".", "move", "kado_ball move",
                         "double helper(void) { return 1; }\nkado_ball move");
    write_changed_answer(".", "wall", "kado_ball bounce",
                         "double helper(void) { return 2; }\nkado_ball bounce");
    write_changed_answer(".", "euler", "return", "retrun");
    assert_int_equal(PLAY("130"), 0);
    assert_printed("euler       does not compile");
    assert_not_printed(" x=320 ");

    write_changed_answer(".", "move", "ball.position.x += ball.velocity.x * dt;",
                         "ball.position.x = 77;");
    assert_int_equal(PLAY("130"), 0);
    assert_printed("move        gives a wrong answer");
    assert_printed(" x=77 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_whole_game_can_be_played),
        cmocka_unit_test(every_exercise_brings_something_to_life_and_can_be_seen_to_go_wrong),
        cmocka_unit_test(a_wall_that_forgets_the_radius_lets_the_ball_sink_in_to_its_centre),
        cmocka_unit_test(wild_answers_do_no_harm),
        cmocka_unit_test(the_students_own_files_run_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
