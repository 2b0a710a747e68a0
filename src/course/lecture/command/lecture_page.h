/* One web page that plays a lecture, and carries all that its slides need. */
#ifndef KADO_LECTURE_PAGE_H
#define KADO_LECTURE_PAGE_H

#include "lecture_file.h"

/* The file has been read from the path. */
bool lecture_page_write(const LectureFile *file, const char *path, const char *page,
                        Language language, Problem *problem);

#endif
