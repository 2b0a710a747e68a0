#include "excerpt.h"

#include "c_text.h"

#include <ctype.h>
#include <stdbool.h>
#include <string.h>

Excerpt excerpt_find(const char *source, const char *name)
{
    size_t length = strlen(name);
    for (const char *at = strstr(source, name); at && length > 0; at = strstr(at + 1, name)) {
        const char *line = at, *end = strstr(at, "\n}");
        while (line > source && line[-1] != '\n')
            line--;
        bool named = at > line && strchr(" *", at[-1]) && at[length] == '(';
        bool defined = at[strcspn(at, "{;")] == '{';
        if (named && defined && end && isalpha((unsigned char)*line))
            return (Excerpt){line, (size_t)(end + 2 - line)};
    }
    return (Excerpt){NULL, 0};
}

Excerpt excerpt_find_statement(Excerpt function, const char *statement)
{
    const char *end = function.start + function.length;
    statement = c_skip_spacing(statement);
    for (const char *start = function.start; start < end; start = c_skip_spacing(start + 1)) {
        const char *at = start, *wanted = statement, *last = start;
        for (; *wanted && at < end && *at == *wanted; wanted = c_skip_spacing(wanted + 1)) {
            last = at + 1;
            at = c_skip_spacing(last);
        }
        if (!*wanted)
            return (Excerpt){start, (size_t)(last - start)};
    }
    return (Excerpt){NULL, 0};
}

Excerpt excerpt_in_language(Excerpt code, Language language, char *buffer, size_t size)
{
    if (code.length >= size)
        return code;
    memmove(buffer, code.start, code.length);
    buffer[code.length] = '\0';
    for (char *open = strstr(buffer, "/* "); open; open = strstr(open + 2, "/* ")) {
        char *close = strstr(open, " */"), *mark = strstr(open, " ja: ");
        if (!close || !mark || mark > close)
            continue;
        char *cut = language == JAPANESE ? open + strlen("/*") : mark;
        const char *rest = language == JAPANESE ? mark + strlen(" ja:") : close;
        while (language == ENGLISH && cut > open + strlen("/*") && strchr(" *\r\n", cut[-1]))
            cut--;
        memmove(cut, rest, strlen(rest) + 1);
    }
    return (Excerpt){buffer, strlen(buffer)};
}
