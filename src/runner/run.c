#include "run.h"

#include "level.h"

#include <stdlib.h>
#include <string.h>

double run_dt(const Run *run)
{
    return run->now.values[param_dt(run->setup.lesson)];
}

int64_t run_first(const Run *run)
{
    return run->history.count > 0 ? run->history.pages[0]->moment.step : run->now.step;
}

double run_read(const Run *run, int param)
{
    const kado_lesson *lesson = run->setup.lesson;
    return param > param_dt(lesson) ? run->now.best
                                    : member_read(param_at(lesson, param)->at, run->state);
}

void run_write(Run *run, int param, double value)
{
    const kado_lesson *lesson = run->setup.lesson;
    if (param > param_dt(lesson))
        run->now.best = value;
    else
        member_write(param_at(lesson, param)->at, run->state, value);
}

static void set_param(Run *run, int param, double value)
{
    const kado_lesson *lesson = run->setup.lesson;
    run->now.values[param] = value;
    if (param == param_dt(lesson)) {
        run->now.dt_step = run->now.step;
        run->now.dt_time = run->now.time;
        return;
    }
    run_write(run, param, value);
    run->now.report.calculation_count = 0; /* they no longer describe the state */
    if (lesson->refresh)
        lesson->refresh(run->state, &run->now.report);
}

static void apply(Run *run, Change change)
{
    kado_input *input = &run->now.input;
    switch (change.kind) {
    case CHANGE_SET:
        set_param(run, change.param, change.value.x);
        break;
    case CHANGE_AUTOPLAY:
        run->now.autoplay = change.value.x != 0;
        break;
    case CHANGE_POINTER:
        input->pointer = change.value;
        input->pointing = true;
        break;
    case CHANGE_POINTER_OFF:
        input->pointing = false;
        break;
    case CHANGE_ARROWS:
        input->arrows = change.value;
        break;
    case CHANGE_STICK:
        input->stick = change.value;
        break;
    case CHANGE_KEY_DOWN:
        input->keys_held |= kado_key_bit(change.key);
        input->keys_pressed |= kado_key_bit(change.key);
        break;
    case CHANGE_KEY_UP:
        input->keys_held &= ~kado_key_bit(change.key);
        break;
    case CHANGE_PRESS:
        input->held = input->pressed = true;
        break;
    case CHANGE_RELEASE:
        input->held = false;
        break;
    }
}

/* Settings show as soon as their step is reached. Inputs wait until the next step is taken, so
 * that a player who rewinds to this step can still do otherwise. */
static void apply_due(Run *run, ChangeKind up_to)
{
    const InputLog *inputs = &run->inputs;
    for (int64_t i = run->now.changes_done - inputs->forgotten; i < inputs->count; i++) {
        if (inputs->changes[i].step > run->now.step || inputs->changes[i].kind > up_to)
            return;
        apply(run, inputs->changes[i]);
        run->now.changes_done++;
    }
}

static void arrive(Run *run)
{
    const kado_lesson *lesson = run->setup.lesson;
    apply_due(run, CHANGE_AUTOPLAY);
    if (run->inputs.length < run->now.step)
        run->inputs.length = run->now.step;
    if (run->history.capacity == 0 && run->now.step > 0)
        return;
    Sample sample = {.time = run->now.time, .events = run->now.report.events};
    for (int i = 0, count = probe_count(lesson); i < count; i++) {
        double value = probe_read(&lesson->probes[i], run->state);
        sample.probes[i] = (float)value;
        if (run->now.step == 0)
            run->first_probes[i] = value;
    }
    history_record(&run->history, &run->now, run->state, sample);
}

