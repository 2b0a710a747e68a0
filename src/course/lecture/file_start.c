#include "file_start.h"

#include "replay.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* The second word of the next line that is no comment, if its first is this one; or else "". */
static Phrase word_after(const char **text, const char *first)
{
    Phrase line = {""}, word;
    while (*text && (!line.text[0] || strchr("#;", line.text[0]))) {
        *text = text_split(*text, '\n', &line);
        line = text_folded(line.text);
    }
    const char *rest = text_split(line.text, ' ', &word);
    if (!rest || strcmp(word.text, first) != 0)
        return (Phrase){""};
    rest = text_skip_spaces(rest);
    return text_print("%.*s", (int)strcspn(rest, " #;"), rest);
}

bool file_start_read(const char *path, Phrase *kind, Phrase *lesson, Problem *problem)
{
    char *text = text_file_read(path, REPLAY_LIMIT, problem);
    if (!text)
        return false;
    const char *rest = text;
    *kind = word_after(&rest, "kadobounce");
    *lesson = word_after(&rest, "lesson");
    free(text);
    return true;
}
