#include "quoting.h"

#include "escape.h"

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

static bool is_spared(uint32_t character)
{
    return character != '"' && character != '%' && survives_reading(character);
}

Quoted value_quote(const char *value)
{
    Quoted quoted = {"\""};
    percent_encode(quoted.text, QUOTED_SIZE - 1, value, is_spared);
    text_append(quoted.text, QUOTED_SIZE, "\"");
    return quoted;
}

const char *value_split(const char *list, Quoted *value)
{
    const char *open = text_skip_spaces(list);
    const char *close = *open == '"' ? strchr(open + 1, '"') : NULL;
    if (close) {
        const char *rest = text_skip_spaces(close + 1);
        uint32_t after = text_fold_character(text_next(&rest));
        if (after == ',' || after == 0) {
            size_t length = (size_t)(close - open - 1);
            percent_decode(value->text, open + 1, length < QUOTED_SIZE ? length : QUOTED_SIZE - 1);
            return after ? rest : NULL;
        }
    }
    const char *end = list, *rest = list;
    while (*end && text_fold_character(text_next(&rest)) != ',')
        end = rest;
    snprintf(value->text, QUOTED_SIZE, "%.*s", (int)(end - list), list);
    return *end ? rest : NULL;
}
