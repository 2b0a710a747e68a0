/* Checks on every string in the source, including those that no other test brings to the screen. */
#include "apps.h"

#include <ctype.h>

static char all_source[8 * MIB];

static int read_all_source(void **unused)
{
    (void)unused;
    Bytes list, file;
    size_t size = 0;
    assert_true(file_read(SOURCES, MIB, &list, IGNORED));
    for (char *path = strtok((char *)list.data, "\r\n"); path; path = strtok(NULL, "\r\n")) {
        assert_true(file_read(path, sizeof all_source - size - 1, &file, IGNORED));
        memcpy(all_source + size, file.data, file.size);
        size += file.size;
        free(file.data);
    }
    free(list.data);
    return 0;
}

/* Reads a string literal, and any literals or macros joined to it. Returns the place after them. */
static const char *read_literal(const char *at, Phrase *text)
{
    *text = (Phrase){""};
    while (*at == '"' || isupper((unsigned char)*at)) {
        const char *start = at++;
        while (*start == '"' ? *at != '"' : isalnum((unsigned char)*at) || *at == '_')
            at += *at == '\\' ? 2 : 1;
        if (*start == '"')
            text_append(text->text, PHRASE_SIZE, "%.*s", (int)(at++ - start - 1), start + 1);
        else if (strncmp(start, "PRI", 3) == 0)
            text_append(text->text, PHRASE_SIZE, "ll%c", start[3]);
        at += strspn(at, " \n\\");
    }
    return at;
}

/* The next string literal that is not in a comment. */
static const char *next_literal(const char *at)
{
    for (; *at && *at != '"'; at++)
        if (at[0] == '/' && at[1] == '*')
            at = strstr(at, "*/");
        else if (at[0] == '\'')
            at += at[1] == '\\' ? 3 : 2;
    return at;
}

static bool has_japanese(const char *text)
{
    while (*text)
        if (text_next(&text) >= 0x3000)
            return true;
    return false;
}

/* The printf conversions and {} gaps of a text, in order. */
static Phrase gaps_of(const char *text)
{
    Phrase gaps = {""};
    for (; (text = strpbrk(text, "%{")) != NULL; text++) {
        size_t length = *text == '{' ? strcspn(text, "}") : strspn(text + 1, "0123456789.*lz") + 1;
        if (*text == '{' || (text[length] && strchr("dsuxfg%", text[length])))
            text_append(gaps.text, PHRASE_SIZE, "%.*s", (int)length + 1, text);
        text += *text == '%' && text[1] == '%';
    }
    return gaps;
}

TEST(the_font_has_every_character_in_every_string)
{
    Fonts fonts;
    Problem problem;
    assert_true(fonts_open(&fonts, TEST_ASSETS, NULL, &problem));
    int strings = 0;
    for (const char *at = next_literal(all_source); *at; at = next_literal(at), strings++) {
        Phrase text;
        at = read_literal(at, &text);
        for (const char *c = text.text; *c;)
            if (!host_font_has(fonts.faces[FACE_TEXT], text_next(&c)))
                fail_msg("no glyph for part of '%s'", text.text);
    }
    assert_true(strings > 1000);
    fonts_close(&fonts);
}

/* A missing half of a pair does not compile under the strict warnings. */
TEST(each_japanese_text_has_the_same_gaps_as_its_english)
{
    int pairs = 0;
    for (const char *at = next_literal(all_source); *at; at = next_literal(at)) {
        Phrase en, ja;
        at = read_literal(at, &en);
        const char *next = at + strspn(at, ", \n\\");
        if (*at != ',' || *next != '"' || has_japanese(en.text))
            continue;
        read_literal(next, &ja);
        if (has_japanese(ja.text) && ++pairs &&
            strcmp(gaps_of(en.text).text, gaps_of(ja.text).text) != 0)
            fail_msg("'%s' and '%s' differ in their gaps", en.text, ja.text);
    }
    assert_true(pairs > 300);
}

int main(void)
{
    need_the_font();
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_font_has_every_character_in_every_string),
        cmocka_unit_test(each_japanese_text_has_the_same_gaps_as_its_english),
    };
    return cmocka_run_group_tests(tests, read_all_source, NULL);
}
