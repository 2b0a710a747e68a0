/* kado hint NAME [DIR] [--more] [--course DIR] */
#include "self.h"
#include "student.h"
#include "words.h"

static void print_hints(const Request *request, const kado_exercise *exercise, bool wants_more,
                        Path same_again)
{
    Language language = request->language;
    printf("%s (%s)\n\n%s\n", text_in(exercise->title, language), exercise_file(exercise).text,
           text_in(exercise->hint, language));
    if (text_is_given(exercise->second_hint) && wants_more)
        printf("\n%s\n", text_in(exercise->second_hint, language));
    else if (text_is_given(exercise->second_hint))
        request_say(request, "\nIf that is not enough, there is a second hint:\n  %s --more\n",
                    "\nこれで足りなければ、2 つ目のヒントがあります:\n  %s --more\n",
                    same_again.text);
    if (exercise->chapter)
        request_say(request, "\nThe chapter that teaches this:\n  %s book %s\n",
                    "\nこの内容を説明している章:\n  %s book %s\n", self_command().text,
                    exercise->chapter);
}

bool student_hint(Request *request, Problem *problem)
{
    const char *given = NULL;
    bool wants_more = request_take_flag(request, "--more");
    if (!request_take_value(request, "--course", &given, problem))
        return false;
    Words words = words_take(request);
    if (!request_finish(request, problem))
        return false;
    Course course;
    const Task *task = words_find_task(words, given, &course, problem);
    if (task) {
        const char *place = given ? given : words.folder;
        print_hints(request, &task->key->exercise, wants_more,
                    path_print("%s hint %s%s%s%s", self_command().text, task->key->exercise.name,
                               given ? " --course" : "", place ? " " : "",
                               place ? shell_word(place).text : ""));
    }
    course_close(&course);
    return task != NULL;
}
