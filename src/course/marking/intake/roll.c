#include "roll.h"

#include "groups.h"
#include "names.h"

#include <string.h>

static Origin origin_of(Node node, Canvas canvas)
{
    Sender sender;
    Phrase name = node_name(node);
    return sender_from_moodle(name.text, &sender) ? FROM_MOODLE
           : canvas.is_canvas && sender_from_canvas(name.text, canvas.attachment, &sender)
               ? FROM_CANVAS
               : FROM_ANYWHERE;
}

static bool opens(Node node, Canvas canvas, int depth, bool is_alone)
{
    return node_is_folder(node) && origin_of(node, canvas) == FROM_ANYWHERE &&
           (depth == DEPTH_UNKNOWN ? node_is_group(node, is_alone) : node.depth < depth);
}

static bool take_group(Roll *roll, Node group, int depth, bool is_alone, Problem *problem)
{
    Canvas canvas = survey_canvas(group);
    roll->attachment = canvas.attachment > 0 ? canvas.attachment : roll->attachment;
    is_alone &= count_work(group) <= 1;
    bool takes_loose_files = !canvas.is_canvas && !has_moodle_names(group);
    FOR_EACH_CHILD (child, group)
        takes_loose_files &= !opens(child, canvas, depth, is_alone);
    bool fine = true;
    FOR_EACH_CHILD (child, group) {
        Origin origin = origin_of(child, canvas);
        Path path = node_path(child);
        FileKind kind = name_kind(path.text);
        if (opens(child, canvas, depth, is_alone)) {
            fine = fine &&
                   (is_alone || tree_add(&roll->sections, path.text, ENTRY_FOLDER, problem)) &&
                   take_group(roll, child, depth, is_alone, problem);
        } else if (origin != FROM_ANYWHERE || node_is_container(child) || kind == OTHER_ARCHIVE ||
                   (takes_loose_files && (kind == C_SOURCE || kind == DOCUMENT))) {
            fine = fine && tree_add(&roll->heads[origin], path.text, ENTRY_FILE, problem);
            roll->depth = roll->depth == 0 || child.depth < roll->depth ? child.depth : roll->depth;
        } else {
            fine = fine && tree_add(&roll->strays, path.text, ENTRY_FILE, problem);
        }
    }
    return fine;
}

/* "01-distance_aa.c" beside "01-distance_bb.c", with nothing else to say whose they are. */
static bool check_loose_files(Node top, Problem *problem)
{
    Phrase last = {""};
    FOR_EACH_CHILD (child, top) {
        Phrase name = node_name(child);
        if (!name_is_numbered(name.text))
            continue;
        if (strncmp(name.text, last.text, 2) == 0 &&
            names_are_of_two_people(name_stem(name.text).text, name_stem(last.text).text))
            return problem_refuse(
                problem,
                "it is not clear whether '%s' and '%s' are from one student or two. Put each "
                "student's files in a folder of their own, or add --depth 0 if all are from one",
                "'%s' と '%s' が同じ学生のものかどうか、わかりません。学生ごとにフォルダーを分けて"
                "ください。すべて 1 人のものなら、--depth 0 を付けます",
                last.text, name.text);
        last = name;
    }
    return true;
}

static size_t wrapping_of(const Tree *heads)
{
    if (heads->count == 0)
        return 0;
    const char *first = heads->entries[0].name, *last = heads->entries[heads->count - 1].name;
    size_t length = 0;
    for (size_t i = 0; first[i] && first[i] == last[i] && first[i + 1]; i++)
        length = first[i] == '/' ? i + 1 : length;
    return length;
}

bool roll_take(Roll *roll, Tree *names, int depth, Problem *problem)
{
    *roll = (Roll){.is_one_student = depth == 0};
    tree_sort(names);
    Node top = {names, 0, names->count};
    if (depth == DEPTH_UNKNOWN && look_of(top) != NOT_WORK && !node_is_group(top, true)) {
        roll->is_one_student = true;
        return look_of(top) == MARKED_WORK || check_loose_files(top, problem);
    }
    bool taken = roll->is_one_student || take_group(roll, top, depth, true, problem);
    roll->wrapping = wrapping_of(&roll->heads[FROM_ANYWHERE]);
    return taken;
}

void roll_free(Roll *roll)
{
    for (int i = 0; i < ORIGIN_COUNT; i++)
        tree_free(&roll->heads[i]);
    tree_free(&roll->strays);
    tree_free(&roll->sections);
}

static Sender sender_of(const Roll *roll, Origin origin, const char *head)
{
    Path path = path_print("%s", head + (origin == FROM_ANYWHERE ? roll->wrapping : 0));
    bool is_loose = head[strlen(head) - 1] != '/';
    path.text[strlen(path.text) - !is_loose] = '\0';
    const char *part = path_base_name(path.text), *dot = is_loose ? strrchr(part, '.') : NULL;
    Sender sender = {FROM_ANYWHERE};
    if (origin == FROM_MOODLE)
        sender_from_moodle(part, &sender);
    else if (origin == FROM_CANVAS)
        sender_from_canvas(part, roll->attachment, &sender);
    else
        sender = (Sender){FROM_ANYWHERE,
                          text_print("%.*s", dot ? (int)(dot - path.text) : PATH_SIZE, path.text),
                          .file = text_print("%s", is_loose ? part : "")};
    return sender;
}

size_t roll_find(const Roll *roll, const char *name, Sender *sender)
{
    for (size_t length = 0; name[length];) {
        length += strcspn(name + length, "/");
        length += name[length] == '/';
        Path head = path_print("%.*s", (int)length, name);
        for (Origin origin = FROM_ANYWHERE; origin < ORIGIN_COUNT; origin++)
            if (tree_has(&roll->heads[origin], head.text)) {
                *sender = sender_of(roll, origin, head.text);
                return length;
            }
    }
    return 0;
}

bool roll_sees_several(const Tree *files)
{
    Tree sorted = {NULL};
    for (int i = 0; i < files->count; i++)
        tree_add(&sorted, files->entries[i].name, ENTRY_FILE, IGNORED);
    tree_sort(&sorted);
    bool several = node_is_group((Node){&sorted, 0, sorted.count}, false);
    tree_free(&sorted);
    return several;
}
