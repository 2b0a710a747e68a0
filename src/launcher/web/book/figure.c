/* A live figure of the book: a lesson with a canvas of its own, which figure.js works. */
#include "address.h"
#include "field/handles.h"
#include "lesson_names.h"
#include "link.h"
#include "number.h"
#include "options.h"
#include "outline.h"
#include "parts/sides.h"
#include "web/web_host.h"
#include "window/window_state.h"

#include <string.h>

FROM_JS(figure, present)
void js_present_figure(const uint32_t *rgba, int width, int top, int height);
FROM_JS(figure, tell) void js_tell(const char *kind, const char *words);

typedef struct {
    WindowState window;
    Pixels pixels;
    Viewport viewport;
} Figure;

static Painter painter; /* for them all, since each is drawn whole before the next begins */

static App *open_app(const char *address, Problem *problem)
{
    static Arguments arguments;
    Options options;
    const kado_program *program =
        address_read(&arguments, address, problem) ? lesson_named(arguments.name) : NULL;
    if (!program || !options_read(&options, program, arguments.argc, arguments.argv, problem))
        return NULL;
    options.opening.as_headless = options.opening.paused = true;
    options.opening.look.shows[SHOW_FIGURE] = true;
    options.opening.look.shows[SHOW_SOUND] = false;
    return app_open(&options.opening, &painter, problem);
}

/* It is paused at step 0. The book's tests try every address, so NULL means no memory. */
FOR_JS(Figure *, figure_open, const char *address)
{
    Figure *figure = calloc(1, sizeof(Figure));
    App *app = figure ? open_app(address, IGNORED) : NULL;
    if (!app) {
        free(figure);
        return NULL;
    }
    window_open(&figure->window, app, &painter);
    return figure;
}

FOR_JS(void, figure_close, Figure *figure)
{
    window_close(&figure->window);
    app_close(figure->window.app);
    free(figure->pixels.data);
    free(figure);
}

static const View *view_of(const Figure *figure)
{
    return app_view(figure->window.app);
}

/* Returns its height in pixels, which is at most the one given. */
FOR_JS(int, figure_fit, Figure *figure, int width, int most_height, double density)
{
    Viewport viewport = {width, most_height, .density = density};
    viewport.height = screen_figure_height(&painter, view_of(figure), viewport);
    free(figure->pixels.data);
    damage_forget(&figure->window.damage);
    figure->pixels = (Pixels){.data = NULL}; /* until it comes into view */
    figure->viewport = viewport;
    figure->window.stale = true;
    return viewport.height;
}

/* Presents the rows that have changed. */
FOR_JS(void, figure_show, Figure *figure)
{
    WindowState *window = &figure->window;
    if (!figure->pixels.data)
        figure->pixels = pixels_new(figure->viewport.width, figure->viewport.height);
    if (!window->stale || !figure->pixels.data)
        return;
    screen_draw(&window->screen, &painter, view_of(figure), figure->viewport);
    damage_repaint(&window->damage, &painter, figure->pixels);
    window->stale = false;
    int top = figure->pixels.height, end = 0;
    for (int i = 0; i < window->damage.changed_count; i++) {
        Area area = window->damage.changed[i];
        top = int_min(top, area.y);
        end = int_max(end, area.y + area.h);
    }
    if (top >= end)
        return;
    Pixels rgba = pixels_new(figure->pixels.width, end - top);
    if (!rgba.data)
        return;
    web_swap_row(rgba.data, pixels_row(figure->pixels, top), rgba.width * rgba.height);
    js_present_figure(rgba.data, rgba.width, top, rgba.height);
    free(rgba.data);
}

/* Time */

FOR_JS(int, figure_step, const Figure *figure)
{
    return (int)view_run(view_of(figure))->now.step;
}

FOR_JS(double, figure_dt, const Figure *figure)
{
    return run_dt(view_run(view_of(figure)));
}

FOR_JS(void, figure_pause, Figure *figure, bool paused)
{
    if (view_of(figure)->paused != paused)
        window_do(&figure->window, (Command){DO_PAUSE});
}

/* A step forward (1) or back (−1), which pauses it. */
FOR_JS(void, figure_take_step, Figure *figure, int direction)
{
    window_do(&figure->window, (Command){DO_STEP, direction});
}

FOR_JS(void, figure_pass_time, Figure *figure, double seconds)
{
    window_do(&figure->window, (Command){DO_PASS_TIME, .value = seconds});
}

/* The reader's hands */

