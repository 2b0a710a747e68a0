/* The platformer's map files, as students write them. */
#include "platformer/platformer.h"
#include "play.h"

static bool load(const void *bytes, size_t size, Map *map, Problem *problem)
{
    write_file("my map.txt", bytes, size);
    Setup setup = setup_of("platformer", NULL);
    Run run;
    if (!setup_read(&setup, "level=my map.txt", problem) ||
        !run_open(&run, &setup, NULL, NOT_FOUND, 0, problem))
        return false;
    *map = run.state->map;
    start_autoplay(&run);
    run_seek(&run, 3);
    run_close(&run);
    return true;
}

static void assert_refused(const char *text, const char *because)
{
    Map map;
    Problem problem;
    assert_false(load(text, strlen(text), &map, &problem));
    assert_int_equal(problem.status, EXIT_BAD_INPUT);
    assert_contains(problem.en, because);
}

TEST(untidy_files_and_spreadsheets_read_like_a_clean_one)
{
    const char *files[] = {
        ".o-.\ns^eg\n####\n",
        "kadobounce map 1\n.o-\ns^eg\n####",
        " Kadobounce\tmap  1 # by hand\n.o-\ns^eg\n####",
        "kadobounce map 1,,,\n,o,-,\ns,^,e,g\n#,#,#,#\n",
        "kadobounce;map;1;\n;o;-;\ns;^;e;g\n#;#;#;#\n",
        "kadobounce map 1\n  o -\ns ^ e g\n# # # #\n",
        "\357\273\277; a map\r\n\r\n.O- ; a plank\r\nS^EG  \r\n####\r\n",
        "。ｏー\nｓ＾ｅｇ\n＃＃＃＃\n",
        ",o,-,\ns,^,e,g\n#,#,#,#\n",
        ";o;-;\ns;^;e;g\n#;#;#;#\n",
        "\to\t-\t\ns\t^\te\tg\n#\t#\t#\t#\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++) {
        Map map = {.rows = 0};
        Problem problem;
        if (!load(files[i], strlen(files[i]), &map, &problem))
            fail_msg("%s", problem.en);
        assert_true(map.rows == 3 && map.columns == 4);
        assert_memory_equal(map.cells[0], ".o-.", 4);
        assert_memory_equal(map.cells[1], "s^eg", 4);
    }
}

TEST(a_mistake_is_named_by_file_line_and_column)
{
    assert_refused("; ok\n\ns.x.g\n#####", "my map.txt:3:3: not a tile");
    assert_refused("s.g\n###\n.s.\n###", "my map.txt:3:2: a map has only one start");
    assert_refused("sgg\n###", "my map.txt:1:3: a map has only one goal");
    assert_refused("; ok\ns.eg\n##.#", "my map.txt:2:3: this needs a # or a - under it");
    assert_refused("..g\n###", "my map.txt: the map has no start");
    assert_refused("s..\n###", "my map.txt: the map has no goal");
    assert_refused("kadobounce map 2\nsg\n##",
                   "my map.txt:1: version 2 is newer than this program's 1");
    assert_refused("; later\nkadobounce,map,2\ns,g\n#,#", "my map.txt:2: version 2 is newer");
    assert_refused("kadobounce map 1 x\nsg\n##", "my map.txt:1:1: not a tile");
}

TEST(the_limits_are_200_columns_40_rows_and_16_enemies)
{
    enum { LINE = 201 };
    static char text[41 * LINE + 1];
    Map map = {.rows = 0};
    Problem problem;
    for (int i = 0; i < 41 * LINE; i++)
        text[i] = i % LINE == 200 ? '\n' : '-';
    text[0] = 's';
    text[1] = 'g';
    memset(text + 2, 'e', 16);
    assert_true(load(text, (size_t)40 * LINE, &map, &problem));
    assert_int_equal(map.rows * map.columns, 8000);
    assert_refused(text, ":41:1: a map has at most 40 rows");
    text[200] = '-';
    assert_refused(text, ":1:201: a map has at most 200 columns");
    text[18] = 'e';
    assert_refused(text, ":1:19: a map has at most 16 enemies");
}

TEST(version_1_still_opens_and_can_be_won)
{
    Setup setup = setup_of("platformer", NULL);
    Problem problem;
    assert_true(setup_read(&setup, "level=" TEST_SOURCE "/tests/samples/map-1.txt", &problem));
    Run run = run_from(&setup, 0);
    assert_near(probe(&run, "x"), 16, 0);
    assert_near(probe(&run, "y"), 96, 0);
    assert_int_equal(run.state->actors.guard_count, 1);
    assert_memory_equal(run.state->map.cells[3], "###^^###", 8);
    start_autoplay(&run);
    run_seek(&run, 600);
    assert_near(probe(&run, "cleared"), 1, 0);
    run_close(&run);
}

TEST(a_mutated_map_is_refused_by_name_or_is_playable)
{
    kado_random random = {4};
    int accepted = 0, refused = 0;
    for (int round = 0; round < 1000; round++) {
        uint8_t bytes[2048] = "; 面\r\n..oo..--....ｏｏ\r\n.s..^^..e...g.\n################\n";
        Map map = {.rows = 0};
        Problem problem;
        if (load(bytes, mutate(bytes, strlen((char *)bytes), sizeof bytes, &random), &map,
                 &problem)) {
            assert_int_equal(map.cells[map.start.row][map.start.column], START);
            accepted++;
        } else {
            assert_contains(problem.en, "my map.txt:");
            refused++;
        }
    }
    assert_true(accepted > 50 && refused > 50);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_and_spreadsheets_read_like_a_clean_one),
        cmocka_unit_test(a_mistake_is_named_by_file_line_and_column),
        cmocka_unit_test(the_limits_are_200_columns_40_rows_and_16_enemies),
        cmocka_unit_test(version_1_still_opens_and_can_be_won),
        cmocka_unit_test(a_mutated_map_is_refused_by_name_or_is_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
