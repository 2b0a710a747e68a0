/* Telling the person something. */
#ifndef KADO_NOTICES_H
#define KADO_NOTICES_H

#include "complaints.h"
#include "view/view.h"

void notice_say(View *view, kado_text text);
/* Says the text, unless the host cannot be sure that the file of this name has arrived. */
void notice_saved(View *view, const char *name, kado_text text);
/* On standard error too, where it stays. */
void notice_warn(View *view, const Problem *problem);
/* Warns of each that has not been told. False if there is none. */
bool notice_complaints(View *view, Complaints *complaints);

#endif
