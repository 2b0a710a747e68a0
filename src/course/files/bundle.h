/* Going through a folder or a zip alike, without changing it. */
#ifndef KADO_BUNDLE_H
#define KADO_BUNDLE_H

#include "zip.h"

typedef struct {
    Path path;   /* of the folder or the zip */
    Bytes bytes; /* or else the zip itself */
    Zip *zip;
    Tree tree;
    int passed; /* how many entries */

    /* The entry that it is at. The name is as name_decode() gives it. */
    Path name;
    EntryKind kind;
} Bundle;

/* Call bundle_close() afterwards, whether they succeed or not. The second frees the bytes then. */
bool bundle_open(Bundle *bundle, const char *path, Problem *problem);
bool bundle_open_bytes(Bundle *bundle, Bytes bytes, Problem *problem);
void bundle_close(Bundle *bundle);

ZipStep bundle_next(Bundle *bundle, Problem *problem);
/* A file that cannot be read does not stop the rest. */
bool bundle_read(Bundle *bundle, size_t limit, Bytes *bytes, Problem *problem);

#endif
