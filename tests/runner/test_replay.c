/* The replay reader. Writing and reading back is in test_round_trip.c, and in tests/lessons. */
#include "play.h"
#include "text_file.h"

#define SAMPLES TEST_SOURCE "/tests/samples/replay-1/"
#define HEAD "kadobounce replay 1\nlesson gravity\n"

static Run played(const char *lesson, const char *path)
{
    Setup defaults = setup_of(lesson, NULL);
    Replay replay;
    Problem problem;
    Run run = {.state = NULL};
    if (!replay_read(&replay, path, &defaults, &problem) ||
        !run_open(&run, &replay.setup, &replay.inputs, NOT_FOUND, 0, &problem) ||
        !replay_level_matches(&replay, &run, &problem))
        fail_msg("%s", problem.en);
    run_seek(&run, replay.inputs.length);
    input_log_free(&replay.inputs);
    return run;
}

/* y = 100 + 120·2 + ½·200·1² = 440, which is past the floor at 390; x = 100 + 180·2 likewise. */
static void assert_typed_sample(const char *path)
{
    Run run = played("gravity", path);
    double to_floor = (sqrt(120.0 * 120 + 2 * 200 * 170) - 120) / 200, left = 1 - to_floor;
    assert_int_equal(run.now.step, 120);
    assert_near(probe(&run, "x"), 390 - 70, 1e-9);
    assert_near(probe(&run, "y"), 390 - (120 + 200 * to_floor) * left + 100 * left * left, 1e-9);
    run_close(&run);
}

TEST(version_1_as_typed_still_opens)
{
    assert_typed_sample(SAMPLES "typed.replay");
}

TEST(version_1_with_every_kind_of_line_still_opens)
{
    Run run = played("block-breaker", SAMPLES "every-line.replay");
    /* Three steps right at 520 px/s, six left at half that; served in step 13, then 9 steps of
     * 1/60 s and 5 of 1/30 s at 240 px/s. */
    assert_near(probe(&run, "paddle_x"), 100, 1e-9);
    assert_near(probe(&run, "x"), 100 + 9 * 4 + 5 * 8, 1e-9);
    assert_near(probe(&run, "y"), 475 - 9 * 4 - 5 * 8, 1e-9);
    assert_near(probe(&run, "blocks"), 1, 0);
    run_close(&run);
}

TEST(it_reads_as_people_save_it)
{
    const char *untidy =
        "\xEF\xBB\xBF; \x8F\x64\x97\xCD\r\n\r\n  Kadobounce  Replay\t1 \r\nLESSON Gravity # ok\r\n"
        "set method = EXACT\rset　gravity＝０\r\nat ６０ set gravity=2e2；コメント\r\nend 120";
    write_text("untidy.replay", untidy);
    assert_typed_sample("untidy.replay");

    const char *plain = HEAD "set method=exact\nset gravity=0\nat 60 set gravity=200\nend 120\n";
    uint8_t wide[512] = {0xFF, 0xFE};
    for (size_t i = 0; plain[i]; i++)
        wide[2 + 2 * i] = (uint8_t)plain[i];
    write_file("wide.replay", wide, 2 + 2 * strlen(plain));
    assert_typed_sample("wide.replay");
}

static void assert_refused(const char *lesson, const char *text, const char *because)
{
    Setup defaults = setup_of(lesson, NULL);
    Replay replay;
    Problem problem;
    assert_false(replay_parse(&replay, "r", text, &defaults, &problem));
    assert_int_equal(problem.status, EXIT_BAD_INPUT);
    assert_contains(problem.en, because);
}

