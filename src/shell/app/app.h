/* A lesson in progress. Anyone may look at it, and only a command changes it. It knows nothing of
 * windows, so tests use it as it is. */
#ifndef KADO_APP_H
#define KADO_APP_H

#include "lecture.h"
#include "view/command.h"

typedef struct App App;

/* The most that one DO_PASS_TIME takes from a notice's life, in seconds. Any longer gap was a rest
 * before the notice came, a hidden window or a stall, in which nobody could read it. */
#define NOTICE_TICK 0.5

/* NULL on failure. The painter must outlast it. */
App *app_open(const Opening *opening, Painter *painter, Problem *problem);
/* At its first stop. The look gives the language, the theme and the like. The lecture too must
 * outlast the app. */
App *app_open_lecture(const Lecture *lecture, Look room, Painter *painter, Problem *problem);
/* Goes to the stop of a lecture with this number, as the screen shows it and a person types it. */
bool app_go_to_stop(App *app, const char *number, Problem *problem);
void app_pause_before_crash(App *app, int64_t step);
/* Finishes any file that is being saved. */
void app_close(App *app);

/* Returns the events of any steps that it took. The input may be NULL; a press in it is cleared
 * once a step has seen it. */
Events app_do(App *app, Command command, kado_input *input);

/* Shows whatever new the painter has found wrong with the game. False if there is nothing. */
bool app_tell_complaints(App *app);
void app_warn(App *app, const Problem *problem);

const View *app_view(const App *app);
/* The look, without what a lecture's slide has turned on for itself. */
Look app_room(const App *app);
/* Whether a lecture's slide has the run that was written for it. */
bool app_is_as_written(const App *app);
/* False if the run came from someone's replay. */
bool app_is_own(const App *app);
/* Whether time changes anything but a notice. */
bool app_is_moving(const App *app);
/* The person has left, or the run has reached the step that the opening asked for. */
bool app_has_ended(const App *app);

#endif
