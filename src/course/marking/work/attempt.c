/* Building and running one program, and making a page of it that can be played. */
#include "work.h"

#include "folders.h"
#include "kit.h"
#include "names.h"
#include "note.h"
#include "sandbox.h"
#include "self.h"
#include "templates.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* docs/marking.md states these. */
#define RUN_SECONDS 10.0
#define RUN_MEMORY (1024 * MIB)
#define RUN_FILE_SIZE (8 * MIB)
enum { MOST_NEW_FILES = 32 };

#define PAGE_LIMIT (256 * MIB)
#define WORK "work" /* on the workbench, the folder with the student's files */
#define PICTURE_FILE "picture.png"

enum { REMARK_LINES = 12, MOST_HEADER_FOLDERS = 8 };

/* While a game has the keys, these two still turn to another student. */
static const char KEY_RELAY[] =
    "<script>addEventListener('keydown', (event) => { if (parent !== self && "
    "event.key.startsWith('Page')) { event.stopImmediatePropagation(); event.preventDefault(); "
    "parent.postMessage(event.key, '*'); } }, true);</script>\n";

/* One program, on its workbench. */
typedef struct {
    const Class *class;
    const HandIn *hand_in;
    Program *program;
    Workbench bench;
    Path name; /* of its files among the results, without an ending */
    Note remarks;
    Log printed; /* by its last run */
    int most_files;
    Problem *problem;
} Attempt;

static Path own_folder(const Attempt *attempt)
{
    return path_print("%s/" WORK "/%s", attempt->bench.directory.text,
                      attempt->program->folder.text);
}

static void lay_out(const Attempt *attempt)
{
    const HandIn *hand_in = attempt->hand_in;
    Path work = workbench_path(&attempt->bench, WORK);
    for (int i = 0; i < hand_in->files.count; i++)
        if (name_kind(hand_in_name(hand_in, i)) != DOCUMENT)
            hand_in_lay_out(hand_in, i,
                            path_print("%s/%s", work.text, hand_in_name(hand_in, i)).text);
    for (int i = 0; hand_in->sender.origin == FROM_CANVAS && i < hand_in->files.count; i++) {
        const char *name = hand_in_name(hand_in, i);
        Phrase first = name_first_given(name);
        if (!strchr(name, '/') && strcmp(first.text, name) != 0 && name_kind(name) == C_HEADER)
            hand_in_lay_out(hand_in, i, path_print("%s/%s", work.text, first.text).text);
    }
    Path font =
        path_print("%sassets/text.ttf", own_folder(attempt).text); /* `kado pack` omits it */
    if (attempt->program->is_plain && !path_exists(font.text))
        tree_copy_file(self_path(OUR_FONT).text, font.text, EXTRA_LIMIT, IGNORED);
}

static BuildEnd compile(const Attempt *attempt, KitTarget target, int source_count, Log *log)
{
    const Program *program = attempt->program;
    Path words[MOST_PROGRAM_FILES];
    const char *arguments[MOST_PROGRAM_FILES + 1] = {NULL};
    int count = 0, folders = 0;
    for (int i = 0; i < program->file_count; i++) {
        Path path = path_print(WORK "/%s", hand_in_name(attempt->hand_in, program->files[i]));
        words[count] = i < source_count ? path : path_print("-I%s", path_parent(path.text).text);
        bool is_wanted = i < source_count || folders < MOST_HEADER_FOLDERS;
        for (int j = 0; j < count; j++)
            is_wanted &= strcmp(words[j].text, words[count].text) != 0;
        folders += is_wanted && i >= source_count;
        arguments[count] = is_wanted ? words[count].text : NULL;
        count += is_wanted;
    }
    Workbench bench = attempt->bench;
    bench.kit = (target == KIT_WEB ? &attempt->class->web_kit : &attempt->class->kit)->text;
    return kit_build(&bench, target, arguments, target == KIT_WEB ? "program.wasm" : "program", log,
                     attempt->problem);
}

