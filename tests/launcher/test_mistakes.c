/* Every named mistake, made for real by one change to a model answer, and put to `kado check`. */
#include "harness.h"

#include <string.h>

static const struct {
    const Exercise *exercise;
    const char *from, *to;
    const char *named; /* words of the mistake's text */
} SLIPS[] = {
    // clang-format off
    {&DISTANCE, "sqrt", "", "square of the distance"},
    {&DISTANCE, "sqrt(dx * dx + dy * dy)", "fabs(dx) + fabs(dy)", "along x and then"},
    {&DISTANCE, "b.x - a.x, dy = b.y - a.y", "b.x + a.x, dy = b.y + a.y", "added the two"},
    {&DISTANCE, "sqrt", "(int)sqrt", "cut off"},

    {&CIRCLES, "<=", "<", "Touching counts"},
    {&CIRCLES, "reach * reach", "reach", "squared distance with a length"},
    {&CIRCLES, "reach * reach", "pow(a.radius, 2) + pow(b.radius, 2)", "Add the radii first"},
    {&CIRCLES, " + b.radius", "", "only one radius"},

    {&BOXES, "in_x && in_y", "in_x && in_y && a.min.x != b.max.x && b.min.x != a.max.x && "
                             "a.min.y != b.max.y && b.min.y != a.max.y", "Touching counts"},
    {&BOXES, "in_x && in_y", "in_x || in_y", "one axis"},
    {&BOXES, "in_x && in_y", "in_x && in_y && (a.min.x >= b.min.x || a.max.x <= b.max.x) && "
                             "(a.min.y >= b.min.y || a.max.y <= b.max.y)", "only at corners"},

    {&WALL, " - ball.radius", "", "ball's centre"},
    {&WALL, "if (ball.velocity.x > 0)", "", "already leaving"},
    {&WALL, "ball.position.x = limit;", "", "still inside"},
    {&WALL, ">=", ">", "Touching counts"},
    {&WALL, "ball.velocity.x = -ball.velocity.x", "ball.velocity = kado_scale(ball.velocity, -1)",
     "reversed y"},

    {&EULER, "ball.position, ball.velocity", "ball.position, velocity", "velocity first"},
    {&EULER, "ball.velocity = velocity;", "", "has not changed"},
    {&EULER, "{", "{ dt = 1;", "left out dt"},
    {&EULER, "acceleration, dt)", "acceleration, 1)", "whole second"},

    {&PARABOLA, "ball.position, ball.velocity", "ball.position, velocity", "velocity first"},
    {&PARABOLA, "ball.velocity = velocity;", "", "has not changed"},
    {&PARABOLA, "0.5", "1 / 2", "1 / 2 is 0"},
    {&PARABOLA, "0.5 * ", "", "The ½ is missing"},
    {&PARABOLA, "dt * dt", "dt", "dt comes twice"},

    {&REFLECT, "along >= 0", "0", "already leaving"},
    {&REFLECT, "(1 + restitution)", "2", "left out the restitution"},
    {&REFLECT, "kado_add_scaled(velocity, normal, -(1 + restitution) * along)",
     "kado_scale(kado_add_scaled(velocity, normal, -2 * along), restitution)", "whole velocity"},
    {&REFLECT, "1 + ", "", "The factor is 1 + e"},
    {&REFLECT, "kado_add_scaled(velocity, normal, -(1 + restitution) * along)",
     "kado_scale(velocity, -restitution)", "the way it came"},

    {&CIRCLE_BOX, "<=", "<", "Touching counts"},
    {&CIRCLE_BOX, "dx * dx + dy * dy", "fmax(dx * dx, dy * dy)", "as a square"},
    {&CIRCLE_BOX, "circle.radius * circle.radius", "0", "only the centre"},
    {&CIRCLE_BOX, "return", "return (dx == 0 || dy == 0) &&", "not the four corners"},

    {&CORNER, " || kado_dot(ball.velocity, away) >= 0", "", "already leaving"},
    {&CORNER, "normal, -2 * kado_dot(ball.velocity, normal)", "ball.velocity, -2", "head-on"},
    {&CORNER, "{away.x / length, away.y / length}", "away", "not of length 1"},
    {&CORNER, "length > ball.radius || ", "", "not touching"},
    {&CORNER, "length > ball.radius", "length >= ball.radius", "Touching counts"},

    {&SWEEP, "squared == 0", "kado_length(kado_add(d, move)) > reach", "passes through"},
    {&SWEEP, "- sqrt", "+ sqrt", "far side"},
    {&SWEEP, "t < 0 || ", "", "behind the ball"},
    {&SWEEP, " || t > 1", "", "after this move"},
    {&SWEEP, "squared == 0 || ", "", "divided by zero"},
    // clang-format on
};