void run_step(Run *run)
{
    const kado_lesson *lesson = run->setup.lesson;
    Moment *now = &run->now;
    apply_due(run, CHANGE_RELEASE);
    double dt = run_dt(run);
    kado_input input =
        now->autoplay && lesson->autoplay ? lesson->autoplay(run->state, dt) : now->input;

    report_begin_step(&now->report, dt);
    lesson->step(run->state, &input, dt, &now->report);
    double score = member_read(lesson->best_score, run->state);
    if (score > now->best)
        now->best = score < HIGHEST_BEST ? score : HIGHEST_BEST;
    now->input.pressed = false;
    now->input.keys_pressed = 0;
    now->step++;
    cues_add(&run->cues, &now->report, now->step);
    now->time = now->dt_time + (double)(now->step - now->dt_step) * dt;
    arrive(run);
}

void run_seek(Run *run, int64_t step)
{
    if (step < run_first(run))
        step = run_first(run);
    const Page *page =
        history_page(&run->history, step < run->history.last ? step : run->history.last);
    if (page && (step < run->now.step || page->moment.step > run->now.step)) {
        run->now = page->moment;
        cues_rewind(&run->cues);
        memcpy(run->state, page->state, run->size);
        arrive(run);
    }
    while (run->now.step < step)
        run_step(run);
}

void run_cut(Run *run, int64_t step)
{
    run->inputs.length = step > run->now.step ? step : run->now.step;
    while (run->inputs.count > 0 &&
           run->inputs.changes[run->inputs.count - 1].step > run->inputs.length)
        run->inputs.count--;
    if (run->history.last > run->inputs.length)
        history_drop_after(&run->history, run->inputs.length);
}

static void forget_future(Run *run)
{
    run->inputs.count = (int)(run->now.changes_done - run->inputs.forgotten);
    run_cut(run, run->now.step);
}

/* A full input log drops what no rewind can reach any more, and the run can no longer be saved. */
static void make_room(Run *run)
{
    InputLog *inputs = &run->inputs;
    const Page *oldest = history_page(&run->history, run_first(run));
    int64_t unreachable = (oldest ? oldest->moment.changes_done : 0) - inputs->forgotten;
    if (unreachable <= 0) {
        history_drop_after(&run->history, -1);
        unreachable = inputs->count;
    }
    input_log_forget(inputs, (int)unreachable);
}

void run_change(Run *run, Change change)
{
    forget_future(run);
    if (run->inputs.count == INPUT_LOG_LIMIT)
        make_room(run);
    change.step = run->now.step;
    if (!input_log_add(&run->inputs, change))
        return;
    apply_due(run, CHANGE_RELEASE);
    arrive(run);
}

static bool same(kado_vec2 a, kado_vec2 b)
{
    return a.x == b.x && a.y == b.y;
}

/* A tap too brief for any step to see it down counts as held for one. */
static void offer_keys(Run *run, const kado_input *input)
{
    for (kado_key key = KADO_KEY_A; key <= KADO_KEY_RIGHT_BUTTON; key++) {
        bool pressed = kado_key_pressed(input, key), held = kado_key_held(input, key);
        if (pressed || held != kado_key_held(&run->now.input, key))
            run_change(run, (Change){.kind = pressed || held ? CHANGE_KEY_DOWN : CHANGE_KEY_UP,
                                     .key = key});
    }
}

void run_offer(Run *run, const kado_input *input)
{
    const kado_input *last = &run->now.input;
    if (run->now.step < run->inputs.length || run->now.autoplay) {
        /* Shift may be on its way to a shortcut, such as +. */
        kado_keys keys = (input->keys_pressed | input->keys_held) & ~kado_key_bit(KADO_KEY_SHIFT);
        if (!input->pressed && !keys && same(kado_steering(input), (kado_vec2){0, 0}))
            return;
        forget_future(run);
    }
    if (run->now.autoplay)
        run_change(run, (Change){.kind = CHANGE_AUTOPLAY});
    if (input->pointing && (!last->pointing || !same(input->pointer, last->pointer)))
        run_change(run, (Change){.kind = CHANGE_POINTER, .value = input->pointer});
    if (!input->pointing && last->pointing)
        run_change(run, (Change){.kind = CHANGE_POINTER_OFF});
    if (!same(input->arrows, last->arrows))
        run_change(run, (Change){.kind = CHANGE_ARROWS, .value = input->arrows});
    if (!same(input->stick, last->stick))
        run_change(run, (Change){.kind = CHANGE_STICK, .value = input->stick});
    offer_keys(run, input);
    if (input->pressed || input->held != last->held)
        run_change(run,
                   (Change){.kind = input->pressed || input->held ? CHANGE_PRESS : CHANGE_RELEASE});
}

