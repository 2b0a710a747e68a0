/* From an address to what it names. */
#include "page.h"

#include "all_lessons.h"
#include "crowding.h"
#include "file_start.h"
#include "inputs.h"
#include "lesson_names.h"
#include "number.h"
#include "option_names.h"
#include "options.h"
#include "outline.h"

#include <ctype.h>
#include <string.h>

static const Option NOT_ON_A_PAGE[] = {OPT_HEADLESS, OPT_CSV,  OPT_GIF, OPT_SCREENSHOT,
                                       OPT_RECORD,   OPT_SIZE, OPT_FONT};

void page_close(WebPage *page)
{
    if (page->menu_window)
        menu_close(page->menu_window);
    if (page->app) {
        Look room = app_room(page->app);
        page->menu.language = room.language;
        page->menu.dark = room.shows[SHOW_DARK];
        page->menu.large = room.shows[SHOW_LARGE];
        page->menu.fullscreen = room.shows[SHOW_FULLSCREEN];
        window_close(&page->window);
        app_close(page->app);
    }
    lecture_file_close(&page->lecture);
    page->lecture = (LectureFile){.text = NULL};
    page->menu_window = NULL;
    page->app = NULL;
    page->steps_due = 0;
    for (HostEvent stale; host_next_event(&stale);)
        continue;
}

static bool has_option(const Arguments *arguments, Option wanted)
{
    Option option;
    for (int i = 1; i < arguments->argc; i++)
        if (option_find(arguments->argv[i], &option, IGNORED) && option == wanted)
            return true;
    return false;
}

/* What the address leaves unsaid stays as it was. */
static bool read_options(WebPage *page, Options *options, const kado_program *program,
                         Problem *problem)
{
    Arguments *arguments = &page->arguments;
    bool read = options_read(options, program, arguments->argc, arguments->argv, problem);
    for (int i = 0; i < COUNT_OF(NOT_ON_A_PAGE); i++)
        if (has_option(arguments, NOT_ON_A_PAGE[i]))
            return problem_refuse(problem, "%s is for the command line, and not for a page",
                                  "%s はコマンドライン用です。ページでは使えません",
                                  OPTIONS[NOT_ON_A_PAGE[i]].name);
    Look *look = &options->opening.look;
    look->language = page->menu.language;
    if (!has_option(arguments, OPT_THEME))
        look->shows[SHOW_DARK] = page->menu.dark;
    look->shows[SHOW_LARGE] |= page->menu.large;
    look->shows[SHOW_FULLSCREEN] |= page->menu.fullscreen;
    return read;
}

static bool read_course(WebPage *page, Problem *problem)
{
    Syllabus syllabus;
    if (!syllabus_find(address_take(&page->arguments, "course"), &syllabus, problem))
        return false;
    menu_turn_to(&page->menu, syllabus);
    return true;
}

static bool open_menu(WebPage *page, Problem *problem)
{
    Options options;
    if (!read_course(page, problem) || !read_options(page, &options, COURSE[0], problem))
        return false;
    page->menu.dark = options.opening.look.shows[SHOW_DARK];
    page->menu.large = options.opening.look.shows[SHOW_LARGE];
    page->menu_window = menu_open(&page->menu, problem);
    return page->menu_window != NULL;
}

static bool show_help(const WebPage *page, const Options *options, Problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return problem_out_of_memory(problem);
    if (options->help)
        usage_print(stream, options->opening.program->lesson, page->menu.language);
    else
        fprintf(stream, "Kadobounce %s", KADO_VERSION);
    fclose(stream);
    outline_message(text, page->menu.language, page->menu.dark);
    free(text);
    return true;
}

static bool set_speed(App *app, const char *text, Problem *problem)
{
    double speed = 0;
    int doublings = number_read(text, &speed) && speed > 0 ? ilogb(speed) : 0;
    app_do(app, (Command){DO_SPEED, doublings}, NULL);
    return ldexp(1, app_view(app)->speed) == speed ||
           problem_refuse(problem, "speed cannot be '%s'; give 1/64, 1/32 and so on, up to 8",
                          "speed に '%s' は使えません。1/64、1/32、…、8 のどれかにしてください",
                          text);
}

/* A page has no end, so it starts from the step at which a program would leave. */
static bool open_lesson(WebPage *page, const kado_program *program, Problem *problem)
{
    Arguments *arguments = &page->arguments;
    const char *speed = address_take(arguments, "speed");
    bool as_demo = address_take(arguments, "demo"), is_own = address_take(arguments, "own");
    Options options;
    InputLog inputs = {.changes = NULL};
    if (!read_options(page, &options, program, problem))
        return false;
    if (options.help || options.version)
        return show_help(page, &options, problem);
    if (arguments->inputs && !inputs_read(&inputs, arguments->inputs, program->lesson, problem))
        return false;
    Opening *opening = &options.opening;
    page->steps_due = (int64_t)opening->steps;
    page->plays_on = !opening->paused;
    opening->steps = STEP_LIMIT;
    opening->keeps_scores = true;
    opening->inputs = arguments->inputs ? &inputs : NULL;
    opening->are_own_inputs = is_own;
    opening->as_demo = as_demo;
    opening->stays = COURSE_LENGTH == 1;
    page->app = app_open(opening, &page->painter, problem);
    input_log_free(&inputs);
    if (page->app)
        window_open(&page->window, page->app, &page->painter);
    return page->app && (!speed || set_speed(page->app, speed, problem));
}

