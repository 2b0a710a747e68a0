/* All that was done to a run, by step: inputs and parameter changes. */
#ifndef KADO_SCRIPT_H
#define KADO_SCRIPT_H

#include <kado/lesson.h>

/* Over four hours of moving the mouse without a pause. */
enum { SCRIPT_LIMIT = 1000000 };

typedef enum {
    CHANGE_SET,      /* parameter `param` becomes value.x */
    CHANGE_AUTOPLAY, /* on if value.x is 1 */
    CHANGE_POINTER,
    CHANGE_POINTER_OFF,
    CHANGE_ARROWS,
    CHANGE_STICK,
    CHANGE_PRESS,
    CHANGE_RELEASE
} ChangeKind;

typedef struct {
    int64_t step; /* it happens after this many steps */
    ChangeKind kind;
    int param;
    kado_vec2 value;
} Change;

typedef struct {
    Change *changes; /* in order of step */
    int count, capacity;
    int64_t forgotten; /* earlier changes that were dropped to stay within the limit */
    int64_t length;    /* steps that the run has, or is planned to have */
} Script;

/* False at the limit, or if memory ran out. */
bool script_add(Script *script, Change change);
/* Drops the oldest changes. */
void script_forget(Script *script, int count);
void script_free(Script *script);

#endif
