#include "watch.h"

#include "child.h"
#include "names.h"
#include "tree.h"

#include <string.h>

#define CLEAR_SCREEN "\033[H\033[2J"

enum { WATCH_MILLISECONDS = 150, SAMPLE_SIZE = 131072 };

/* What a game saves, such as a screenshot, must not start it again. */
static bool is_watched(const char *name, Watched watched)
{
    bool is_code = path_has_extension(name, ".c") || path_has_extension(name, ".h");
    if (watched == WATCH_EXERCISES || text_starts_with(name, "exercises/"))
        return watched == WATCH_EXERCISES && is_code;
    return is_code || strcmp(path_base_name(name), "CMakeLists.txt") == 0 ||
           name_is_under(name, "assets");
}

/* Contents are compared, since timestamps are coarse on memory sticks and shared drives. Of a long
 * sound, the start and the size are enough. */
static uint64_t hash_file(uint64_t hash, const char *path)
{
    static uint8_t sample[SAMPLE_SIZE];
    FILE *stream = platform_open(path, "rb");
    if (!stream)
        return hash;
    hash = hash_bytes(hash, sample, fread(sample, 1, sizeof sample, stream));
    fseek(stream, 0, SEEK_END);
    hash += (uint64_t)ftell(stream);
    fclose(stream);
    return hash_text(hash, path);
}

static uint64_t fingerprint(const Watch *watch)
{
    uint64_t hash = HASH_START;
    Tree tree;
    tree_list(watch->folder->path.text, folder_skips, &tree, IGNORED);
    for (int i = 0; i < tree.count; i++) {
        Path path = folder_path(watch->folder, tree.entries[i].name);
        if (is_watched(tree.entries[i].name, watch->watched) && path_is_file(path.text))
            hash = hash_file(hash, path.text);
    }
    tree_free(&tree);
    return hash;
}

Watch watch_start(const Folder *folder, Watched watched)
{
    Watch watch = {folder, watched};
    watch.built = fingerprint(&watch);
    return watch;
}

/* An editor may empty or remove a file on the way to saving it. */
bool watch_sees_save(Watch *watch)
{
    platform_sleep(WATCH_MILLISECONDS);
    uint64_t now = fingerprint(watch);
    if (now == watch->built)
        return false;
    platform_sleep(WATCH_MILLISECONDS);
    if (fingerprint(watch) != now)
        return false;
    watch->built = now;
    return true;
}

void watch_wait(Watch *watch, Language language)
{
    text_say(stdout, language, "Watching for your next save. Ctrl+C stops.\n",
             "保存されるのを待っています。Ctrl+C で終了します。\n");
    fflush(stdout);
    while (!watch_sees_save(watch)) {
    }
}

void watch_clear_screen(void)
{
    fputs(platform_has_terminal() ? CLEAR_SCREEN : "\n", stdout);
}
