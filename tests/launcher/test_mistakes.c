/* Every named mistake, made for real by one change to a model answer, and put to `kado check`. */
#include "harness.h"

#include "verdict.h"

#include <string.h>

#define BY_ANGLES(unit)                                                                            \
    "kado_vec2 v = ball.velocity; double s = kado_length(v), "                                     \
    "out = (2 * atan2(away.y, away.x) - atan2(v.y, v.x)) * " unit " + 180; "                       \
    "return (kado_vec2){s * cos(out), s * sin(out)}; kado_add_scaled("

static const struct {
    const char *exercise;
    const char *from, *to;
    const char *named; /* words of the mistake's text */
} SLIPS[] = {
    // clang-format off
    {"distance", "sqrt", "", "square of the distance"},
    {"distance", "sqrt(dx * dx + dy * dy)", "fabs(dx) + fabs(dy)", "along x and then"},
    {"distance", "b.x - a.x, dy = b.y - a.y", "b.x + a.x, dy = b.y + a.y", "added the two"},
    {"distance", "sqrt", "(int)sqrt", "cut off"},
    {"distance", "double dx", "int dx", "cut off"},

    {"circles", "<=", "<", "Touching counts"},
    {"circles", "reach * reach", "reach", "squared distance with a length"},
    {"circles", "reach * reach", "pow(a.radius, 2) + pow(b.radius, 2)", "Add the radii first"},
    {"circles", " + b.radius", "", "only one radius"},
    {"circles", "double dx", "int dx", "cut off"},
    {"circles", "return", "dx = (int)dx, dy = (int)dy, reach = (int)reach; return", "cut off"},

    {"boxes", "in_x && in_y", "in_x && in_y && a.min.x != b.max.x && b.min.x != a.max.x && "
                             "a.min.y != b.max.y && b.min.y != a.max.y", "Touching counts"},
    {"boxes", "in_x && in_y", "in_x || in_y", "one axis"},
    {"boxes", "in_x && in_y", "in_x && in_y && (a.min.x >= b.min.x || a.max.x <= b.max.x) && "
                             "(a.min.y >= b.min.y || a.max.y <= b.max.y)", "only at corners"},

    {"wall", " - ball.radius", "", "ball's centre"},
    {"wall", "if (ball.velocity.x > 0)", "", "already leaving"},
    {"wall", "ball.position.x = limit;", "", "still inside"},
    {"wall", ">=", ">", "Touching counts"},
    {"wall", "ball.velocity.x = -ball.velocity.x", "ball.velocity = kado_scale(ball.velocity, -1)",
     "reversed y"},

    {"euler", "ball.position, ball.velocity", "ball.position, velocity", "velocity first"},
    {"euler", "ball.velocity = velocity;", "", "has not changed"},
    {"euler", "{", "{ dt = 1;", "left out dt"},
    {"euler", "acceleration, dt)", "acceleration, 1)", "whole second"},

    {"parabola", "ball.position, ball.velocity", "ball.position, velocity", "velocity first"},
    {"parabola", "ball.velocity = velocity;", "", "has not changed"},
    {"parabola", "0.5", "1 / 2", "1 / 2 is 0"},
    {"parabola", "0.5 * ", "", "The ½ is missing"},
    {"parabola", "dt * dt", "dt", "dt comes twice"},

    {"reflect", "along >= 0", "0", "already leaving"},
    {"reflect", "(1 + restitution)", "2", "left out the restitution"},
    {"reflect", "kado_add_scaled(velocity, normal, -(1 + restitution) * along)",
     "kado_scale(kado_add_scaled(velocity, normal, -2 * along), restitution)", "whole velocity"},
    {"reflect", "1 + ", "", "The factor is 1 + e"},
    {"reflect", "kado_add_scaled(velocity, normal, -(1 + restitution) * along)",
     "kado_scale(velocity, -restitution)", "the way it came"},
    {"reflect", "return kado_add_scaled(", "for (int i = 0; i < 2; i++) (&velocity.x)[i] -= (1 + restitution) * "
     "kado_dot(velocity, normal) * (&normal.x)[i]; return velocity; kado_add_scaled(", "new vx"},
    {"reflect", "return kado_add_scaled(", "double d = atan2(normal.y, normal.x) * 180 / M_PI; "
     "normal = (kado_vec2){cos(d), sin(d)}; along = kado_dot(velocity, normal); return kado_add_scaled(", "radians"},

    {"circle-box", "<=", "<", "Touching counts"},
    {"circle-box", "dx * dx + dy * dy", "fmax(dx * dx, dy * dy)", "as a square"},
    {"circle-box", "circle.radius * circle.radius", "0", "only the centre"},
    {"circle-box", "return", "return (dx == 0 || dy == 0) &&", "not the four corners"},
    {"circle-box", "return", "kado_vec2 c = circle.center; return "
     "!(c.x > box.min.x && c.x < box.max.x && c.y > box.min.y && c.y < box.max.y) &&", "centre inside"},
    {"circle-box", "return", "return (dx != 0 || dy != 0) &&", "centre inside"},
    {"circle-box", "return", "dx = (int)dx, dy = (int)dy; return", "cut off"},

    {"corner", " || kado_dot(ball.velocity, away) >= 0", "", "already leaving"},
    {"corner", "normal, -2 * kado_dot(ball.velocity, normal)", "ball.velocity, -2", "head-on"},
    {"corner", "{away.x / length, away.y / length}", "away", "not of length 1"},
    {"corner", "length > ball.radius || ", "", "not touching"},
    {"corner", "length > ball.radius", "length >= ball.radius", "Touching counts"},
    {"corner", "return kado_add_scaled(", "kado_vec2 v = ball.velocity; v.x -= 2 * kado_dot(v, normal) * normal.x; "
     "v.y -= 2 * kado_dot(v, normal) * normal.y; return v; kado_add_scaled(", "new vx"},
    {"corner", "return kado_add_scaled(", "double d = atan2(away.y, away.x) * 180 / M_PI; "
     "normal = (kado_vec2){cos(d), sin(d)}; return kado_add_scaled(", "radians"},
    {"corner", "return kado_add_scaled(", BY_ANGLES("1"), "radians"},
    {"corner", "return kado_add_scaled(", BY_ANGLES("180 / M_PI"), "radians"},

    {"sweep", "squared == 0", "kado_length(kado_add(d, move)) > reach", "passes through"},
    {"sweep", "- sqrt", "+ sqrt", "far side"},
    {"sweep", "t < 0 || ", "", "behind the ball"},
    {"sweep", " || t > 1", "", "after this move"},
    {"sweep", "squared == 0 || ", "", "divided by zero"},
    {"sweep", "(-half - sqrt(discriminant)) / squared", "(-2 * half - sqrt(4 * discriminant)) / 2 * squared",
     "Write / (2 * a)"},

    {"dot", "a.x * b.x + a.y * b.y", "a.x * b.y - a.y * b.x", "cross product"},
    {"dot", "a.x * b.x + a.y * b.y", "a.x * a.y + b.x * b.y", "its own y"},
    {"dot", "a.x * b.x + a.y * b.y", "hypot(a.x, a.y) * hypot(b.x, b.y)", "product of the lengths"},
    {"dot", "+", "-", "not subtracted"},
    {"dot", " + a.y * b.y", "", "the y parts"},

    {"verlet", "(old, now)", "(old, old)", "only the old"},
    {"verlet", "(old, now)", "(now, now)", "only the new"},
    {"verlet", "dt / 2", "dt", "half of that"},
    {"verlet", "ball.position.x +=", "ball.position = kado_add_scaled(ball.position, old, -dt * dt / 2); "
                                     "ball.position.x +=", "position lacks"},
    {"verlet", "{", "{ k = -k;", "pushes"},

    {"friction", "speed <= loss", "speed == 0", "backwards"},
    {"friction", "if (", "speed = 1; if (0 && ", "a share"},
    {"friction", "if (", "return (kado_vec2){copysign(fmax(fabs(velocity.x) - loss, 0), velocity.x), "
                         "copysign(fmax(fabs(velocity.y) - loss, 0), velocity.y)}; if (", "x and y apart"},
    {"friction", " * dt;", ";", "left out dt"},
    {"friction", "mu * gravity", "mu", "left out gravity"},
    {"friction", "if (", "return kado_scale(velocity, fmax(speed - loss, 0) / speed); if (", "speed of zero"},

    {"box-sweep", "t < 0 ||", "t < 0 || fmin(out[0], out[1]) < 1 ||", "passes through"},
    {"box-sweep", "fmax(in", "fmin(in", "the earlier"},
    {"box-sweep", " || t > fmin(out[0], out[1])", "", "part on one axis"},
    {"box-sweep", " || t > 1", "", "after this move"},
    {"box-sweep", "along[i] == 0 && (", "0 && (", "no move"},
    {"box-sweep", "{", "{ a.max = a.min;", "only a's corner"},

    {"axis", "a_max < b_min || b_max < a_min", "a_max <= b_min || b_max <= a_min", "just touch"},
    {"axis", " || b_max < a_min", "", "a before b"},
    {"axis", "return a_max", "a_max = fmax(a_max, 0), b_max = fmax(b_max, 0); return a_max", "starts at 0"},
    {"axis", "p.count", "p.count - 1", "last vertex"},
    {"axis", "kado_dot", "kado_cross", "across the axis"},
    {"axis", "a_max < b_min || b_max < a_min", "a_max >= b_min && b_max >= a_min", "shadows overlap"},

    {"impulse", "u >= 0", "0", "already leaving"},
    {"impulse", "{", "{ mass_b = mass_a;", "equally"},
    {"impulse", "j / mass_a", "j / mass_b", "wrong way round"},
    {"impulse", "kado_sub(a.velocity, b.velocity)", "a.velocity", "to be still"},
    {"impulse", "(1 + restitution)", "2", "left out the restitution"},
    {"impulse", "kado_normalize", "", "not of length 1"},
    {"impulse", "return kado_add_scaled(", "return b.velocity; kado_add_scaled(", "whole velocities"},
    // clang-format on
};

