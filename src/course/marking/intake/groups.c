#include "groups.h"

#include "folder.h"
#include "names.h"
#include "sender.h"

#include <stdlib.h>
#include <string.h>

enum { DEEPEST = 8, SAMPLE = 24 /* names that are compared, each with each */, FEW_SENDERS = 4 };

/* What is left of a name without the words that anyone calls their work by, and their numbers.
 * A squeezed name has no ー. */
static Phrase personal_part(const char *name)
{
    // clang-format off
    static const char *const WORDS[] = {
        "exercises", "exercise", "homework", "work", "week", "task", "part", "games", "game", "report",
        "project", "assets", "source", "src", "code", "plain", "duel", "pong", "build", "course",
        "backup", "copy", "old", "new", "final", "fixed", "fix", "version", "ver", "kadai", "my", "v",
        "課題", "演習", "ゲム", "レポト", "コピ", "修正", "最終", "提出", "再", "版", "第", "週", "回"};
    // clang-format on
    Phrase whole = name_squeezed(name_kind(name) == ZIP ? name_stem(name).text : name), rest = {""};
    for (const char *at = whole.text; *at;) {
        int word = 0;
        while (word < COUNT_OF(WORDS) && !text_starts_with(at, WORDS[word]))
            word++;
        if (word == COUNT_OF(WORDS)) {
            text_append(rest.text, PHRASE_SIZE, "%c", *at++);
        } else {
            at += strlen(WORDS[word]);
            at += strspn(at, DIGITS) <= REVISION_DIGITS ? strspn(at, DIGITS) : 0;
        }
    }
    return rest;
}

/* "aa_latest" and "aa2" only add a word or a number to "aa". "aab" is another name, as "s10" is
 * beside "s1". */
static bool only_adds_to(const char *name, const char *other)
{
    Phrase whole = personal_part(name), start = personal_part(other);
    size_t length = strlen(start.text);
    if (!text_starts_with(whole.text, start.text))
        return false;
    if (length == 0 || length == strlen(whole.text))
        return true;
    const char joint[] = {whole.text[length - 1], whole.text[length], '\0'};
    bool adds_number = !strchr(DIGITS, joint[0]) && strchr(DIGITS, joint[1]);
    return adds_number || !strstr(text_folded(name).text, joint);
}

bool names_are_of_two_people(const char *a, const char *b)
{
    return !only_adds_to(a, b) && !only_adds_to(b, a);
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
        const char *name = node_entry(node, i) + node.start;
        Sign sign = is_marker(name) || name_is_numbered(name) ? AN_EXERCISE
                    : name_kind(name) == ZIP                  ? A_ZIP
                    : name_kind(name) == C_SOURCE             ? SOME_CODE
                                                              : NO_SIGN;
        most = sign > most ? sign : most;
    }
    return most;
}

Look look_of(Node folder)
{
    Look look = NOT_WORK;
    FOR_EACH_CHILD (child, folder) {
        Phrase name = node_name(child);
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
    if (!node_is_folder(a) || !node_is_folder(b))
        return true; /* a zip may hold anything */
    for (int i = a.first, compared = 0; i < a.end && compared < SAMPLE; i++) {
        const char *name = path_base_name(node_entry(a, i));
        FileKind kind = name_kind(name);
        if (kind != C_SOURCE && kind != ZIP)
            continue;
        compared++;
        for (int j = b.first; j < b.end; j++)
            if (kind == ZIP || strcmp(path_base_name(node_entry(b, j)), name) == 0)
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
        if (count == SAMPLE || !node_is_container(child) || sign_in(child) < least)
            continue;
        for (int i = 0; i < count; i++)
            if (names_are_of_two_people(node_name(seen[i]).text, node_name(child).text) &&
                ((is_alone && look == NOT_WORK) || share_a_file(seen[i], child)))
                return true;
        seen[count++] = child;
    }
    return false;
}

static bool are_same(Phrase a, Phrase b)
{
    return strcmp(a.text, b.text) == 0;
}

/* Names such as kadai_1_2026001_aa.zip only look like Canvas's. There an id has one name, an
 * attachment has one file, and one student's zips are not named after different people. */
Canvas survey_canvas(Node folder)
{
    Canvas canvas = {.is_canvas = false};
    Sender seen[SAMPLE];
    FOR_EACH_CHILD (child, folder)
        if (canvas.attachment == 0 && sender_from_canvas(node_name(child).text, 0, seen) &&
            !seen->is_guess)
            canvas.attachment = strtod(seen->attachment.text, NULL);
    int count = 0, ids = 0, crowded_ids = 0;
    bool has_files = false, is_crowded[SAMPLE] = {false}, contains[SAMPLE];
    FOR_EACH_CHILD (child, folder) {
        Sender new;
        if (!sender_from_canvas(node_name(child).text, canvas.attachment, &new))
            continue;
        has_files |= !node_is_folder(child);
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
                      (contains[i] && node_is_container(child) &&
                       names_are_of_two_people(seen[i].file.text, new.file.text));
        }
        ids += earliest == count;
        crowded_ids += crowds && !is_crowded[earliest];
        if (crowds)
            is_crowded[earliest] = true;
        if (count < SAMPLE) {
            contains[count] = node_is_container(child);
            seen[count++] = new;
        }
    }
    canvas.is_canvas =
        (has_files || canvas.has_two_names) && (crowded_ids < ids || ids > FEW_SENDERS);
    return canvas;
}

bool has_moodle_names(Node folder)
{
    Sender sender;
    FOR_EACH_CHILD (child, folder)
        if (sender_from_moodle(node_name(child).text, &sender))
            return true;
    return false;
}

int count_work(Node folder)
{
    int count = 0;
    FOR_EACH_CHILD (child, folder)
        count += node_is_container(child) && sign_in(child) != NO_SIGN;
    return count;
}

bool node_is_group(Node node, bool is_alone)
{
    if (!node_is_folder(node) || node.depth > DEEPEST)
        return false;
    Canvas canvas = survey_canvas(node);
    if (has_moodle_names(node) || (canvas.is_canvas && (is_alone || canvas.has_two_names)) ||
        holds_several_people(node, is_alone))
        return true;
    if (look_of(node) != NOT_WORK)
        return false;
    bool stays_alone = is_alone && count_work(node) <= 1;
    FOR_EACH_CHILD (child, node)
        if (node_is_group(child, stays_alone))
            return true;
    return false;
}
