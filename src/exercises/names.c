/* What people call an exercise. */
#include "key.h"

#include "number.h"

Path exercise_file(const kado_exercise *exercise)
{
    return path_print("exercises/%02d-%s.c", exercise->number, exercise->name);
}

static bool names_exercise(const char *word, const kado_exercise *exercise)
{
    Path file = exercise_file(exercise);
    const char *file_name = path_base_name(file.text), *typed = path_base_name(word);
    return word_names(word, exercise->name, exercise->number) ||
           word_names(word, text_folded(exercise->function).text, 0) ||
           word_names(typed, file_name, 0) ||
           word_names(text_print("%s.c", typed).text, file_name, 0);
}

int exercise_find(const kado_exercise *const list[], const char *word, Problem *problem)
{
    const char *names[HIGHEST_NUMBER];
    int count = 0;
    for (; count < HIGHEST_NUMBER && list[count]; count++) {
        names[count] = list[count]->name;
        if (word && word_names(word, names[count], 0))
            return count;
    }
    for (int i = 0; word && i < count; i++)
        if (names_exercise(word, list[i]))
            return i;
    if (word)
        problem_refuse(problem, "there is no exercise '%s'", "'%s' という演習はありません", word);
    else
        problem_refuse(problem, "name an exercise", "演習の名前が必要です");
    problem_suggest(problem, word ? word : "", names, count);
    return -1;
}
