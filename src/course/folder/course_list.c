#include "course_list.h"

#include "built_in.h"
#include "lines.h"
#include "number.h"
#include "text_file.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define LIST_LIMIT (64 * KIB)

enum { LIST_FORMAT = 2, LAST_WEEK = 99, MOST_POINTS = 1000 };

/* Whether the first word here names one of our exercises, or a folder beside the list. */
static bool names_exercise(const Lines *lines, const char *at)
{
    at += strspn(at, " ,:;");
    Phrase name = text_print("%.*s", (int)strcspn(at, " ,:;#="), at);
    Path own = path_print("%.*s%s", (int)(path_base_name(lines->path) - lines->path), lines->path,
                          name.text);
    return built_in_exercise(name.text) ||
           (name.text[0] && platform_path_kind(own.text) == PATH_FOLDER);
}

/* Commas and colons set a week's words apart. So does a semicolon, unless it follows a space and no
 * exercise follows it: then it starts a comment. */
static void blank_separators(Lines *lines)
{
    for (char *sign = lines->rest; (sign = strpbrk(sign, ",:;")); *sign = ' ')
        if (*sign == ';' && sign > lines->rest && sign[-1] == ' ' &&
            !isdigit((uint8_t)sign[strspn(sign, "; ")]) && !names_exercise(lines, sign))
            break;
    lines_cut_comment(lines);
}

static bool add(CourseList *list, const char *name, int points, int week, int line,
                Problem *problem)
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
    list->exercises[place] = (Listed){.week = week, .points = points, .line = line};
    text_append(list->exercises[place].name, LISTED_NAME_SIZE, "%s", name);
    return true;
}

/* Takes the "=3" off a name, or from after it. */
static bool take_points(Lines *lines, Phrase *name, uint64_t *points)
{
    if (*text_skip_spaces(lines->rest) == '=')
        text_append(name->text, PHRASE_SIZE, "%s", lines_word(lines).text);
    char *sign = strchr(name->text, '=');
    *points = 1;
    if (!sign)
        return true;
    *sign = '\0';
    Phrase number = sign[1] ? text_print("%s", sign + 1) : lines_word(lines);
    return number_read_count(number.text, MOST_POINTS, points) ||
           problem_refuse(lines->problem,
                          "the points of '%s' should be a whole number up to %d, not '%s'",
                          "'%s' の配点は %d までの整数にしてください。'%s' は使えません",
                          name->text, MOST_POINTS, number.text);
}

static bool read_week(CourseList *list, Lines *lines)
{
    uint64_t week = 0, points = 0;
    blank_separators(lines);
    if (!*lines->rest)
        return true;
    if (!lines_take(lines, "week") ||
        !number_read_count(lines_word(lines).text, LAST_WEEK, &week) || week == 0)
        return problem_refuse(lines->problem,
                              "a line should be like 'week 1 wall euler', up to week %d",
                              "行は 'week 1 wall euler' の形で、週は %d までです", LAST_WEEK);
    for (Phrase name = lines_word(lines); name.text[0]; name = lines_word(lines))
        if (!take_points(lines, &name, &points) ||
            !add(list, name.text, (int)points, (int)week, lines->number, lines->problem))
            return false;
    return true;
}

static bool parse(CourseList *list, char *text, const char *path, Problem *problem)
{
    Lines lines = lines_of(text, path, problem);
    bool read = lines_header(&lines, "course", LIST_FORMAT);
    while (read && lines_next(&lines))
        read = read_week(list, &lines);
    if (!read)
        return lines_blame(&lines);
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
