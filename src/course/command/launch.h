/* Starting a lesson's program, and passing on how it ended. */
#ifndef KADO_LAUNCH_H
#define KADO_LAUNCH_H

#include "child.h"
#include "request.h"

/* Gives it the options, which end with NULL, and then what is left of the request. The program's
 * exit status becomes the request's. Fails only if it could not start, or crashed. The manner says
 * all about the child but its arguments. */
bool launch_as(Request *request, const char *program, const char *const options[], Child manner,
               Problem *problem);
/* The same, for a caller who sees to failures. */
ChildEnd launch_and_wait(Request *request, const char *program, const char *const options[],
                         Child manner);
/* Says that a program could not be started, given the errno. Returns false. */
bool launch_failed(const char *program, int error, Problem *problem);

#endif