TEST(a_bad_line_is_named_with_its_number)
{
    const char *cases[][2] = {
        {"", "r:1: not a replay"},
        {"\n\nhello\n", "r:3: not a replay"},
        {"kadobounce replay 4\n", "r:1: version 4 is newer"},
        {"kadobounce replay 1\n", "expected 'lesson NAME'"},
        {"kadobounce replay 1\nlesson paddle\n",
         "r:2: this is a replay of 'paddle', not of 'gravity'"},
        {HEAD "set gravty=1\n", "r:3: unknown parameter 'gravty'"},
        {HEAD "at 5 jump\n", "r:3: expected set, pointer"},
        {HEAD "at 5 pointer 1\n", "r:3: expected x and y"},
        {HEAD "at 5 arrows 0.5 0\n", "each -1, 0 or 1"},
        {HEAD "at 5 stick 2 0\n", "from -1 to 1"},
        {HEAD "at 5 press hard\n", "expected the end of the line, but found 'hard'"},
        {HEAD "at 5 press\nat 4 release\n", "r:4: step 4 is before"},
        {HEAD "at 5 press\nend 4\n", "r:4: step 4 is before"},
        {HEAD "end 1000000001\n", "r:3: expected a step"},
        {HEAD "end 4\nat 5 press\n", "r:4: expected nothing after 'end'"},
        {HEAD "seed -1\n", "r:3: expected a whole number"},
        {HEAD "compare method=exact\n", "r:3: 'method=exact': compare two or three"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++)
        assert_refused("gravity", cases[i][0], cases[i][1]);
    assert_refused("gas", "kadobounce replay 1\nlesson gas\nat 1 set count=9\n",
                   "cannot change during a run");
}

TEST(too_many_lines_or_too_long_a_line_is_refused)
{
    const char line[] = "at 1 press\n";
    size_t head = strlen(HEAD), each = strlen(line);
    char *text = calloc(head + each * (INPUT_LOG_LIMIT + 1) + 1, 1);
    memcpy(text, HEAD, sizeof HEAD);
    for (size_t i = 0; i <= INPUT_LOG_LIMIT; i++)
        memcpy(text + head + i * each, line, sizeof line);
    assert_refused("gravity", text, "r:1000003: over the limit of 1000000");
    memset(text + head, '1', 5000);
    assert_refused("gravity", text, "r:3: the line is longer than");
    free(text);
}

TEST(a_colour_and_an_awkward_file_name_are_not_comments)
{
    Setup defaults = setup_of("mouse-bounce", NULL);
    Replay replay;
    Problem problem;
    assert_true(
        replay_parse(&replay, "r",
                     "kadobounce replay 1\nlesson mouse-bounce\nset background=#102030 # navy\n"
                     "set image=\"Ｍy #1; \"cat\".png\" ; mine\n",
                     &defaults, &problem));
    assert_near(replay.setup.values[param_find(defaults.lesson, "background")], 0x102030, 0);
    assert_string_equal(replay.setup.picture.text, "Ｍy #1; \"cat\".png");
}

TEST(a_changed_level_is_noticed_but_a_changed_comment_is_not)
{
    Setup defaults = setup_of("block-breaker", NULL);
    Replay replay;
    Problem problem;
    assert_true(replay_read(&replay, SAMPLES "every-line.replay", &defaults, &problem));
    replay.setup.level = (Path){"changed.txt"};
    for (int changed = 0; changed < 2; changed++) {
        write_text("changed.txt", changed ? "2\n" : "\r\n1 ; another comment");
        Run run = run_from(&replay.setup, 0);
        assert_int_equal(replay_level_matches(&replay, &run, &problem), !changed);
        run_close(&run);
    }
    assert_contains(problem.en, "every-line.replay:10: the level has changed");
    input_log_free(&replay.inputs);
}

TEST(version_2_with_names_in_quotes_still_opens)
{
    const char *path = TEST_SOURCE "/tests/samples/replay-2/quoted.replay";
    Run run = played("block-breaker", path);
    assert_near(probe(&run, "blocks"), 6, 0);
    Replay replay;
    Problem problem;
    Plan plan;
    assert_true(replay_read(&replay, path, &run.setup, &problem));
    assert_true(plan_read(&plan, &replay.setup, replay.compare.text, &problem));
    assert_int_equal(plan.count, 2);
    assert_string_equal(path_base_name(plan.sides[0].level.text), "sheet #2, 100%.csv");
    input_log_free(&replay.inputs);
    run_close(&run);
}

/* Whether a replay of version 1 plays, if its check line is for these rows. */
static bool check_passes(const kado_lesson *lesson, const char *lines, const char *rows,
                         Problem *problem)
{
    uint64_t hash = hash_bytes(HASH_START, (const uint8_t *)rows, strlen(rows));
    Phrase text = text_print("kadobounce replay 1\nlesson %s\n%s\ncheck level %016llx\n",
                             lesson->name, lines, (unsigned long long)hash);
    Setup defaults = setup_default(lesson, "");
    Replay replay;
    assert_true(replay_parse(&replay, "r", text.text, &defaults, problem));
    Run run = run_from(&replay.setup, 0);
    bool passes = replay_level_matches(&replay, &run, problem);
    run_close(&run);
    return passes;
}

TEST(a_replay_of_a_grid_s_first_column_is_refused_on_any_side)
{
    const kado_lesson *lesson = setup_of("block-breaker", NULL).lesson;
    Problem problem;
    write_text("grid.txt", "1;2;1\n2;2;2\n");
    write_text("column.txt", "1\n2\n");
    assert_true(check_passes(lesson, "set level=column.txt", "1/2/", &problem));
    assert_false(check_passes(lesson, "set level=grid.txt", "1/2/", &problem));
    assert_contains(problem.en, "r:4: grid.txt is a grid with ; between its cells");
    assert_false(check_passes(lesson, "set level=column.txt\ncompare level=column.txt,grid.txt",
                              "1/2/", &problem));
    assert_contains(problem.en, "r:5: grid.txt is a grid");
    assert_true(check_passes(lesson, "set level=grid.txt", "121/222/", &problem));
}

static Phrase given;

static kado_mistake load_anything(kado_state *state, const char *text)
{
    (void)state;
    given = text_print("%s", text);
    return (kado_mistake){0};
}

TEST(a_level_of_words_is_given_whole_and_checked_whole)
{
    kado_lesson lesson = *setup_of("gravity", NULL).lesson;
    lesson.params[0].file = KADO_LEVEL_FILE;
    lesson.params[0].key = "scene";
    lesson.load = load_anything;
    Problem problem;
    write_text("scene.txt", "Box 1 2 ; low\nball 3,4\n");
    assert_true(check_passes(&lesson, "set scene=scene.txt", "box 1 2/ball 3,4/", &problem));
    assert_string_equal(given.text, "box 1 2 ; low\nball 3,4\n");
    assert_false(check_passes(&lesson, "set scene=scene.txt", "box 1 9/ball 3,4/", &problem));
    /* as version 1.0 wrote it */
    assert_true(check_passes(&lesson, "set scene=scene.txt", "box/ball/", &problem));
}

TEST(a_mutated_replay_is_refused_by_line_or_runs_with_finite_numbers)
{
    Bytes sample;
    Problem problem;
    assert_true(file_read(SAMPLES "every-line.replay", KIB, &sample, &problem));
    Setup defaults = setup_of("block-breaker", NULL);
    kado_random random = {2};
    int accepted = 0, refused = 0;
    for (int round = 0; round < 6000; round++) {
        uint8_t bytes[4096];
        memcpy(bytes, sample.data, sample.size);
        char *text =
            text_file_decode((Bytes){bytes, mutate(bytes, sample.size, sizeof bytes, &random)});
        Replay replay;
        Run run;
        if (!replay_parse(&replay, SAMPLES "m", text, &defaults, &problem)) {
            assert_contains(problem.en, "/m:");
            refused++;
        } else if (run_open(&run, &replay.setup, &replay.inputs, NOT_FOUND, 0, &problem)) {
            run_seek(&run, 30);
            assert_true(isfinite(probe(&run, "x") + probe(&run, "vy") + probe(&run, "paddle_x")));
            run_close(&run);
            accepted++;
        }
        input_log_free(&replay.inputs);
        free(text);
    }
    free(sample.data);
    assert_true(accepted > 100 && refused > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(version_1_as_typed_still_opens),
        cmocka_unit_test(version_1_with_every_kind_of_line_still_opens),
        cmocka_unit_test(it_reads_as_people_save_it),
        cmocka_unit_test(a_bad_line_is_named_with_its_number),
        cmocka_unit_test(too_many_lines_or_too_long_a_line_is_refused),
        cmocka_unit_test(a_colour_and_an_awkward_file_name_are_not_comments),
        cmocka_unit_test(a_changed_level_is_noticed_but_a_changed_comment_is_not),
        cmocka_unit_test(version_2_with_names_in_quotes_still_opens),
        cmocka_unit_test(a_replay_of_a_grid_s_first_column_is_refused_on_any_side),
        cmocka_unit_test(a_level_of_words_is_given_whole_and_checked_whole),
        cmocka_unit_test(a_mutated_replay_is_refused_by_line_or_runs_with_finite_numbers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
