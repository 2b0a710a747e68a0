#include "c_text.h"

#include <string.h>

size_t c_name_length(const char *at)
{
    return strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
}

const char *c_skip_spacing(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\r\n\f\v");
        if (strncmp(at, "//", 2) == 0) {
            at += strcspn(at, "\n");
        } else if (strncmp(at, "/*", 2) == 0) {
            const char *end = strstr(at + 2, "*/");
            at = end ? end + 2 : at + strlen(at);
        } else {
            return at;
        }
    }
}

size_t c_token_length(const char *at)
{
    static const char PAIRS[] = "-> ++ -- << >> <= >= == != && || += -= *= /= ";
    if (c_name_length(at) > 0)
        return c_name_length(at);
    for (const char *pair = PAIRS; *pair; pair += 3)
        if (strncmp(at, pair, 2) == 0)
            return 2;
    if (*at != '"' && *at != '\'')
        return 1;
    size_t length = 1;
    while (at[length] && at[length] != *at && at[length] != '\n')
        length += at[length] == '\\' && at[length + 1] ? 2 : 1;
    return length + (at[length] != '\0');
}

const char *c_next_token(const char *at)
{
    return c_skip_spacing(at + c_token_length(at));
}

bool c_is_name_before(const char *at, const char *name, char sign)
{
    return c_name_length(at) == strlen(name) && text_starts_with(at, name) &&
           *c_next_token(at) == sign;
}

/* 0 at the end. */
static int line_of(const char *source, const char *at)
{
    int line = 1;
    for (; source < at; source++)
        line += *source == '\n';
    return *at ? line : 0;
}

int c_find(const char *source, const char *token)
{
    const char *at = c_skip_spacing(source);
    while (*at && (!text_starts_with(at, token) || c_name_length(at) > strlen(token)))
        at = c_next_token(at);
    return line_of(source, at);
}

int c_find_wide_character(const char *source)
{
    const char *at = c_skip_spacing(source);
    while (*at && (unsigned char)*at < 0x80)
        at = c_next_token(at);
    return line_of(source, at);
}

bool c_same_code(const char *a, const char *b)
{
    for (a = c_skip_spacing(a), b = c_skip_spacing(b); *a && *b;
         a = c_next_token(a), b = c_next_token(b)) {
        if (c_token_length(a) != c_token_length(b) || strncmp(a, b, c_token_length(a)) != 0)
            return false;
    }
    return *a == *b;
}

bool c_is_utf8(Bytes bytes)
{
    const char *text = (const char *)bytes.data;
    for (const char *next = text; *next;) {
        const char *start = next;
        if (text_next(&next) == UNREADABLE && next == start + 1)
            return false;
    }
    return strlen(text) == bytes.size;
}
