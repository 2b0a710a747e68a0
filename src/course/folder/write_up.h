/* REPORT.md, in which a student writes up their game. */
#ifndef KADO_WRITE_UP_H
#define KADO_WRITE_UP_H

#include "file.h"

#define WRITE_UP_FILE "REPORT.md"

enum { MOST_PARTS = 32 };

typedef struct {
    Phrase heading;
    bool has_picture;
    bool is_written; /* it has a line that the template has not */
} Part;

typedef struct {
    char *text;             /* without its comments */
    Part parts[MOST_PARTS]; /* the first is what comes before any section: the name */
    int part_count;
    Path picture; /* the first that it shows; or "screenshot.png" */
} WriteUp;

/* Call write_up_close() afterwards, whether it succeeds or not. */
bool write_up_read(WriteUp *write_up, const char *path, Problem *problem);
void write_up_close(WriteUp *write_up);

#endif
