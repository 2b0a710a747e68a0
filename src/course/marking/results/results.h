/* Writing what marking has found. */
#ifndef KADO_RESULTS_H
#define KADO_RESULTS_H

#include "grades/grades.h"

/* student_feedback.c: feedback/NAME.txt. */
bool class_write_feedback(const Class *class, const HandIn *hand_in, const Trial trials[],
                          Problem *problem);
/* replies.c: feedback.zip. It notes each hand-in whose feedback cannot go that way. */
bool class_pack_replies(const Class *class, Problem *problem);

/* sheets.c: marks.csv, and the first corrections.csv. */
void class_write_marks(const Class *class, FILE *stream);
void class_write_blank_corrections(const Class *class, FILE *stream);
/* upload.c: upload.csv, and all that the instructor should know before uploading it. */
void class_write_upload(const Class *class, FILE *stream);
void class_tell_of_upload(const Class *class);
/* page/page.c: index.html. */
void class_write_page(const Class *class, FILE *stream);

/* summary.c: prints how it went. `out` is the folder of results, as it was typed. */
void class_print_summary(const Class *class, const char *out);

#endif
