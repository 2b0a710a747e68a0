/* The sheet that Canvas or Moodle gives, and takes back with one column filled in. */
#ifndef KADO_GRADEBOOK_H
#define KADO_GRADEBOOK_H

#include "intake/hand_in.h"

typedef struct {
    Sheet sheet; /* it has no rows if none was given */
    Origin origin;
    int id, name, group, marks; /* columns; the second and third may be NO_COLUMN */
    double full_marks;          /* 0 if it does not say */
    bool has_decimal_comma;
    bool scales;           /* our marks, to its full marks */
    const HandIn **owners; /* of each row; NULL for a row with no hand-in */
} Gradebook;

/* `column` may be NULL. Call gradebook_close() afterwards, whether it succeeds or not. */
bool gradebook_read(Gradebook *book, const char *path, const char *column, bool scales,
                    Problem *problem);
void gradebook_close(Gradebook *book);

/* The number by which its system knows a row's student; empty if the row is no student's. */
Phrase gradebook_id(const Gradebook *book, int row);
/* Whether a row is that of whoever sent a hand-in. */
bool gradebook_is_row_of(const Gradebook *book, int index, const Sender *sender);
bool gradebook_is_excused(const Gradebook *book, int row);
bool gradebook_has(const Gradebook *book, const HandIn *hand_in);

#endif
