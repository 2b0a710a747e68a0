/* kado lecture [--course term] N | FILE [--stop N | --handout FILE.html | --page FILE.html]
 * [OPTIONS] */
#ifndef KADO_LECTURE_COMMAND_H
#define KADO_LECTURE_COMMAND_H

#include "request.h"

bool lecture_command(Request *request, Problem *problem);
/* The same, once the file is known. */
bool lecture_command_for(Request *request, const char *path, Problem *problem);

#endif
