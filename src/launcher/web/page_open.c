/* From an address to what it names. */
#include "page.h"

#include "all_lessons.h"
#include "file_start.h"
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
        const Look *look = &app_view(page->app)->look;
        page->menu.language = look->language;
        page->menu.dark = look->shows[SHOW_DARK];
        page->menu.large = look->shows[SHOW_LARGE];
        page->menu.fullscreen = look->shows[SHOW_FULLSCREEN];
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
    Problem unshown;
    for (int i = 1; i < arguments->argc; i++)
        if (option_find(arguments->argv[i], &option, &unshown) && option == wanted)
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

static bool open_menu(WebPage *page, Problem *problem)
{
    Options options;
    if (!read_options(page, &options, COURSE[0], problem))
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

/* A page has no end, so it starts from the step at which a program would leave. */
static bool open_lesson(WebPage *page, const kado_program *program, Problem *problem)
{
    Options options;
    if (!read_options(page, &options, program, problem))
        return false;
    if (options.help || options.version)
        return show_help(page, &options, problem);
    int64_t steps = (int64_t)options.opening.steps;
    options.opening.steps = STEP_LIMIT;
    options.opening.keeps_scores = true;
    page->app = app_open(&options.opening, &page->painter, problem);
    if (!page->app)
        return false;
    window_open(&page->window, page->app, &page->painter);
    page->steps_due = steps;
    page->plays_on = !options.opening.paused;
    return true;
}

static bool open_lecture(WebPage *page, const char *week_or_file, Problem *problem)
{
    Path path;
    Options options;
    if (!lecture_find(week_or_file, &path, problem) ||
        !read_options(page, &options, COURSE[0], problem) ||
        !lecture_file_read(&page->lecture, path.text, problem))
        return false;
    page->app =
        app_open_lecture(&page->lecture.lecture, options.opening.look, &page->painter, problem);
    if (page->app)
        window_open(&page->window, page->app, &page->painter);
    return page->app != NULL;
}

static const kado_program *find_lesson(const char *word, Problem *problem)
{
    const char *names[MOST_LESSONS];
    int count = int_min(COURSE_LENGTH, MOST_LESSONS);
    for (int i = 0; i < count; i++) {
        names[i] = COURSE[i]->lesson->name;
        if (word_names(word, text_folded(names[i]).text, COURSE[i]->lesson->number))
            return COURSE[i];
    }
    problem_refuse(problem, "there is no lesson or command '%s'",
                   "'%s' というレッスンやコマンドはありません", word);
    problem_suggest(problem, word, names, count);
    return NULL;
}

/* Sets the program, once it is known. A student's page has its game in place of the menu. */
static bool open_named(WebPage *page, const kado_program **program, Problem *problem)
{
    const char *name = page->arguments.name;
    if (name && strncmp(name, ADDRESS_LECTURE, strlen(ADDRESS_LECTURE)) == 0)
        return open_lecture(page, name + strlen(ADDRESS_LECTURE), problem);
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
    Address message = {""};
    text_append(message.text, ADDRESS_SIZE, "kado%s%s: %s", program ? "-" : "",
                program ? program->lesson->name : "", problem_in(&problem, page->menu.language));
    outline_message(message.text, page->menu.language, page->menu.dark);
}

Address page_address_of_file(const char *path)
{
    Address address = {""};
    Phrase kind, lesson;
    Problem unshown;
    if (!file_start_read(path, &kind, &lesson, &unshown))
        return address;
    if (strcmp(kind.text, "lecture") == 0) /* a file called 3 is not week 3 */
        address_add(&address, ADDRESS_LECTURE "%s%s", isdigit((uint8_t)path[0]) ? "./" : "", path);
    if (strcmp(kind.text, "replay") == 0 && COURSE_LENGTH > 1)
        address_add(&address, "%s", lesson.text);
    if (strcmp(kind.text, "replay") == 0)
        address_add(&address, "replay=%s", path);
    return address;
}
