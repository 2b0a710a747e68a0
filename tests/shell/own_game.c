#include "own_game.h"

const char *own_sound;

static void step(kado_state *s, const kado_input *input, double dt, kado_report *report)
{
    (void)dt;
    s->steps++;
    for (kado_key key = KADO_KEY_A; key <= KADO_KEY_SHIFT; key++) {
        s->held[key] += kado_key_held(input, key);
        s->pressed[key] += kado_key_pressed(input, key);
    }
    if (own_sound && input->keys_pressed) {
        kado_report_event(report, KADO_EVENT_BOUNCE);
        kado_report_sound(report, own_sound);
    }
}

static void draw_nothing(const kado_state *s, kado_canvas *canvas)
{
    (void)s, (void)canvas;
}

kado_lesson own_game = {.name = "own",
                        .title = {.ja = "自作"},
                        .controls = {.ja = "動かし方"},
                        .field = {400, 300},
                        .game = true,
                        .uses_keys = true,
                        .size = sizeof(kado_state),
                        .step = step,
                        .draw = draw_nothing};

void open_own_game(const char *replay)
{
    static const kado_program program = {&own_game, "", TEST_ASSETS, "own"};
    Opening opening = {.program = &program,
                       .audience = FOR_WINDOW,
                       .replay = replay,
                       .dt = "1/60",
                       .look = look_default(&own_game, ENGLISH)};
    Problem problem;
    app = app_open(&opening, &painter, &problem);
    if (!app)
        fail_msg("%s", problem.en);
    view = &app->view;
    host_open_window("", (WindowSize){640, 400}, "", NULL);
    window_open(&window, app, &painter);
    window_frame(&window, 0);
}

void frames(int count)
{
    for (int i = 0; i < count; i++)
        window_frame(&window, DT);
}

const kado_state *own_state(void)
{
    return view_run(view)->state;
}
