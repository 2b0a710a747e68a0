/* Saved replays depend on every bit of a run, so pins/LESSON.txt holds a hash of many runs of each
 * lesson. The argument names one. A line is
 *
 *     HASH PROBES played|autoplayed KEY=VALUE...
 *
 * where the hash covers the first PROBES probes at every step. A pin changes only to correct a
 * wrong result. */
#include "play.h"

#include <inttypes.h>

enum { STEPS = 3600, STEPS_OF_A_LARGE_STATE = 200 };

static const kado_lesson *lesson;
static Bytes pins;

typedef struct {
    uint64_t hash;
    int probes;
    char player[16], settings[512];
} Pin;

static uint64_t hash_of_run(const kado_lesson *which, const Pin *pin)
{
    Setup setup = setup_of(lesson->name, pin->settings);
    setup.lesson = which;
    Run run = run_from(&setup, 0);
    kado_random random = {1};
    kado_input input = {.pressed = true};
    uint64_t hash = HASH_START;
    bool autoplayed = strcmp(pin->player, "autoplayed") == 0;
    if (autoplayed)
        start_autoplay(&run);
    while (run.now.step < (lesson->extra_size ? STEPS_OF_A_LARGE_STATE : STEPS)) {
        if (!autoplayed)
            run_offer(&run, &input);
        run_step(&run);
        fidget(&input, lesson, &random);
        for (int i = 0; i < pin->probes; i++) {
            double value = probe_read(&lesson->probes[i], run.state);
            hash = hash_bytes(hash, (const uint8_t *)&value, sizeof value);
        }
    }
    run_close(&run);
    return hash;
}

static Pin pin_at(const char *line)
{
    Pin pin;
    assert_int_equal(sscanf(line, "%" SCNx64 " %d %15s %511[^\n]", &pin.hash, &pin.probes,
                            pin.player, pin.settings),
                     4);
    return pin;
}

static int count_changed_runs(const kado_lesson *which, bool say)
{
    int changed = 0;
    for (const char *line = (const char *)pins.data; *line; line += strcspn(line, "\n") + 1) {
        Pin pin = pin_at(line);
        uint64_t hash = hash_of_run(which, &pin);
        changed += hash != pin.hash;
        if (hash != pin.hash && say)
            print_error("now %016" PRIx64 ": %s %s\n", hash, pin.player, pin.settings);
    }
    return changed;
}

TEST(every_pinned_run_is_as_it_was)
{
    assert_int_equal(count_changed_runs(lesson, true), 0);
}

TEST(every_choice_is_pinned_played_and_autoplayed)
{
    int missing = 0;
    for (int i = 0; i < param_count(lesson); i++)
        for (int c = 0; c < 2 * choice_count(param_at(lesson, i)); c++) {
            const kado_param *param = param_at(lesson, i);
            Pin pin = {.probes = probe_count(lesson)};
            snprintf(pin.player, sizeof pin.player, "%s", c % 2 ? "autoplayed" : "played");
            snprintf(pin.settings, sizeof pin.settings, "%s=%s", param->key,
                     param->choices[c / 2].key);
            Phrase ending = text_print(" %s %s\n", pin.player, pin.settings);
            if (!strstr((const char *)pins.data, ending.text) && ++missing)
                printf("%016" PRIx64 " %d%s", hash_of_run(lesson, &pin), pin.probes, ending.text);
        }
    if (missing > 0)
        fail_msg("add the %d lines above to tests/lessons/pins/%s.txt", missing, lesson->name);
}

/* Whether two pins differ in their hashes, and in nothing else but this first setting. */
static bool pins_tell_apart(const char *key, const char *a, const char *b)
{
    Phrase first = text_print("%s=%s", key, a);
    size_t length = strlen(first.text);
    for (const char *line = (const char *)pins.data; *line; line += strcspn(line, "\n") + 1) {
        Pin pin = pin_at(line);
        if (strncmp(pin.settings, first.text, length) != 0 || !strchr(" ", pin.settings[length]))
            continue;
        Phrase twin =
            text_print(" %d %s %s=%s%s\n", pin.probes, pin.player, key, b, pin.settings + length);
        const char *found = strstr((const char *)pins.data, twin.text);
        if (found && strtoull(found - 16, NULL, 16) != pin.hash)
            return true;
    }
    return false;
}

TEST(swapping_any_two_choices_would_change_a_pin)
{
    int alike = 0;
    for (int i = 0; i < param_count(lesson); i++) {
        const kado_param *param = param_at(lesson, i);
        if (strcmp(lesson->name, "vectors") == 0 && strcmp(param->key, "scene") == 0)
            continue; /* three of these draw the same numbers in different ways */
        for (int a = 0; a < choice_count(param); a++)
            for (int b = 0; b < a; b++)
                if (!pins_tell_apart(param->key, param->choices[a].key, param->choices[b].key) &&
                    ++alike)
                    print_error("pin a case that tells %s=%s from %s\n", param->key,
                                param->choices[a].key, param->choices[b].key);
    }
    assert_int_equal(alike, 0);
}

static void start_after_an_extra_draw(kado_state *state, kado_random random)
{
    kado_random_bits(&random);
    lesson->start(state, random);
}

TEST(an_extra_random_draw_is_noticed)
{
    kado_lesson changed = *lesson;
    changed.start = start_after_an_extra_draw;
    assert_true(count_changed_runs(&changed, false) > 0);
}

int main(int argc, char **argv)
{
    lesson = program_named(argv[argc - 1])->lesson;
    Problem problem;
    if (!file_read(path_print(TEST_SOURCE "/tests/lessons/pins/%s.txt", lesson->name).text, MIB,
                   &pins, &problem))
        pins.data = calloc(1, 1);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_pinned_run_is_as_it_was),
        cmocka_unit_test(swapping_any_two_choices_would_change_a_pin),
        cmocka_unit_test(every_choice_is_pinned_played_and_autoplayed),
    };
    const struct CMUnitTest with_dice[] = {cmocka_unit_test(an_extra_random_draw_is_noticed)};
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    if (strcmp(lesson->name, "flappy") == 0)
        failed += cmocka_run_group_tests(with_dice, NULL, NULL);
    free(pins.data);
    return failed;
}
