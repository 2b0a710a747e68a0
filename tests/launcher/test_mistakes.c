/* Every named mistake, made for real by one change to a model answer, and judged. */
#include "harness.h"

#include "quiz.h"
#include "staging.h"
#include "verdict.h"
#include "workbench.h"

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
    {"reflect", "-(1 + restitution)", "(1 + restitution)", "sign is flipped"},
    {"reflect", "along >= 0", "along <= 0", "Only a ball that is leaving"},
    {"reflect", "double along", "int along", "cut off"},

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
    {"corner", "-2 * kado_dot", "2 * kado_dot", "sign is flipped"},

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
    {"dot", "a.x * b.x + a.y * b.y", "(int)(a.x * b.x + a.y * b.y)", "cut off"},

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
    {"friction", "if (", "loss = (int)loss; if (", "cut off"},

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

    {"move", "{", "{ dt = 1;", "left out dt"},
    {"move", "ball.position.y += ball.velocity.y * dt;", "", "only sideways"},
    {"move", "{", "{ ball.position = (kado_vec2){0, 0};", "replaced"},
    {"move", "return", "int x = ball.position.x, y = ball.position.y; ball.position = (kado_vec2){x, y}; return", "cut off"},

    {"energy", "0.5 * ", "", "½ is missing"},
    {"energy", "0.5", "1 / 2", "1 / 2 is 0"},
    {"energy", "v.x * v.x + ", "", "Sideways"},
    {"energy", "gravity * height", "gravity * ball.position.y", "took y"},
    {"energy", "+ gravity", "- gravity", "negative"},
    {"energy", " - ball.radius", "", "one radius"},

    {"normalize", "sqrt", "", "square of the length"},
    {"normalize", "length == 0", "0", "length of zero"},
    {"normalize", "sqrt(v.x * v.x + v.y * v.y)", "fabs(v.x) + fabs(v.y)", "Pythagoras"},
    {"normalize", "v.y / length", "v.y / hypot(v.x / length, v.y)", "again"},
    {"normalize", "double length", "int length", "cut off"},

    {"aim", " * KADO_PI / 180", "", "radians"},
    {"aim", "KADO_PI / 180", "180 / KADO_PI", "other way"},
    {"aim", "cos(radians), speed * sin", "sin(radians), speed * cos", "cosine goes"},
    {"aim", "speed * sin", "-speed * sin", "wrong sign"},
    {"aim", "{", "{ speed = 1;", "length is 1"},
    {"aim", "KADO_PI", "3.14", "3.14"},

    {"jump-speed", "sqrt", "", "That is v²"},
    {"jump-speed", "2 * ", "", "2 is missing"},
    {"jump-speed", "gravity * height", "height / gravity", "the time"},
    {"jump-speed", "sqrt", "-sqrt", "never negative"},
    {"jump-speed", "sqrt", "(int)sqrt", "cut off"},

    {"first-touch", "return i;", "return i; else return -1;", "gave up"},
    {"first-touch", "int i = 0; i < coins.count; i++", "int i = coins.count - 1; i >= 0; i--", "last coin that"},
    {"first-touch", "i = 0", "i = 1", "begins at"},
    {"first-touch", "coins.count", "coins.count - 1", "skipped the last"},
    {"first-touch", "i < coins", "i <= coins", "not a coin"},
    {"first-touch", "<= player", "< player", "Touching counts"},

    {"clamp", "value > high", "0", "above high"},
    {"clamp", "value < low", "0", "below low"},
    {"clamp", "{", "{ return fmax(fmin(value, low), high);", "same limit"},
    {"clamp", "{", "{ return fmin(fmax(value, high), low);", "same limit"},
    {"clamp", "{", "{ int kept = fmin(fmax(value, low), high); return kept;", "cut off"},

    {"paddle", "2 * u ", "", "at rest"},
    {"paddle", "2 * ", "", "Add u"},
    {"paddle", "v >= u", "0", "already leaving"},
    {"paddle", "v >= u", "v >= 0", "sign of v"},

    {"rise", "2 * ", "", "twice"},
    {"rise", "(2 * gravity)", "2 * gravity", "Write / (2 * g)"},
    {"rise", "* speed / (2 * gravity)", "/ gravity", "the time"},
    {"rise", "speed * speed", "speed", "comes in twice"},
    {"rise", "speed * speed / (2 * gravity)", "(int)(speed * speed / (2 * gravity))", "cut off"},

    {"spawn", "list.items[list.count] =", "if (list.count < 4) list.items[list.count + 1] =", "too far"},
    {"spawn", "[list.count]", "[0]", "wrote over"},
    {"spawn", "KADO_MAX_ITEMS", "KADO_MAX_ITEMS - 1", "never used"},
    {"spawn", "{", "{ list.count -= list.count == KADO_MAX_ITEMS;", "full list"},

    {"remove", "list.count--;", "", "has not changed"},
    {"remove", "i = index", "i = list.count", "only lowered"},
    {"remove", "i++", "i += 9", "Only the next"},
    {"remove", "{", "{ list.items[index] = list.items[list.count - 1]; index = list.count;", "filled the gap"},
    {"remove", "int i = index; i < list.count - 1; i++", "int i = list.count - 2; i >= index; i--", "far end"},

    {"phase", "crashed)\n{", "crashed) { if (phase == READY && pressed) phase = PLAYING; if (phase == PLAYING && crashed) phase = GAME_OVER;", "changed it again"},
    {"phase", "crashed)\n{", "crashed) { if (phase == READY && crashed) return GAME_OVER;", "had not begun"},
    {"phase", "return READY", "return phase", "no way out"},
    {"phase", "return READY", "return PLAYING", "comes READY"},

    {"moving-wall", "kado_sub(velocity, wall_velocity)", "velocity", "left out"},
    {"moving-wall", "scaled(velocity", "scaled(relative", "as the wall sees"},
    {"moving-wall", "kado_sub", "kado_add", "not their sum"},
    {"moving-wall", "along >= 0", "kado_dot(velocity, normal) >= 0", "own velocity"},
    {"moving-wall", "along >= 0", "0", "already leaving"},

    {"wall-time", " - ball.radius", "", "ball's centre"},
    {"wall-time", "move.x <= 0", "move.x == 0", "in the past"},
    {"wall-time", "t > 1 ? -1 : ", "", "after this move"},
    {"wall-time", "/ move.x", "/ kado_length(move)", "length of the move"},
    {"wall-time", "t > 1", "t >= 1", "Touching counts"},

    {"earliest", "best = i;", "return i;", "first hit in the list"},
    {"earliest", "t >= 0 && ", "", "means a miss"},
    {"earliest", "t < times", "t > times", "latest"},
    {"earliest", "t < times", "t <= times", "two equal"},
    {"earliest", "t >= 0", "t > 0", "time of 0"},
    {"earliest", "t >= 0", "t >= 0 && t < 1", "time of 1"},

    {"time-left", "(1 - t)", "0", "stops at"},
    {"time-left", "(1 - t)", "1", "whole step"},
    {"time-left", "(1 - t)", "t", "has been used"},
    {"time-left", "position, after", "position, ball.velocity", "old velocity"},
    {"time-left", "t * dt", "0", "before it has"},
    {"time-left", "{", "{ t /= dt;", "for seconds"},

    {"cell", "row * columns + column", "column * columns + row", "swapped"},
    {"cell", "(int)(point.x / size), row = (int)", "round(point.x / size), row = round", "nearest"},
    {"cell", "row * columns", "point.y / size * columns + point.x / size - column", "only at the end"},
    {"cell", " * columns", "", "one number"},

    {"tile", "floor(point.x / size), row = floor", "(int)(point.x / size), row = (int)", "toward zero"},
    {"tile", "floor(point.x / size), row = floor", "round(point.x / size), row = round", "nearest"},
    {"tile", "column * size, row * size", "column, row", "column and the row"},
    {"tile", "min.x + size, min.y + size", "size, size", "bottom right"},

    {"edge-normal", "e.y, -e.x", "-e.y, e.x", "into the shape"},
    {"edge-normal", "kado_normalize", "", "as long as"},
    {"edge-normal", "-e.x", "e.x", "mirror"},
    {"edge-normal", "e.y, -e.x", "e.x, e.y", "along the edge"},
    {"edge-normal", " % shape.count", "", "go back"},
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
    for (int i = 0; ALL_EXERCISES[i]; i++)
        for (int mistake = 1; mistake <= KADO_MAX_MISTAKES; mistake++) {
            kado_text text = ALL_EXERCISES[i]->mistakes[mistake];
            int slip = slip_for(ALL_EXERCISES[i]->name, mistake);
            assert_int_equal(slip >= 0, text.en != NULL);
            assert_int_equal(slip >= 0, text.ja != NULL);
            if (slip >= 0 && text.en)
                assert_non_null(strstr(text.en, SLIPS[slip].named));
        }
}

