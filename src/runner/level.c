#include "level.h"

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

/* A level's text, with a spreadsheet's cells joined into rows. The caller frees it. */
static char *read_rows(const Setup *setup, const char *path, Problem *problem)
{
    char *text = text_file_read(path, LEVEL_LIMIT, problem);
    if (!text || setup->lesson->has_scenes)
        return text;
    char separator = sheet_separator(text);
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

static bool load_file(const Setup *setup, const char *path, kado_state *state, uint64_t *hash,
                      Problem *problem)
{
    char *typed = read_rows(setup, path, problem);
    if (!typed)
        return false;
    size_t size = strlen(typed) + 1;
    char *folded = malloc(size);
    bool loaded = false;
    if (folded) {
        text_fold(memcpy(folded, typed, size));
        *hash = hash_rows(*hash, folded, ";\n");
        kado_mistake mistake = setup->lesson->load(state, folded);
        loaded = !text_is_given(mistake.why) || refuse(path, typed, mistake, problem);
    } else {
        problem_out_of_memory(problem);
    }
    free(folded);
    free(typed);
    return loaded;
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
    if (!choice || (nth > 0 && setup->lesson->has_scenes))
        return false;
    if (!choice->generated)
        *path = setup->lesson->has_scenes
                    ? path_print("%s/levels/%s/%s.txt", setup->assets.text, setup->lesson->name,
                                 choice->key)
                    : path_print("%s/levels/%s.txt", setup->assets.text, choice->key);
    return true;
}

bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem)
{
    *hash = HASH_START;
    Path path;
    for (int nth = 0; find_level(setup, nth, &path); nth++) {
        if (!path.text[0])
            setup->lesson->load(state, NULL);
        else if (!load_file(setup, path.text, state, hash, problem))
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
        char *rows = can_read_again(&path) ? read_rows(setup, path.text, &ignored) : NULL;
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
    if (!can_read_again(&setup->level) || setup->lesson->has_scenes)
        return 0;
    char *text = text_file_read(setup->level.text, LEVEL_LIMIT, &ignored);
    char separator = sheet_separator(text ? text : "");
    free(text);
    return separator;
}
