/* Everything that a key or a click can ask for. One table gives the keys, the help screen and the
 * list in --help. */
#ifndef KADO_COMMANDS_H
#define KADO_COMMANDS_H

#include "view.h"

#include <SDL_keycode.h>

typedef enum {
    DO_NOTHING,
    DO_PAUSE,
    DO_STEP,      /* index: −1 or 1 */
    DO_COLLISION, /* index: −1 or 1 */
    DO_END,       /* index: −1 or 1 */
    DO_SPEED,     /* index: −1 or 1 */
    DO_RESTART,
    DO_METHOD,
    DO_COMPARE,
    DO_AUTOPLAY,
    DO_PRESET, /* index: which */
    DO_TOGGLE, /* index: a Show */
    DO_LANGUAGE,
    DO_PLOT,   /* index: a probe, or NOT_FOUND for the next */
    DO_FOCUS,  /* index: −1 or 1 */
    DO_NUDGE,  /* index: −1 or 1, for the parameter in focus */
    DO_SCROLL, /* index: −1 or 1 */
    DO_SCREENSHOT,
    DO_SAVE_REPLAY,
    DO_SAVE_CSV,
    DO_BACK,
    DO_SET,   /* index: a parameter; value */
    DO_SLIDE, /* index: a parameter; value: 0 to 1 along its slider */
    DO_SCRUB, /* value: 0 to 1 along the timeline */
    DO_FIELD  /* index: a side. The pointer is the lesson's there. */
} Action;

typedef struct {
    Action action;
    int index;
    double value;
} Command;

typedef struct {
    const char *name; /* of the keys, as shown */
    SDL_Keycode keys[4];
    Command command;
    kado_text what;
} Binding;

extern const Binding BINDINGS[];
extern const int BINDING_COUNT;

Command command_for_key(SDL_Keycode key);

#endif
