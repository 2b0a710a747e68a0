#include "roll.h"

#include "folder.h"
#include "names.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8, SAMPLE = 24 /* names that are compared, each with each */, FEW_SENDERS = 4 };

/* A file, or a folder with all that is in it. The names are sorted, so those come together. */
typedef struct {
    const Tree *names;
    int first, end;
    size_t start, length; /* of its own name, and of its whole path, in each of those */
    int depth;
} Node;

static const char *name_at(Node node, int index)
{
    return node.names->entries[index].name;
}

static bool is_folder(Node node)
{
    return node.length == 0 || name_at(node, node.first)[node.length - 1] == '/';
}

static Phrase own_name(Node node)
{
    const char *name = name_at(node, node.first) + node.start;
    return text_print("%.*s", (int)strcspn(name, "/"), name);
}

static Path path_of(Node node)
{
    return path_print("%.*s", (int)node.length, name_at(node, node.first));
}

/* The child that starts at this index. Its `first` is the parent's `end` if there is no more. */
static Node child_at(Node parent, int index)
{
    while (index < parent.end && !name_at(parent, index)[parent.length])
        index++;
    Node child = {parent.names, index, index, parent.length, .depth = parent.depth + 1};
    if (index == parent.end)
        return child;
    const char *name = name_at(parent, index);
    child.length = parent.length + strcspn(name + parent.length, "/");
    child.length += name[child.length] == '/';
    child.end++;
    while (is_folder(child) && child.end < parent.end &&
           strncmp(name_at(parent, child.end), name, child.length) == 0)
        child.end++;
    return child;
}

#define FOR_EACH_CHILD(child, parent)                                                              \
    for (Node child = child_at(parent, (parent).first); (child).first < (parent).end;              \
         (child) = child_at(parent, (child).end))

static bool is_container(Node node)
{
    return is_folder(node) || name_kind(own_name(node).text) == ZIP;
}

static bool is_marker(const char *name)
{
    return strcmp(path_base_name(name), FOLDER_MARKER) == 0;
}

/* How much the name of a file says that it is a student's. */
typedef enum { NO_SIGN, SOME_CODE, A_ZIP, AN_EXERCISE } Sign;

static Sign sign_in(Node node)
{
    Sign most = NO_SIGN;
    for (int i = node.first; i < node.end && most != AN_EXERCISE; i++) {
        const char *name = name_at(node, i) + node.start;
        Sign sign = is_marker(name) || name_is_numbered(name) ? AN_EXERCISE
                    : name_kind(name) == ZIP                  ? A_ZIP
                    : name_kind(name) == C_SOURCE             ? SOME_CODE
                                                              : NO_SIGN;
        most = sign > most ? sign : most;
    }
    return most;
}

/* Whether a student's work starts right in this folder, and how surely. */
typedef enum { NOT_WORK, LIKE_WORK, MARKED_WORK } Look;

static Look look_of(Node folder)
{
    Look look = NOT_WORK;
    FOR_EACH_CHILD (child, folder) {
        Phrase name = own_name(child);
        if (is_marker(name.text))
            return MARKED_WORK;
        if (strcmp(name.text, "exercises") == 0 || strcmp(name.text, "pong.c") == 0 ||
            name_kind(name.text) == BUILD_LIST || name_is_numbered(name.text))
            look = LIKE_WORK;
    }
    return look;
}

static bool share_a_file(Node a, Node b)
{
    if (!is_folder(a) || !is_folder(b))
        return true; /* a zip may hold anything */
    for (int i = a.first, compared = 0; i < a.end && compared < SAMPLE; i++) {
        const char *name = path_base_name(name_at(a, i));
        FileKind kind = name_kind(name);
        if (kind != C_SOURCE && kind != ZIP)
            continue;
        compared++;
        for (int j = b.first; j < b.end; j++)
            if (kind == ZIP || strcmp(path_base_name(name_at(b, j)), name) == 0)
                return true;
    }
    return false;
}

static bool holds_several_people(Node folder, bool is_alone)
{
    Look look = look_of(folder);
    Sign least = look == NOT_WORK ? SOME_CODE : look == LIKE_WORK && is_alone ? A_ZIP : AN_EXERCISE;
    Node seen[SAMPLE];
    int count = 0;
    FOR_EACH_CHILD (child, folder) {
        if (count == SAMPLE || !is_container(child) || sign_in(child) < least)
            continue;
        for (int i = 0; i < count; i++)
            if (names_are_of_two_people(own_name(seen[i]).text, own_name(child).text) &&
                ((is_alone && look == NOT_WORK) || share_a_file(seen[i], child)))
                return true;
        seen[count++] = child;
    }
    return false;
}

