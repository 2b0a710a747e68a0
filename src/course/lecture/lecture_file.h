/* A lecture as a person types it. docs/lectures.md gives the format. */
#ifndef KADO_LECTURE_FILE_H
#define KADO_LECTURE_FILE_H

#include "lecture.h"
#include "run_line.h"
#include "weeks.h"

#define LECTURE_LIMIT (256 * KIB)
enum {
    MOST_SLIDES = 200,
    MOST_STOPS = 1000,
    MOST_ITEMS = 4000,
    LAST_STOP = 36000,
    WIDEST_WORDS = 160
};

typedef struct {
    Lecture lecture;
    char *text;                 /* that its words point into */
    RunLine *runs[MOST_SLIDES]; /* and its options */
    BoardItem *items;           /* of all its boards */
    char *(*fetched)[2];        /* for each item, by Language, any words that are not in the text */
    int item_count;
    ImageCache pictures;
} LectureFile;

/* Reads and checks the whole of it, down to each slide's files. Call lecture_file_close()
 * afterwards, whether it succeeds or not. */
bool lecture_file_read(LectureFile *file, const char *path, Problem *problem);
/* The same, as far as its first slide, which is much quicker. */
bool lecture_file_read_title(LectureFile *file, const char *path, Problem *problem);
void lecture_file_close(LectureFile *file);

#endif
