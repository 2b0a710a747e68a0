/* Whatever a replay is written with, it is read with. */
#include "play.h"

#define REPLAY "round-trip.replay"

/* Records a plan, checks that the same one is read back, and returns the replay's version. */
static int round_trip(const Plan *plan)
{
    static Comparison comparison;
    static Replay replay;
    Problem problem;
    if (!comparison_open(&comparison, plan, NULL, 0, &problem))
        fail_msg("%s", problem.en);
    FILE *stream = fopen(REPLAY, "wb");
    assert_true(replay_write(stream, &comparison, 0, &problem));
    fclose(stream);

    Setup defaults = setup_default(plan->sides[0].lesson, plan->sides[0].assets.text);
    if (!replay_read(&replay, REPLAY, &defaults, &problem) ||
        !replay_level_matches(&replay, comparison_lead(&comparison), &problem))
        fail_msg("%s", problem.en);
    Plan read = plan_single(&replay.setup);
    if (replay.compare.text[0])
        assert_true(plan_read(&read, &replay.setup, replay.compare.text, &problem));
    assert_int_equal(read.count, plan->count);
    assert_int_equal(read.compared, plan->compared);
    for (int i = 0; i < plan->count; i++) {
        assert_string_equal(read.sides[i].level.text, plan->sides[i].level.text);
        assert_string_equal(read.sides[i].picture.text, plan->sides[i].picture.text);
        assert_memory_equal(read.sides[i].values, plan->sides[i].values, sizeof defaults.values);
    }
    comparison_close(&comparison);
    input_log_free(&replay.inputs);
    return replay.version;
}

static Path awkward_name(kado_random *random, int most_pieces, const char *const pieces[],
                         int count)
{
    Path name = {""};
    for (int left = kado_random_below(random, most_pieces); left >= 0; left--)
        text_append(name.text, PATH_SIZE, "%s", pieces[kado_random_below(random, count)]);
    return name;
}

static Plan plan_of_files(const Setup *setup, const char *key, const Path names[], int count)
{
    Plan plan = plan_single(setup);
    Problem problem;
    int param = param_find(setup->lesson, key);
    plan.count = count;
    plan.compared = count > 1 ? param : NOT_FOUND;
    for (int i = 0; i < count; i++) {
        plan.sides[i] = *setup;
        if (!setup_read_value(&plan.sides[i], param, names[i].text, &problem))
            fail_msg("%s", problem.en);
    }
    return plan;
}

/* A picture is only named in a run, so its name may be one that this system could not store. */
TEST(any_name_of_a_picture_is_read_back)
{
    const char *const pieces[] = {"#",  ";",   ",",     "\"",       "'",    " ",           "\t",
                                  "=",  "=\"", "\",\"", "＃",       "；",   "、",          "　",
                                  "Ａ", "面",  "%",     "%22",      "\\",   "/",           "\n",
                                  "\r", "a",   ".png",  "\x96\xCA", "\xFF", "\xEF\xBB\xBF"};
    Setup setup = setup_of("mouse-bounce", NULL);
    kado_random random = {10};
    int versions[REPLAY_VERSION + 1] = {0};
    for (int round = 0; round < 600; round++) {
        Path names[MAX_SIDES];
        for (int i = 0; i < MAX_SIDES; i++)
            names[i] = awkward_name(&random, round % 10 ? 4 : 600, pieces, COUNT_OF(pieces));
        Plan plan = plan_of_files(&setup, "image", names, 1 + round % MAX_SIDES);
        versions[round_trip(&plan)]++;
    }
    assert_true(versions[1] > 100 && versions[2] > 100);
}

TEST(any_name_of_a_level_is_read_back)
{
    const char *const pieces[] = {"#",  ";",  ",",  "'",   " ",    "=",
                                  "＃", "、", "　", "%41", "wall", "."};
    Setup setup = setup_of("block-breaker", NULL);
    kado_random random = {11};
    for (int round = 0; round < 150; round++) {
        Path names[MAX_SIDES];
        for (int i = 0; i < MAX_SIDES; i++) {
            Path stem = awkward_name(&random, round % 10 ? 4 : 60, pieces, COUNT_OF(pieces));
            names[i] = path_print("%s%d", stem.text, i);
            write_text(names[i].text, round % 4 ? "121\n" : "1;2;1\n");
        }
        Plan plan = plan_of_files(&setup, "level", names, 1 + round % MAX_SIDES);
        round_trip(&plan);
        for (int i = 0; i < MAX_SIDES; i++)
            remove(names[i].text);
    }
}

TEST(a_replay_that_uses_nothing_new_is_version_1)
{
    write_text("my level.txt", "121\n");
    write_text("level#2.txt", "121\n");
    write_text("sheet.csv", "1,2,1\n");
    const struct {
        const char *compare;
        int version;
    } cases[] = {{"method=exact,reverse", 1},
                 {"level=my level.txt,wall", 1},
                 {"level=level#2.txt,wall", 2},
                 {"level=wall,sheet.csv", 2}};
    Setup setup = setup_of("block-breaker", "level=level#2.txt");
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Plan plan;
        Problem problem;
        assert_true(plan_read(&plan, &setup, cases[i].compare, &problem));
        assert_int_equal(round_trip(&plan), cases[i].version);
    }
}

TEST(a_game_s_own_awkward_names_are_read_back)
{
    kado_lesson lesson = *setup_of("gravity", NULL).lesson;
    lesson.name = "My Pong #2";
    lesson.params[0].choices[0].key = "Easy; really";
    Setup setup = setup_default(&lesson, "");
    Plan plan = plan_single(&setup);
    assert_int_equal(round_trip(&plan), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(any_name_of_a_picture_is_read_back),
        cmocka_unit_test(any_name_of_a_level_is_read_back),
        cmocka_unit_test(a_replay_that_uses_nothing_new_is_version_1),
        cmocka_unit_test(a_game_s_own_awkward_names_are_read_back),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
