/* kado hint NAME [DIR] */
#include "student.h"
#include "words.h"

bool student_hint(Request *request, Problem *problem)
{
    Words words = words_take(request);
    if (!request_finish(request, problem))
        return false;
    Course course;
    const Task *task = words_open_course(words, NULL, &course, problem)
                           ? course_find(&course, words.name, problem)
                           : NULL;
    if (task) {
        const kado_exercise *exercise = &task->key->exercise;
        printf("%s (%s)\n\n%s\n", text_in(exercise->title, request->language),
               exercise_file(exercise).text, text_in(exercise->hint, request->language));
    }
    course_close(&course);
    return task != NULL;
}
