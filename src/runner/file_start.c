#include "file_start.h"

#include "lines.h"
#include "replay.h"
#include "text_file.h"

#include <stdlib.h>

/* The second word of the next line that is no comment, if its first is this one; or else "". */
static Phrase word_after(Lines *lines, const char *first)
{
    lines_next(lines);
    lines_cut_comment(lines);
    return lines_take(lines, first) ? lines_word(lines) : (Phrase){""};
}

bool file_start_read(const char *path, Phrase *kind, Phrase *lesson, Problem *problem)
{
    char *text = text_file_read_start(path, REPLAY_LIMIT, 256 * KIB, problem);
    if (!text)
        return false;
    Lines lines = lines_of(text, path, problem);
    *kind = word_after(&lines, "kadobounce");
    *lesson = word_after(&lines, "lesson");
    free(text);
    return true;
}
