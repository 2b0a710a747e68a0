/* kado quiz [--course term|DIR] --week N|A-B [--seed S] --out DIR */
#ifndef KADO_QUIZ_COMMAND_H
#define KADO_QUIZ_COMMAND_H

#include "request.h"

bool quiz_command(Request *request, Problem *problem);

#endif
