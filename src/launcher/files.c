#include "files.h"

#include "file_start.h"
#include "lecture_command.h"
#include "lessons.h"

#include <string.h>

bool files_open(Request *request, const char *path, Problem *problem)
{
    Phrase kind, name;
    if (!file_start_read(path, &kind, &name, problem))
        return false;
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
