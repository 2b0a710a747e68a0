#include "lecture_command.h"

#include "assets.h"
#include "handout.h"
#include "lecture_checks.h"
#include "lecture_file.h"
#include "lecture_page.h"
#include "loops.h"
#include "snapshot.h"

#include <string.h>

typedef enum { TO_HANDOUT, TO_NOTES, TO_PAGE, TO_SCREENSHOT, TO_WINDOW } Destination;

static const char *const WRITING_OPTIONS[TO_WINDOW] = {"--handout", "--notes", "--page",
                                                       "--screenshot"};

/* Of a lesson's options, a lecture takes those that are about the room and not about a run. */
typedef struct {
    Destination to;
    const char *file; /* to write; NULL for a window */
    const char *font, *stop;
    WindowSize size;
    Look look;
} Room;

static bool read_destination(Request *request, Room *room, Problem *problem)
{
    room->to = TO_WINDOW;
    for (Destination to = TO_HANDOUT; to < TO_WINDOW; to++) {
        const char *file = NULL;
        if (!request_take_value(request, WRITING_OPTIONS[to], &file, problem))
            return false;
        if (file && room->file)
            return problem_refuse(problem, "%s cannot go with %s", "%s と %s は同時に使えません",
                                  WRITING_OPTIONS[room->to], WRITING_OPTIONS[to]);
        room->to = file ? to : room->to;
        room->file = file ? file : room->file;
    }
    return true;
}

static bool read_room(Request *request, Room *room, Problem *problem)
{
    const char *size = NULL, *show = NULL, *hide = NULL;
    *room = (Room){.size = {FIRST_WIDTH, FIRST_HEIGHT, .may_shrink = true},
                   .look = {{[SHOW_DARK] = request->dark, [SHOW_FULLSCREEN] = request->fullscreen},
                            request->language}};
    if (!read_destination(request, room, problem) ||
        !request_take_value(request, "--stop", &room->stop, problem) ||
        !request_take_value(request, "--font", &room->font, problem) ||
        !request_take_value(request, "--size", &size, problem) ||
        !request_take_value(request, "--show", &show, problem) ||
        !request_take_value(request, "--hide", &hide, problem) ||
        !request_finish(request, problem) ||
        (size && !options_read_size(size, &room->size, problem)))
        return false;
    if (room->stop && room->to <= TO_PAGE)
        return problem_refuse(problem, "%s writes every stop, so --stop cannot go with it",
                              "%s はすべての停止点を書き出すので、--stop と同時には使えません",
                              WRITING_OPTIONS[room->to]);
    room->look.shows[SHOW_LARGE] = show != NULL;
    return ((!show || word_names(show, "large", 0)) && (!hide || word_names(hide, "large", 0))) ||
           problem_refuse(
               problem, "a lecture can --show only 'large'; its slides choose the rest",
               "講義の --show に指定できるのは large だけです。ほかはスライドごとに指定します");
}

static bool write_screenshot(const App *app, const Room *room, Painter *painter, Problem *problem)
{
    Output output;
    snapshot_draw(painter, app_view(app), room->size.width, room->size.height);
    return output_open(&output, room->file, problem) && snapshot_write(&output, painter, problem);
}

static bool play(const Lecture *lecture, const Room *room, Painter *painter, Problem *problem)
{
    App *app = app_open_lecture(lecture, room->look, painter, problem);
    if (!app)
        return false;
    platform_catch_interrupts();
    bool shown = (!room->stop || app_go_to_stop(app, room->stop, problem)) &&
                 (room->to == TO_SCREENSHOT ? write_screenshot(app, room, painter, problem)
                                            : loop_show(app, painter, room->size, problem));
    app_close(app);
    return shown;
}

static bool spares(const char *lecture, const char *handout, Problem *problem)
{
    return !handout || !options_same_file(lecture, handout) ||
           problem_refuse(problem, "'%s' is the lecture itself; write to another file",
                          "'%s' は講義ファイルそのものです。別のファイルに保存してください",
                          handout);
}

static bool deliver(const LectureFile *file, const char *path, const Room *room, Painter *painter,
                    Problem *problem)
{
    if (room->to == TO_PAGE)
        return lecture_page_write(file, path, room->file, room->look.language, problem);
    if (room->to > TO_NOTES)
        return play(&file->lecture, room, painter, problem);
    HandoutKind kind = room->to == TO_NOTES ? HANDOUT_INSTRUCTORS : HANDOUT_STUDENTS;
    return handout_write(&file->lecture, room->file, kind, room->look.language, painter, problem);
}

bool lecture_command_for(Request *request, const char *path, Problem *problem)
{
    Room room;
    if (!read_room(request, &room, problem) || !spares(path, room.file, problem))
        return false;
    LectureFile file;
    Painter painter = {.theme = NULL};
    bool ready = lecture_file_read(&file, path, problem) &&
                 lecture_spare_inputs(&file, path, room.file, room.font, problem) &&
                 fonts_open(&painter.fonts, assets_find(NULL).text, room.font, problem);
    if (ready) {
        lecture_tell_missing_letters(path, &painter.fonts, request->language);
        if (room.to != TO_PAGE) /* whose SVG a browser draws */
            lecture_tell_undrawn_words(&file.lecture, path, request->language);
        lecture_tell_crowded_slides(&file.lecture, path, &painter, request->language);
    }
    bool done = ready && deliver(&file, path, &room, &painter, problem);
    painter_close(&painter);
    lecture_file_close(&file);
    return done;
}

static bool list_weeks(const Request *request, Syllabus syllabus, Problem *problem)
{
    bool read = request_finish(request, problem);
    int count = lecture_week_count(syllabus);
    for (int week = 1; read && week <= count; week++) {
        LectureFile file;
        read = lecture_file_read_title(&file, lecture_of_week(syllabus, week).text, problem);
        if (read)
            printf("%*d  %s\n", count > 9 ? 2 : 1, week,
                   text_in(file.lecture.title, request->language));
        lecture_file_close(&file);
    }
    return read;
}

bool lecture_command(Request *request, Problem *problem)
{
    const char *course = NULL;
    Syllabus syllabus;
    if (!request_take_value(request, "--course", &course, problem) ||
        !syllabus_find(course, &syllabus, problem))
        return false;
    const char *word = request_take_word(request);
    Path path;
    if (!word)
        return list_weeks(request, syllabus, problem);
    return lecture_find(syllabus, word, &path, problem) &&
           lecture_command_for(request, path.text, problem);
}
