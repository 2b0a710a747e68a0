/* For the systems that bubblewrap does not run on. */
#include "sandbox.h"

#include <errno.h>

ChildEnd sandbox_run(const Sandbox *sandbox, Child child)
{
    (void)sandbox;
    child.output[0] = '\0';
    return (ChildEnd){CHILD_NOT_STARTED, ENOENT};
}
