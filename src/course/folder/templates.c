#include "templates.h"

#include "c_text.h"
#include "folder.h"
#include "self.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

#define TEMPLATE_LIMIT (16 * MIB)

typedef struct {
    const char *folder;
    Tree *added;
    Problem *problem;
} Filling;

Path template_path(const char *name)
{
    return self_path(path_print("share/kadobounce/templates/%s", name).text);
}

static void write_filled(FILE *stream, const char *text)
{
    while (*text) {
        bool is_command = text_starts_with(text, "@KADO@");
        if (is_command || text_starts_with(text, "@KADO_PREFIX@")) {
            fputs((is_command ? self_command() : self_path(".")).text, stream);
            text = strchr(text + 1, '@') + 1;
        } else {
            fputc(*text++, stream);
        }
    }
}

static bool copy_filled(const char *from, const char *to, Problem *problem)
{
    char *text = text_file_read(from, SOURCE_LIMIT, problem);
    Output output;
    bool opened =
        text && tree_make(path_parent(to).text, problem) && output_open(&output, to, problem);
    if (opened)
        write_filled(output.stream, text);
    free(text);
    return opened && output_finish(&output, problem);
}

static bool add(Filling filling, const char *from, const char *name, bool has_gaps)
{
    Path to = path_print("%s/%s", filling.folder, name);
    if (path_exists(to.text))
        return true;
    return (has_gaps ? copy_filled(from, to.text, filling.problem)
                     : tree_copy_file(from, to.text, TEMPLATE_LIMIT, filling.problem)) &&
           tree_add(filling.added, name, ENTRY_FILE, filling.problem);
}

static bool is_marker(const char *path)
{
    return strcmp(path_base_name(path), FOLDER_MARKER) == 0;
}

static bool add_tree(Filling filling, const char *root, const char *prefix)
{
    Tree tree;
    bool added = tree_list(root, is_marker, &tree, filling.problem);
    if (!added) {
        filling.problem->status = EXIT_FAILED;
        problem_add(filling.problem, "; install kado again", "。kado を入れ直してください");
    }
    for (int i = 0; added && i < tree.count; i++) {
        const char *name = tree.entries[i].name;
        bool has_gaps = path_has_extension(name, ".in");
        /* Under its real name, it would apply to our own repository. */
        const char *dot = strcmp(name, "gitignore") == 0 ? "." : "";
        int length = (int)(strlen(name) - (has_gaps ? strlen(".in") : 0));
        added = tree.entries[i].kind == ENTRY_FOLDER ||
                add(filling, path_print("%s/%s", root, name).text,
                    path_print("%s%s%.*s", prefix, dot, length, name).text, has_gaps);
    }
    tree_free(&tree);
    return added;
}

static bool add_plain_programs(Filling filling)
{
    Path font = self_path(OUR_FONT);
    return add_tree(filling, self_path("share/kadobounce/plain").text, "plain/") &&
           (!path_exists(font.text) || add(filling, font.text, PLAIN_FONT, false));
}

bool templates_add(const char *folder, const Course *course, Tree *added, Problem *problem)
{
    Filling filling = {folder, added, problem};
    for (int i = 0; i < course->count; i++) {
        const Task *task = &course->tasks[i];
        if (!add(filling, task->blank.text, exercise_file(&task->key->exercise).text, true))
            return false;
    }
    /* The marker comes last, so that half a folder is never opened. */
    return add_tree(filling, template_path(".").text, "") && add_plain_programs(filling) &&
           add(filling, template_path(FOLDER_MARKER).text, FOLDER_MARKER, false);
}
