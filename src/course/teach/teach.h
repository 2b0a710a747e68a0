/* kado teach --out DIR [--course term] [--week N] [--seed N] [--force] */
#ifndef KADO_TEACH_H
#define KADO_TEACH_H

#include "request.h"

bool teach_command(Request *request, Problem *problem);

#endif
