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
/* For a lesson that uses keys. */
extern const kado_text SHORTCUTS_TAKE_CTRL;

Command command_for_key(Key key);

#endif
