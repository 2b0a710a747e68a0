#include "level.h"

#include "lines.h"
#include "sheet.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* Takes in each line up to one of the `ends`, less the spaces before that. */
static uint64_t hash_rows(uint64_t hash, const char *text, const char *ends)
{
    while (*text) {
        size_t cells = strcspn(text, ends);
        while (cells > 0 && text[cells - 1] == ' ')
            cells--;
        if (cells > 0)
            hash =
                hash_bytes(hash_bytes(hash, (const uint8_t *)text, cells), (const uint8_t *)"/", 1);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return hash;
}

/* In a game's own level an empty row counts too, as kado_level_cell() counts it. */
static uint64_t hash_cells(uint64_t hash, const char *text)
{
    for (int row = 0; *text; row++) {
        Phrase line = text_print("%d:", row);
        size_t cells = strcspn(text, ";\n");
        while (cells > 0 && text[cells - 1] == ' ')
            cells--;
        if (cells > 0)
            hash = hash_bytes(hash_bytes(hash, (const uint8_t *)line.text, strlen(line.text)),
                              (const uint8_t *)text, cells);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return hash_bytes(hash, (const uint8_t *)"/", 1);
}

char kado_level_cell(const char *text, int column, int row)
{
    if (!text || column < 0 || row < 0)
        return ' ';
    for (; *text && row > 0; text++)
        row -= *text == '\n';
    const char *end = text + strcspn(text, ";\n");
    for (; text < end && column > 0; column--)
        text_next(&text);
    return (char)(text < end ? *text : ' ');
}

/* 0 if there is none there. */
static uint32_t character_at(const char *text, int line, int column)
{
    for (; *text && line > 1; text++)
        line -= *text == '\n';
    uint32_t character = 0;
    for (; column > 0; column--) {
        if (*text == '\0' || *text == '\n')
            return 0;
        character = text_next(&text);
    }
    return character;
}

/* Outside ASCII the code is given too, since the character may be invisible or look like another.
 */
static Phrase spell(uint32_t character)
{
    char letter[5] = "";
    text_put(letter, character);
    if (character < ' ' || (character >= 0x7F && character < 0xA0))
        return text_print("U+%04X", (unsigned)character);
    if (character < 0x7F)
        return text_print("'%s'", letter);
    return text_print("'%s', U+%04X", letter, (unsigned)character);
}

static bool refuse(const char *path, const char *rows, kado_mistake mistake, Problem *problem)
{
    if (mistake.line == 0)
        problem_refuse(problem, "%s: ", "%s: ", path);
    else
        problem_refuse(problem, "%s:%d:%d: ", "%s:%d:%d: ", path, mistake.line, mistake.column);
    problem_add_text(problem, mistake.why);
    uint32_t character = character_at(rows, mistake.line, mistake.column);
    if (character)
        problem_add(problem, " (found %s)", " (この位置の文字: %s)", spell(character).text);
    return false;
}

/* A grid's text, with a spreadsheet's cells joined into rows. The caller frees it. */
static char *read_grid(const char *path, Problem *problem)
{
    char *text = text_file_read(path, LEVEL_LIMIT, problem);
    char separator = sheet_separator(text ? text : "");
    if (!separator)
        return text;
    kado_mistake mistake;
    char *rows = sheet_join(text, separator, &mistake);
    free(text);
    if (!rows) {
        problem_out_of_memory(problem);
    } else if (text_is_given(mistake.why)) {
        refuse(path, rows, mistake, problem);
        free(rows);
        return NULL;
    }
    return rows;
}

/* A level on its way to the lesson. */
typedef struct {
    const kado_lesson *lesson;
    kado_state *state;
    const char *path;
    uint64_t *hash; /* of the levels that the lesson has taken */
    Problem *problem;
} Loading;

static bool offer(Loading loading, const char *typed)
{
    char *folded = text_copy(typed);
    if (!folded)
        return problem_out_of_memory(loading.problem);
    text_fold(folded);
    kado_mistake mistake = loading.lesson->load(loading.state, folded);
    if (!text_is_given(mistake.why))
        *loading.hash = loading.lesson->own_levels ? hash_cells(*loading.hash, folded)
                                                   : hash_rows(*loading.hash, folded, ";\n");
    free(folded);
    return !text_is_given(mistake.why) || refuse(loading.path, typed, mistake, loading.problem);
}

static bool load_grid(Loading loading)
{
    char *rows = read_grid(loading.path, loading.problem);
    bool loaded = rows && offer(loading, rows);
    free(rows);
    return loaded;
}

/* Leaves only what the line reader finds, with each word where it was. */
static char *tidied(char *text)
{
    Lines lines = lines_of(text, "", NULL);
    char *out = text;
    for (int line = 1; lines_next(&lines);) {
        lines_cut_comment(&lines);
        size_t length = strlen(lines.start);
        for (; line < lines.number; line++)
            *out++ = '\n';
        out = (char *)memmove(out, lines.start, length) + length;
    }
    *out = '\0';
    return text;
}

/* The lesson is offered the text as it was typed first, since it may have its own use for #. */
static bool load_scene(Loading loading)
{
    char *text = text_file_read(loading.path, LEVEL_LIMIT, loading.problem);
    bool loaded = text && (offer(loading, text) || offer(loading, tidied(text)));
    free(text);
    return loaded;
}

/* All that differs between the two kinds of level. */
typedef struct {
    bool (*load)(Loading loading);
    Path folder;  /* of the built-in ones */
    bool is_grid; /* grids may come from a spreadsheet, and are played one after another */
} LevelKind;

static LevelKind kind_of(const Setup *setup)
{
    if (setup->lesson->has_scenes)
        return (LevelKind){load_scene,
                           path_print("%s/levels/%s", setup->assets.text, setup->lesson->name)};
    return (LevelKind){load_grid, path_print("%s/levels", setup->assets.text), .is_grid = true};
}

/* A run's levels are the user's file, a scene, or the chosen level and each one after it. This
 * finds the nth of them, whose path is empty if the lesson generates it. */
static bool find_level(const Setup *setup, int nth, Path *path)
{
    int index = param_find_file(setup->lesson, KADO_LEVEL_FILE);
    if (index == NOT_FOUND || !setup->lesson->load)
        return false;
    *path = setup->level;
    if (setup->level.text[0])
        return nth == 0;
    const kado_choice *choice =
        choice_at(param_at(setup->lesson, index), setup->values[index] + nth);
    if (!choice || (nth > 0 && !kind_of(setup).is_grid))
        return false;
    if (!choice->generated)
        *path = path_print("%s/%s.txt", kind_of(setup).folder.text, choice->key);
    return true;
}

/* The first must be there, so that a misnamed file is not taken for a game with no levels. */
static bool load_own_levels(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem)
{
    if (!setup->lesson->load)
        return problem_fail(problem, ".own_levels needs a .load function",
                            ".own_levels を使うには、.load の関数が必要です");
    for (int number = 1;; number++) {
        Path path = path_print("%s/%s%d.txt", setup->own_assets ? setup->own_assets : "assets",
                               setup->lesson->own_levels, number);
        path = platform_any_case(path.text);
        if (number > 1 && platform_path_kind(path.text) == PATH_MISSING)
            return true;
        if (!kind_of(setup).load((Loading){setup->lesson, state, path.text, hash, problem}))
            return false;
    }
}

bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem)
{
    *hash = HASH_START;
    if (setup->lesson->own_levels && !setup->level.text[0])
        return load_own_levels(setup, state, hash, problem);
    Path path;
    for (int nth = 0; find_level(setup, nth, &path); nth++) {
        if (!path.text[0])
            setup->lesson->load(state, NULL);
        else if (!kind_of(setup).load((Loading){setup->lesson, state, path.text, hash, problem}))
            return false;
    }
    return true;
}

/* A pipe or a terminal cannot be read a second time. */
static bool can_read_again(const Path *path)
{
    return path->text[0] && platform_path_kind(path->text) == PATH_FILE;
}

uint64_t level_short_hash(const Setup *setup)
{
    uint64_t hash = HASH_START;
    Path path;
    Problem ignored;
    for (int nth = 0; find_level(setup, nth, &path); nth++) {
        char *rows =
            can_read_again(&path) && kind_of(setup).is_grid ? read_grid(path.text, &ignored) : NULL;
        if (rows) {
            text_fold(rows);
            hash = hash_rows(hash, rows, " ;\n");
        }
        free(rows);
    }
    return hash;
}

char level_separator(const Setup *setup)
{
    Problem ignored;
    if (!can_read_again(&setup->level) || !kind_of(setup).is_grid)
        return 0;
    char *text = text_file_read(setup->level.text, LEVEL_LIMIT, &ignored);
    char separator = sheet_separator(text ? text : "");
    free(text);
    return separator;
}
