#include "tree.h"

#include "folders.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ENTRIES = 1000000, FIRST_CAPACITY = 64 };

Path path_parent(const char *path)
{
    const char *slash = strrchr(path, '/');
    return path_print("%.*s", slash ? (int)(slash - path) : 0, path);
}

Path path_resolved(const char *path)
{
    Path place = platform_full_path(path);
    if (path_exists(path) || !path_parent(place.text).text[0])
        return place;
    const char *last = path_base_name(place.text);
    Path above = path_resolved(path_parent(place.text).text);
    if (strcmp(last, "..") == 0)
        return platform_full_path(path_print("%s/", path_parent(above.text).text).text);
    return !last[0] || strcmp(last, ".") == 0
               ? above
               : platform_full_path(path_print("%s/%s", above.text, last).text);
}

bool tree_add(Tree *tree, const char *name, EntryKind kind, Problem *problem)
{
    if (tree->count == MOST_ENTRIES)
        return problem_refuse(problem, "there are more than %d files",
                              "ファイルが %d 個を超えています", MOST_ENTRIES);
    if (tree->count == tree->capacity) {
        int capacity = 2 * tree->capacity + FIRST_CAPACITY;
        Entry *entries = realloc(tree->entries, (size_t)capacity * sizeof *entries);
        if (!entries)
            return problem_out_of_memory(problem);
        tree->entries = entries;
        tree->capacity = capacity;
    }
    char *copy = text_copy(name);
    if (!copy)
        return problem_out_of_memory(problem);
    tree->entries[tree->count++] = (Entry){copy, kind};
    return true;
}

static EntryKind kind_of(const char *path)
{
    bool cut_short = strlen(path) == PATH_SIZE - 1;
    PathKind kind = cut_short || platform_is_link(path) ? PATH_MISSING : platform_path_kind(path);
    return kind == PATH_FILE ? ENTRY_FILE : kind == PATH_FOLDER ? ENTRY_FOLDER : ENTRY_OTHER;
}

static bool add_contents(Tree *tree, OpenFolder *folder, const char *root, const char *inside,
                         bool (*skips)(const char *path), Problem *problem)
{
    bool added = true;
    for (Path name; added && platform_next_in_folder(folder, &name);) {
        name = path_print("%s%s%s", inside, inside[0] ? "/" : "", name.text);
        Path path = path_print("%s/%s", root, name.text);
        added =
            (skips && skips(path.text)) || tree_add(tree, name.text, kind_of(path.text), problem);
    }
    platform_close_folder(folder);
    return added;
}

static int compare_entries(const void *a, const void *b)
{
    return strcmp(((const Entry *)a)->name, ((const Entry *)b)->name);
}

void tree_sort(Tree *tree)
{
    if (tree->count > 0)
        qsort(tree->entries, (size_t)tree->count, sizeof(Entry), compare_entries);
}

bool tree_has(const Tree *tree, const char *name)
{
    Path copy = path_print("%s", name);
    return tree->count > 0 && bsearch(&(Entry){copy.text}, tree->entries, (size_t)tree->count,
                                      sizeof(Entry), compare_entries);
}

bool tree_list(const char *root, bool (*skips)(const char *path), Tree *tree, Problem *problem)
{
    *tree = (Tree){NULL};
    OpenFolder *folder = platform_open_folder(root);
    if (!folder)
        return file_cannot_read(root, errno, problem);
    if (!add_contents(tree, folder, root, "", skips, problem))
        return false;
    for (int i = 0; i < tree->count; i++) { /* the list grows as it is gone through */
        Entry entry = tree->entries[i];
        if (entry.kind != ENTRY_FOLDER)
            continue;
        folder = platform_open_folder(path_print("%s/%s", root, entry.name).text);
        if (!folder)
            tree->entries[i].kind = ENTRY_OTHER;
        else if (!add_contents(tree, folder, root, entry.name, skips, problem))
            return false;
    }
    tree_sort(tree);
    return true;
}

void tree_free(Tree *tree)
{
    for (int i = 0; i < tree->count; i++)
        free(tree->entries[i].name);
    free(tree->entries);
    *tree = (Tree){NULL};
}

static bool cannot_make(const char *path, int error, Problem *problem)
{
    problem_fail(problem, "cannot make the folder '%s': ", "フォルダー '%s' を作れません: ", path);
    return problem_add_errno(problem, error);
}

bool tree_make(const char *path, Problem *problem)
{
    if (!path[0] || platform_path_kind(path) == PATH_FOLDER)
        return true;
    Path parent = path_parent(path);
    if (!path_exists(parent.text) && !tree_make(parent.text, problem))
        return false;
    int error = platform_make_folder(path) ? 0 : errno;
    /* Another thread may have just made it. With a slash at its end, it was its own parent. */
    return platform_path_kind(path) == PATH_FOLDER || cannot_make(path, error, problem);
}

bool tree_make_temporary(Path *folder, Problem *problem)
{
    return platform_make_temporary_folder(folder) || cannot_make(folder->text, errno, problem);
}

bool tree_write(const char *path, const void *data, size_t size, Problem *problem)
{
    Output output;
    if (!tree_make(path_parent(path).text, problem) || !output_open(&output, path, problem))
        return false;
    fwrite(data, 1, size, output.stream);
    return output_finish(&output, problem);
}

bool tree_write_text(const char *path, const char *text, Problem *problem)
{
    return tree_write(path, text, strlen(text), problem);
}

bool tree_copy_file(const char *from, const char *to, size_t limit, Problem *problem)
{
    Bytes bytes = {NULL, 0};
    bool copied =
        file_read(from, limit, &bytes, problem) && tree_write(to, bytes.data, bytes.size, problem);
    free(bytes.data);
    return copied;
}

void tree_empty(const char *root)
{
    Tree tree;
    tree_list(root, NULL, &tree, IGNORED);
    for (int i = tree.count - 1; i >= 0; i--) {
        Path path = path_print("%s/%s", root, tree.entries[i].name);
        (tree.entries[i].kind == ENTRY_FOLDER ? platform_remove_folder
                                              : platform_remove)(path.text);
    }
    tree_free(&tree);
}

void tree_remove(const char *root)
{
    tree_empty(root);
    platform_remove_folder(root);
}
