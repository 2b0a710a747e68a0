/* Guessing from names whether a folder is one student's, or holds several students. */
#ifndef KADO_GROUPS_H
#define KADO_GROUPS_H

#include "node.h"

/* Whether a student's work starts right in this folder, and how surely. */
typedef enum { NOT_WORK, LIKE_WORK, MARKED_WORK } Look;

/* What the names in one folder that look like Canvas's come to. */
typedef struct {
    bool is_canvas, has_two_names;
    double attachment;
} Canvas;

Look look_of(Node folder);
Canvas survey_canvas(Node folder);
bool has_moodle_names(Node folder);
/* How many of the things in it may be or hold a student's work. */
int count_work(Node folder);
/* One that is alone has no other student's work beside it, or beside any folder above it. */
bool node_is_group(Node node, bool is_alone);
/* Whether two folders or zips seem to be named after different people, and not to be two copies or
 * two parts of one person's work, as "work_v2" and "week3" do. */
bool names_are_of_two_people(const char *a, const char *b);

#endif