/* The slips stand in the order of their exercise's mistakes. Returns -1 past the last. */
static int slip_for(const char *exercise, int mistake)
{
    for (int i = 0; i < COUNT_OF(SLIPS); i++)
        if (strcmp(SLIPS[i].exercise, exercise) == 0 && --mistake == 0)
            return i;
    return -1;
}

TEST(every_named_mistake_has_a_sample_and_both_languages)
{
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        for (int mistake = 1; mistake <= KADO_MAX_MISTAKES; mistake++) {
            kado_text text = BUILT_IN_EXERCISES[i]->mistakes[mistake];
            int slip = slip_for(BUILT_IN_EXERCISES[i]->name, mistake);
            assert_int_equal(slip >= 0, text.en != NULL);
            assert_int_equal(slip >= 0, text.ja != NULL);
            if (slip >= 0 && text.en)
                assert_non_null(strstr(text.en, SLIPS[slip].named));
        }
}

TEST(no_known_mistake_passes_under_any_seed)
{
    for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
        for (uint64_t seed = 0; seed < 30; seed++) {
            Problem problem;
            Key *key = key_make(BUILT_IN_EXERCISES[i], seed, &problem);
            assert_non_null(key);
            for (int mistake = 1; mistake <= exercise_mistake_count(&key->exercise); mistake++)
                assert_true(verdict_on(key, key->answers[mistake]).wrong_count > 0);
            key_free(key);
        }
}

