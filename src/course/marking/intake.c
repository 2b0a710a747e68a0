/* Sorting what a learning system gives into one hand-in for each student. */
#include "class.h"

#include "folder.h"
#include "names.h"
#include "note.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HAND_INS = 10000, FIRST_CAPACITY = 32, LABEL_WIDTH = 50, ONE_STUDENT = -1 };

/* What stands side by side at one depth of the folders. */
typedef struct {
    Path first;     /* the name of one of them */
    bool several;   /* is there any other? */
    int containers; /* folders and zips, up to 2 */
    bool has_system_names, is_students_folder;
} Level;

/* What follows so many of its parts; NULL if nothing does. */
static const char *below(const char *name, int depth)
{
    for (; name && depth > 0; depth--) {
        name = strchr(name, '/');
        name = name ? name + 1 : NULL;
    }
    return name;
}

static Level survey(const Tree *names, int depth)
{
    Level level = {.several = false};
    Path container = {""};
    bool has_exercise = false;
    for (int i = 0; i < names->count; i++) {
        const char *name = below(names->entries[i].name, depth);
        if (!name)
            continue;
        Path part = path_print("%.*s", (int)strcspn(name, "/"), name);
        bool is_folder = strchr(name, '/') || names->entries[i].kind == ENTRY_FOLDER;
        level.several |= level.first.text[0] && strcmp(part.text, level.first.text) != 0;
        level.first = part;
        if ((is_folder || path_has_extension(name, ".zip")) &&
            strcmp(part.text, container.text) != 0) {
            level.containers += level.containers < 2;
            container = part;
        }
        level.has_system_names |= name_sender(part.text, is_folder).id.text[0] != '\0';
        level.is_students_folder |= strcmp(part.text, is_folder ? "exercises" : FOLDER_MARKER) == 0;
        has_exercise |= strspn(name, "0123456789") == 2 && name[2] == '-' &&
                        path_has_extension(part.text, ".c");
    }
    level.is_students_folder |= has_exercise && level.containers == 0;
    return level;
}

/* How many folders are wrapped round the class, as when its folder was zipped; or ONE_STUDENT. */
static int depth_of_class(const Tree *names)
{
    for (int depth = 0;; depth++) {
        Level level = survey(names, depth);
        if (level.is_students_folder && !level.has_system_names)
            return depth == 0 ? ONE_STUDENT : 0;
        if (level.has_system_names || level.containers > 1)
            return depth;
        if (level.several || !level.first.text[0])
            return 0;
    }
}

