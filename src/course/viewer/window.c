/* Finds out from the variables what to show, and runs it. */
#include "viewer.h"

#include "built_in.h"
#include "folders.h"

#include <stdlib.h>

static Key *open_key(Problem *problem)
{
    Path file = platform_variable("KADO_KEY");
    const kado_exercise *ours = built_in_exercise(platform_variable("KADO_EXERCISE").text);
    if (!file.text[0] && !ours) {
        problem_refuse(problem, "this program is started by 'kado show'",
                       "このプログラムは 'kado show' から起動します");
        return NULL;
    }
    return file.text[0] ? key_read(file.text, problem) : key_make(ours, STUDENTS_SEED, problem);
}

int viewer_main(Solver student, const char *source, const char *assets, int argc, char **argv)
{
    Problem problem;
    Key *key = open_key(&problem);
    if (!key) {
        fprintf(stderr, "%s\n%s\n", problem.en, problem.ja);
        return (int)problem.status;
    }
    long asked = strtol(platform_variable("KADO_MISTAKE").text, NULL, 10);
    bool is_known = asked > 0 && asked <= exercise_mistake_count(&key->exercise);
    const kado_lesson lesson = viewer_lesson(key, is_known ? (int)asked : RIGHT, student);
    int status = kado_main(&(kado_program){&lesson, source, assets}, argc, argv);
    key_free(key);
    return status;
}
