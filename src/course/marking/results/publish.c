#include "publish.h"

#include "folders.h"
#include "names.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

#define LIST_FILE ".kado-results"
#define LIST_HEAD "kadobounce results 1\n"
#define WAITING_ROOM ".kado-draft"
#define FILE_LIMIT (256 * MIB)

static const char *const FOLDERS[] = {"feedback", "screenshots", "sources", "reports", "games"};

static Path inside(const char *folder, const char *name)
{
    return path_print("%s/%s", folder, name);
}

static bool holds(const char *outer, const char *inner)
{
    return text_starts_with(path_print("%s/", path_resolved(inner).text).text,
                            path_print("%s/", path_resolved(outer).text).text);
}

/* Release 1.1 kept no list, so its files are known by what they hold. */
static bool list_old_results(const char *out, Tree *ours, Problem *problem)
{
    if (!file_has(inside(out, "marks.csv").text, ",total,flags\r\n") ||
        !file_has(inside(out, "index.html").text, "<a href=marks.csv>"))
        return true;
    Tree all;
    bool listed = tree_list(out, NULL, &all, problem) &&
                  tree_add(ours, "marks.csv", ENTRY_FILE, problem) &&
                  tree_add(ours, "index.html", ENTRY_FILE, problem);
    for (int i = 0; listed && i < all.count; i++) {
        const char *name = all.entries[i].name;
        Path folder = path_parent(name), path = inside(out, name);
        if ((strcmp(folder.text, "screenshots") == 0 && name_kind(name) == PICTURE) ||
            (strcmp(folder.text, "feedback") == 0 &&
             (file_has(path.text, "\nMarks: ") || file_has(path.text, "\n得点: "))))
            listed = tree_add(ours, name, ENTRY_FILE, problem);
    }
    tree_free(&all);
    return listed;
}

/* Gives them sorted. Call tree_free() afterwards, whether it succeeds or not. */
static bool list_ours(const char *out, Tree *ours, Problem *problem)
{
    *ours = (Tree){NULL};
    Path path = inside(out, LIST_FILE);
    Bytes list = {NULL, 0};
    bool listed = !path_exists(path.text) ? list_old_results(out, ours, problem)
                                          : file_read(path.text, FILE_LIMIT, &list, problem);
    for (const char *at = list.data ? strchr((char *)list.data, '\n') : NULL; listed && at && at[1];
         at = strchr(at + 1, '\n')) {
        Path name = path_print("%.*s", (int)strcspn(at + 1, "\r\n"), at + 1);
        listed = name_points_outside(name.text) || tree_add(ours, name.text, ENTRY_FILE, problem);
    }
    free(list.data);
    tree_sort(ours);
    return listed;
}

static bool check_free(const char *out, const Tree *ours, const char *name, Problem *problem)
{
    Path path = inside(out, name);
    return !path_exists(path.text) || tree_has(ours, name) ||
           problem_refuse(
               problem,
               "'%s' was not written by kado mark, and is left as it is; choose another --out",
               "'%s' は kado mark が作ったファイルではないので、そのままにしました。--out に別の場所を指定してください",
               path.text);
}

bool results_check(const char *out, const char *hand_ins, Problem *problem)
{
    bool overlaps = holds(hand_ins, out);
    for (int i = 0; i < COUNT_OF(FOLDERS); i++)
        overlaps |= holds(inside(out, FOLDERS[i]).text, hand_ins);
    if (overlaps || platform_same_file(inside(out, "feedback.zip").text, hand_ins))
        return problem_refuse(
            problem,
            "--out '%s' is among the hand-ins, which are never changed; choose another place",
            "--out '%s' は提出物と同じ場所です。提出物は変更しないので、別の場所を指定してください",
            out);
    Tree ours;
    bool is_free = list_ours(out, &ours, problem) &&
                   check_free(out, &ours, "index.html", problem) &&
                   check_free(out, &ours, "marks.csv", problem) &&
                   check_free(out, &ours, "feedback.zip", problem);
    tree_free(&ours);
    return is_free;
}

static bool write_list(const char *out, const Tree *first, const Tree *second, Problem *problem)
{
    Output output;
    if (!output_open(&output, inside(out, LIST_FILE).text, problem))
        return false;
    fputs(LIST_HEAD, output.stream);
    for (int i = 0; i < first->count + second->count; i++) {
        Entry entry = i < first->count ? first->entries[i] : second->entries[i - first->count];
        if (entry.kind == ENTRY_FILE)
            fprintf(output.stream, "%s\n", entry.name);
    }
    return output_finish(&output, problem);
}

/* All that can fail for lack of room is done here, while the old results are still whole. */
static bool bring(const char *draft, const Tree *new, const char *out, const Tree *old,
                  Problem *problem)
{
    for (int i = 0; i < new->count; i++)
        if (new->entries[i].kind == ENTRY_FILE &&
            !check_free(out, old, new->entries[i].name, problem))
            return false;
    for (int i = 0; i < new->count && !platform_interrupted(); i++) {
        const char *name = new->entries[i].name;
        if (new->entries[i].kind == ENTRY_FILE &&
            !tree_copy_file(inside(draft, name).text,
                            path_print("%s/" WAITING_ROOM "/%d", out, i).text, FILE_LIMIT, problem))
            return false;
    }
    return !platform_interrupted() && write_list(out, old, new, problem);
}

static bool swap(const Tree *new, const char *out, const Tree *old, Problem *problem)
{
    for (int i = 0; i < old->count; i++) {
        const char *name = old->entries[i].name;
        if (tree_has(new, name))
            continue;
        platform_remove(inside(out, name).text);
        for (Path folder = path_parent(name);
             folder.text[0] && platform_remove_folder(inside(out, folder.text).text);)
            folder = path_parent(folder.text);
    }
    for (int i = 0; i < new->count; i++) {
        Path path = inside(out, new->entries[i].name);
        if (new->entries[i].kind == ENTRY_FOLDER) {
            if (!tree_make(path.text, problem))
                return false;
        } else if (!platform_replace(path_print("%s/" WAITING_ROOM "/%d", out, i).text,
                                     path.text)) {
            int error = errno;
            problem_fail(problem, "cannot replace '%s', so the results are incomplete: ",
                         "'%s' を置き換えられないので、結果は不完全です: ", path.text);
            return problem_add_errno(problem, error);
        }
    }
    return write_list(out, new, &(Tree){NULL}, problem);
}

bool results_publish(const char *draft, const char *out, Problem *problem)
{
    Tree new, old = {NULL};
    bool published = tree_list(draft, NULL, &new, problem) && list_ours(out, &old, problem) &&
                     bring(draft, &new, out, &old, problem) && swap(&new, out, &old, problem);
    tree_remove(inside(out, WAITING_ROOM).text);
    tree_free(&new);
    tree_free(&old);
    return published;
}
