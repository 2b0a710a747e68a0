#include "weeks.h"

#include "assets.h"
#include "number.h"

bool syllabus_find(const char *name, Syllabus *syllabus, Problem *problem)
{
    *syllabus = name ? WHOLE_TERM : SIX_WEEKS;
    return !name || word_names(name, TERM_NAME, 0) ||
           problem_refuse(
               problem,
               "the course '%s' has no lectures; give 'term' for the fifteen weeks, or no course for the six",
               "コース '%s' には講義がありません。15 週のコースは term と指定し、6 週のコースは何も指定しません",
               name);
}

Path lecture_of_week(Syllabus syllabus, int week)
{
    return path_print(syllabus == WHOLE_TERM ? "%s/term/%d/lecture.txt" : "%s/lectures/%d.txt",
                      assets_find(NULL).text, week);
}

int lecture_week_count(Syllabus syllabus)
{
    int count = 0;
    while (platform_path_kind(lecture_of_week(syllabus, count + 1).text) == PATH_FILE)
        count++;
    return count;
}

bool lecture_find(Syllabus syllabus, const char *word, Path *path, Problem *problem)
{
    uint64_t week = 0;
    bool is_week = number_read_count(word, INT32_MAX, &week);
    *path = is_week ? lecture_of_week(syllabus, (int)week) : path_print("%s", word);
    return !is_week || (week >= 1 && (int)week <= lecture_week_count(syllabus)) ||
           problem_refuse(problem, "there is no lecture for week %s; the weeks are 1 to %d",
                          "第 %s 週の講義はありません。週は 1〜%d です", word,
                          lecture_week_count(syllabus));
}
