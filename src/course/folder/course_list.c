#include "course_list.h"

#include "number.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

#define LIST_LIMIT (64 * KIB)
#define SEPARATORS " \t,:;"

enum { LIST_FORMAT = 1, LAST_WEEK = 99 };

/* Empty at the end of the line, or at a comment. */
static Phrase take_word(const char **at)
{
    *at += strspn(*at, SEPARATORS);
    int length = (int)strcspn(*at, SEPARATORS "#\n");
    *at += length;
    return text_print("%.*s", length, *at - length);
}

static bool read_header(const char *at, Problem *problem)
{
    uint64_t format = 0;
    if (strcmp(take_word(&at).text, "kadobounce") != 0 ||
        strcmp(take_word(&at).text, "course") != 0 ||
        !number_read_count(take_word(&at).text, UINT32_MAX, &format) || format == 0)
        return problem_refuse(problem, "the first line should be 'kadobounce course %d'",
                              "最初の行は 'kadobounce course %d' にしてください", LIST_FORMAT);
    return format <= LIST_FORMAT ||
           problem_refuse(problem, "this course has a newer format; install a newer kado",
                          "このコースは新しい形式です。kado を更新してください");
}

static bool add(CourseList *list, const char *name, int week, int line, Problem *problem)
{
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->exercises[i].name, name) == 0)
            return problem_refuse(problem, "'%s' is already listed, on line %d",
                                  "'%s' は、すでに %d 行目にあります", name,
                                  list->exercises[i].line);
    if (list->count == MOST_EXERCISES)
        return problem_refuse(problem, "a course has at most %d exercises", "演習は %d 問までです",
                              MOST_EXERCISES);
    int place = list->count++;
    for (; place > 0 && list->exercises[place - 1].week > week; place--)
        list->exercises[place] = list->exercises[place - 1];
    list->exercises[place] = (Listed){.week = week, .line = line};
    text_append(list->exercises[place].name, LISTED_NAME_SIZE, "%s", name);
    return true;
}

static bool read_week(CourseList *list, const char *at, int line, Problem *problem)
{
    uint64_t week = 0;
    if (strcmp(take_word(&at).text, "week") != 0 ||
        !number_read_count(take_word(&at).text, LAST_WEEK, &week) || week == 0)
        return problem_refuse(problem, "a line should be like 'week 1 wall euler', up to week %d",
                              "行は 'week 1 wall euler' の形で、週は %d までです", LAST_WEEK);
    for (Phrase name = take_word(&at); name.text[0]; name = take_word(&at))
        if (!add(list, name.text, (int)week, line, problem))
            return false;
    return true;
}

static bool parse(CourseList *list, const char *text, const char *path, Problem *problem)
{
    bool has_header = false;
    for (int line = 1; *text; line++) {
        const char *ahead = text;
        if (take_word(&ahead).text[0]) {
            if (!(has_header ? read_week(list, text, line, problem) : read_header(text, problem)))
                return problem_locate(problem, path, line);
            has_header = true;
        }
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return list->count > 0 ||
           problem_refuse(problem, "'%s' lists no exercise; add a line like 'week 1 wall euler'",
                          "'%s' に演習がありません。'week 1 wall euler' のような行を足してください",
                          path);
}

bool course_list_read(const char *path, CourseList *list, Problem *problem)
{
    list->count = 0;
    char *text = text_file_read(path, LIST_LIMIT, problem);
    if (!text)
        return false;
    text_fold(text);
    bool read = parse(list, text, path, problem);
    free(text);
    return read;
}
