/* Level files, as students write them. */
#include "../../demos/block-breaker/breaker.h"
#include "play.h"

#define CLEAN "; a level\n1.2#o\n33...\n"

static bool load(const void *bytes, size_t size, Level *level, Problem *problem)
{
    write_file("my level.txt", bytes, size);
    Setup setup = setup_of("block-breaker", NULL);
    Run run;
    if (!setup_read(&setup, "level=my level.txt", problem) ||
        !run_open(&run, &setup, NULL, NOT_FOUND, 0, problem))
        return false;
    *level = run.state->level;
    start_autoplay(&run);
    run_seek(&run, 20);
    run_close(&run);
    return true;
}

static void assert_reads_like_clean(const void *bytes, size_t size)
{
    Level level = {.rows = 0};
    Problem problem;
    if (!load(bytes, size, &level, &problem))
        fail_msg("%s", problem.en);
    assert_int_equal(level.rows, 2);
    assert_int_equal(level.columns, 5);
    assert_memory_equal(level.cells[0], "1.2#o", 5);
    assert_memory_equal(level.cells[1], "33...", 5);
}

TEST(untidy_files_read_like_a_clean_one)
{
    const char *files[] = {
        CLEAN,
        "; CRLF\r\n1.2#o\r\n33...\r\n",
        "; CR\r1.2#o\r33...\r",
        "\357\273\2771.2#o\n33...\n",
        "; \x83\x75\x83\x8D\x83\x62\x83\x4E\x95\x5C\n1.2#o\n33... ; \x96\xCA\n",  /* Shift-JIS */
        "\x82\x50\x81\x44\x82\x51\x81\x94\x82\x6E\x81\x40\x81\x47\x96\xCA\n33\n", /* and full-width
                                                                                   */
        "１．２＃o ; \x95\x5C\xE9\n\x82\x52\x82\x52 ; 面\xFF\n", /* both, and stray bytes */
        "; caf\xE9\n1.2#o\n33...\n",
        "\n\n1.2#o\n  \n33...\n\n",
        "1.2#o  \t\n33... ; and a comment\n",
        "1.2#O\n33",
        "；コメント\n１．２＃Ｏ　\n３３。\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_reads_like_clean(files[i], strlen(files[i]));
}

TEST(utf16_reads_like_a_clean_file_in_either_byte_order)
{
    const uint16_t units[] = {0xFEFF, ';', 0x9762, 0xD83D, 0xDE00, '\r', '\n', 0xFF11,
                              '.',    '2', '#',    'o',    '\r',   '\n', '3',  '3'};
    for (int big = 0; big < 2; big++) {
        uint8_t bytes[sizeof units];
        for (int i = 0; i < COUNT_OF(units); i++) {
            bytes[2 * i + big] = (uint8_t)units[i];
            bytes[2 * i + !big] = (uint8_t)(units[i] >> 8);
        }
        assert_reads_like_clean(bytes, sizeof bytes);
        assert_reads_like_clean(bytes + 2, sizeof bytes - 2); /* with no mark */
    }
}

TEST(a_level_drawn_in_a_spreadsheet_reads_like_a_clean_one)
{
    const char *files[] = {
        "1,.,2,#,o\n3,3,.,.,.\n",
        "\357\273\2771,,2,#,o\r\n3,3,,,\r\n",
        "1;;2;#;o\n3;3;;;\n",
        "1\t\t2\t#\to\n3\t3\t\t\t\n",
        "1 . 2 # o\n3 3\n",
        "1  2 # o\n3 3   \n",
        "1   2 # o ; lined up\n3 3\n",
        "1  .  2  #  o\n3  3\n",
        "1, , 2, #, o\n3, 3\n",
        "1 ; . ; 2 ; # ; o\n3 ; 3 ; . \n",
        "\"1\",\"\",\"2\",\"#\",\"o\"\n\"3\",\"3\"\n",
        "; a title,,,,\n\"; with, commas\",,,,\n1,,2,#,o ; top\n\n3,3,,,\n",
        "; a title\n\"; in quotes\";;;;\n1;;2;#;o ; top\n3;3\n",
        "１，，２、＃，Ｏ\n３，３\n",
        "１　．　２　＃　Ｏ\n３　３\n",
    };
    for (int i = 0; i < COUNT_OF(files); i++)
        assert_reads_like_clean(files[i], strlen(files[i]));
}

TEST(a_semicolon_separates_only_where_every_cell_is_one_character)
{
    const char *cases[][2] = {
        {"1;2;1\n2;2;2\n", "121/222/"}, {";1;\n;;\n2;;2\n", ".1./.../2.2/"},
        {";1;2\n;2;1\n", ".12/.21/"},   {"121 ; top\n", "121/"},
        {"12;1\n2;2;2\n", "12/2./"},    {"1;top\n2;2\n", "1/2/"},
        {"1 ; a\n2 ; b\n", "1/2/"},     {";;;;\n;a\n1\n2\n", "1/2/"},
        {"1\t\n2\t; low\n", "1/2/"},    {"1;\n2;\n", "1/2/"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Level level = {.rows = 0};
        Problem problem;
        Phrase rows = {""};
        if (!load(cases[i][0], strlen(cases[i][0]), &level, &problem))
            fail_msg("%s", problem.en);
        for (int row = 0; row < level.rows; row++)
            text_append(rows.text, PHRASE_SIZE, "%.*s/", level.columns, level.cells[row]);
        assert_string_equal(rows.text, cases[i][1]);
    }
}

static void assert_refused(const char *text, size_t size, const char *because)
{
    Level level;
    Problem problem;
    assert_false(load(text, size ? size : strlen(text), &level, &problem));
    assert_int_equal(problem.status, EXIT_BAD_INPUT);
    assert_contains(problem.en, because);
}

TEST(a_mistake_is_named_by_file_line_and_column)
{
    assert_refused("; ok\n\n11x1\n", 0, "my level.txt:3:3: not a block");
    assert_refused("１１あ\n", 0, "my level.txt:1:3: not a block");
    assert_refused("1 11\n", 0, "my level.txt:1:2: not a block");
    assert_refused("1,2,1\n2,,x\n", 0, "my level.txt:2:3: not a block");
    assert_refused("1;2;1\n2;22;2\n", 0, "my level.txt:2:2: a cell holds one character");
    assert_refused("11\r\n14\r\n", 0, "my level.txt:2:2: not a block");
    assert_refused("111\0001\n", 6, "my level.txt:1:4: not a block");
    assert_refused("##..\n", 0, "my level.txt: the level has nothing to break");
    assert_refused("", 0, "nothing to break");
}

TEST(a_mistake_shows_the_character_as_it_was_typed)
{
    assert_refused("1x1\n", 0, "(found 'x')");
    assert_refused("; ok\n１１Ｘ\n", 0, "(found 'Ｘ', U+FF38)");
    assert_refused("1\x82\xA0\n", 0, "(found 'あ', U+3042)"); /* Shift-JIS */
    assert_refused("1\t2\tQ\n", 0, "(found 'Q')");
    assert_refused("1\0331\n", 0, "(found U+001B)");
}

TEST(the_limits_are_40_columns_30_rows_and_64_kib)
{
    static char text[64 * KIB + 2];
    Level level = {.rows = 0};
    Problem problem;
    memset(text, '1', sizeof text - 1);
    for (size_t row = 1; row <= 31; row++)
        text[41 * row - 1] = '\n';
    assert_true(load(text, (size_t)41 * 30, &level, &problem));
    assert_int_equal(level.rows * level.columns, 1200);
    assert_refused(text, (size_t)41 * 31, ":31:1: a level has at most 30 rows");
    text[40] = '1';
    assert_refused(text, 60, ":1:41: a level has at most 40 columns");
    memset(text + 1, ' ', sizeof text - 2);
    assert_true(load(text, 64 * KIB, &level, &problem));
    assert_refused(text, 64 * KIB + 1, "over the limit of 64 KiB");
}

TEST(version_1_still_opens)
{
    Run run = run_of("block-breaker", NULL);
    Setup setup = run.setup;
    Problem problem;
    run_close(&run);
    assert_true(setup_read(&setup, "level=" TEST_SOURCE "/tests/samples/level-1.txt", &problem));
    run = run_from(&setup, 0);
    assert_near(probe(&run, "blocks"), 4, 0);
    assert_memory_equal(run.state->level.cells[1], "#o.", 3);
    run_close(&run);
}

TEST(a_mutated_level_is_refused_by_place_or_is_playable)
{
    kado_random random = {4};
    int accepted = 0, refused = 0;
    for (int round = 0; round < 4000; round++) {
        uint8_t bytes[2048] =
            "\xEF\xBB\xBF; 面\r\n１１22.#o...33\r\n.o.\n#111111111111111111111111111111111#\n";
        Level level = {.rows = 0};
        Problem problem;
        if (load(bytes, mutate(bytes, strlen((char *)bytes), sizeof bytes, &random), &level,
                 &problem)) {
            assert_in_range(level.rows, 1, MAX_ROWS);
            assert_in_range(level.columns, 1, MAX_COLUMNS);
            accepted++;
        } else {
            assert_contains(problem.en, "my level.txt:");
            refused++;
        }
    }
    assert_true(accepted > 100 && refused > 100);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(untidy_files_read_like_a_clean_one),
        cmocka_unit_test(utf16_reads_like_a_clean_file_in_either_byte_order),
        cmocka_unit_test(a_level_drawn_in_a_spreadsheet_reads_like_a_clean_one),
        cmocka_unit_test(a_semicolon_separates_only_where_every_cell_is_one_character),
        cmocka_unit_test(a_mistake_is_named_by_file_line_and_column),
        cmocka_unit_test(a_mistake_shows_the_character_as_it_was_typed),
        cmocka_unit_test(the_limits_are_40_columns_30_rows_and_64_kib),
        cmocka_unit_test(version_1_still_opens),
        cmocka_unit_test(a_mutated_level_is_refused_by_place_or_is_playable),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
