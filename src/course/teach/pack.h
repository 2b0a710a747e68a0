/* An instructor's pack. Its folder students/ holds no answer, and no link to instructor/. */
#ifndef KADO_TEACH_PACK_H
#define KADO_TEACH_PACK_H

#include "weeks.h"

#define BOOK_PAGE "kadobounce.html"

typedef enum { FOR_STUDENTS, FOR_INSTRUCTOR } Readers;

typedef struct {
    const char *folder;
    Syllabus syllabus;
    int first_week, last_week;
    int seed; /* of the quizzes */
    Language language;
    bool has_book; /* as students/BOOK_PAGE */
} Pack;

/* Where a file is in the pack, from its top. Week 0 is for what belongs to the whole course. */
static inline Path pack_name(Readers readers, int week, const char *name)
{
    const char *half = readers == FOR_STUDENTS ? "students" : "instructor";
    return week > 0 ? path_print("%s/week-%02d/%s", half, week, name)
                    : path_print("%s/%s", half, name);
}

static inline Path pack_path(const Pack *pack, Readers readers, int week, const char *name)
{
    return path_print("%s/%s", pack->folder, pack_name(readers, week, name).text);
}

/* document.c: makes NAME.html of the term's NAME.md, and copies the programs that it lists. */
bool document_write(const Pack *pack, Readers readers, int week, const char *name,
                    Problem *problem);
/* As far as the start of the body. */
void document_begin(FILE *stream, const char *title, Language language);

/* listing.c: marks the lines that the code before lacked. That may be NULL. */
void listing_write(FILE *stream, const char *code, const char *before);

/* contents.c: an index.html that links to each file for these readers. The instructor's is at the
 * pack's top, and has the students' files too. */
bool contents_write(const Pack *pack, Readers readers, Problem *problem);

#endif
