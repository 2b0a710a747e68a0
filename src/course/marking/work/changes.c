/* What a student has changed in a game, as diff tells it. */
#include "work.h"

#include "note.h"

#include <stdlib.h>
#include <string.h>

#define CHANGES_SIZE (128 * KIB)
#define DIFF_SECONDS 20.0

enum { DIFFERENT = 1 };

static void add_heading(char *changes, const char *name, const char *remark)
{
    text_append(changes, CHANGES_SIZE, "#%s  (%s)\n", text_made_plain(name, NAME_WIDTH).text,
                remark);
}

static void add_file(const Class *class, const char *name, const char *path, const char *code,
                     char *changes)
{
    const Starter *starter = starters_nearest(&class->starters, name, code);
    Note remark = {class->language, ""};
    if (starter)
        note_say(&remark, "beside the starter %s", "ひな形の %s との差分",
                 path_base_name(starter->path.text));
    else
        note_say(&remark, "new", "新しいファイル");
    add_heading(changes, name, text_made_plain(remark.text, NAME_WIDTH).text);
    size_t used = strlen(changes);
    char *lines = changes + used;
    ChildEnd end = {CHILD_NOT_STARTED};
    if (starter && used + 1 < CHANGES_SIZE)
        end = child_run(
            (Child){(const char *[]){"diff", "-a", "-b", "-U2", starter->path.text, path, NULL},
                    lines, CHANGES_SIZE - used, DIFF_SECONDS});
    const char *hunks =
        end.fate == CHILD_EXITED && end.code == DIFFERENT ? strstr(lines, "\n@@") : NULL;
    if (hunks) {
        memmove(lines, hunks + 1, strlen(hunks));
        return;
    }
    *lines = '\0';
    for (size_t length; *code && used + 1 < CHANGES_SIZE; code += length + (code[length] == '\n')) {
        length = strcspn(code, "\n"); /* with nothing to go by, it is all shown */
        text_append(changes + used, CHANGES_SIZE - used, "%c%.*s\n", starter ? ' ' : '+',
                    (int)length, code);
        used += strlen(changes + used);
    }
}

char *class_list_changes(const Class *class, const HandIn *hand_in, const Program *program,
                         const char *laid_out)
{
    char *changes = calloc(CHANGES_SIZE + sizeof "\n#…\n", 1);
    size_t skipped = strlen(program->folder.text);
    for (int i = 0; changes && i < program->file_count; i++) {
        const char *name = hand_in_name(hand_in, program->files[i]);
        char *code = hand_in_text(hand_in, program->files[i]);
        if (code && !starters_include(&class->starters, code))
            add_file(class, name + skipped, path_print("%s/%s", laid_out, name).text, code,
                     changes);
        free(code);
    }
    for (int i = 0; changes && i < hand_in->files.count; i++)
        if (program_has_own_asset(hand_in, program, i))
            add_heading(changes, hand_in_name(hand_in, i) + skipped,
                        text_in((kado_text){"new or changed", "追加か変更"}, class->language));
    if (changes && strlen(changes) + 1 == CHANGES_SIZE)
        text_append(changes, CHANGES_SIZE + sizeof "\n#…\n", "\n#…\n");
    return changes;
}
