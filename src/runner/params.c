#include "params.h"

#include <string.h>

static const kado_param DT = {.key = "dt",
                              .label = {"Time step Δt", "時間刻み Δt"},
                              .unit = "s",
                              .min = 1e-4,
                              .max = 1,
                              .initial = 1.0 / 60,
                              .logarithmic = true};
static const kado_param BEST = {.key = "best",
                                .label = {"Best score", "ベストスコア"},
                                .max = HIGHEST_BEST,
                                .timing = KADO_CARRIED};

int param_dt(const kado_lesson *lesson)
{
    int own = 0;
    while (own < KADO_MAX_PARAMS && lesson->params[own].key)
        own++;
    return own;
}

bool has_best_score(const kado_lesson *lesson)
{
    return lesson->best_score.type != KADO_UNTIED;
}

bool param_is_dt(const kado_param *param)
{
    return strcmp(param->key, DT.key) == 0;
}

int param_count(const kado_lesson *lesson)
{
    return param_dt(lesson) + 1 + has_best_score(lesson);
}

const kado_param *param_at(const kado_lesson *lesson, int index)
{
    if (index < KADO_MAX_PARAMS && lesson->params[index].key)
        return &lesson->params[index];
    return has_best_score(lesson) && index > param_dt(lesson) ? &BEST : &DT;
}

int param_find(const kado_lesson *lesson, const char *key)
{
    for (int i = 0; i < param_count(lesson); i++)
        if (strcmp(param_at(lesson, i)->key, key) == 0)
            return i;
    return NOT_FOUND;
}

int param_find_file(const kado_lesson *lesson, kado_file_kind kind)
{
    for (int i = 0; i < param_count(lesson); i++)
        if (param_at(lesson, i)->file == kind)
            return i;
    return NOT_FOUND;
}

int param_method(const kado_lesson *lesson)
{
    for (int i = 0; i < param_count(lesson); i++)
        if (choice_count(param_at(lesson, i)) > 0)
            return i;
    return NOT_FOUND;
}

int param_rows(const kado_lesson *lesson, int rows[PARAM_SLOTS])
{
    int count = 0;
    for (int pass = 0; pass < 2; pass++) /* starting places last, as they can be dragged instead */
        for (int i = 0; i < param_count(lesson); i++) {
            kado_timing timing = param_at(lesson, i)->timing;
            if (timing != KADO_CARRIED && (timing == KADO_PLACES) == (pass == 1))
                rows[count++] = i;
        }
    return count;
}

int choice_count(const kado_param *param)
{
    int count = 0;
    while (count < KADO_MAX_CHOICES && param->choices[count].key)
        count++;
    return count;
}

const kado_choice *choice_at(const kado_param *param, double value)
{
    return value >= 0 && value < choice_count(param) ? &param->choices[(int)value] : NULL;
}

int probe_count(const kado_lesson *lesson)
{
    int count = 0;
    while (count < KADO_MAX_PROBES && lesson->probes[count].key)
        count++;
    return count;
}

int probe_find(const kado_lesson *lesson, const char *key)
{
    for (int i = 0; key && i < probe_count(lesson); i++)
        if (strcmp(lesson->probes[i].key, key) == 0)
            return i;
    return NOT_FOUND;
}

double probe_read(const kado_probe *probe, const kado_state *state)
{
    return probe->read ? probe->read(state) : member_read(probe->at, state);
}

kado_color color_from_hex(uint32_t hex)
{
    return (kado_color){(uint8_t)(hex >> 16), (uint8_t)(hex >> 8), (uint8_t)hex};
}

double member_read(kado_member member, const kado_state *state)
{
    const char *at = (const char *)state + member.offset;
    const kado_color *color = (const kado_color *)at;
    switch (member.type) {
    case KADO_AS_DOUBLE:
        return *(const double *)at;
    case KADO_AS_FLOAT:
        return *(const float *)at;
    case KADO_AS_INT:
        return *(const int *)at;
    case KADO_AS_BOOL:
        return *(const bool *)at;
    case KADO_AS_COLOR:
        return color->r << 16 | color->g << 8 | color->b;
    default:
        return 0;
    }
}

void member_write(kado_member member, kado_state *state, double value)
{
    char *at = (char *)state + member.offset;
    switch (member.type) {
    case KADO_AS_DOUBLE:
        *(double *)at = value;
        break;
    case KADO_AS_FLOAT:
        *(float *)at = (float)value;
        break;
    case KADO_AS_INT:
        *(int *)at = (int)value;
        break;
    case KADO_AS_BOOL:
        *(bool *)at = value != 0;
        break;
    case KADO_AS_COLOR:
        *(kado_color *)at = color_from_hex((uint32_t)value);
        break;
    default:
        break;
    }
}
