/* Folders with all that is in them: listing, making and removing. */
#ifndef KADO_TREE_H
#define KADO_TREE_H

#include "look.h"

/* A link is never followed. It counts as OTHER, as do a device and what cannot be read. */
typedef enum { ENTRY_FILE, ENTRY_FOLDER, ENTRY_OTHER } EntryKind;

typedef struct {
    char *name; /* from the root, with slashes */
    EntryKind kind;
} Entry;

typedef struct {
    Entry *entries; /* by name, so that a folder comes before what it holds */
    int count, capacity;
} Tree;

/* Leaves out whatever `skips` says yes to, given its whole path, and all that is in it. It may be
 * NULL. Call tree_free() afterwards, whether it succeeds or not. */
bool tree_list(const char *root, bool (*skips)(const char *path), Tree *tree, Problem *problem);
bool tree_add(Tree *tree, const char *name, EntryKind kind, Problem *problem);
void tree_sort(Tree *tree);
/* It must be sorted. */
bool tree_has(const Tree *tree, const char *name);
void tree_free(Tree *tree);

/* Makes a folder, and any that are missing above it. */
bool tree_make(const char *path, Problem *problem);
bool tree_make_temporary(Path *folder, Problem *problem);
/* Writes a file whole or not at all, and makes the folders above it. */
bool tree_write(const char *path, const void *data, size_t size, Problem *problem);
bool tree_write_text(const char *path, const char *text, Problem *problem);
bool tree_copy_file(const char *from, const char *to, size_t limit, Problem *problem);
/* These remove as much as they can: what a folder holds, or that and the folder. */
void tree_empty(const char *root);
void tree_remove(const char *root);

/* What comes before the last slash; empty if there is none. */
Path path_parent(const char *path);
/* Where it leads, in full, once the folders that are missing from it have been made. */
Path path_resolved(const char *path);

#endif
