/* A lecture as the app plays it: slides, and the stops on them. */
#ifndef KADO_LECTURE_H
#define KADO_LECTURE_H

#include "opening.h"

enum { LECTURE_VERSION = 2 };

typedef struct {
    kado_text title;
    Opening opening; /* of a lesson with nothing in it, if the board stands alone */
    Board board;
} Slide;

typedef enum {
    STOP_PLAIN,
    STOP_QUESTION,
    STOP_LINE /* a line appears on the board, under the words of the stop before */
} StopKind;

/* A slide opens at its first stop, and plays from each to the next. */
typedef struct {
    int slide;
    int64_t step;
    kado_text words; /* may be empty */
    StopKind kind;
} Stop;

typedef struct {
    kado_text title;
    Slide *slides;
    SlideEntry *entries; /* one for each slide */
    Stop *stops;         /* in order; every slide has at least one */
    int slide_count, stop_count;
    int version; /* of its file's format. In 1, words have no scripts and slides no board. */
} Lecture;

static inline int lecture_last_of_slide(const Lecture *lecture, int stop)
{
    while (stop + 1 < lecture->stop_count &&
           lecture->stops[stop + 1].slide == lecture->stops[stop].slide)
        stop++;
    return stop;
}

/* What the screen shows of it at a stop. */
static inline SlideView lecture_view_at(const Lecture *lecture, int stop)
{
    const Slide *slide = &lecture->slides[lecture->stops[stop].slide];
    return (SlideView){
        lecture->title,
        slide->title,
        lecture->stops[stop].words,
        stop + 1,
        lecture->stop_count,
        lecture->stops[lecture_last_of_slide(lecture, stop)].step,
        .board = lecture->version > 1 ? &slide->board : NULL,
        .overview = {lecture->entries, lecture->slide_count, lecture->stops[stop].slide}};
}

#endif
