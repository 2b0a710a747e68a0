/* A sanitizer's report, put into a beginner's words and cut down to the student's own lines. */
#ifndef KADO_DIAGNOSIS_H
#define KADO_DIAGNOSIS_H

#include "note.h"
#include "problem.h"

enum { MOST_PLACES = 4 };

typedef struct {
    Phrase file, function; /* the second may be empty */
    int line;
} Place;

/* Zero is a report that says nothing. */
typedef struct {
    Problem cause;             /* empty if the report names none */
    Place places[MOST_PLACES]; /* the line itself, and then those that called it */
    int place_count;
    Phrase code; /* of the first */
} Diagnosis;

/* What a crash is put down to when no sanitizer has said more. */
extern const kado_text BAD_ADDRESS, DIVISION_BY_ZERO, FAILED_ASSERTION;

/* The first line that a sanitizer has written, among what a program has printed; or NULL. */
const char *diagnosis_find_report(const char *printed);
/* The student's own files are those in the folder. */
Diagnosis diagnosis_of(const char *printed, const char *folder);
void diagnosis_add(Note *note, const Diagnosis *diagnosis);

/* Reads "FILE:LINE" or "FILE:LINE:COLUMN", and its code. False unless it is in the folder. */
bool place_read(const char *text, const char *folder, Place *place, Phrase *code);

#endif