static bool shows_in_some_case(const Key *key, int mistake)
{
    for (int i = 0; i < CASE_COUNT; i++)
        if (!values_agree(key->exercise.output, key->answers[mistake][i], key->answers[RIGHT][i]))
            return true;
    return false;
}

TEST(no_known_mistake_passes_under_any_seed)
{
    for (int i = 0; ALL_EXERCISES[i]; i++)
        for (uint64_t seed = 0; seed < 30; seed++) {
            Problem problem;
            Key *key = key_make(ALL_EXERCISES[i], seed, &problem);
            assert_non_null(key);
            for (int mistake = 1; mistake <= exercise_mistake_count(&key->exercise); mistake++)
                assert_true(shows_in_some_case(key, mistake));
            key_free(key);
        }
}

/* One program of every exercise's sample of this mistake, which is many times quicker than having
 * `kado check` build each. */
static void build_samples(int mistake)
{
    static Phrase files[MOST_EXERCISES];
    Path compiler = workbench_compiler();
    const char *arguments[MOST_EXERCISES] = {compiler.text, "-w", "-I", HEADERS, "-o", "quiz"};
    int count = 6;
    for (int i = 0; ALL_EXERCISES[i]; i++) {
        int slip = slip_for(ALL_EXERCISES[i]->name, mistake);
        if (slip < 0)
            continue;
        Problem problem;
        write_changed("sample.c", model_answer(SLIPS[slip].exercise).text, SLIPS[slip].from,
                      SLIPS[slip].to);
        files[i] = text_print("%d.c", i);
        assert_true(
            staging_write(ALL_EXERCISES[i], read_text("sample.c"), ".", files[i].text, &problem));
        arguments[count++] = files[i].text;
    }
    arguments[count++] = QUIZ;
    arguments[count++] = CORE;
    arguments[count] = "-lm";
    if (run_program(arguments) != 0)
        fail_msg("%s", printed);
}

