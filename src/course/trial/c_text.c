#include "c_text.h"

#include <string.h>

size_t c_name_length(const char *at)
{
    return strspn(at, "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_0123456789");
}

static const char *skip_spacing(const char *at)
{
    for (;;) {
        at += strspn(at, " \t\n\f\v");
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

/* What follows the name, the quotation or the one byte that starts here. */
static const char *skip_token(const char *at)
{
    if (c_name_length(at) > 0)
        return at + c_name_length(at);
    if (*at != '"' && *at != '\'')
        return at + 1;
    for (char quote = *at++; *at && *at != quote && *at != '\n';)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

static const char *next_token(const char *at)
{
    return skip_spacing(skip_token(at));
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
    const char *at = skip_spacing(source);
    while (*at && (strncmp(at, token, strlen(token)) != 0 || c_name_length(at) > strlen(token)))
        at = next_token(at);
    return line_of(source, at);
}

int c_find_wide_character(const char *source)
{
    const char *at = skip_spacing(source);
    while (*at && (unsigned char)*at < 0x80)
        at = next_token(at);
    return line_of(source, at);
}

bool c_same_code(const char *a, const char *b)
{
    for (a = skip_spacing(a), b = skip_spacing(b); *a && *b; a = next_token(a), b = next_token(b)) {
        size_t length = (size_t)(skip_token(a) - a);
        if (skip_token(b) - b != skip_token(a) - a || strncmp(a, b, length) != 0)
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
