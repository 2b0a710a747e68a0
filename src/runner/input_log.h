/* All that was done to a run, by step: inputs and parameter changes. */
#ifndef KADO_INPUT_LOG_H
#define KADO_INPUT_LOG_H

#include <kado/lesson.h>

/* Over four hours of moving the mouse without a pause. */
enum { INPUT_LOG_LIMIT = 1000000 };

typedef enum {
    CHANGE_SET,      /* parameter `param` becomes value.x */
    CHANGE_AUTOPLAY, /* on if value.x is 1 */
    CHANGE_POINTER,
    CHANGE_POINTER_OFF,
    CHANGE_ARROWS,
    CHANGE_STICK,
    CHANGE_KEY_DOWN,
    CHANGE_KEY_UP,
    CHANGE_PRESS,
    CHANGE_RELEASE
} ChangeKind;

typedef struct {
    int64_t step; /* it happens after this many steps */
    ChangeKind kind;
    union {
        int param;
        kado_key key;
    };
    kado_vec2 value;
} Change;

typedef struct {
    Change *changes; /* in order of step */
    int count, capacity;
    int64_t forgotten; /* earlier changes that were dropped to stay within the limit */
    int64_t length;    /* steps that the run has, or is planned to have */
} InputLog;

/* As a replay has it: "set" or "pointer". Two kinds may share one. */
const char *change_name(ChangeKind kind);
/* As a replay has it: "w", "7" or "left". */
const char *key_name(kado_key key);

/* False at the limit, or if memory ran out. */
bool input_log_add(InputLog *inputs, Change change);
/* Drops the oldest changes. */
void input_log_forget(InputLog *inputs, int count);
void input_log_free(InputLog *inputs);

#endif
