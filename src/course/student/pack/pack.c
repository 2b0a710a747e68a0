/* kado pack [DIR] [--out FILE.zip] [--force]
 * kado pack --web [DIR] [GAME] [--out FILE.html] [--force] */
#include "pack_web.h"
#include "review.h"
#include "self.h"
#include "student.h"
#include "templates.h"
#include "words.h"
#include "zip.h"

#include <string.h>

#define FILE_LIMIT (256 * MIB)
#define PAGE_SIGN "\"packed\": \"" /* before the files that page.py packs into one */

/* It is larger than all the rest, and kado has it. */
static bool is_our_font(const Folder *folder, const char *name)
{
    return strcmp(name, PLAIN_FONT) == 0 &&
           files_are_same(self_path(OUR_FONT).text, folder_path(folder, name).text);
}

/* It is large, and marking makes its own from the code. */
static bool is_packed_page(const char *path)
{
    return path_has_extension(path, ".html") && file_has(path, PAGE_SIGN);
}

static bool choose_files(const Request *request, const Folder *folder, Tree *files,
                         Problem *problem)
{
    Tree all;
    bool listed = tree_list(folder->path.text, folder_skips, &all, problem);
    for (int i = 0; listed && i < all.count; i++) {
        Entry entry = all.entries[i];
        Path path = folder_path(folder, entry.name);
        if (entry.kind == ENTRY_FOLDER || is_our_font(folder, entry.name))
            continue;
        if (path_is_file(path.text) && !path_has_extension(path.text, ".zip") &&
            !is_packed_page(path.text))
            listed = tree_add(files, entry.name, ENTRY_FILE, problem);
        else
            request_say(request, "Left out: %s\n", "入れなかったもの: %s\n", entry.name);
    }
    tree_free(&all);
    return listed;
}

static bool check_name(const char *path, const char *extension, bool replaces, Problem *problem)
{
    if (!path_has_extension(path, extension))
        return problem_refuse(problem, "the name '%s' should end in %s",
                              "'%s' は %s で終わる名前にしてください", path, extension);
    return replaces || !path_exists(path) ||
           problem_refuse(
               problem, "'%s' already exists, and is left as it is; --force replaces it",
               "'%s' はすでにあるので、そのままにしました。置き換えるには --force を付けます",
               path);
}

static bool pack_zip(const Request *request, const Folder *folder, const char *out,
                     Problem *problem)
{
    Tree files = {NULL};
    bool packed = choose_files(request, folder, &files, problem) &&
                  zip_write(out, folder->path.text, &files, path_base_name(folder->path.text),
                            FILE_LIMIT, problem);
    if (packed) {
        int to_do = review_write_up(request, folder);
        to_do += review_exercises(request, folder);
        to_do += review_games(request, folder);
        to_do += review_sizes(request, folder, &files, out);
        request_say(request,
                    files.count == 1 ? "\nPacked %d file into '%s'.\n"
                                     : "\nPacked %d files into '%s'.\n",
                    "\n%d 個のファイルを '%s' にまとめました。\n", files.count, out);
        if (to_do > 0)
            request_say(
                request,
                "When you have seen to the rest, pack again:\n  %s pack%s --out %s --force\n",
                "残りを済ませたら、もう一度まとめます:\n  %s pack%s --out %s --force\n",
                self_command().text, folder->typed.text, shell_word(out).text);
    }
    tree_free(&files);
    return packed;
}

bool student_pack(Request *request, Problem *problem)
{
    const char *given = NULL;
    bool is_page = request_take_flag(request, "--web");
    bool replaces = request_take_flag(request, "--force");
    if (!request_take_value(request, "--out", &given, problem))
        return false;
    Words words = is_page ? words_take(request) : (Words){request_take_word(request)};
    Folder folder;
    Game game;
    if (!request_finish(request, problem) || !words_find_folder(words, &folder, problem) ||
        (is_page && !game_find(&folder, words.name, &game, problem)))
        return false;
    const char *name = is_page ? game.name.text : path_base_name(folder.path.text);
    const char *extension = is_page ? ".html" : ".zip";
    Path out = given ? path_print("%s", given) : path_print("%s%s", name, extension);
    return check_name(out.text, extension, replaces, problem) &&
           (is_page ? pack_web(request, &folder, &game, out.text, problem)
                    : pack_zip(request, &folder, out.text, problem));
}
