/* Telling the person something. */
#ifndef KADO_NOTICES_H
#define KADO_NOTICES_H

#include "view/view.h"

void notice_say(View *view, kado_text text);
/* On standard error too, where it stays. */
void notice_warn(View *view, const Problem *problem);

#endif
