/* The program that is built around a student's function. */
#include "viewer.h"

/* viewer/project/CMakeLists.txt builds these into it. */
extern const unsigned char kado_student_source[], kado_student_assets[];

static Solver student;

void kado_enrol(const char *exercise, Solver solver)
{
    (void)exercise;
    student = solver;
}

int main(int argc, char **argv)
{
    return viewer_main(student, (const char *)kado_student_source,
                       (const char *)kado_student_assets, argc, argv);
}