Setup run_present_setup(const Run *run)
{
    Setup setup = run->setup;
    for (int i = 0; i < param_count(setup.lesson); i++) {
        const kado_param *param = param_at(setup.lesson, i);
        setup.values[i] = param->timing == KADO_CARRIED
                              ? kado_clamp(run_read(run, i), param->min, param->max)
                              : run->now.values[i];
    }
    return setup;
}

static bool copy_inputs(InputLog *copy, const InputLog *inputs, int fixed)
{
    copy->length = inputs->length;
    for (int i = 0; i < inputs->count; i++) {
        Change change = inputs->changes[i];
        if (!(change.kind == CHANGE_SET && change.param == fixed) && !input_log_add(copy, change))
            return false;
    }
    return true;
}

static bool start(Run *run, const InputLog *inputs, int fixed, size_t budget, Problem *problem)
{
    const kado_lesson *lesson = run->setup.lesson;
    run->size = lesson->size + (lesson->extra_size ? lesson->extra_size(run->loaded) : 0);
    run->state = calloc(1, run->size);
    if (!run->state || (inputs && !copy_inputs(&run->inputs, inputs, fixed)))
        return problem_out_of_memory(problem);
    memcpy(run->state, run->loaded, lesson->size);
    memcpy(run->now.values, run->setup.values, sizeof run->now.values);
    if (has_best_score(lesson))
        run->now.best = run->setup.values[param_dt(lesson) + 1];
    if (lesson->start)
        lesson->start(run->state, (kado_random){run->setup.seed});
    if (lesson->refresh)
        lesson->refresh(run->state, &run->now.report);
    run->history = history_new(run->size, budget);
    arrive(run);
    return true;
}

static bool load(Run *run, Problem *problem)
{
    const kado_lesson *lesson = run->setup.lesson;
    if (lesson->size == 0 || !lesson->step || !lesson->draw)
        return problem_fail(problem, "the lesson needs a .size, a .step and a .draw",
                            "レッスンには .size、.step、.draw が必要です");
    run->loaded = calloc(1, lesson->size);
    if (!run->loaded)
        return problem_out_of_memory(problem);
    for (int i = 0; i < param_dt(lesson); i++)
        member_write(lesson->params[i].at, run->loaded, run->setup.values[i]);
    kado_text refusal = lesson->refuse ? lesson->refuse(run->loaded) : (kado_text){0};
    if (text_is_given(refusal))
        return problem_add_text(problem_begin(problem, EXIT_BAD_INPUT), refusal);
    return level_load(&run->setup, run->loaded, &run->level_hash, problem);
}

bool run_open(Run *run, const Setup *setup, const InputLog *inputs, int fixed, size_t budget,
              Problem *problem)
{
    *run = (Run){.setup = *setup};
    if (load(run, problem) && start(run, inputs, fixed, budget, problem))
        return true;
    run_close(run);
    return false;
}

bool run_open_copy(Run *copy, const Run *run, size_t budget, Problem *problem)
{
    size_t size = run->setup.lesson->size;
    *copy = (Run){.setup = run->setup, .level_hash = run->level_hash, .loaded = malloc(size)};
    if (!copy->loaded)
        return problem_out_of_memory(problem);
    memcpy(copy->loaded, run->loaded, size);
    if (start(copy, &run->inputs, NOT_FOUND, budget, problem))
        return true;
    run_close(copy);
    return false;
}

void run_close(Run *run)
{
    free(run->state);
    free(run->loaded);
    input_log_free(&run->inputs);
    history_free(&run->history);
    run->state = run->loaded = NULL;
}