static bool find_depth(const char *path, int *depth, Problem *problem)
{
    Bundle bundle;
    Tree names = {NULL};
    ZipStep step = bundle_open(&bundle, path, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    while (step == ZIP_ENTRY) {
        const char *name = bundle.name.text;
        bool counts = name[0] && !name_points_outside(name) && !name_is_clutter(name);
        step = !counts || tree_add(&names, name, bundle.kind, problem)
                   ? bundle_next(&bundle, problem)
                   : ZIP_BROKEN;
    }
    *depth = depth_of_class(&names);
    tree_free(&names);
    bundle_close(&bundle);
    return step == ZIP_END;
}

/* NULL, with a problem. A student's files mostly come together, so the search starts at the end. */
static HandIn *hand_in_of(Class *class, const Sender *sender, Problem *problem)
{
    for (int i = class->count - 1; i >= 0; i--)
        if (strcmp(class->hand_ins[i].id.text, sender->id.text) == 0 &&
            strcmp(class->hand_ins[i].name.text, sender->name.text) == 0)
            return &class->hand_ins[i];
    if (class->count == MOST_HAND_INS) {
        problem_refuse(problem, "there are more than %d hand-ins", "提出物が %d 件を超えています",
                       MOST_HAND_INS);
        return NULL;
    }
    if (class->count == class->capacity) {
        int capacity = 2 * class->capacity + FIRST_CAPACITY;
        HandIn *grown = realloc(class->hand_ins, (size_t)capacity * sizeof *grown);
        if (!grown) {
            problem_out_of_memory(problem);
            return NULL;
        }
        class->hand_ins = grown;
        class->capacity = capacity;
    }
    class->hand_ins[class->count] =
        (HandIn){sender->name, sender->id, class->language,
                 .store = path_print("%s/%d", class->scratch.text, class->count)};
    return &class->hand_ins[class->count++];
}

/* The name up to and with the part that says whose it is. */
static Path head_of(const char *whole, const char *name)
{
    return path_print("%.*s/", (int)(name - whole) + (int)strcspn(name, "/"), whole);
}

/* A learning system may put its own list of the class beside the hand-ins. */
static bool is_class_list(const char *name, const Sender *sender)
{
    return !sender->id.text[0] && !strchr(name, '/') &&
           (path_has_extension(name, ".html") || path_has_extension(name, ".csv"));
}

static bool take_entry(Class *class, Bundle *bundle, int depth, Problem *problem)
{
    Path whole = bundle->name;
    if (depth == ONE_STUDENT) {
        Path own = name_decode(path_base_name(platform_full_path(bundle->path.text).text));
        whole =
            path_print("%s/%s", name_sender(own.text, !bundle->zip).name.text, bundle->name.text);
    }
    const char *name = below(whole.text, depth);
    Path head = name ? head_of(whole.text, name) : whole;
    if (whole.text[0] && name_points_outside(head.text)) {
        kado_text remark = {"left out an entry that points outside",
                            "外を指している項目を除きました"};
        fprintf(stderr, "kado: %s: %s\n", text_in(remark, class->language),
                text_made_plain(whole.text, PHRASE_SIZE).text);
        return true;
    }
    if (!name || !name[0] || name_is_clutter(head.text))
        return true;
    Sender sender = name_sender(name, bundle->kind == ENTRY_FOLDER);
    if (is_class_list(name, &sender))
        return true;
    HandIn *hand_in = hand_in_of(class, &sender, problem);
    if (hand_in && sender.is_late)
        hand_in_flag(hand_in, "late", "遅れて提出");
    return hand_in && hand_in_take(hand_in, bundle, sender.file.text, problem);
}

static int compare_hand_ins(const void *a, const void *b)
{
    const HandIn *first = a, *second = b;
    int order = strcmp(first->name.text, second->name.text);
    return order != 0 ? order : strcmp(first->id.text, second->id.text);
}

/* Two students may have one name. */
static void tell_apart(Class *class)
{
    for (int first = 0, end = 0; first < class->count; first = end) {
        while (end < class->count &&
               strcmp(class->hand_ins[first].name.text, class->hand_ins[end].name.text) == 0)
            end++;
        for (HandIn *each = &class->hand_ins[first];
             end - first > 1 && each < &class->hand_ins[end]; each++)
            if (each->id.text[0])
                text_append(each->name.text, PHRASE_SIZE, " (%s)", each->id.text);
    }
}

/* A name that every system's files can have. */
static Phrase label_from(const char *name)
{
    Phrase label = text_made_plain(name, LABEL_WIDTH);
    for (char *bad = label.text; (bad = strpbrk(bad, "/\\:*?\"<>|."));)
        *bad = '_';
    return label;
}

/* Some systems take names that differ only in case for one. */
static bool give_labels(Class *class, Problem *problem)
{
    Tree taken = {NULL};
    bool given = true;
    for (int i = 0; given && i < class->count; i++) {
        Phrase base = label_from(class->hand_ins[i].name.text), *label = &class->hand_ins[i].label;
        Phrase folded = text_folded(base.text);
        int earlier = 0;
        for (int j = 0; j < taken.count; j++)
            earlier += strcmp(taken.entries[j].name, folded.text) == 0;
        *label = earlier == 0 ? base : text_print("%s.%d", base.text, earlier + 1);
        given = tree_add(&taken, folded.text, ENTRY_FILE, problem);
    }
    tree_free(&taken);
    return given;
}

bool class_take_in(Class *class, const char *path, Problem *problem)
{
    int depth = 0;
    if (!find_depth(path, &depth, problem))
        return false;
    Bundle bundle;
    ZipStep step = bundle_open(&bundle, path, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    while (step == ZIP_ENTRY && !platform_interrupted())
        step =
            take_entry(class, &bundle, depth, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    bundle_close(&bundle);
    if (step != ZIP_END)
        return false;
    if (class->count == 0)
        return problem_refuse(problem, "there is no hand-in in '%s'", "'%s' に提出物がありません",
                              path);
    qsort(class->hand_ins, (size_t) class->count, sizeof(HandIn), compare_hand_ins);
    tell_apart(class);
    return give_labels(class, problem);
}

void class_free(Class *class)
{
    for (int i = 0; i < class->count; i++) {
        tree_free(&class->hand_ins[i].files);
        free(class->hand_ins[i].write_up);
    }
    free(class->hand_ins);
}
