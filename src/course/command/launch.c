#include "launch.h"

#include "file.h"

#include <errno.h>

enum { MOST_ARGUMENTS = 256 };

bool launch_failed(const char *program, int error, Problem *problem)
{
    problem_fail(problem, "cannot start '%s': ", "'%s' を起動できません: ", program);
    return problem_add_errno(problem, error);
}

ChildEnd launch_and_wait(Request *request, const char *program, const char *const options[],
                         Child manner)
{
    const char *arguments[MOST_ARGUMENTS + 1] = {program};
    int count = 1;
    while (*options)
        arguments[count++] = *options++;
    for (char **rest = request->arguments; *rest; rest++) {
        if (count == MOST_ARGUMENTS)
            return (ChildEnd){CHILD_NOT_STARTED, E2BIG};
        arguments[count++] = *rest;
    }
    manner.arguments = arguments;
    ChildEnd end = child_run(manner);
    request->status = end.code;
    return end;
}

bool launch_as(Request *request, const char *program, const char *const options[], Child manner,
               Problem *problem)
{
    ChildEnd end = launch_and_wait(request, program, options, manner);
    if (end.fate == CHILD_NOT_STARTED && end.code == E2BIG)
        return problem_refuse(problem, "there are too many arguments", "引数が多すぎます");
    if (end.fate == CHILD_NOT_STARTED)
        return launch_failed(program, end.code, problem);
    return end.fate != CHILD_CRASHED ||
           problem_fail(problem, "%s crashed", "%s が異常終了しました", path_base_name(program));
}
