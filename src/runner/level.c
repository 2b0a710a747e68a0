#include "level.h"

#include "text_file.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_rows(uint64_t hash, const char *text)
{
    while (*text) {
        size_t cells = strcspn(text, " ;\n");
        if (cells > 0)
            hash =
                hash_bytes(hash_bytes(hash, (const uint8_t *)text, cells), (const uint8_t *)"/", 1);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
    return hash;
}

static bool load_file(const kado_lesson *lesson, const char *path, kado_state *state,
                      uint64_t *hash, Problem *problem)
{
    char *text = text_file_read(path, LEVEL_LIMIT, problem);
    if (!text)
        return false;
    text_fold(text);
    *hash = hash_rows(*hash, text);
    kado_mistake mistake = lesson->load(state, text);
    free(text);
    if (!mistake.why.en)
        return true;
    problem_refuse(problem, "%s:%d:%d: ", "%s:%d:%d: ", path, mistake.line, mistake.column);
    return problem_add_text(problem, mistake.why);
}

bool level_load(const Setup *setup, kado_state *state, uint64_t *hash, Problem *problem)
{
    const kado_lesson *lesson = setup->lesson;
    int index = param_find_file(lesson, KADO_LEVEL_FILE);
    *hash = HASH_START;
    if (index == NOT_FOUND || !lesson->load)
        return true;
    if (setup->level.text[0])
        return load_file(lesson, setup->level.text, state, hash, problem);

    const kado_param *param = param_at(lesson, index);
    for (int i = (int)setup->values[index]; i < choice_count(param); i++) {
        Path path = path_print("%s/levels/%s.txt", setup->assets.text, param->choices[i].key);
        if (param->choices[i].generated)
            lesson->load(state, NULL);
        else if (!load_file(lesson, path.text, state, hash, problem))
            return false;
    }
    return true;
}
