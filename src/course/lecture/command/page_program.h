/* The program of a lecture's page: the ordinary page's, with the instructor's lessons linked in. */
#ifndef KADO_PAGE_PROGRAM_H
#define KADO_PAGE_PROGRAM_H

#include "lecture_file.h"
#include "workbench.h"

#define PAGE_PROGRAM "program.wasm"

/* Leaves PAGE_PROGRAM on a workbench that has the lecture's kit. */
bool page_program_build(const LectureFile *file, const char *path, Workbench bench,
                        Problem *problem);

#endif
