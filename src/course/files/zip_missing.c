/* Stands in for zip.c when libarchive is not installed. No zip opens, so none is ever read. */
#include "zip.h"

static bool fail(Problem *problem)
{
    return problem_fail(
        problem, "this kado was built without libarchive, which zips need (Debian: libarchive-dev)",
        "この kado は libarchive なしでビルドされたので、zip を扱えません (Debian では libarchive-dev)");
}

bool zip_is_built_in(void)
{
    return false;
}

Zip *zip_open(const char *path, Bytes bytes, Problem *problem)
{
    (void)path, (void)bytes;
    fail(problem);
    return NULL;
}

void zip_close(Zip *zip)
{
    (void)zip;
}

// NOLINTNEXTLINE(readability-non-const-parameter)
ZipStep zip_next(Zip *zip, Path *name, EntryKind *kind, Problem *problem)
{
    (void)zip, (void)name, (void)kind;
    fail(problem);
    return ZIP_BROKEN;
}

bool zip_read(Zip *zip, size_t limit, Bytes *bytes, Problem *problem)
{
    (void)zip, (void)limit, (void)bytes;
    return fail(problem);
}

bool zip_write(const char *path, const char *root, const Tree *tree, const char *top, size_t limit,
               Problem *problem)
{
    (void)path, (void)root, (void)tree, (void)top, (void)limit;
    return fail(problem);
}
