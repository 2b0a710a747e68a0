#include "quiz.h"

#include "exercise.h"
#include "platform.h"

#include <stdlib.h>

static bool asking;

static void notice_exit(void)
{
    if (asking)
        _Exit(QUIZ_CALLED_EXIT);
}

int kado_student_main(int exercise_number, Solver student, int argc, char **argv)
{
    argv = platform_start(&argc, argv);
    FILE *answers = argc == 2 ? platform_open(argv[1], "wb") : NULL;
    if (!answers)
        return QUIZ_CANNOT_WRITE;
    setvbuf(stdout, NULL, _IONBF, 0); /* what is printed just before a crash matters most */
    atexit(notice_exit);

    static Question cases[CASE_COUNT];
    exercise_cases(EXERCISES[exercise_number - 1], cases);
    bool written = true;
    for (int i = 0; i < CASE_COUNT && written; i++) {
        asking = true;
        Value answer = student(cases[i]);
        asking = false;
        written = fwrite(&answer, sizeof answer, 1, answers) == 1 && fflush(answers) == 0;
    }
    return fclose(answers) == 0 && written ? QUIZ_DONE : QUIZ_CANNOT_WRITE;
}
