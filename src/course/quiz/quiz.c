#include "quiz.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXERCISE = 1, INPUT_COUNT, QUESTIONS, ANSWERS, ARGUMENT_COUNT };

static struct {
    const char *exercise;
    Solver solver;
} enrolled[MOST_EXERCISES];
static int enrolled_count;
static bool asking;

void kado_enrol(const char *exercise, Solver solver)
{
    enrolled[enrolled_count].exercise = exercise;
    enrolled[enrolled_count++].solver = solver;
}

/* NULL too if there are two, since one file must not answer for another. */
static Solver solver_of(const char *exercise)
{
    Solver solver = NULL;
    int count = 0;
    for (int i = 0; i < enrolled_count; i++)
        if (strcmp(enrolled[i].exercise, exercise) == 0) {
            solver = enrolled[i].solver;
            count++;
        }
    return count == 1 ? solver : NULL;
}

static void notice_exit(void)
{
    if (asking)
        _Exit(QUIZ_CALLED_EXIT);
}

static bool ask_all(Solver solver, size_t input_count, FILE *questions, FILE *answers)
{
    kado_question question = {{{0}}};
    while (fread(question.in, sizeof(kado_value), input_count, questions) == input_count) {
        asking = true;
        kado_value answer = solver(question);
        asking = false;
        if (fwrite(&answer, sizeof answer, 1, answers) != 1 || fflush(answers) != 0)
            return false;
    }
    return true;
}

int main(int argc, char **argv)
{
    Solver solver = argc == ARGUMENT_COUNT ? solver_of(argv[EXERCISE]) : NULL;
    if (!solver)
        return EXIT_FAILURE;
    setvbuf(stdout, NULL, _IONBF, 0); /* what is printed just before a crash matters most */
    atexit(notice_exit);
    FILE *questions = fopen(argv[QUESTIONS], "rb"), *answers = fopen(argv[ANSWERS], "wb");
    bool done = questions && answers &&
                ask_all(solver, strtoul(argv[INPUT_COUNT], NULL, 10), questions, answers);
    return done ? QUIZ_DONE : QUIZ_CANNOT_WRITE;
}
