#include "excerpt.h"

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