TEST(each_sample_is_recognised)
{
    enter_scratch("mistakes");
    assert_int_equal(KADO("new", "."), 0);
    for (int mistake = 1; mistake <= KADO_MAX_MISTAKES; mistake++) {
        for (int i = 0; BUILT_IN_EXERCISES[i]; i++) {
            int slip = slip_for(BUILT_IN_EXERCISES[i]->name, mistake);
            if (slip >= 0)
                write_changed_answer(".", BUILT_IN_EXERCISES[i]->name, SLIPS[slip].from,
                                     SLIPS[slip].to);
        }
        assert_int_equal(KADO("check"), EXIT_FAILED);
        assert_printed(tally(0).text);
        for (int i = 0; BUILT_IN_EXERCISES[i]; i++)
            if (slip_for(BUILT_IN_EXERCISES[i]->name, mistake) >= 0)
                assert_reported(BUILT_IN_EXERCISES[i]->name,
                                BUILT_IN_EXERCISES[i]->mistakes[mistake].en);
    }
}

TEST(a_mistake_of_another_kind_is_not_given_a_name)
{
    write_model_answers(".");
    write_changed_answer(".", "circles", "a.radius + b.radius", "a.radius + b.radius - 1");
    write_changed_answer(".", "distance", "dy * dy", "dy * dy + 1");
    assert_int_equal(KADO("check"), EXIT_FAILED);
    assert_reported("distance",
                    "a: (0, 0)\n          b: (0, 0)\n        expected  0\n        got       1");
    assert_reported("circles", "gives a wrong answer");
    for (int mistake = 1; mistake <= exercise_mistake_count(built_in_exercise("distance"));
         mistake++) {
        assert_not_printed(built_in_exercise("circles")->mistakes[mistake].en);
        assert_not_printed(built_in_exercise("distance")->mistakes[mistake].en);
    }
}

TEST(right_answers_written_another_way_pass)
{
    write_changed_answer(".", "distance", "sqrt(dx * dx + dy * dy)", "hypotf(dx, dy)");
    write_changed_answer(".", "circles", "dx * dx + dy * dy <= reach * reach",
                         "sqrt(pow(dx, 2) + pow(dy, 2)) <= reach");
    write_changed_answer(".", "parabola", "0.5 * dt * dt", "pow(dt, 2) / 2");
    write_changed_answer(".", "reflect", "double along", "float along");
    write_changed_answer(".", "corner", "ball.velocity, away", "ball.velocity, normal");
    write_changed_answer(
        ".", "sweep", "return t < 0 || t > 1 ? -1 : t;",
        "kado_impact i = kado_sweep_circles(a, move, b); return i.hit ? i.t : -1;");
    assert_int_equal(KADO("check"), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_named_mistake_has_a_sample_and_both_languages),
        cmocka_unit_test(no_known_mistake_passes_under_any_seed),
        cmocka_unit_test(each_sample_is_recognised),
        cmocka_unit_test(a_mistake_of_another_kind_is_not_given_a_name),
        cmocka_unit_test(right_answers_written_another_way_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
