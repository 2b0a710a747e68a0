/* The program that is built around a student's answers. Its arguments are a lesson's, so kado tells
 * it the rest in two variables, which hold names of exercises with spaces between:
 *
 *     KADO_SET     those of the folder's course, in its order
 *     KADO_WRONG   those whose answers fail the check */
#include "breaker.h"

#include "folders.h"

/* project/CMakeLists.txt builds this into it. */
extern const unsigned char kado_student_assets[];

int main(int argc, char **argv)
{
    parts_set_course(platform_variable("KADO_SET").text, platform_variable("KADO_WRONG").text);
    /* With assets of its own it opens as a student's game does, filling the window. */
    const char *assets = (const char *)kado_student_assets;
    return kado_main(&(kado_program){&BREAKER, "", assets, assets}, argc, argv);
}
