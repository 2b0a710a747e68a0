#include "scripts.h"

#include <ctype.h>
#include <string.h>

typedef struct {
    const char *start, *end; /* of the letters that are set apart */
    const char *after;       /* them and any closing mark; NULL if there is no mark here */
} Marked;

static Marked marked_at(const char *mark)
{
    const char *next = mark + 1;
    if (*mark == '`') {
        const char *close = strchr(next, '`');
        return (Marked){next, close, close ? close + 1 : NULL};
    }
    if ((*mark != '_' && *mark != '^') || !*next || *next == ' ')
        return (Marked){NULL};
    if (*next == '{') {
        const char *close = strchr(next, '}');
        return (Marked){next + 1, close, close ? close + 1 : NULL};
    }
    const char *end = next + strspn(next, "0123456789");
    if (end == next)
        text_next(&end);
    bool is_a_name = *mark == '_' && isalpha((uint8_t)*next) && isalpha((uint8_t)*end);
    return (Marked){next, end, is_a_name ? NULL : end};
}

void scripts_read(Scripted *scripted, const char *words)
{
    size_t length = 0;
    while (*words) {
        Marked marked = marked_at(words);
        Script script = *words == '`' ? SCRIPT_CODE : *words == '_' ? SCRIPT_BELOW : SCRIPT_ABOVE;
        if (!marked.after) {
            marked = (Marked){words, words + 1, words + 1};
            script = SCRIPT_NONE;
        }
        for (const char *at = marked.start; at < marked.end && length + 1 < PHRASE_SIZE; at++) {
            scripted->scripts[length] = script;
            scripted->plain.text[length++] = *at;
        }
        words = marked.after;
    }
    scripted->plain.text[length] = '\0';
}

size_t scripts_run_end(const Scripted *scripted, size_t start, size_t end)
{
    size_t at = start;
    while (at < end && scripted->scripts[at] == scripted->scripts[start])
        at++;
    return at;
}
