#include "lecture_checks.h"

#include "crowding.h"
#include "folders.h"
#include "lines.h"
#include "options.h"
#include "slide_picture.h"
#include "text_file.h"
#include "tree.h"

#include <string.h>

static bool is_picture_or_source(const LectureFile *file, const char *path, const char *handout)
{
    bool found = false;
    for (int i = 0; i < file->item_count; i++) {
        const Picture *picture = file->items[i].pictures[ENGLISH];
        found |= picture && options_same_file(handout, picture->path.text);
    }
    Phrase name;
    for (int i = 0; i < file->lecture.slide_count; i++)
        for (const char *rest = file->runs[i] ? file->runs[i]->names.sources.text : ""; *rest;) {
            rest = text_split(rest, '\n', &name);
            found |= options_same_file(handout, beside_lecture(name.text, path).text);
        }
    return found;
}

bool lecture_spare_inputs(const LectureFile *file, const char *path, const char *handout,
                          const char *font, Problem *problem)
{
    const Lecture *lecture = &file->lecture;
    if (!handout || platform_path_kind(handout) != PATH_FILE)
        return true;
    bool spared =
        !is_picture_or_source(file, path, handout) ||
        problem_refuse(problem, "'%s' is one of this lecture's files; write to another file",
                       "'%s' は講義で使っているファイルです。別のファイルに保存してください",
                       handout);
    for (int i = 0; spared && i < lecture->slide_count; i++) {
        Options options = {.opening = lecture->slides[i].opening,
                           .exports.paths[EXPORT_PICTURE] = handout};
        Painter painter = {.theme = NULL};
        View view;
        options.opening.audience = FOR_NUMBERS;
        spared = opening_make_view(&view, &painter, &options.opening, problem);
        options.opening.font = font;
        if (spared) {
            spared = options_spare_inputs(&options, &view.comparison, problem);
            comparison_close(&view.comparison);
        }
        painter_close(&painter);
    }
    return spared;
}

static void tell(const Lines *lines, const char *letter, uint32_t character, Language language)
{
    if (character == UNREADABLE)
        problem_refuse(lines->problem, "a letter here cannot be read; save the file as UTF-8",
                       "読み取れない文字があります。ファイルを UTF-8 で保存し直してください");
    else
        problem_refuse(
            lines->problem,
            "the font has no '%s' (U+%04X), so it will show as a box; write it another way, or give --font",
            "フォントに '%s' (U+%04X) がないため、四角で表示されます。別の書き方にするか、--font を指定してください",
            letter, (unsigned)character);
    lines_blame(lines);
    fprintf(stderr, "kado: %s\n", problem_in(lines->problem, language));
}

void lecture_tell_missing_letters(const char *path, const Fonts *fonts, Language language)
{
    Problem problem;
    Phrase told = {""};
    bool is_file = platform_path_kind(path) == PATH_FILE; /* a pipe cannot be read again */
    char *text = is_file ? text_file_read(path, LECTURE_LIMIT, &problem) : NULL;
    if (!text)
        return;
    for (Lines lines = lines_of(text, path, &problem); lines_next(&lines);) {
        if (lines_take(&lines, "kadobounce") || lines_take(&lines, "run") ||
            lines_take(&lines, "picture") ||
            (lines_take(&lines, "ja") && !fonts_have_japanese(fonts)))
            continue;
        for (const char *next = lines_rest(&lines); *next;) {
            char letter[5] = "";
            uint32_t character = text_next(&next);
            text_put(letter, character);
            bool drawn =
                character < 0x80 ||
                (character != UNREADABLE && host_font_has(fonts_face(fonts, FACE_TEXT), character));
            if (drawn || strstr(told.text, letter))
                continue;
            text_append(told.text, PHRASE_SIZE, "%s", letter);
            tell(&lines, letter, character, language);
        }
    }
    free(text);
}

/* These two elements hold wrapped text: draw.io's, and an old Inkscape's. */
static bool has_wrapped_text(const char *path)
{
    Bytes file = {NULL, 0};
    bool has = file_read(path, IMAGE_BYTE_LIMIT, &file, IGNORED) &&
               (strstr((const char *)file.data, "<foreignObject") ||
                strstr((const char *)file.data, "<flowRoot"));
    free(file.data);
    return has;
}

static bool is_drawn_whole(const BoardItem *item, Problem *problem)
{
    const char *path = item->kind == BOARD_PICTURE ? item->pictures[ENGLISH]->path.text : "";
    if (!path_has_extension(path, ".svg"))
        return true;
    if (!platform_find_program(SVG_PROGRAM).text[0])
        return problem_refuse(
            problem,
            "an SVG loses its words and most named colours without %s; install it (Debian: librsvg2-bin), or save a PNG",
            "%s がないと、SVG の文字と、名前で指定した色の多くを描けません。インストールする (Debian では librsvg2-bin) か、PNG で保存してください",
            SVG_PROGRAM);
    return !has_wrapped_text(path) ||
           problem_refuse(
               problem,
               "this SVG has wrapped text, which may be cut short or left out; if it is, save a PNG",
               "この SVG の折り返しのある文字は、途中で切れたり、表示されなかったりすることがあります。その場合は PNG で保存してください");
}

void lecture_tell_undrawn_words(const Lecture *lecture, const char *path, Language language)
{
    for (const Slide *slide = lecture->slides; slide < lecture->slides + lecture->slide_count;
         slide++)
        for (int i = 0; i < slide->board.count; i++) {
            Problem problem;
            if (is_drawn_whole(&slide->board.items[i], &problem))
                continue;
            lines_blame(&(Lines){path, &problem, slide->board.items[i].line});
            fprintf(stderr, "kado: %s\n", problem_in(&problem, language));
        }
}

void lecture_tell_crowded_slides(const Lecture *lecture, const char *path, Painter *painter,
                                 Language language)
{
    Problem problem;
    for (int stop = 0; crowding_find_next(lecture, path, painter, &stop, &problem);)
        fprintf(stderr, "kado: %s\n", problem_in(&problem, language));
}
