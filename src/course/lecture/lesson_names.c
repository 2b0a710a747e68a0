#include "lesson_names.h"

#include "all_lessons.h"
#include "number.h"

const kado_program *lesson_named(const char *word)
{
    for (int i = 0; i < COURSE_LENGTH; i++) {
        const kado_lesson *lesson = COURSE[i]->lesson;
        if (word_names(word, text_folded(lesson->name).text, lesson->number))
            return COURSE[i];
    }
    return NULL;
}

void lesson_suggest(const char *word, Problem *problem)
{
    const char *names[64];
    int count = int_min(COURSE_LENGTH, COUNT_OF(names));
    for (int i = 0; i < count; i++)
        names[i] = COURSE[i]->lesson->name;
    problem_suggest(problem, word, names, count);
}
