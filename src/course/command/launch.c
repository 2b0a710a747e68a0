#include "launch.h"

#include "file.h"

enum { MOST_ARGUMENTS = 256 };

bool launch_failed(const char *program, int error, Problem *problem)
{
    problem_fail(problem, "cannot start '%s': ", "'%s' を起動できません: ", program);
    return problem_add_errno(problem, error);
}

bool launch(Request *request, const char *program, const char *const options[], Problem *problem)
{
    return launch_as(request, program, options, (Child){NULL}, problem);
}

bool launch_as(Request *request, const char *program, const char *const options[], Child manner,
               Problem *problem)
{
    const char *arguments[MOST_ARGUMENTS + 1] = {program};
    int count = 1;
    while (*options)
        arguments[count++] = *options++;
    for (char **rest = request->arguments; *rest; rest++) {
        if (count == MOST_ARGUMENTS)
            return problem_refuse(problem, "there are too many arguments", "引数が多すぎます");
        arguments[count++] = *rest;
    }

    manner.arguments = arguments;
    ChildEnd end = child_run(manner);
    if (end.fate == CHILD_NOT_STARTED)
        return launch_failed(program, end.code, problem);
    request->status = end.code;
    return end.fate != CHILD_CRASHED ||
           problem_fail(problem, "%s crashed", "%s が異常終了しました", path_base_name(program));
}
