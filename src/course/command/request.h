/* The launcher's command line. A command takes its own words, and may pass the rest to a lesson. */
#ifndef KADO_REQUEST_H
#define KADO_REQUEST_H

#include "number.h"
#include "problem.h"

typedef struct {
    char **arguments; /* those not yet taken, without the program's name; ends with NULL */
    Language language;
    bool dark, fullscreen;
    int status; /* to exit with, if the command has no problem to report */
} Request;

/* Reads --lang, --theme and --fullscreen, which may stand anywhere and are never taken. The
 * language is set even when it fails. */
bool request_open(Request *request, int argc, char **argv, Language language, Problem *problem);

/* The next word that comes before any option but those three, or NULL. */
const char *request_take_word(Request *request);
bool request_take_flag(Request *request, const char *flag);
/* These take "--option VALUE" or "--option=VALUE", and leave the result alone if it is not there.
 */
bool request_take_value(Request *request, const char *option, const char **value, Problem *problem);
bool request_take_count(Request *request, const char *option, int least, int *count,
                        Problem *problem);
/* Refuses whatever else is left. */
bool request_finish(const Request *request, Problem *problem);

/* As text_say(), to standard output. */
#define request_say(request, ...) text_say(stdout, (request)->language, __VA_ARGS__)

#endif
