/* Reading the names that Canvas and Moodle give to what a student has sent. */
#ifndef KADO_SENDER_H
#define KADO_SENDER_H

#include "file.h"

typedef enum { FROM_ANYWHERE, FROM_CANVAS, FROM_MOODLE, ORIGIN_COUNT } Origin;

typedef struct {
    Origin origin;
    Phrase name;
    Phrase id;         /* the learning system's; empty if there is none */
    Phrase attachment; /* Canvas's number for the file; empty for typed text or a link */
    bool is_late;
    Phrase file;   /* the rest, as the student named it */
    bool is_guess; /* it has so many numbers that it could be read in another way */
} Sender;

/* Each reads one part of a path, and returns false if it is not that system's. */

/* "Full Name_123_assignsubmission_file", which is a folder, or has the file's name after it. */
bool sender_from_moodle(const char *part, Sender *sender);
/* "surnamefirstname_LATE_123_456_file.c", or "anon_Ab1cD_456_file.c". The name may end in a number
 * and the file may begin with one, so it helps to know the number of another attachment in the same
 * download, or else 0. */
bool sender_from_canvas(const char *part, double other_attachment, Sender *sender);

#endif