static Verdict verdict_on_sample(const Key *key)
{
    size_t inputs = (size_t)exercise_input_count(&key->exercise);
    FILE *file = fopen("questions", "wb");
    for (int i = 0; i < CASE_COUNT; i++)
        fwrite(key->cases[i].in, sizeof(kado_value), inputs, file);
    fclose(file);
    assert_int_equal(
        RUN("./quiz", key->exercise.name, text_print("%zu", inputs).text, "questions", "answers"),
        0);
    static kado_value answers[CASE_COUNT];
    memcpy(answers, read_text("answers"), sizeof answers);
    return verdict_on(key, answers);
}

TEST(each_sample_is_recognised)
{
    enter_scratch("mistakes");
    for (int mistake = 1; mistake <= KADO_MAX_MISTAKES; mistake++) {
        build_samples(mistake);
        for (int i = 0; ALL_EXERCISES[i]; i++) {
            if (slip_for(ALL_EXERCISES[i]->name, mistake) < 0)
                continue;
            Problem problem;
            Key *key = key_make(ALL_EXERCISES[i], STUDENTS_SEED, &problem);
            const char *why = verdict_on_sample(key).why.en;
            assert_string_equal(why ? why : ALL_EXERCISES[i]->name,
                                ALL_EXERCISES[i]->mistakes[mistake].en);
            key_free(key);
        }
    }
}

TEST(check_names_a_flipped_sign_degrees_and_an_int)
{
    enter_scratch("mistakes");
    assert_int_equal(KADO("new", ".", "--course", "term"), 0);
    write_changed_answer(".", "reflect", "-(1 + restitution)", "(1 + restitution)");
    write_changed_answer(".", "aim", " * KADO_PI / 180", "");
    write_changed_answer(".", "normalize", "double length", "int length");
    assert_int_equal(KADO("check"), EXIT_FAILED);
    assert_reported("reflect", "The sign is flipped");
    assert_reported("aim", "You used degrees");
    assert_reported("normalize", "a double, not an int");
}

TEST(a_mistake_of_another_kind_is_not_given_a_name)
{
    enter_scratch("mistakes");
    assert_int_equal(KADO("new", "."), 0);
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
        cmocka_unit_test(check_names_a_flipped_sign_degrees_and_an_int),
        cmocka_unit_test(a_mistake_of_another_kind_is_not_given_a_name),
        cmocka_unit_test(right_answers_written_another_way_pass),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
