#include "intake.h"

#include "names.h"
#include "note.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_HAND_INS = 10000, FIRST_CAPACITY = 32, SHOWN = 5 };

/* What is in a build is left out, since it has copies of the work under many names. */
static bool list_name(const Bundle *bundle, Tree *names, Problem *problem)
{
    const char *name = bundle->name.text;
    if (bundle->zip && strcmp(name, ZIP_NO_NAME) == 0)
        return problem_refuse(
            problem,
            "'%s' says that its names are UTF-8, but some are not (they may be CP932), so its "
            "students cannot be told apart. Unpack it with another program, and mark the folder",
            "'%s' は名前が UTF-8 だと記録していますが、そうでない名前 (CP932 など) があり、学生を"
            "区別できません。ほかのプログラムで展開して、そのフォルダーを採点してください",
            bundle->path.text);
    if (!name[0] || name_points_outside(name) || name_is_litter(name))
        return true;
    Path whole = path_print("/%s%s", name, bundle->kind == ENTRY_FOLDER ? "/" : "");
    char *build = strstr(whole.text, "/build/");
    if (build)
        build[strlen("/build/")] = '\0';
    return tree_add(names, whole.text + 1, bundle->kind, problem);
}

static bool take_roll(Roll *roll, const char *path, int depth, Problem *problem)
{
    Bundle bundle;
    Tree names = {NULL};
    ZipStep step = bundle_open(&bundle, path, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    while (step == ZIP_ENTRY)
        step = list_name(&bundle, &names, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    bool taken = step == ZIP_END && roll_take(roll, &names, depth, problem);
    tree_free(&names);
    bundle_close(&bundle);
    return taken;
}

static Phrase shown_name(const char *name)
{
    Phrase copy = text_print("%s", name[0] ? name : "?");
    for (char *line_end = copy.text; (line_end = strchr(line_end, '\n'));)
        *line_end = ' ';
    return text_made_plain(copy.text, NAME_WIDTH);
}

/* NULL, with a problem. A student's files mostly come together, so the search starts at the end. */
static HandIn *hand_in_of(Class *class, const Sender *sender, Problem *problem)
{
    Path whole = path_print("%d/%s/%s", (int)sender->origin, sender->id.text, sender->name.text);
    uint64_t key = hash_text(HASH_START, whole.text);
    for (int i = class->count - 1; i >= 0; i--)
        if (class->hand_ins[i].key == key)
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
    HandIn *new = &class->hand_ins[class->count];
    *new = (HandIn){*sender, key, shown_name(sender->name.text), .language = class->language,
                    .store = path_print("%s/%d", class->scratch.text, class->count++)};
    new->sender.id = text_made_plain(sender->id.text, NAME_WIDTH);
    return new;
}

/* The one student of a folder or a zip is named by it. */
static Sender sender_of_whole(const Bundle *bundle)
{
    Path own = name_decode(path_base_name(platform_full_path(bundle->path.text).text));
    Sender sender;
    if (!sender_from_moodle(own.text, &sender) &&
        !(bundle->zip && sender_from_canvas(own.text, 0, &sender))) {
        const char *dot = bundle->zip ? strrchr(own.text, '.') : NULL;
        sender = (Sender){FROM_ANYWHERE,
                          text_print("%.*s", dot ? (int)(dot - own.text) : PATH_SIZE, own.text)};
    }
    return sender;
}

/* Canvas shows feedback under the name of a file that the student sent, so it must be of a kind
 * that can hold words. A zip is the best, since the feedback has its own name in there. */
static void note_attachment(HandIn *hand_in, const Sender *sender)
{
    FileKind kind = name_kind(sender->file.text);
    bool is_text = kind <= BUILD_LIST || path_has_extension(sender->file.text, ".txt");
    if (!sender->attachment.text[0] || !(kind == ZIP || (is_text && !hand_in->reply_to.text[0])))
        return;
    /* It takes the first two numbers between underscores, so the name must have none. */
    Phrase name = sender->name;
    for (char *at = name.text; (at = strchr(at, '_')); at++)
        *at = at[1] && strchr(DIGITS, at[1]) ? '-' : '_';
    bool is_anonymous = strspn(sender->id.text, DIGITS) < strlen(sender->id.text);
    bool is_number = strspn(name.text, DIGITS) == strcspn(name.text, "_");
    const char *late = sender->is_late ? "LATE_" : "";
    Phrase who = is_anonymous ? text_print("%s%s", late, sender->name.text)
                              : text_print("%s%s_%s%s", is_number ? "-" : "", name.text, late,
                                           sender->id.text);
    hand_in->reply_to =
        text_print("%s_%s_%s", who.text, sender->attachment.text, sender->file.text);
}

static bool take_entry(Class *class, const Roll *roll, Bundle *bundle, Problem *problem)
{
    Path whole = path_print("%s%s", bundle->name.text, bundle->kind == ENTRY_FOLDER ? "/" : "");
    Sender sender;
    size_t head = roll->is_one_student ? 0 : roll_find(roll, whole.text, &sender);
    if (!bundle->name.text[0])
        return true;
    if (roll->is_one_student) {
        sender = sender_of_whole(bundle);
    } else if (head == 0) {
        if (name_points_outside(whole.text))
            text_say(stderr, class->language, "kado: left out an entry that points outside: %s\n",
                     "kado: 外を指している項目を除きました: %s\n",
                     text_made_plain(whole.text, PHRASE_SIZE).text);
        return true;
    }
    HandIn *hand_in = hand_in_of(class, &sender, problem);
    if (!hand_in)
        return false;
    if (sender.is_late)
        hand_in_flag(hand_in, "late", "遅れて提出");
    note_attachment(hand_in, &sender);
    const char *file = head > 0 ? sender.file.text : "", *rest = whole.text + head;
    return hand_in_take(hand_in, bundle,
                        path_print("%s%s%s", file, file[0] && rest[0] ? "/" : "", rest).text,
                        problem);
}

/* What is in a zip could not be seen when the roll was taken. */
static bool check_zips(const Class *class, const Roll *roll, Problem *problem)
{
    const HandIn *crowded = NULL;
    int count = 0;
    FOR_EACH_HAND_IN (each, class) {
        bool is_sure = each->sender.origin == FROM_MOODLE ||
                       (each->sender.origin == FROM_CANVAS && class->count > 1);
        if (is_sure || !roll_sees_several(&each->files))
            continue;
        hand_in_flag(each, "this may be the work of several students",
                     "複数の学生の答案が入っているかもしれません");
        crowded = each;
        count++;
    }
    return !crowded || 2 * count <= class->count ||
           problem_refuse(problem,
                          "'%s' seems to hold the work of several students. If it does, mark it by "
                          "itself, or unpack it. If it is one student's, add --depth %d",
                          "'%s' には、複数の学生の答案が入っているようです。その場合は、それだけを"
                          "採点するか、先に展開してください。1 人のものなら、--depth %d を付けます",
                          crowded->name.text, roll->depth);
}

static int compare_hand_ins(const void *a, const void *b)
{
    const HandIn *first = a, *second = b;
    int order = strcmp(first->name.text, second->name.text);
    return order != 0 ? order : strcmp(first->sender.id.text, second->sender.id.text);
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
            if (each->sender.id.text[0])
                text_append(each->name.text, PHRASE_SIZE, " (%s)", each->sender.id.text);
    }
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

static Phrase first_few(const Tree *names)
{
    Phrase list = {""};
    for (int i = 0; i < names->count && i < SHOWN; i++)
        text_append(list.text, PHRASE_SIZE, "%s%s", i > 0 ? ", " : "",
                    text_made_plain(names->entries[i].name, LABEL_WIDTH).text);
    text_append(list.text, PHRASE_SIZE, names->count > SHOWN ? ", ..." : "%s", "");
    return list;
}

static void tell_what_was_found(const Class *class, const Roll *roll, int depth)
{
    static const kado_text SHAPES[ORIGIN_COUNT] = {
        [FROM_ANYWHERE] = {"each a folder or a file that is named after the student",
                           "学生の名前が付いたフォルダーかファイル"},
        [FROM_CANVAS] = {"as Canvas names them", "Canvas からダウンロードした形"},
        [FROM_MOODLE] = {"as Moodle names them", "Moodle からダウンロードした形"}};
    static const kado_text ONE = {"all the files being one student's", "全体で 1 人分"};
    Note note = {class->language, ""};
    for (Origin origin = FROM_ANYWHERE; origin < ORIGIN_COUNT; origin++) {
        int count = class_count_from(class, origin);
        if (count > 0)
            note_say(&note, "Hand-ins found: %d, %s.", "提出物が %d 件見つかりました (%s)。", count,
                     text_in(roll->is_one_student ? ONE : SHAPES[origin], class->language));
    }
    if (roll->sections.count > 0 && depth == DEPTH_UNKNOWN)
        note_say(&note,
                 "These folders each seem to hold several students: %s\n"
                 "If that is wrong, say with --depth N how many folders down the students are.",
                 "次のフォルダーには、それぞれ複数の学生が入っていると判断しました: %s\n"
                 "違う場合は、学生が何階層目にいるかを --depth N で指定してください。",
                 first_few(&roll->sections).text);
    if (roll->strays.count > 0)
        note_say(&note, "These files are nobody's, and are left out: %s",
                 "次のファイルは、どの学生のものでもないので除きました: %s",
                 first_few(&roll->strays).text);
    fputs(note.text, stdout);
    fflush(stdout);
}

static bool take_by_roll(Class *class, const Roll *roll, const char *path, int depth,
                         Problem *problem)
{
    Bundle bundle;
    ZipStep step = bundle_open(&bundle, path, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    while (step == ZIP_ENTRY && !platform_interrupted())
        step =
            take_entry(class, roll, &bundle, problem) ? bundle_next(&bundle, problem) : ZIP_BROKEN;
    bundle_close(&bundle);
    if (step != ZIP_END || (depth == DEPTH_UNKNOWN && !check_zips(class, roll, problem)))
        return false;
    if (class->count == 0)
        return problem_refuse(problem, "there is no hand-in in '%s'", "'%s' に提出物がありません",
                              path);
    qsort(class->hand_ins, (size_t) class->count, sizeof(HandIn), compare_hand_ins);
    tell_apart(class);
    tell_what_was_found(class, roll, depth);
    return give_labels(class, problem);
}

bool class_take_in(Class *class, const char *path, int depth, Problem *problem)
{
    Sender whole;
    if (depth == DEPTH_UNKNOWN &&
        sender_from_moodle(path_base_name(platform_full_path(path).text), &whole))
        depth = 0;
    Roll roll = {.depth = 0};
    bool taken =
        take_roll(&roll, path, depth, problem) && take_by_roll(class, &roll, path, depth, problem);
    roll_free(&roll);
    return taken;
}