/* The slips stand in the order of their exercise's mistakes. Returns -1 past the last. */
static int slip_for(const Exercise *exercise, int mistake)
{
    for (int i = 0; i < COUNT_OF(SLIPS); i++)
        if (SLIPS[i].exercise == exercise && --mistake == 0)
            return i;
    return -1;
}

TEST(every_named_mistake_has_a_sample_and_both_languages)
{
    for (int i = 0; i < EXERCISE_COUNT; i++)
        for (int mistake = 1; mistake < MOST_MISTAKES; mistake++) {
            kado_text text = EXERCISES[i]->mistakes[mistake];
            int slip = slip_for(EXERCISES[i], mistake);
            assert_int_equal(slip >= 0, text.en != NULL);
            assert_int_equal(slip >= 0, text.ja != NULL);
            if (slip >= 0 && text.en)
                assert_non_null(strstr(text.en, SLIPS[slip].named));
        }
}

TEST(each_sample_is_recognised)
{
    enter_scratch("mistakes");
    assert_int_equal(KADO("new", "."), 0);
    for (int mistake = 1; mistake < MOST_MISTAKES; mistake++) {
        for (int i = 0; i < EXERCISE_COUNT; i++) {
            int slip = slip_for(EXERCISES[i], mistake);
            if (slip >= 0)
                write_changed_answer(".", EXERCISES[i], SLIPS[slip].from, SLIPS[slip].to);
        }
        assert_int_equal(KADO("check"), EXIT_FAILED);
        assert_printed(" 0 of 10 pass");
        for (int i = 0; i < EXERCISE_COUNT; i++)
            if (slip_for(EXERCISES[i], mistake) >= 0)
                assert_reported(EXERCISES[i], EXERCISES[i]->mistakes[mistake].en);
    }
}

TEST(a_mistake_of_another_kind_is_not_given_a_name)
{
    write_model_answers(".");
    write_changed_answer(".", &CIRCLES, "a.radius + b.radius", "a.radius + b.radius - 1");
    write_changed_answer(".", &DISTANCE, "dy * dy", "dy * dy + 1");
    assert_int_equal(KADO("check"), EXIT_FAILED);
    assert_reported(&DISTANCE,
                    "a: (0, 0)\n          b: (0, 0)\n        expected  0\n        got       1");
    assert_reported(&CIRCLES, "gives a wrong answer");
    for (int mistake = 1; CIRCLES.mistakes[mistake].en; mistake++) {
        assert_not_printed(CIRCLES.mistakes[mistake].en);
        assert_not_printed(DISTANCE.mistakes[mistake].en);
    }
}

TEST(right_answers_written_another_way_pass)
{
    write_changed_answer(".", &DISTANCE, "sqrt(dx * dx + dy * dy)", "hypotf(dx, dy)");
    write_changed_answer(".", &CIRCLES, "dx * dx + dy * dy <= reach * reach",
                         "sqrt(pow(dx, 2) + pow(dy, 2)) <= reach");
    write_changed_answer(".", &PARABOLA, "0.5 * dt * dt", "pow(dt, 2) / 2");
    write_changed_answer(".", &REFLECT, "double along", "float along");
    write_changed_answer(".", &CORNER, "ball.velocity, away", "ball.velocity, normal");
    write_changed_answer(
        ".", &SWEEP, "return t < 0 || t > 1 ? -1 : t;",
        "kado_impact i = kado_sweep_circles(a, move, b); return i.hit ? i.t : -1;");
    assert_int_equal(KADO("check"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_mistake_has_a_sample_and_both_languages),
        cmocka_unit_test(each_sample_is_recognised),
        cmocka_unit_test(a_mistake_of_another_kind_is_not_given_a_name),
        cmocka_unit_test(right_answers_written_another_way_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
