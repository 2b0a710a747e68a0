#include "quoting.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Reading a text file changes line ends and stray bytes, and drops a byte order mark. */
static bool survives_reading(uint32_t character)
{
    return character != '\n' && character != '\r' && character != UNREADABLE && character != 0xFEFF;
}

bool value_is_text(const char *value)
{
    while (*value)
        if (!survives_reading(text_next(&value)))
            return false;
    return true;
}

bool value_is_plain(const char *value)
{
    uint32_t last = 0;
    for (const char *next = value; *next;) {
        bool first = next == value; /* there a # is a colour's */
        last = text_fold_character(text_next(&next));
        if (last == '"' || last == ',' || last == ';' || last == (first ? ' ' : '#'))
            return false;
    }
    return last != ' ' && value_is_text(value);
}

Quoted value_quote(const char *value)
{
    Quoted quoted = {"\""};
    char *out = quoted.text + 1;
    const char *full = quoted.text + QUOTED_SIZE - sizeof "%22\"";
    for (const char *next = value; *next;) {
        uint32_t character = text_next(&next);
        bool as_it_is = character != '"' && character != '%' && survives_reading(character);
        for (; value < next && out <= full; value++) {
            if (as_it_is)
                *out++ = *value;
            else
                out += snprintf(out, sizeof "%22", "%%%02X", (uint8_t)*value);
        }
    }
    *out = '"';
    return quoted;
}

static void unquote(const char *next, const char *end, Quoted *value)
{
    size_t length = 0;
    for (; next < end && length < QUOTED_SIZE - 1; next++) {
        char byte = *next;
        if (byte == '%' && isxdigit((uint8_t)next[1]) && isxdigit((uint8_t)next[2])) {
            byte = (char)strtol((char[]){next[1], next[2], '\0'}, NULL, 16);
            next += 2;
        }
        value->text[length++] = byte;
    }
    value->text[length] = '\0';
}

const char *value_split(const char *list, Quoted *value)
{
    const char *open = text_skip_spaces(list);
    const char *close = *open == '"' ? strchr(open + 1, '"') : NULL;
    if (close) {
        const char *rest = text_skip_spaces(close + 1);
        uint32_t after = text_fold_character(text_next(&rest));
        if (after == ',' || after == 0) {
            unquote(open + 1, close, value);
            return after ? rest : NULL;
        }
    }
    const char *end = list, *rest = list;
    while (*end && text_fold_character(text_next(&rest)) != ',')
        end = rest;
    snprintf(value->text, QUOTED_SIZE, "%.*s", (int)(end - list), list);
    return *end ? rest : NULL;
}
