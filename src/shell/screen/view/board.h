/* What a slide writes and shows besides its scene, as a teacher would on a blackboard. */
#ifndef KADO_BOARD_H
#define KADO_BOARD_H

#include "image_cache.h"

#include <kado/report.h>
#include <stddef.h>

typedef enum {
    BOARD_TEXT,    /* a line, which may have scripts */
    BOARD_CODE,    /* one or more lines of C */
    BOARD_PICTURE, /* with no words */
    BOARD_DIAGRAM, /* the SVG of one of the book's diagrams */
    BOARD_NOTE     /* for the instructor alone */
} BoardKind;

typedef struct {
    BoardKind kind;
    kado_text words;
    int stop;                   /* of the lecture, from 0, at which it appears */
    int line;                   /* of the lecture's file */
    const Picture *pictures[2]; /* of a BOARD_PICTURE, by Language */
} BoardItem;

typedef struct {
    const BoardItem *items;
    int count;
    bool stands_alone; /* the slide has no scene */
} Board;

/* A slide, as the overview lists it. */
typedef struct {
    kado_text title;
    int first_stop; /* from 0 */
} SlideEntry;

typedef struct {
    const SlideEntry *entries;
    int count;
    int present; /* the slide that the lecture is at */
    int lit;     /* and the one that Enter would go to */
    bool is_open;
} Overview;

static inline bool board_is_picture(const BoardItem *item)
{
    return item->kind == BOARD_PICTURE || item->kind == BOARD_DIAGRAM;
}

/* The last picture that has appeared by this stop, or NULL. */
static inline const BoardItem *board_picture_at(const Board *board, int stop)
{
    const BoardItem *picture = NULL;
    for (int i = 0; i < board->count && board->items[i].stop <= stop; i++)
        picture = board_is_picture(&board->items[i]) ? &board->items[i] : picture;
    return picture;
}

#endif
