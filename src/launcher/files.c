#include "files.h"

#include "lecture_command.h"
#include "lessons.h"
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

bool files_open(Request *request, const char *path, Problem *problem)
{
    char *text = text_file_read(path, REPLAY_LIMIT, problem);
    if (!text)
        return false;
    const char *rest = text;
    Phrase kind = word_after(&rest, "kadobounce"), name = word_after(&rest, "lesson");
    free(text);
    if (strcmp(kind.text, "lecture") == 0)
        return lecture_command_for(request, path, problem);
    if (strcmp(kind.text, "replay") != 0)
        return problem_refuse(
            problem, "'%s' begins neither 'kadobounce lecture 1' nor 'kadobounce replay 1'",
            "'%s' の最初の行が 'kadobounce lecture 1' でも 'kadobounce replay 1' でもありません",
            path);
    const kado_lesson *lesson = lessons_find(name.text);
    if (!lesson)
        return problem_refuse(
            problem,
            "'%s' is a replay of '%s', which is no lesson of the course; give it to "
            "that program with --replay",
            "'%s' は '%s' のリプレイですが、コースにそのレッスンはありません。"
            "そのプログラムに --replay で渡してください",
            path, name.text);
    return lessons_replay(request, lesson, path, problem);
}
