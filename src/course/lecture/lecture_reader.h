/* What the two halves of the lecture's reader share. */
#ifndef KADO_LECTURE_READER_H
#define KADO_LECTURE_READER_H

#include "lecture_file.h"
#include "lines.h"

typedef struct {
    LectureFile *file;
    const char *path;
    Problem *problem;
    bool wants_title_only;
    Lines lines;
    int slide_line;
    kado_text *last_words; /* that a `ja` line would translate */
    bool is_on_board;      /* those words, which may then be of any width */
} Reader;

/* lecture_file.c */
bool reader_add_stop(Reader *reader, StopKind kind, int64_t step);
/* NULL if the slide has none yet. */
const Stop *reader_last_stop(const Reader *reader);

/* board_lines.c: each reads the rest of a line of that kind. */
bool board_read_text(Reader *reader);
bool board_read_code(Reader *reader);
bool board_read_listing(Reader *reader);
bool board_read_picture(Reader *reader);
bool board_read_note(Reader *reader);
/* After a question is read: any lines "A. …", "B. …" just above it lose their own stops, and appear
 * with it. */
void board_join_choices(Reader *reader);

#endif
