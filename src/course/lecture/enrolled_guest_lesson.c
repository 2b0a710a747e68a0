/* Where C cannot be compiled and loaded, the only lessons of an instructor's are those that
 * page_program.c has linked into a lecture's page. */
#include "guests.h"

#include <stdlib.h>
#include <string.h>

typedef struct Enrolled {
    const char *files;
    const kado_program *program;
    struct Enrolled *next;
} Enrolled;

static Enrolled *first;

/* Each of them calls this as the page starts. The files' paths have \n after each. */
void guest_enrol(const char *files, const kado_program *program);
void guest_enrol(const char *files, const kado_program *program)
{
    Enrolled *enrolled = malloc(sizeof(Enrolled));
    if (!enrolled)
        return;
    *enrolled = (Enrolled){files, program, first};
    first = enrolled;
}

Guest guest_lesson(const Path files[], int count, Problem *problem)
{
    Path all = {""};
    for (int i = 0; i < count; i++)
        text_append(all.text, PATH_SIZE, "%s\n", files[i].text);
    for (const Enrolled *each = first; each; each = each->next)
        if (strcmp(each->files, all.text) == 0)
            return (Guest){each->program};
    problem_refuse(problem, "only kado on Linux can compile '%s' for a slide. " GUEST_PAGE_EN,
                   "スライドの '%s' をコンパイルできるのは、Linux の kado だけです。" GUEST_PAGE_JA,
                   path_base_name(files[0].text));
    return (Guest){NULL};
}