/* Where the helpers are our guess, a wrong one must not cost the student. */
static BuildEnd build(Attempt *attempt)
{
    Program *program = attempt->program;
    KitTarget target = program->is_plain ? KIT_PLAIN : KIT_GAME;
    Log log, unshown;
    BuildEnd end = compile(attempt, target, program->source_count, &log);
    if (end == BUILD_FAILED && !program->is_listed && program->source_count > 1) {
        end = compile(attempt, target, 1, &unshown);
        program->source_count = 1;
    }
    if (end == BUILD_FAILED)
        note_quote_log(&attempt->remarks, log.text, WORK, REMARK_LINES);
    return end;
}

static Path draft_of(const Attempt *attempt, const char *ending)
{
    return class_draft(attempt->class, "%s%s", attempt->name.text, ending);
}

static bool publish(Attempt *attempt, const char *ending, Bytes bytes, const char *tail)
{
    Output output;
    Path path = draft_of(attempt, ending);
    if (!tree_make(path_parent(path.text).text, attempt->problem) ||
        !output_open(&output, path.text, attempt->problem))
        return false;
    fwrite(bytes.data, 1, bytes.size, output.stream);
    fputs(tail, output.stream);
    return output_finish(&output, attempt->problem);
}

/* It comes before the run, which could change the assets. */
static bool make_page(Attempt *attempt)
{
    const Class *class = attempt->class;
    Log log;
    BuildEnd end = compile(attempt, KIT_WEB, attempt->program->source_count, &log);
    if (end == BUILD_NO_COMPILER)
        return false;
    Path page = workbench_path(&attempt->bench, "page.html");
    Bytes bytes = {NULL, 0};
    if (end == BUILD_FAILED ||
        !kit_pack_page(class->web_kit.text, workbench_path(&attempt->bench, "program.wasm").text,
                       path_print("%sassets", own_folder(attempt).text).text, page.text, &log) ||
        !file_read(page.text, PAGE_LIMIT - sizeof KEY_RELAY, &bytes, IGNORED)) {
        note_say(&attempt->remarks,
                 "It cannot be built for a browser:", "ブラウザー用にはビルドできません:");
        note_quote_log(&attempt->remarks, log.text, WORK, REMARK_LINES);
        return true;
    }
    bool published = publish(attempt, ".html", bytes, KEY_RELAY);
    free(bytes.data);
    return published;
}

static int count_files(const Attempt *attempt)
{
    Tree tree;
    tree_list(attempt->bench.directory.text, NULL, &tree, IGNORED);
    int count = tree.count;
    tree_free(&tree);
    return count;
}

static bool makes_too_many_files(void *context)
{
    const Attempt *attempt = context;
    return count_files(attempt) > attempt->most_files;
}

/* It may write on its own workbench, as a game that keeps a score does. */
static ChildEnd run(void *context, const char *const arguments[])
{
    Attempt *attempt = context;
    const Workbench *bench = &attempt->bench;
    Path folder = own_folder(attempt), share = self_path("share");
    Path picture = path_print("KADO_PICTURE=%s", workbench_path(bench, PICTURE_FILE).text);
    Child child = {arguments,
                   attempt->printed.text,
                   LOG_SIZE,
                   RUN_SECONDS,
                   folder.text,
                   (const char *[]){"SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy",
                                    "SDL_RENDER_DRIVER=software", picture.text, NULL},
                   makes_too_many_files,
                   attempt};
    if (!bench->sandboxed)
        return child_run(child);
    child.memory = RUN_MEMORY;
    child.file_size = RUN_FILE_SIZE;
    return sandbox_run(&(Sandbox){{share.text}, bench->directory.text, false}, child);
}

