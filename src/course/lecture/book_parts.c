#include "book_parts.h"

#include "assets.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

#define FENCE "\n```"

static Path in_book(Language language, const char *inside, const char *name, const char *ending)
{
    return path_print("%s/book/%s/%s%s%s", assets_find(NULL).text,
                      language == JAPANESE ? "ja" : "en", inside, name, ending);
}

Path book_picture(const char *name, Language language)
{
    return in_book(language, "pictures/", name, "");
}

/* Every line of the listing ends with \n. */
static void copy_flush_left(char *to, const char *listing)
{
    size_t shared = SIZE_MAX;
    for (const char *line = listing; *line; line = strchr(line, '\n') + 1)
        if (*line != '\n' && strspn(line, " ") < shared)
            shared = strspn(line, " ");
    for (const char *line = listing; *line;) {
        line += *line == '\n' ? 0 : shared;
        size_t length = strcspn(line, "\n") + 1;
        memmove(to, line, length);
        to += length;
        line += length;
    }
    *to = '\0';
}

char *book_listing(const char *chapter, const char *words, Language language, Problem *problem)
{
    Path path = in_book(language, "", chapter, ".md");
    if (platform_path_kind(path.text) != PATH_FILE) {
        problem_refuse(problem, "the book has no chapter '%s'",
                       "教科書に '%s' という章はありません", chapter);
        return NULL;
    }
    char *text = text_file_read(path.text, MIB, problem);
    for (char *open = text ? strstr(text, FENCE) : NULL; open;) {
        char *start = strchr(open + 1, '\n'), *close = start ? strstr(start, FENCE) : NULL;
        if (!close)
            break;
        close[1] = '\0';
        if (strstr(start, words)) {
            copy_flush_left(text, start + 1);
            return text;
        }
        open = strstr(close + 2, FENCE);
    }
    if (text)
        problem_refuse(problem, "no listing in the chapter '%s' has '%s'",
                       "'%s' の章には、'%s' を含むコードがありません", chapter, words);
    free(text);
    return NULL;
}
