#include "crash.h"

#include "crash_files.h"
#include "folders.h"
#include "number.h"
#include "replay.h"

/* A signal's handler can be given nothing, so all that it needs is here. */
static struct {
    Path folder;
    const kado_lesson *game;
    const View *view;
    Exports *exports;

    volatile Phase phase;
    volatile unsigned calls;
    const kado_state *volatile state; /* of the latest call */
    volatile uint64_t seed;
    volatile int64_t drawn_step; /* the last that was drawn to the end */
} watch;

static void enter(Phase phase, const kado_state *state)
{
    watch.calls++;
    watch.state = state;
    watch.phase = phase;
}

static kado_mistake watched_load(kado_state *state, const char *text)
{
    enter(PHASE_LOAD, state);
    kado_mistake mistake = watch.game->load(state, text);
    watch.phase = PHASE_NONE;
    return mistake;
}

static void watched_start(kado_state *state, kado_random random)
{
    watch.seed = random.state;
    enter(PHASE_START, state);
    watch.game->start(state, random);
    watch.phase = PHASE_NONE;
}

static kado_input watched_autoplay(const kado_state *state, double dt)
{
    enter(PHASE_STEP, state);
    kado_input input = watch.game->autoplay(state, dt);
    watch.phase = PHASE_NONE;
    return input;
}

static void watched_step(kado_state *state, const kado_input *input, double dt, kado_report *report)
{
    enter(PHASE_STEP, state);
    watch.game->step(state, input, dt, report);
    watch.phase = PHASE_NONE;
}

static void watched_draw(const kado_state *state, kado_canvas *canvas)
{
    enter(PHASE_DRAW, state);
    watch.game->draw(state, canvas);
    watch.phase = PHASE_NONE;
    watch.drawn_step = watch.view ? view_run(watch.view)->now.step : 0;
}

/* Whoever has pressed Ctrl+C need not wait so long, and is obeyed wherever the loop is. */
static bool is_stuck(void)
{
    static unsigned seen;
    static int ticks;
    bool is_in_game = watch.phase != PHASE_NONE, is_hurried = platform_interrupted();
    ticks = watch.calls == seen && (is_in_game || is_hurried) ? ticks + 1 : 0;
    seen = watch.calls;
    return ticks >= (is_in_game && is_hurried ? 1 : STUCK_SECONDS * FAULT_TICKS_PER_SECOND);
}

/* NULL if it is one that is still being set up. */
static const Run *latest_run(void)
{
    for (int i = 0; watch.view && i < watch.view->comparison.count; i++)
        if (watch.view->comparison.runs[i].state == watch.state)
            return &watch.view->comparison.runs[i];
    return NULL;
}

static void save_replay(const Run *run, int64_t end, Output *output)
{
    static Comparison alone; /* too large for a handler's stack */
    alone.runs[0] = *run;
    alone.count = 1;
    alone.compared = NOT_FOUND;
    InputLog *inputs = &alone.runs[0].inputs;
    inputs->length = end;
    while (inputs->count > 0 && inputs->changes[inputs->count - 1].step > run->now.step)
        inputs->count--;
    output_close(output, output->stream && replay_write(output->stream, &alone, 0, IGNORED),
                 IGNORED);
}

static void leave_files(Fault fault)
{
    const Run *run = latest_run();
    CrashFacts facts = {fault, watch.phase, .seed = watch.seed};
    if (run) {
        facts.step = run->now.step + (facts.phase == PHASE_STEP);
        facts.safe_step = facts.phase == PHASE_STEP       ? run->now.step
                          : watch.drawn_step < facts.step ? watch.drawn_step
                                                          : 0;
    }
    Output output;
    if (output_open(&output, path_print("%s/" CRASH_FACTS, watch.folder.text).text, IGNORED)) {
        fwrite(&facts, sizeof facts, 1, output.stream);
        output_finish(&output, IGNORED);
    }
    if (run) {
        output_open(&output, path_print("%s/" CRASH_REPLAY, watch.folder.text).text, IGNORED);
        save_replay(run, facts.step, &output);
        save_replay(run, facts.step, &watch.exports->outputs[EXPORT_REPLAY]);
    }
    for (Export kind = EXPORT_CSV; watch.exports && kind < EXPORT_COUNT; kind++)
        output_abandon(&watch.exports->outputs[kind]);
    fflush(stdout); /* what is printed just before a crash matters most */
}

const kado_program *crash_watch(const kado_program *program)
{
    static kado_lesson lesson;
    static kado_program watched;
    watch.folder = platform_variable(CRASH_FOLDER_VARIABLE);
    if (!watch.folder.text[0])
        return program;
    watch.game = program->lesson;
    lesson = *program->lesson;
    lesson.load = lesson.load ? watched_load : NULL;
    lesson.start = lesson.start ? watched_start : NULL;
    lesson.autoplay = lesson.autoplay ? watched_autoplay : NULL;
    lesson.step = lesson.step ? watched_step : NULL;
    lesson.draw = lesson.draw ? watched_draw : NULL;
    watched = *program;
    watched.lesson = &lesson;
    platform_catch_faults(leave_files, is_stuck);
    return &watched;
}

void crash_follow(const View *view, Exports *exports)
{
    watch.view = view;
    watch.exports = exports;
}

void crash_revisit(App *app)
{
    uint64_t step = 0;
    if (number_read_count(platform_variable(CRASH_PAUSE_VARIABLE).text, STEP_LIMIT, &step))
        app_pause_before_crash(app, (int64_t)step);
}