static bool run_and_picture(Attempt *attempt)
{
    Path program = workbench_path(&attempt->bench, "program");
    Path path = workbench_path(&attempt->bench, PICTURE_FILE);
    attempt->most_files = count_files(attempt) + MOST_NEW_FILES;
    ChildEnd end =
        attempt->program->is_plain
            ? run(attempt, (const char *[]){program.text, NULL})
            : kit_play(program.text, attempt->class->language, path.text,
                       workbench_path(&attempt->bench, "play.replay").text, run, attempt);
    attempt->program->fate = child_succeeded(end) ? GAME_RUNS : GAME_CRASHES;
    Note *remarks = &attempt->remarks;
    if (end.fate == CHILD_TIMED_OUT)
        note_say(remarks, "It was stopped after %g seconds. Is there an endless loop?",
                 "%g 秒たっても終わらないので止めました。無限ループになっていませんか?",
                 RUN_SECONDS);
    else if (end.fate == CHILD_STOPPED)
        note_say(remarks, "It was stopped, since it made more than %d files.",
                 "ファイルを %d 個より多く作ったので、止めました。", MOST_NEW_FILES);
    else if (!child_succeeded(end))
        note_say(remarks, "It ended abnormally within its first five seconds of play.",
                 "動かし始めて 5 秒以内に、異常終了しました。");
    note_quote_log(remarks, attempt->printed.text, NULL, REMARK_LINES);
    /* The game has had the run of this folder, so a link there is not followed. */
    Bytes picture =
        platform_is_link(path.text) ? (Bytes){NULL, 0} : file_bytes(path.text, RUN_FILE_SIZE);
    bool published = !picture.data || !text_starts_with((const char *)picture.data, "\x89PNG") ||
                     publish(attempt, ".png", picture, "");
    free(picture.data);
    return published;
}

static bool is_playable(const Attempt *attempt)
{
    return attempt->class->web_kit.text[0] && !attempt->program->is_plain;
}

static bool try_afresh(Attempt *attempt)
{
    Program *program = attempt->program;
    BuildEnd end = build(attempt);
    program->fate = GAME_DOES_NOT_BUILD;
    if (end != BUILD_DONE)
        return end == BUILD_FAILED;
    return (!is_playable(attempt) || make_page(attempt)) && run_and_picture(attempt);
}

/* The files of a game that runs are named after all that went into them. So if the last results
 * have them, they are still right, and marking again with new scores is quick. */
static bool take_from_last_time(Attempt *attempt)
{
    static const char *const ENDINGS[] = {".png", ".html"};
    Path old = path_print("%s/%s", attempt->class->out.text, attempt->name.text);
    char *remarks = text_file_read(path_print("%s.txt", old.text).text, NOTE_SIZE, IGNORED);
    if (!remarks)
        return false;
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        tree_copy_file(path_print("%s%s", old.text, ENDINGS[i]).text,
                       draft_of(attempt, ENDINGS[i]).text, PAGE_LIMIT, IGNORED);
    text_append(attempt->remarks.text, NOTE_SIZE, "%s", remarks);
    free(remarks);
    attempt->program->fate = GAME_RUNS;
    return true;
}

static Path if_published(const Attempt *attempt, const char *ending)
{
    return path_is_file(draft_of(attempt, ending).text)
               ? path_print("%s%s", attempt->name.text, ending)
               : (Path){""};
}

bool class_try_program(const Class *class, const HandIn *hand_in, Program *program, Path name,
                       Problem *problem)
{
    /* Never the last one's, where a game may have left a link that cannot be removed. */
    Path directory = path_print("%s/game-%s", hand_in->store.text, path_base_name(name.text));
    Attempt attempt = {class,
                       hand_in,
                       program,
                       {directory, directory, class->sandboxed},
                       name,
                       {class->language, ""},
                       .problem = problem};
    attempt.bench.headers = own_folder(&attempt);
    lay_out(&attempt);
    program->changes =
        class_list_changes(class, hand_in, program, workbench_path(&attempt.bench, WORK).text);
    bool tried = tree_make(directory.text, problem) &&
                 (take_from_last_time(&attempt) || try_afresh(&attempt));
    tree_remove(directory.text);
    size_t length = strlen(attempt.remarks.text);
    program->remarks = text_copy(attempt.remarks.text);
    program->picture = if_published(&attempt, ".png");
    program->page = if_published(&attempt, ".html");
    bool is_done = program->fate == GAME_RUNS && (program->page.text[0] || !is_playable(&attempt));
    return tried && (!is_done || publish(&attempt, ".txt",
                                         (Bytes){(uint8_t *)attempt.remarks.text, length}, ""));
}
