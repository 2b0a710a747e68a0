/* A sorted list of names, seen as folders within folders. A folder's name ends in a slash. */
#ifndef KADO_NODE_H
#define KADO_NODE_H

#include "tree.h"

/* A file, or a folder with all that is in it. The names are sorted, so those come together. */
typedef struct {
    const Tree *names;
    int first, end;
    size_t start, length; /* of its own name, and of its whole path, in each of those */
    int depth;
} Node;

const char *node_entry(Node node, int index);
Phrase node_name(Node node);
Path node_path(Node node);
bool node_is_folder(Node node);
/* A folder or a zip. */
bool node_is_container(Node node);
/* The child that starts at this index. Its `first` is the parent's `end` if there is no more. */
Node node_child(Node parent, int index);

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (Node child = node_child(parent, (parent).first); (child).first < (parent).end;            \
         (child) = node_child(parent, (child).end))

#endif
