/* Finding the games and plain programs in a hand-in, and which of them are the student's own work.
 *
 * A CMakeLists.txt is never run. It is only read, for the names of the files that go together. */
#include "work.h"

#include "c_text.h"
#include "names.h"

#include <stdlib.h>
#include <string.h>

#define MAIN_GAME "pong.c"
#define SPACES " \t\n\""

/* Past these a hand-in is no game, and must not hold up the class. */
enum { MOST_SOURCES = 500, MOST_CANDIDATES = 40 };

typedef enum { NO_PART, ONLY_INCLUDED, HELPER, GAME_START, PLAIN_START, OTHER_START } Role;

typedef struct {
    const Class *class;
    HandIn *hand_in;
    Role *roles;                    /* of each file */
    bool *is_taken;                 /* by some program */
    uint64_t hashes[MOST_PROGRAMS]; /* of the programs that are kept */
    int candidates;                 /* that have been looked at */
    Program starter;                /* the main game, if it is still as it was given */
} Search;

static bool has_pair(const char *code, const char *name, char sign)
{
    for (const char *at = c_skip_spacing(code); *at; at = c_next_token(at))
        if (c_is_name_before(at, name, sign))
            return true;
    return false;
}

static Role role_of(const HandIn *hand_in, int file)
{
    const char *name = hand_in_name(hand_in, file);
    char *code = name_kind(name) == C_SOURCE ? hand_in_text(hand_in, file) : NULL;
    if (!code)
        return name_kind(name) == C_HEADER ? ONLY_INCLUDED : NO_PART;
    Phrase stem = name_stem(name);
    name_take_revision(&stem);
    bool is_exercise =
        name_is_numbered(name) || name_is_under(name, "exercises") || name_is_under(name, "course");
    Role role = has_pair(code, "kado_this_lesson", '=') ? GAME_START
                : has_pair(code, "main", '(')
                    ? (c_find(code, "SDL_Init") ? PLAIN_START : OTHER_START)
                : strcmp(stem.text, name_stem(MAIN_GAME).text) == 0 ? GAME_START
                : is_exercise                                       ? NO_PART
                                                                    : HELPER;
    free(code);
    return role;
}

static Path folder_of(const char *name)
{
    return path_print("%.*s", (int)(path_base_name(name) - name), name);
}

static void add_file(Program *program, int file)
{
    for (int i = 0; i < program->file_count; i++)
        if (program->files[i] == file)
            return;
    if (program->file_count < MOST_PROGRAM_FILES)
        program->files[program->file_count++] = file;
}

/* Whether the code names the file in quotation marks, under whatever folders. */
static bool includes(const char *code, const char *name)
{
    const char *base = path_base_name(name);
    return strstr(code, text_print("\"%s\"", base).text) ||
           strstr(code, text_print("/%s\"", base).text);
}

/* The files that it includes, and that those include. */
static void add_included(const Search *search, Program *program)
{
    const HandIn *hand_in = search->hand_in;
    program->source_count = program->file_count;
    for (int i = 0; i < program->file_count; i++) {
        char *code = hand_in_text(hand_in, program->files[i]);
        for (int file = 0; code && file < hand_in->files.count; file++) {
            const char *name = hand_in_name(hand_in, file);
            if (search->roles[file] != NO_PART && text_starts_with(name, program->folder.text) &&
                includes(code, name))
                add_file(program, file);
        }
        free(code);
    }
}

bool program_has_own_asset(const HandIn *hand_in, const Program *program, int file)
{
    const char *name = hand_in_name(hand_in, file), *inside = name + strlen(program->folder.text);
    if (program->is_plain || !text_starts_with(name, program->folder.text) ||
        !text_starts_with(inside, "assets/"))
        return false;
    return !program->starter_folder.text[0] ||
           !files_are_same(path_print("%s/%s", program->starter_folder.text, inside).text,
                           hand_in_stored(hand_in, file).text);
}

