/* Finding who the students are, from the names of the files that were handed in.
 *
 * A learning system's names settle it. Otherwise a folder is one student's, unless it holds the
 * same work several times over under different people's names: then it is a group, such as a
 * section, and each thing in it is looked at in turn. */
#ifndef KADO_ROLL_H
#define KADO_ROLL_H

#include "sender.h"
#include "tree.h"

enum { DEPTH_UNKNOWN = -1 };

typedef struct {
    bool is_one_student;
    Tree heads[ORIGIN_COUNT]; /* the files and folders that are somebody's; a folder ends in / */
    Tree strays;              /* the files that are nobody's */
    Tree sections;            /* the groups that stand side by side with something */
    int depth;                /* of the shallowest head */
    size_t wrapping;          /* the length of the folders that are round all the heads */
    double attachment;        /* the number of any one of Canvas's; or 0 */
} Roll;

/* Sorts the names, of which a folder's ends in a slash. `depth` says how many folders down the
 * students are, if the instructor has said so. Call roll_free() afterwards. */
bool roll_take(Roll *roll, Tree *names, int depth, Problem *problem);
void roll_free(Roll *roll);

/* Whose an entry is. Returns the length of its head, or 0 if it is nobody's. */
size_t roll_find(const Roll *roll, const char *name, Sender *sender);

/* Whether one hand-in's files, with its zips unpacked, seem to be several students' work. */
bool roll_sees_several(const Tree *files);

#endif
