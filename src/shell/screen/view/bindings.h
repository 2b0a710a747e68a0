/* One table gives the keys, the help screen and the list in --help. */
#ifndef KADO_BINDINGS_H
#define KADO_BINDINGS_H

#include "command.h"
#include "host.h"

typedef struct {
    const char *name; /* of the keys, as shown */
    Key keys[2];
    Command command;
    kado_text what;
} Binding;

extern const Binding BINDINGS[];
extern const int BINDING_COUNT;
/* For a lesson that uses keys: in a window, and in a page, where Ctrl is the browser's. */
extern const kado_text SHORTCUTS_TAKE_CTRL, SHORTCUTS_TAKE_A_PAUSE;

enum { MOST_BINDINGS = 48 };

typedef struct {
    Binding lines[MOST_BINDINGS];
    int count;
} Bindings;

/* BINDINGS; or, for a lecture, its own keys and those of BINDINGS that they leave. */
Bindings bindings_for(bool is_lecture);

Command command_for_key(Key key);
Command command_for_lecture_key(Key key);

#endif
