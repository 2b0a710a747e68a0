/* feedback.zip: each student's feedback, named as the learning system wants it back. */
#ifndef KADO_REPLIES_H
#define KADO_REPLIES_H

#include "grades/gradebook.h"

/* Adds to the note whoever can get none that way, or why there is no zip. */
bool replies_pack(const Class *class, const Gradebook *book, Note *note, Problem *problem);

#endif
