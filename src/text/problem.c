#include "problem.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Problem *problem_begin(Problem *problem, ExitStatus status)
{
    *problem = (Problem){.status = status};
    return problem;
}

bool problem_add(Problem *problem, const char *en, const char *ja, ...)
{
    va_list arguments, again;
    va_start(arguments, ja);
    va_copy(again, arguments);
    text_append_list(problem->en, PROBLEM_SIZE, en, arguments);
    text_append_list(problem->ja, PROBLEM_SIZE, ja, again);
    va_end(again);
    va_end(arguments);
    return false;
}

bool problem_add_text(Problem *problem, kado_text text)
{
    text_append(problem->en, PROBLEM_SIZE, "%s", text_in(text, ENGLISH));
    text_append(problem->ja, PROBLEM_SIZE, "%s", text_in(text, JAPANESE));
    return false;
}

bool problem_add_errno(Problem *problem, int error)
{
    const char *ja = error == ENOENT   ? "ファイルかフォルダーがありません"
                     : error == EACCES ? "アクセスが許可されていません"
                     : error == EISDIR ? "フォルダーです"
                     : error == ENOSPC ? "ディスクに空きがありません"
                     : error == EROFS  ? "読み取り専用の場所です"
                                       : strerror(error);
    return problem_add_text(problem, (kado_text){strerror(error), ja});
}

bool problem_suggest(Problem *problem, const char *word, const char *const names[], int count)
{
    const char *near = text_nearest(word, names, count);
    if (near)
        return problem_add(problem, "; did you mean '%s'?", "。'%s' のことですか?", near);
    problem_add(problem, "; choose from", "。次から選んでください:");
    for (int i = 0; i < count; i++)
        problem_add(problem, "%s %s", "%s %s", i > 0 ? "," : "", names[i]);
    return false;
}

bool problem_put_before(Problem *problem, kado_text words)
{
    Problem cause = *problem;
    problem_add_text(problem_begin(problem, cause.status), words);
    return problem_add_text(problem, (kado_text){cause.en, cause.ja});
}

bool problem_locate(Problem *problem, const char *file, int line)
{
    char place[PROBLEM_SIZE] = "";
    text_append(place, sizeof place, "%s:%d: ", file, line);
    return problem_put_before(problem, (kado_text){place, place});
}

bool problem_out_of_memory(Problem *problem)
{
    return problem_fail(problem, "out of memory", "メモリが足りません");
}

void *problem_allocate(size_t size, Problem *problem)
{
    void *memory = calloc(1, size);
    if (!memory)
        problem_out_of_memory(problem);
    return memory;
}

const char *problem_in(const Problem *problem, Language language)
{
    return text_in((kado_text){problem->en, problem->ja}, language);
}
