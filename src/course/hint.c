/* kado hint NAME */
#include "folder.h"
#include "student.h"

static bool names_exercise(const char *word, const Exercise *exercise)
{
    Path file = folder_exercise_file(exercise);
    const char *file_name = path_base_name(file.text), *typed = path_base_name(word);
    return word_names(word, exercise->name, exercise->number) ||
           word_names(word, exercise->function, 0) || word_names(typed, file_name, 0) ||
           word_names(text_print("%s.c", typed).text, file_name, 0);
}

const Exercise *student_take_exercise(Request *request, Problem *problem)
{
    const char *word = request_take_word(request), *names[EXERCISE_COUNT];
    for (int i = 0; i < EXERCISE_COUNT; i++) {
        if (word && names_exercise(word, EXERCISES[i]))
            return EXERCISES[i];
        names[i] = EXERCISES[i]->name;
    }
    if (word)
        problem_refuse(problem, "there is no exercise '%s'", "'%s' という演習はありません", word);
    else
        problem_refuse(problem, "name an exercise", "演習の名前が必要です");
    problem_suggest(problem, word ? word : "", names, EXERCISE_COUNT);
    return NULL;
}

bool student_hint(Request *request, Problem *problem)
{
    const Exercise *exercise = student_take_exercise(request, problem);
    if (!exercise || !request_finish(request, problem))
        return false;
    printf("%s (%s)\n\n%s\n", text_in(exercise->title, request->language),
           folder_exercise_file(exercise).text, text_in(exercise->hint, request->language));
    return true;
}
