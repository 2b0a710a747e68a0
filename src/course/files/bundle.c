#include "bundle.h"

#include "names.h"

#include <stdlib.h>

static bool is_litter(const char *path)
{
    return name_is_litter(path_base_name(path));
}

static bool open_zip(Bundle *bundle, Problem *problem)
{
    bundle->zip = zip_open(bundle->path.text, bundle->bytes, problem);
    return bundle->zip != NULL;
}

bool bundle_open(Bundle *bundle, const char *path, Problem *problem)
{
    *bundle = (Bundle){.path = path_print("%s", path)};
    if (!path_is_file(path))
        return tree_list(path, is_litter, &bundle->tree, problem);
    return open_zip(bundle, problem) ||
           problem_put_before(problem, (kado_text){path_print("cannot read '%s': ", path).text,
                                                   path_print("'%s' を読めません: ", path).text});
}

bool bundle_open_bytes(Bundle *bundle, Bytes bytes, Problem *problem)
{
    *bundle = (Bundle){.bytes = bytes};
    return open_zip(bundle, problem);
}

void bundle_close(Bundle *bundle)
{
    if (bundle->zip)
        zip_close(bundle->zip);
    tree_free(&bundle->tree);
    free(bundle->bytes.data);
}

ZipStep bundle_next(Bundle *bundle, Problem *problem)
{
    Path stored = {""};
    ZipStep step = ZIP_END;
    if (bundle->zip) {
        step = zip_next(bundle->zip, &stored, &bundle->kind, problem);
    } else if (bundle->passed < bundle->tree.count) {
        step = ZIP_ENTRY;
        stored = path_print("%s", bundle->tree.entries[bundle->passed].name);
        bundle->kind = bundle->tree.entries[bundle->passed].kind;
    }
    bundle->passed += step == ZIP_ENTRY;
    bundle->name = name_decode(stored.text);
    return step;
}

/* After damaged data libarchive will go no further, so the zip is opened again. */
static void find_place_again(Bundle *bundle)
{
    Zip *spoilt = bundle->zip;
    if (!open_zip(bundle, IGNORED)) {
        bundle->zip = spoilt;
        return;
    }
    zip_close(spoilt);
    Path name;
    EntryKind kind;
    for (int i = 0; i < bundle->passed; i++)
        zip_next(bundle->zip, &name, &kind, IGNORED);
}

bool bundle_read(Bundle *bundle, size_t limit, Bytes *bytes, Problem *problem)
{
    if (!bundle->zip) {
        const char *name = bundle->tree.entries[bundle->passed - 1].name;
        return file_read(path_print("%s/%s", bundle->path.text, name).text, limit, bytes, problem);
    }
    if (zip_read(bundle->zip, limit, bytes, problem))
        return true;
    find_place_again(bundle);
    return false;
}