FOR_JS(void, figure_set, Figure *figure, const char *key, const char *value)
{
    Setup setup = view_run(view_of(figure))->setup;
    int param = param_find(setup.lesson, key);
    if (setup_read_value(&setup, param, value, IGNORED))
        window_do(&figure->window, (Command){DO_SET, param, setup.values[param]});
}

/* Returns what a press there would do: 0 for nothing, 1 to play the lesson, 2 to drag its ball. */
FOR_JS(int, figure_offer, Figure *figure, double x, double y)
{
    figure_show(figure);
    const Screen *screen = &figure->window.screen;
    const kado_lesson *lesson = view_of(figure)->lesson;
    const Target *field = screen_target_at(screen, (kado_vec2){x, y});
    if (!field || field->command.action != DO_FIELD)
        return 0;
    kado_vec2 point =
        field_from_screen(field->lens, (kado_vec2){x / screen->unit, y / screen->unit});
    if (handles_drag_at(view_of(figure), field->command.index, point) != DO_NOTHING)
        return 2;
    return lesson->uses_pointer || lesson->uses_button || lesson->uses_arrows;
}

/* The person takes over from the built-in player. */
FOR_JS(void, figure_take_over, Figure *figure)
{
    if (view_run(view_of(figure))->now.autoplay)
        window_do(&figure->window, (Command){DO_AUTOPLAY});
}

/* `change` is 1 as the button goes down, −1 as it comes up, and 0 for a move. */
FOR_JS(void, figure_point, Figure *figure, double x, double y, int change)
{
    WindowState *window = &figure->window;
    figure_show(figure);
    if (change > 0) /* as a finger, so that a drag does not count as a click too */
        pointer_on_press(window, (kado_vec2){x, y}, true);
    else
        pointer_on_motion(window, (kado_vec2){x, y});
    pointer_on_frame(window, 0);
    if (change < 0)
        pointer_on_release(window);
}

/* 0 to 3 are the arrows, as a Way; 4 is the button. Returns whether the lesson uses it. */
FOR_JS(bool, figure_key, Figure *figure, int key, bool down)
{
    const kado_lesson *lesson = view_of(figure)->lesson;
    if (key < WAY_COUNT)
        player_arrow(&figure->window.player, (Way)key, down);
    else
        player_button(&figure->window.player, SOURCE_KEY, down);
    return key < WAY_COUNT ? lesson->uses_arrows : lesson->uses_button;
}

/* Words */

/* Tells the parameter's name, and what this value of it is called. Returns whether it is so now. */
FOR_JS(bool, figure_name, const Figure *figure, const char *key, const char *value)
{
    const Run *run = view_run(view_of(figure));
    Language language = view_of(figure)->look.language;
    Setup setup = run->setup;
    int param = param_find(setup.lesson, key);
    const kado_param *row = param_at(setup.lesson, param);
    setup_read_value(&setup, param, value, IGNORED);
    const kado_choice *choice = choice_at(row, setup.values[param]);
    js_tell(choice ? "choice" : "number", text_in(row->label, language));
    js_tell("value", choice ? text_in(choice->label, language)
                            : text_print("%s %s", value, row->unit ? row->unit : "").text);
    return setup.values[param] == run->now.values[param];
}

/* Tells these probes, which have commas between them; and then each side's calculations. */
FOR_JS(void, figure_describe, const Figure *figure, const char *probes)
{
    const View *view = view_of(figure);
    Language language = view->look.language;
    for (int side = 0; side < view->comparison.count; side++) {
        const Run *run = &view->comparison.runs[side];
        js_tell("side", side_letter(&view->comparison, side));
        Phrase key;
        for (const char *rest = probes; rest && *rest;) {
            rest = text_split(rest, ',', &key);
            int probe = probe_find(view->lesson, key.text);
            if (probe != NOT_FOUND)
                js_tell("probe", outline_probe(run, probe, language).text);
        }
        for (int i = 0; i < run->now.report.calculation_count; i++) {
            const Calculation *calculation = &run->now.report.calculations[i];
            js_tell("line", calculation->formula->line ? calculation->formula->line : "");
            js_tell("numbers", number_fill(text_in(calculation->formula->text, language),
                                           &calculation->numbers, language)
                                   .text);
        }
    }
}

/* The address of the whole lesson, in the state that the figure is in. */
FOR_JS(const char *, figure_address, const Figure *figure)
{
    View whole = *view_of(figure);
    whole.look.shows[SHOW_FIGURE] = false;
    whole.look.shows[SHOW_SOUND] = whole.lesson->game;
    whole.paused = true;
    return link_to_view(&whole).address;
}
