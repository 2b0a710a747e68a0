/* kado pack [DIR] [--out FILE.zip] [--force] */
#include "review.h"
#include "self.h"
#include "student.h"
#include "templates.h"
#include "zip.h"

#include <stdlib.h>
#include <string.h>

#define FILE_LIMIT (256 * MIB)
#define PAGE_SIGN "\"packed\": \"" /* before the files that page.py packs into one */

/* It is larger than all the rest, and kado has it. */
static bool is_our_font(const Folder *folder, const char *name)
{
    Bytes ours = {NULL, 0}, theirs = {NULL, 0};
    Problem ignored;
    bool same = strcmp(name, PLAIN_FONT) == 0 &&
                file_read(self_path(OUR_FONT).text, FILE_LIMIT, &ours, &ignored) &&
                file_read(folder_path(folder, name).text, FILE_LIMIT, &theirs, &ignored) &&
                ours.size == theirs.size && memcmp(ours.data, theirs.data, ours.size) == 0;
    free(ours.data);
    free(theirs.data);
    return same;
}

/* It is large, and marking makes its own from the code. */
static bool is_packed_page(const Folder *folder, const char *name)
{
    Bytes bytes = {NULL, 0};
    Problem ignored;
    bool is_page = path_has_extension(name, ".html") &&
                   file_read(folder_path(folder, name).text, FILE_LIMIT, &bytes, &ignored) &&
                   strstr((const char *)bytes.data, PAGE_SIGN);
    free(bytes.data);
    return is_page;
}

static bool choose_files(const Request *request, const Folder *folder, Tree *files,
                         Problem *problem)
{
    Tree all;
    bool listed = tree_list(folder->path.text, folder_skips, &all, problem);
    for (int i = 0; listed && i < all.count; i++) {
        Entry entry = all.entries[i];
        bool is_file = platform_path_kind(folder_path(folder, entry.name).text) == PATH_FILE;
        if (entry.kind == ENTRY_FOLDER || is_our_font(folder, entry.name))
            continue;
        if (is_file && !path_has_extension(entry.name, ".zip") &&
            !is_packed_page(folder, entry.name))
            listed = tree_add(files, entry.name, ENTRY_FILE, problem);
        else
            request_say(request, "Left out: %s\n", "入れなかったもの: %s\n", entry.name);
    }
    tree_free(&all);
    return listed;
}

static bool write_zip(const Folder *folder, const Tree *files, const char *path, Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    if (zip_write(output.stream, folder->path.text, files, path_base_name(folder->path.text),
                  FILE_LIMIT, problem))
        return output_finish(&output, problem);
    output_abandon(&output);
    return false;
}

bool pack_check_name(const char *path, const char *extension, bool replaces, Problem *problem)
{
    if (!path_has_extension(path, extension))
        return problem_refuse(problem, "the name '%s' should end in %s",
                              "'%s' は %s で終わる名前にしてください", path, extension);
    return replaces || platform_path_kind(path) == PATH_MISSING ||
           problem_refuse(
               problem, "'%s' already exists, and is left as it is; --force replaces it",
               "'%s' はすでにあるので、そのままにしました。置き換えるには --force を付けます",
               path);
}

bool student_pack(Request *request, Problem *problem)
{
    if (request_take_flag(request, "--web"))
        return student_pack_web(request, problem);
    const char *given = NULL;
    bool replaces = request_take_flag(request, "--force");
    if (!request_take_value(request, "--out", &given, problem))
        return false;
    const char *named = request_take_word(request);
    Folder folder;
    if (!request_finish(request, problem) || !folder_find(named, &folder, problem))
        return false;
    Path out =
        given ? path_print("%s", given) : path_print("%s.zip", path_base_name(folder.path.text));
    if (!pack_check_name(out.text, ".zip", replaces, problem))
        return false;
    Tree files = {NULL};
    bool packed = choose_files(request, &folder, &files, problem) &&
                  write_zip(&folder, &files, out.text, problem);
    if (packed) {
        int to_do = review_write_up(request, &folder);
        to_do += review_exercises(request, &folder);
        to_do += review_games(request, &folder);
        to_do += review_sizes(request, &folder, &files, out.text);
        request_say(request, "\nPacked %d files into '%s'.\n",
                    "\n%d 個のファイルを '%s' にまとめました。\n", files.count, out.text);
        if (to_do > 0)
            request_say(
                request,
                "When you have seen to the rest, pack again:\n  %s pack%s --out %s --force\n",
                "残りを済ませたら、もう一度まとめます:\n  %s pack%s --out %s --force\n",
                self_command().text, folder.typed.text, shell_word(out.text).text);
    }
    tree_free(&files);
    return packed;
}
