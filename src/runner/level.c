#include "level.h"

#include "lines.h"
#include "number.h"
#include "rows.h"
#include "sheet.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* A run's levels on their way to the lesson. */
typedef struct {
    const Setup *setup;
    kado_state *state;
    uint64_t *hash; /* of the levels that the lesson has taken */
    Problem *problem;
} Loading;

/* Grids may come from a spreadsheet, and are played one after another. Scenes are not. */
static bool has_grids(const Setup *setup)
{
    return !setup->lesson->has_scenes;
}

/* Takes in each row as far as one of the `ends`. In a game's own level an empty row matters too, as
 * kado_level_cell() counts it, so there the rows' numbers are taken in as well. */
static uint64_t hash_rows(uint64_t hash, const Setup *setup, const char *text, const char *ends)
{
    for (kado_row row = {.rest = text}; rows_next(&row);) {
        int length = int_min(row.length, (int)strcspn(row.cells, ends));
        if (setup->lesson->own_levels)
            hash = hash_text(hash, text_print("%d:", row.line).text);
        if (length > 0)
            hash = hash_text(hash_bytes(hash, (const uint8_t *)row.cells, (size_t)length), "/");
    }
    return hash;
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
    const char *found = rows_find(rows, mistake.line, mistake.column);
    if (found)
        problem_add(problem, " (found %s)", " (この位置の文字: %s)", spell(text_next(&found)).text);
    return false;
}

/* A level's text, with a spreadsheet's grid joined into rows. The caller frees it. */
static char *read_level(const Setup *setup, const char *path, Problem *problem)
{
    char *text = text_file_read(path, LEVEL_LIMIT, problem);
    if (!text || !rows_check_version(text, path, problem)) {
        free(text);
        return NULL;
    }
    char separator = sheet_separator(has_grids(setup) ? text : "");
    if (!separator)
        return text;
    char *rows = sheet_join(text, separator, path, problem);
    free(text);
    return rows;
}

static bool offer(Loading loading, const char *path, const char *typed)
{
    char *folded = text_copy(typed);
    if (!folded)
        return problem_out_of_memory(loading.problem);
    text_fold(folded);
    kado_mistake mistake = loading.setup->lesson->load(loading.state, folded);
    if (!text_is_given(mistake.why))
        *loading.hash = hash_rows(*loading.hash, loading.setup, folded, "\n");
    free(folded);
    return !text_is_given(mistake.why) || refuse(path, typed, mistake, loading.problem);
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

/* A scene is offered as it was typed first, since the lesson may have its own use for #. */
static bool load_file(Loading loading, const char *path)
{
    char *text = read_level(loading.setup, path, loading.problem);
    bool loaded = text && (offer(loading, path, text) ||
                           (!has_grids(loading.setup) && offer(loading, path, tidied(text))));
    free(text);
    return loaded;
}

/* The first must be there, so that a misnamed file is not taken for a game with no levels. */
static bool find_own_level(const Setup *setup, int nth, Path *path)
{
    const char *folder = setup->own_assets ? setup->own_assets : "assets";
    *path = path_print("%s/%s%d.txt", folder, setup->lesson->own_levels, nth + 1);
    *path = platform_any_case(path->text);
    return nth == 0 || path_exists(path->text);
}

/* A run's levels are the user's file, a game's own, a scene, or the chosen level and each one after
 * it. This finds the nth of them, whose path is empty if the lesson generates it. */
static bool find_level(const Setup *setup, int nth, Path *path)
{
    if (setup->lesson->own_levels && !setup->level.text[0])
        return find_own_level(setup, nth, path);
    int index = param_find_file(setup->lesson, KADO_LEVEL_FILE);
    if (index == NOT_FOUND || !setup->lesson->load)
        return false;
    *path = setup->level;
    if (setup->level.text[0])
        return nth == 0;
    const kado_choice *choice =
        choice_at(param_at(setup->lesson, index), setup->values[index] + nth);
    if (!choice || (nth > 0 && !has_grids(setup)))
        return false;
    Path folder = path_print("%s/", setup->lesson->name);
    if (!choice->generated)
        *path = path_print("%s/levels/%s%s.txt", setup->assets.text,
                           has_grids(setup) ? "" : folder.text, choice->key);
    return true;
}

bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem)
{
    Loading loading = {setup, state, hash, problem};
    *hash = HASH_START;
    if (setup->lesson->own_levels && !setup->lesson->load)
        return problem_fail(problem, ".own_levels needs a .load function",
                            ".own_levels を使うには、.load の関数が必要です");
    Path path;
    for (int nth = 0; find_level(setup, nth, &path); nth++) {
        if (!path.text[0])
            setup->lesson->load(state, NULL);
        else if (!load_file(loading, path.text))
            return false;
    }
    return true;
}

/* These two read only a regular file, since a pipe or a terminal cannot be read a second time. */
uint64_t level_short_hash(const Setup *setup)
{
    uint64_t hash = HASH_START;
    Path path;
    for (int nth = 0; find_level(setup, nth, &path); nth++) {
        char *rows = path_is_file(path.text) && has_grids(setup)
                         ? read_level(setup, path.text, IGNORED)
                         : NULL;
        if (rows) {
            text_fold(rows);
            hash = hash_rows(hash, setup, rows, " \n");
        }
        free(rows);
    }
    return hash;
}

char level_separator(const Setup *setup)
{
    if (!path_is_file(setup->level.text) || !has_grids(setup))
        return 0;
    char *text = text_file_read(setup->level.text, LEVEL_LIMIT, IGNORED);
    char separator = sheet_separator(text ? text : "");
    free(text);
    return separator;
}
