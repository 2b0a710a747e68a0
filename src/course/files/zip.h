/* Reading and writing zip files, by libarchive. Without it, opening and writing say so. */
#ifndef KADO_ZIP_H
#define KADO_ZIP_H

#include "tree.h"

/* What an entry is called if its name cannot be had. */
#define ZIP_NO_NAME "?"

typedef struct Zip Zip;
typedef enum { ZIP_ENTRY, ZIP_END, ZIP_BROKEN } ZipStep;

bool zip_is_built_in(void);

/* Opens the bytes, which must last until it is closed, or the path if there are none. NULL, with a
 * problem. */
Zip *zip_open(const char *path, Bytes bytes, Problem *problem);
void zip_close(Zip *zip);

/* Goes to the next entry. Its name is as it was stored, in whatever encoding. */
ZipStep zip_next(Zip *zip, Path *name, EntryKind *kind, Problem *problem);
/* Unpacks that entry, and refuses as soon as it is over the limit. */
bool zip_read(Zip *zip, size_t limit, Bytes *bytes, Problem *problem);

/* Packs the files of a tree, each up to the limit, under one top folder unless that is empty. */
bool zip_write(const char *path, const char *root, const Tree *tree, const char *top, size_t limit,
               Problem *problem);

#endif