/* What the names in one folder that look like Canvas's come to. */
typedef struct {
    bool is_canvas, has_two_names;
    double attachment;
} Canvas;

static bool are_same(Phrase a, Phrase b)
{
    return strcmp(a.text, b.text) == 0;
}

/* Names such as kadai_1_2026001_aa.zip only look like Canvas's. There an id has one name, an
 * attachment has one file, and one student's zips are not named after different people. */
static Canvas survey_canvas(Node folder)
{
    Canvas canvas = {.is_canvas = false};
    Sender seen[SAMPLE];
    FOR_EACH_CHILD (child, folder)
        if (canvas.attachment == 0 && sender_from_canvas(own_name(child).text, 0, seen) &&
            !seen->is_guess)
            canvas.attachment = strtod(seen->attachment.text, NULL);
    int count = 0, ids = 0, crowded_ids = 0;
    bool has_files = false, is_crowded[SAMPLE] = {false}, contains[SAMPLE];
    FOR_EACH_CHILD (child, folder) {
        Sender new;
        if (!sender_from_canvas(own_name(child).text, canvas.attachment, &new))
            continue;
        has_files |= !is_folder(child);
        int earliest = count;
        bool crowds = false;
        for (int i = count - 1; i >= 0; i--) {
            canvas.has_two_names |= !are_same(seen[i].name, new.name);
            if (!are_same(seen[i].id, new.id))
                continue;
            if (!are_same(seen[i].name, new.name) || are_same(seen[i].attachment, new.attachment))
                return (Canvas){.is_canvas = false};
            earliest = i;
            crowds |= are_same(seen[i].file, new.file) ||
                      (contains[i] && is_container(child) &&
                       names_are_of_two_people(seen[i].file.text, new.file.text));
        }
        ids += earliest == count;
        crowded_ids += crowds && !is_crowded[earliest];
        if (crowds)
            is_crowded[earliest] = true;
        if (count < SAMPLE) {
            contains[count] = is_container(child);
            seen[count++] = new;
        }
    }
    canvas.is_canvas =
        (has_files || canvas.has_two_names) && (crowded_ids < ids || ids > FEW_SENDERS);
    return canvas;
}

static bool has_moodle_names(Node folder)
{
    Sender sender;
    FOR_EACH_CHILD (child, folder)
        if (sender_from_moodle(own_name(child).text, &sender))
            return true;
    return false;
}

/* How many of the things in it may be or hold a student's work. */
static int count_work(Node folder)
{
    int count = 0;
    FOR_EACH_CHILD (child, folder)
        count += is_container(child) && sign_in(child) != NO_SIGN;
    return count;
}

/* One that is alone has no other student's work beside it, or beside any folder above it. */
static bool is_group(Node node, bool is_alone)
{
    if (!is_folder(node) || node.depth > DEEPEST)
        return false;
    Canvas canvas = survey_canvas(node);
    if (has_moodle_names(node) || (canvas.is_canvas && (is_alone || canvas.has_two_names)) ||
        holds_several_people(node, is_alone))
        return true;
    if (look_of(node) != NOT_WORK)
        return false;
    bool stays_alone = is_alone && count_work(node) <= 1;
    FOR_EACH_CHILD (child, node)
        if (is_group(child, stays_alone))
            return true;
    return false;
}

static Origin origin_of(Node node, Canvas canvas)
{
    Sender sender;
    Phrase name = own_name(node);
    return sender_from_moodle(name.text, &sender) ? FROM_MOODLE
           : canvas.is_canvas && sender_from_canvas(name.text, canvas.attachment, &sender)
               ? FROM_CANVAS
               : FROM_ANYWHERE;
}

static bool opens(Node node, Canvas canvas, int depth, bool is_alone)
{
    return is_folder(node) && origin_of(node, canvas) == FROM_ANYWHERE &&
           (depth == DEPTH_UNKNOWN ? is_group(node, is_alone) : node.depth < depth);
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
        Path path = path_of(child);
        FileKind kind = name_kind(path.text);
        if (opens(child, canvas, depth, is_alone)) {
            fine = fine &&
                   (is_alone || tree_add(&roll->sections, path.text, ENTRY_FOLDER, problem)) &&
                   take_group(roll, child, depth, is_alone, problem);
        } else if (origin != FROM_ANYWHERE || is_container(child) || kind == OTHER_ARCHIVE ||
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
        Phrase name = own_name(child);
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
    if (depth == DEPTH_UNKNOWN && look_of(top) != NOT_WORK && !is_group(top, true)) {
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
    bool several = is_group((Node){&sorted, 0, sorted.count}, false);
    tree_free(&sorted);
    return several;
}
