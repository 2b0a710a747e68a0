/* Each file goes beside the lecture in the page, under the name that its line has for it. */
#include "lecture_page.h"

#include "assets.h"
#include "guests.h"
#include "kit.h"
#include "lines.h"
#include "page_program.h"
#include "text_file.h"
#include "tree.h"

#include <string.h>

#define CONTENTS "contents.txt"
#define PAGE_LIMIT (512 * MIB)

typedef struct {
    const char *lecture_path, *page;
    Workbench bench;
    FILE *contents; /* arguments for scripts/web/page.py, a line each */
    Problem *problem;
} Packing;

static void carry(const Packing *packing, const char *name, Path path)
{
    fprintf(packing->contents, "--carry\n" CARRIED_FOLDER "%s\n%s\n", name,
            platform_full_path(path.text).text);
}

/* The names have \n between them. One that is no file's is of something that every page has. */
static void carry_named(const Packing *packing, const char *names)
{
    for (Phrase name; names;) {
        names = text_split(names, '\n', &name);
        Path path = beside_lecture(name.text, packing->lecture_path);
        if (platform_path_kind(path.text) == PATH_FILE)
            carry(packing, name.text, path);
    }
}

/* Another name in the same folder. */
static Path beside(const char *name, const char *other)
{
    return path_print("%.*s%s", (int)(path_base_name(name) - name), name, other);
}

/* A replay finds its level and its picture beside itself, wherever it says that they are. */
static bool carry_replay(const Packing *packing, const char *replay, const Opening *opening)
{
    Opening alone = {opening->program, FOR_NUMBERS, .replay = opening->replay,
                     .look = opening->look, .prepare = opening->prepare};
    Painter painter = {.theme = NULL};
    View view;
    bool fine = opening_make_view(&view, &painter, &alone, packing->problem);
    painter_close(&painter);
    if (!fine)
        return false;
    for (int side = 0; side < view.comparison.count; side++) {
        const Setup *setup = &view.comparison.runs[side].setup;
        const Path files[] = {setup->level, setup->picture};
        for (int i = 0; i < COUNT_OF(files); i++)
            if (files[i].text[0])
                carry(packing, beside(replay, path_base_name(files[i].text)).text, files[i]);
    }
    comparison_close(&view.comparison);
    carry_named(packing, replay);
    return true;
}

static bool carry_key(const Packing *packing, const RunNames *names, int slide)
{
    Path course = beside_lecture(names->course, packing->lecture_path);
    Path staged = workbench_path(&packing->bench, text_print("key-%d", slide).text);
    const char *name = guest_write_key(course.text, names->exercise, staged.text, packing->problem);
    if (name)
        carry(packing, path_print("%s/%s/%s", names->course, names->exercise, name).text, staged);
    return name != NULL;
}

static bool carry_run(const Packing *packing, const LectureFile *file, int slide)
{
    const RunNames *names = &file->runs[slide]->names;
    const Opening *opening = &file->lecture.slides[slide].opening;
    Phrase first;
    text_split(names->sources.text, '\n', &first);
    const char *assets = opening->program->own_assets;
    if (assets && platform_path_kind(assets) == PATH_FOLDER)
        carry(packing, beside(first.text, "assets").text, path_print("%s", assets));
    carry_named(packing, names->sources.text);
    carry_named(packing, names->values.text);
    return (!names->replay || carry_replay(packing, names->replay, opening)) &&
           (!names->course || carry_key(packing, names, slide));
}

/* Copies the lecture without its notes and its lines of comment, and carries its pictures. The
 * reader cuts `text` up, so lines are copied from `whole`. */
static void copy_slides(const Packing *packing, char *text, const char *whole, FILE *stream)
{
    bool in_note = false;
    for (Lines lines = lines_of(text, "", IGNORED); lines_next(&lines);) {
        const char *line = whole + (lines.start - text);
        Phrase keyword = lines_word(&lines);
        in_note = strcmp(keyword.text, "note") == 0 || (in_note && strcmp(keyword.text, "ja") == 0);
        if (!in_note)
            fprintf(stream, "%.*s\n", (int)strcspn(line, "\n"), line);
        if (strcmp(keyword.text, "picture") == 0)
            carry_named(packing, lines_rest(&lines));
    }
}

static bool carry_slides(const Packing *packing)
{
    Path staged = workbench_path(&packing->bench, "slides.txt");
    const char *path = packing->lecture_path;
    Output output;
    char *text = text_file_read(path, LECTURE_LIMIT, packing->problem);
    char *whole = text ? text_file_read(path, LECTURE_LIMIT, packing->problem) : NULL;
    bool fine = whole && output_open(&output, staged.text, packing->problem);
    if (fine)
        copy_slides(packing, text, whole, output.stream);
    free(text);
    free(whole);
    carry(packing, path_base_name(CARRIED_LECTURE), staged);
    return fine && output_finish(&output, packing->problem);
}

static bool write_contents(Packing *packing, const LectureFile *file)
{
    Output output;
    if (!output_open(&output, workbench_path(&packing->bench, CONTENTS).text, packing->problem))
        return false;
    packing->contents = output.stream;
    fprintf(output.stream, "--book-parts\n%s/book\n", assets_find(NULL).text);
    bool fine = carry_slides(packing);
    for (int i = 0; fine && i < file->lecture.slide_count; i++)
        fine = !file->runs[i] || carry_run(packing, file, i);
    fine = fine && output_finish(&output, packing->problem);
    output_abandon(&output);
    return fine;
}

static bool pack(const Packing *packing)
{
    const Workbench *bench = &packing->bench;
    Path page = workbench_path(bench, "page.html");
    Log log;
    if (kit_pack_lecture(bench->kit, workbench_path(bench, PAGE_PROGRAM).text,
                         workbench_path(bench, CONTENTS).text, page.text, &log))
        return tree_copy_file(page.text, packing->page, PAGE_LIMIT, packing->problem);
    return problem_fail(packing->problem, "the page could not be packed: %s",
                        "ページにまとめられませんでした: %s", log.text);
}

bool lecture_page_write(const LectureFile *file, const char *path, const char *page,
                        Language language, Problem *problem)
{
    if (!path_has_extension(page, ".html"))
        return problem_refuse(problem, "the name '%s' should end in .html",
                              "'%s' は .html で終わる名前にしてください", page);
    if (platform_path_kind(path) != PATH_FILE) /* a pipe cannot be read again */
        return problem_refuse(problem, "--page needs the lecture in an ordinary file",
                              "--page には、普通のファイルに保存した講義が必要です");
    Path kit;
    Packing packing = {path, page, {.kit = kit.text}, .problem = problem};
    if (!tree_make_temporary(&packing.bench.directory, problem))
        return false;
    bool made = write_contents(&packing, file);
    if (made)
        text_say(stdout, language, "Building the page. The first time takes a minute or two.\n",
                 "ページをビルドしています。初回は 1〜2 分かかります。\n");
    fflush(stdout);
    made = made && kit_prepare_lecture(&packing.bench, &kit, problem) &&
           page_program_build(file, path, packing.bench, problem) && pack(&packing);
    tree_remove(packing.bench.directory.text);
    if (made)
        text_say(stdout, language, "Made '%s'. It opens in a browser, with no network.\n",
                 "'%s' を作りました。ネットワークなしで、ブラウザーで開けます。\n", page);
    return made;
}
