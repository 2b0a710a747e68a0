#include "lessons.h"

#include "all_lessons.h"
#include "file_start.h"
#include "launch.h"
#include "lecture_command.h"
#include "lesson_names.h"
#include "menu.h"
#include "number.h"
#include "self.h"

#include <string.h>

static Path program_of(const kado_lesson *lesson)
{
    return path_print("%s/kado-%s", platform_program_folder().text, lesson->name);
}

bool lessons_run(Request *request, const kado_lesson *lesson, Problem *problem)
{
    return launch_as(request, program_of(lesson).text, (const char *[]){NULL}, (Child){NULL},
                     problem);
}

bool lessons_open_file(Request *request, const char *path, Problem *problem)
{
    Phrase kind, name;
    if (!file_start_read(path, &kind, &name, problem))
        return false;
    if (strcmp(kind.text, "lecture") == 0)
        return lecture_command_for(request, path, problem);
    if (strcmp(kind.text, "replay") != 0)
        return problem_refuse(
            problem, "'%s' begins neither 'kadobounce lecture 1' nor 'kadobounce replay 1'",
            "'%s' の最初の行が 'kadobounce lecture 1' でも 'kadobounce replay 1' でもありません",
            path);
    const kado_lesson *lesson = lessons_find(name.text);
    if (!lesson)
        return problem_refuse(
            problem,
            "'%s' is a replay of '%s', which is no lesson of the course; give it to "
            "that program with --replay",
            "'%s' は '%s' のリプレイですが、コースにそのレッスンはありません。"
            "そのプログラムに --replay で渡してください",
            path, name.text);
    return launch_as(request, program_of(lesson).text, (const char *[]){"--replay", path, NULL},
                     (Child){NULL}, problem);
}

/* The lesson or lecture opens looking as the menu did. If it fails, it has said why, and the class
 * goes on. */
static void run_chosen(const Menu *menu)
{
    Phrase size = text_print("%dx%d", int_max(menu->size.width, SMALLEST_WIDTH),
                             int_max(menu->size.height, SMALLEST_HEIGHT));
    int week = menu_selected_week(menu);
    Path lecture = lecture_of_week(menu->syllabus, week);
    const char *words[] = {"lecture",
                           lecture.text,
                           "--size",
                           size.text,
                           menu->large ? "--show" : "--hide",
                           "large",
                           "--lang",
                           LANGUAGE_CODES[menu->language],
                           "--theme",
                           menu->dark ? "dark" : "light",
                           menu->fullscreen ? "--fullscreen" : NULL,
                           NULL};
    Request nothing_more = {.arguments = (char *[]){NULL}};
    Problem problem;
    bool is_lecture = week > 0;
    Path program = is_lecture ? path_print("%s/kado", platform_program_folder().text)
                              : program_of(COURSE[menu->selected]->lesson);
    if (!launch_as(&nothing_more, program.text, is_lecture ? words : words + 2, (Child){NULL},
                   &problem))
        fprintf(stderr, "kado: %s\n", problem_in(&problem, menu->language));
}

bool lessons_menu(Request *request, Problem *problem)
{
    if (!request_finish(request, problem))
        return false;
    Menu menu = {.language = request->language,
                 .dark = request->dark,
                 .fullscreen = request->fullscreen,
                 .size = {FIRST_WIDTH, FIRST_HEIGHT, .may_shrink = true}};
    while (menu_show(&menu, problem)) {
        if (!menu.chosen)
            return true;
        if (menu_selected_week(&menu) > lecture_week_count(menu.syllabus))
            menu_turn_to(&menu, menu.syllabus == WHOLE_TERM ? SIX_WEEKS : WHOLE_TERM);
        else
            run_chosen(&menu);
    }
    Path self = self_command();
    return problem_add(
        problem,
        "\n'%s list' names the lessons; '%s gravity --headless --steps 60' needs no display",
        "\nレッスンの一覧は '%s list'、画面なしの実行は '%s gravity --headless --steps 60' です",
        self.text, self.text);
}

bool lessons_list(Request *request, Problem *problem)
{
    if (!request_finish(request, problem))
        return false;
    for (int i = 0; i < COURSE_LENGTH; i++) {
        const kado_lesson *lesson = COURSE[i]->lesson;
        printf("%2d  %-14s %s\n", lesson->number, lesson->name,
               text_in(lesson->question, request->language));
    }
    return true;
}

const kado_lesson *lessons_find(const char *word)
{
    const kado_program *program = lesson_named(word);
    return program ? program->lesson : NULL;
}
