/* Telling the person something. */
#ifndef KADO_NOTICES_H
#define KADO_NOTICES_H

#include "complaints.h"
#include "view/view.h"

/* Both formats have the same conversions in the same order. */
void notice_say(View *view, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
/* Speaks in place of a notice that this file is saved, if the host cannot be sure that it has
 * arrived. */
void notice_doubt_saving(View *view, const char *name);
/* On standard error too, where it stays. */
void notice_warn(View *view, const Problem *problem);
/* Warns of each that has not been told. False if there is none. */
bool notice_complaints(View *view, Complaints *complaints);

#endif