/* Returns a hash of its code. */
static uint64_t compare_with_starters(const Search *search, Program *program)
{
    const Starters *starters = &search->class->starters;
    uint64_t hash = 0;
    for (int i = 0; i < program->file_count; i++) {
        char *code = hand_in_text(search->hand_in, program->files[i]);
        if (!code)
            continue;
        hash += code_hash(code);
        const Starter *nearest =
            i == 0
                ? starters_nearest(starters, hand_in_name(search->hand_in, program->files[0]), code)
                : NULL;
        if (nearest)
            program->starter_folder = path_parent(nearest->path.text);
        if (!starters_include(starters, code)) {
            program->is_changed = true;
            starters_take_away(starters, code, &program->print);
        }
        free(code);
    }
    for (int i = 0; !program->is_changed && i < search->hand_in->files.count; i++)
        program->is_changed = program_has_own_asset(search->hand_in, program, i);
    return hash;
}

/* A starter is passed over, and so is a second copy of the same code. */
static void consider(Search *search, Program *program)
{
    HandIn *hand_in = search->hand_in;
    add_included(search, program);
    for (int i = 0; i < program->file_count; i++)
        search->is_taken[program->files[i]] = true;
    uint64_t hash = compare_with_starters(search, program);
    if (!program->is_changed) {
        if (search->starter.file_count == 0 ||
            strcmp(path_base_name(hand_in_name(hand_in, program->files[0])), MAIN_GAME) == 0)
            search->starter = *program;
        return;
    }
    for (int i = 0; i < hand_in->program_count; i++)
        if (search->hashes[i] == hash)
            return;
    if (hand_in->program_count < MOST_PROGRAMS) {
        search->hashes[hand_in->program_count] = hash;
        hand_in->programs[hand_in->program_count++] = *program;
    } else {
        hand_in_flag(hand_in, "only the first %d programs were looked at",
                     "プログラムは、最初の %d 個だけを調べました", MOST_PROGRAMS);
    }
}

/* Returns false if it names a source that is not there. */
static bool add_named(const HandIn *hand_in, Program *program, const char *word)
{
    Path name = name_decode(path_print("%s%s", program->folder.text, word).text);
    if (name_kind(name.text) != C_SOURCE)
        return true;
    for (int i = 0; i < hand_in->files.count; i++)
        if (strcmp(hand_in_name(hand_in, i), name.text) == 0) {
            add_file(program, i);
            return true;
        }
    return false;
}

/* One call in a CMakeLists.txt, from after its bracket. One with a variable is left to guesswork,
 * and so is one whose files have been renamed, as Canvas does.
 */
static void read_call(Search *search, const char *list, const char *at, bool is_plain)
{
    Program program = {.folder = folder_of(list), .is_plain = is_plain, .is_listed = true};
    const char *end = at + strcspn(at, ")");
    if (memchr(at, '$', (size_t)(end - at)))
        return;
    for (int length, words = 0; (at += strspn(at, SPACES)) < end && words < MOST_PROGRAM_FILES;
         at += length, words++) {
        length = (int)strcspn(at, SPACES ")");
        Phrase word = text_print("%.*s", length, at);
        if (strcmp(word.text, "QUOTE") == 0)
            break;
        if (words == 0)
            program.name = label_from(word.text);
        if (!add_named(search->hand_in, &program,
                       words == 0 && is_plain ? text_print("%s.c", word.text).text : word.text))
            return;
    }
    if (program.file_count > 0)
        consider(search, &program);
}

static void read_list(Search *search, int file)
{
    static const char *const CALLS[] = {"kado_add_lesson(", "add_plain_program("};
    char *text = hand_in_text(search->hand_in, file);
    for (char *comment = text; comment && (comment = strchr(comment, '#'));)
        memset(comment, ' ', strcspn(comment, "\n"));
    for (int i = 0; text && i < COUNT_OF(CALLS); i++)
        for (const char *at = text;
             (at = strstr(at, CALLS[i])) && search->candidates++ < MOST_CANDIDATES;) {
            at += strlen(CALLS[i]);
            read_call(search, hand_in_name(search->hand_in, file), at, i == 1);
        }
    free(text);
}