static bool open_lecture(WebPage *page, const char *week_or_file, Problem *problem)
{
    const char *stop = address_take(&page->arguments, "stop");
    Path path;
    Options options;
    if (!read_course(page, problem) ||
        !lecture_find(page->menu.syllabus, week_or_file, &path, problem) ||
        !read_options(page, &options, COURSE[0], problem) ||
        !lecture_file_read(&page->lecture, path.text, problem))
        return false;
    page->app =
        app_open_lecture(&page->lecture.lecture, options.opening.look, &page->painter, problem);
    if (!page->app)
        return false;
    window_open(&page->window, page->app, &page->painter);
    Problem crowded;
    bool is_checked = strcmp(path.text, week_or_file) != 0 || !page->arguments.name;
    if (!is_checked &&
        crowding_find_next(&page->lecture.lecture, path.text, &page->painter, &(int){0}, &crowded))
        app_warn(page->app, &crowded);
    return !stop || app_go_to_stop(page->app, stop, problem);
}

static const kado_program *find_lesson(const char *word, Problem *problem)
{
    const kado_program *program = lesson_named(word);
    if (program)
        return program;
    problem_refuse(problem, "there is no lesson or command '%s'",
                   "'%s' というレッスンやコマンドはありません", word);
    lesson_suggest(word, problem);
    return NULL;
}

/* Sets the program, once it is known. A student's page has its game in place of the menu, and an
 * instructor's its lecture. */
static bool open_named(WebPage *page, const kado_program **program, Problem *problem)
{
    const char *name = page->arguments.name;
    if (name && strncmp(name, ADDRESS_LECTURE, strlen(ADDRESS_LECTURE)) == 0)
        return open_lecture(page, name + strlen(ADDRESS_LECTURE), problem);
    if (!name && platform_path_kind(CARRIED_LECTURE) == PATH_FILE)
        return open_lecture(page, CARRIED_LECTURE, problem);
    if (!name && COURSE_LENGTH > 1)
        return open_menu(page, problem);
    *program = name ? find_lesson(name, problem) : COURSE[0];
    return *program && open_lesson(page, *program, problem);
}

void page_open(WebPage *page, const char *address)
{
    page_close(page);
    Arguments *arguments = &page->arguments;
    const kado_program *program = NULL;
    Problem problem;
    bool read = address_read(arguments, address, &problem);
    if (has_option(arguments, OPT_LANG))
        page->menu.language = options_language(arguments->argc, arguments->argv);
    if (read && open_named(page, &program, &problem))
        return;
    page_close(page);
    Address message = {""};
    text_append(message.text, ADDRESS_SIZE, "kado%s%s: %s", program ? "-" : "",
                program ? program->lesson->name : "", problem_in(&problem, page->menu.language));
    outline_message(message.text, page->menu.language, page->menu.dark);
}

static FileKind read_kind(const char *path, Phrase *lesson)
{
    Phrase kind;
    if (!file_start_read(path, &kind, lesson, IGNORED))
        return OTHER_FILE;
    return strcmp(kind.text, "lecture") == 0  ? LECTURE_FILE
           : strcmp(kind.text, "replay") == 0 ? REPLAY_FILE
                                              : OTHER_FILE;
}

FileKind page_kind_of_file(const char *path)
{
    Phrase lesson;
    return read_kind(path, &lesson);
}

static bool opens(const char *address, Problem *problem)
{
    WebPage *trial = calloc(1, sizeof(WebPage));
    if (!trial)
        return problem_out_of_memory(problem);
    const kado_program *program = NULL;
    bool opened =
        address_read(&trial->arguments, address, problem) && open_named(trial, &program, problem);
    page_close(trial);
    painter_close(&trial->painter);
    free(trial);
    return opened;
}

bool page_address_of_file(Address *address, const char *path, Problem *problem)
{
    Phrase lesson;
    *address = (Address){""};
    if (read_kind(path, &lesson) == LECTURE_FILE) { /* a file called 3 is not week 3 */
        address_add(address, ADDRESS_LECTURE "%s%s", isdigit((uint8_t)path[0]) ? "./" : "", path);
        return opens(address->text, problem);
    }
    /* If it names no lesson, or this page has only one, any lesson's reader says what is wrong. */
    const kado_program *program =
        lesson.text[0] && COURSE_LENGTH > 1 ? find_lesson(lesson.text, problem) : COURSE[0];
    if (!program) {
        Problem cause = *problem;
        problem_refuse(problem, "%s: ", "%s: ", path);
        return problem_add_text(problem, (kado_text){cause.en, cause.ja});
    }
    address_add(address, "%s", program->lesson->name);
    address_add(address, "replay=%s", path);
    return opens(address->text, problem);
}
