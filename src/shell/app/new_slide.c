/* Adding what is on the screen to a lecture file, as a slide. */
#include "state.h"

#include "text_file.h"

#include <inttypes.h>
#include <string.h>

static const char SLIDES_FILE[] = "kado-lecture.txt";

/* Whether options alone can say how the run came here: it names no file, and nobody has touched it.
 */
static bool is_plain(const Comparison *comparison)
{
    for (const Run *run = comparison->runs; run < comparison->runs + comparison->count; run++) {
        if (run->setup.level.text[0] || run->setup.picture.text[0])
            return false;
        for (int i = 0; i < run->inputs.count; i++)
            if (run->inputs.changes[i].step > 0 || run->inputs.changes[i].kind > CHANGE_AUTOPLAY)
                return false;
    }
    return comparison_lead(comparison)->inputs.forgotten == 0;
}

static void write_run(FILE *stream, const Comparison *comparison)
{
    const Run *run = comparison_lead(comparison);
    const kado_lesson *lesson = run->setup.lesson;
    for (int i = 0; i < param_count(lesson); i++) {
        const kado_param *param = param_at(lesson, i);
        if (i == comparison->compared) {
            fprintf(stream, " --compare %s", param->key);
            for (int side = 0; side < comparison->count; side++)
                fprintf(stream, "%c%s", side == 0 ? '=' : ',',
                        setup_write_number(param, comparison->runs[side].now.values[i]).text);
        } else if (run->now.values[i] != param->initial) {
            fprintf(stream, " --set %s=%s", param->key,
                    setup_write_number(param, run->now.values[i]).text);
        }
    }
    if (run->setup.seed != 1)
        fprintf(stream, " --seed %" PRIu64, run->setup.seed);
    if (run->now.autoplay)
        fputs(" --autoplay", stream);
}

static void write_look(FILE *stream, const View *view)
{
    const Look *look = &view->look, usual = look_default(view->lesson, ENGLISH);
    for (Show show = SHOW_PANEL; show < NAMED_SHOWS; show++)
        if (look->shows[show] != usual.shows[show] && show != SHOW_LARGE && show != SHOW_HELP)
            fprintf(stream, " --%s %s", look->shows[show] ? "show" : "hide", SHOW_NAMES[show]);
    if (look->zoom > 1)
        fprintf(stream, " --zoom %.3g", look->zoom);
    for (int i = 0, written = 0; look->plots_asked && i < KADO_MAX_PLOTS; i++)
        if (look->plots[i] != NOT_FOUND)
            fprintf(stream, "%s%s", written++ ? "," : " --plot ",
                    view->lesson->probes[look->plots[i]].key);
}

static void write_slide(FILE *stream, const View *view, const char *replay)
{
    const kado_lesson *lesson = view->lesson;
    fprintf(stream, "\nslide %s\nja %s\nrun %s", text_in(lesson->question, ENGLISH),
            text_in(lesson->question, JAPANESE), lesson->name);
    if (replay[0])
        fprintf(stream, " --replay %s", replay);
    else
        write_run(stream, &view->comparison);
    write_look(stream, view);
    fprintf(stream, "\nstop %" PRId64 "\n", view_run(view)->now.step);
}

/* All of it is written again, since an editor may have saved it in another encoding. */
static bool add_to_file(const View *view, const char *replay, Problem *problem)
{
    bool is_new = !path_exists(SLIDES_FILE);
    char *old = is_new ? NULL : text_file_read(SLIDES_FILE, MIB, problem);
    Output output;
    bool opened = (is_new || old) && output_open(&output, SLIDES_FILE, problem);
    if (opened) {
        if (old && old[0])
            fputs(old, output.stream);
        else
            fprintf(output.stream, "kadobounce lecture %d\n", LECTURE_VERSION);
        write_slide(output.stream, view, replay);
    }
    free(old);
    return opened && output_finish(&output, problem);
}

void lecture_add_slide(App *app)
{
    View *view = &app->view;
    Path replay = {""};
    Problem problem;
    if (view->lesson->number == 0) {
        notice_say(view, "Only the course's lessons can be slides.",
                   "スライドにできるのは、コースのレッスンだけです。");
    } else if ((is_plain(&view->comparison) || save_new_replay(app, &replay, &problem)) &&
               add_to_file(view, replay.text, &problem)) {
        notice_say(view, "Added a slide to %s", "%s にスライドを追加しました", SLIDES_FILE);
        notice_doubt_saving(view, SLIDES_FILE);
    } else {
        notice_warn(view, &problem);
    }
}