/* It goes with the helpers that are beside it or in a folder below, unless that has a program too.
 */
static void guess(Search *search, int start)
{
    const HandIn *hand_in = search->hand_in;
    const char *name = hand_in_name(hand_in, start);
    Path beside = folder_of(name), above = path_parent(name);
    Program program = {
        label_from(name_stem(name).text),
        strcmp(path_base_name(above.text), "src") == 0 ? folder_of(above.text) : beside,
        .files = {start}, .file_count = 1, .is_plain = search->roles[start] == PLAIN_START};
    char *code = hand_in_text(hand_in, start);
    for (int i = 0; code && i < hand_in->files.count && program.file_count < MOST_PROGRAM_FILES;
         i++) {
        const char *helper = hand_in_name(hand_in, i);
        bool belongs = search->roles[i] == HELPER && text_starts_with(helper, beside.text) &&
                       !includes(code, helper);
        for (int other = 0; belongs && other < hand_in->files.count; other++) {
            if (search->roles[other] <= HELPER)
                continue;
            Path nearer = folder_of(hand_in_name(hand_in, other));
            belongs = strlen(nearer.text) <= strlen(beside.text) ||
                      !text_starts_with(helper, nearer.text);
        }
        if (belongs)
            add_file(&program, i);
    }
    free(code);
    consider(search, &program);
}

/* A starter is left out, so that a tool that looks for likeness does not find it in everyone. */
static void keep_sources(const Class *class, const HandIn *hand_in, int index)
{
    const Program *program = &hand_in->programs[index];
    int namesakes = 0;
    for (int i = 0; i < index; i++)
        namesakes += strcmp(hand_in->programs[i].name.text, program->name.text) == 0;
    Phrase folder =
        namesakes > 0 ? text_print("%s.%d", program->name.text, namesakes + 1) : program->name;
    for (int i = 0; program->is_changed && i < program->file_count; i++) {
        const char *name = hand_in_name(hand_in, program->files[i]) + strlen(program->folder.text);
        Path kept = path_print("games/%s/%s", folder.text, name);
        hand_in_lay_out(hand_in, program->files[i], class_source(class, hand_in, kept.text).text);
    }
}

static void search_files(Search *search)
{
    HandIn *hand_in = search->hand_in;
    int sources = 0;
    for (int i = 0; i < hand_in->files.count && sources <= MOST_SOURCES; i++) {
        search->roles[i] = role_of(hand_in, i);
        sources += search->roles[i] != NO_PART;
    }
    for (int i = 0; i < hand_in->files.count; i++)
        if (name_kind(hand_in_name(hand_in, i)) == BUILD_LIST)
            read_list(search, i);
    for (int i = 0; i < hand_in->files.count; i++)
        if (!search->is_taken[i] &&
            (search->roles[i] == GAME_START || search->roles[i] == PLAIN_START) &&
            search->candidates++ < MOST_CANDIDATES)
            guess(search, i);
    if (sources > MOST_SOURCES || search->candidates > MOST_CANDIDATES)
        hand_in_flag(hand_in, "there is too much code to look through it all for games",
                     "コードが多すぎるので、ゲームはその一部からだけ探しました");
    if (hand_in->program_count == 0 && search->starter.file_count > 0)
        hand_in->programs[hand_in->program_count++] = search->starter;
    for (int i = 0; i < hand_in->program_count; i++)
        keep_sources(search->class, hand_in, i);
}

bool class_find_programs(const Class *class, HandIn *hand_in, Problem *problem)
{
    size_t count = (size_t)hand_in->files.count + 1;
    Search search = {class, hand_in, calloc(count, sizeof(Role)), calloc(count, sizeof(bool))};
    hand_in->programs = calloc(MOST_PROGRAMS, sizeof(Program));
    bool has_memory = search.roles && search.is_taken && hand_in->programs;
    if (has_memory)
        search_files(&search);
    free(search.roles);
    free(search.is_taken);
    return has_memory || problem_out_of_memory(problem);
}
