/* Turning a file's bytes into text. */
#include "play.h"
#include "text_file.h"

#define BAD "\xEF\xBF\xBD" /* UNREADABLE */
#define assert_decodes(bytes, text) assert_text(bytes, sizeof(bytes) - 1, text)

static void assert_text(const char *bytes, size_t size, const char *expected)
{
    uint8_t data[64] = {0};
    memcpy(data, bytes, size);
    char *text = text_file_decode((Bytes){data, size});
    assert_string_equal(text, expected);
    free(text);
}

TEST(shift_jis_is_read_whole_though_parts_of_it_pass_for_utf8)
{
    assert_decodes("\x83\x7B\x81\x5B\x83\x8B\x95\x5C\r\n", "ボール表\n");
    assert_decodes("\xE8\x87\x92\x6C\x82\xCD", "閾値は");
    assert_decodes("\x93\x6E\xE7\xB2", "渡邊");
    assert_decodes("\xE3\xA9\x82\xC5\x82\xB7", "罠です");
    assert_decodes("\xC3\xBD\xC4", "ﾃｽﾄ");
}

TEST(utf8_stays_utf8_beside_a_comment_in_another_encoding)
{
    assert_decodes("面の名 ; \x96\x95", "面の名 ; " BAD BAD);
    assert_decodes("θ ≤ μ·g ; caf\xE9", "θ ≤ μ·g ; caf" BAD);
}

TEST(shift_jis_twins_of_ascii_are_narrowed_but_cannot_end_a_c_comment)
{
    assert_decodes("\x82\x60\x81\x40\x81\x81\x82\x50\x81\x47", "A =1;");
    assert_decodes("\x81\x96\x81\x5E\x81\x5F", "＊/＼");
}

TEST(a_stray_byte_takes_nothing_with_it)
{
    assert_decodes("caf\xE9\n1", "caf" BAD "\n1");
    assert_decodes("ab\0;\x83", "ab" BAD ";" BAD);
    assert_decodes("\xFF\xFE\x3D\xD8\n\0\x3D\xD8\0\xDE!", BAD "\n😀" BAD);
    assert_decodes("\xFE\xFF\xDE\0\x97\x62", BAD "面");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(shift_jis_is_read_whole_though_parts_of_it_pass_for_utf8),
        cmocka_unit_test(utf8_stays_utf8_beside_a_comment_in_another_encoding),
        cmocka_unit_test(shift_jis_twins_of_ascii_are_narrowed_but_cannot_end_a_c_comment),
        cmocka_unit_test(a_stray_byte_takes_nothing_with_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
