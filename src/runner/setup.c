#include "setup.h"

#include "number.h"
#include "quoting.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

Setup setup_default(const kado_lesson *lesson, const char *assets)
{
    Setup setup = {.lesson = lesson, .seed = 1, .assets = path_print("%s", assets)};
    for (int i = 0; i < param_count(lesson); i++)
        setup.values[i] = param_at(lesson, i)->initial;
    return setup;
}

int setup_find_key(const kado_lesson *lesson, const char *setting, const char **value,
                   Problem *problem)
{
    Phrase key;
    *value = text_split(setting, '=', &key);
    if (!*value) {
        problem_refuse(problem, "'%s' needs the form KEY=VALUE",
                       "'%s' は「キー=値」の形で書いてください", setting);
        return NOT_FOUND;
    }
    int param = param_find(lesson, text_folded(key.text).text);
    if (param == NOT_FOUND) {
        const char *keys[PARAM_SLOTS];
        for (int i = 0; i < param_count(lesson); i++)
            keys[i] = param_at(lesson, i)->key;
        problem_refuse(problem, "unknown parameter '%s'", "パラメーター '%s' はありません",
                       key.text);
        problem_suggest(problem, key.text, keys, param_count(lesson));
    }
    return param;
}

static bool read_choice(const kado_param *param, const char *text, double *value, Problem *problem)
{
    const char *keys[KADO_MAX_CHOICES];
    Phrase folded = text_folded(text);
    for (int i = 0; i < choice_count(param); i++) {
        keys[i] = param->choices[i].key;
        if (strcmp(text_folded(keys[i]).text, folded.text) == 0) {
            *value = i;
            return true;
        }
    }
    if (param->file == KADO_LEVEL_FILE)
        problem_refuse(problem, "%s '%s' is neither a file nor a name",
                       "%s '%s' というファイルも名前もありません", param->key, text);
    else
        problem_refuse(problem, "unknown %s '%s'", "%s に '%s' は選べません", param->key, text);
    return problem_suggest(problem, text, keys, choice_count(param));
}

static bool read_color(const kado_param *param, const char *text, double *value, Problem *problem)
{
    Phrase folded = text_folded(text), part;
    const char *hex = folded.text + (folded.text[0] == '#'), *rest = folded.text;
    if (strlen(hex) == 6 && strspn(hex, "0123456789abcdef") == 6) {
        *value = (double)strtoul(hex, NULL, 16);
        return true;
    }
    uint64_t color = 0, channel = 0;
    for (int i = 0; i < 3; i++) {
        rest = text_split(rest, ',', &part);
        if ((rest == NULL) != (i == 2) || !number_read_count(part.text, 255, &channel))
            return problem_refuse(
                problem, "%s: '%s' is not a colour; write 255,128,0 or #ff8000",
                "%s: '%s' は色ではありません。255,128,0 か #ff8000 の形で書いてください",
                param->key, text);
        color = color << 8 | channel;
    }
    *value = (double)color;
    return true;
}

static bool read_number(const kado_param *param, const char *text, double *value, Problem *problem)
{
    double number = 0;
    if (!number_read(text, &number))
        return problem_refuse(problem, "%s: '%s' is not a number; write it like 12, 1.5 or 1/60",
                              "%s: '%s' は数ではありません。12、1.5、1/60 のように書いてください",
                              param->key, text);
    if (number < param->min || number > param->max)
        return problem_refuse(problem, "%s: %s is out of range; use %s to %s",
                              "%s: %s は範囲外です。%s から %s までにしてください", param->key,
                              text, number_exact(param->min).text, number_exact(param->max).text);
    if (param->at.type == KADO_AS_INT && number != floor(number))
        return problem_refuse(problem, "%s: %s is not a whole number",
                              "%s: %s は整数ではありません", param->key, text);
    *value = number + 0; /* −0 becomes 0 */
    return true;
}

/* One of the lesson's levels by name, or else a file. */
static bool read_level(Setup *setup, int index, const char *text, Problem *problem)
{
    const kado_param *param = param_at(setup->lesson, index);
    if (read_choice(param, text, &setup->values[index], problem)) {
        setup->level = (Path){""};
        return true;
    }
    if (!path_exists(text) && !strpbrk(text, "./\\"))
        return false;
    setup->level = path_print("%s", text);
    setup->values[index] = choice_count(param);
    return true;
}

bool setup_read_value(Setup *setup, int param, const char *text, Problem *problem)
{
    const kado_param *row = param_at(setup->lesson, param);
    int longest = (row->file == KADO_NO_FILE ? PHRASE_SIZE : PATH_SIZE) - 1;
    if (strlen(text) > (size_t)longest)
        return problem_refuse(problem, "%s: the value is longer than %d bytes",
                              "%s: 値が %d バイトより長すぎます", row->key, longest);
    if (row->file == KADO_PICTURE_FILE) {
        setup->picture = path_print("%s", text);
        return true;
    }
    if (row->file == KADO_LEVEL_FILE)
        return read_level(setup, param, text, problem);
    if (choice_count(row) > 0)
        return read_choice(row, text, &setup->values[param], problem);
    if (row->at.type == KADO_AS_COLOR)
        return read_color(row, text, &setup->values[param], problem);
    return read_number(row, text, &setup->values[param], problem);
}

bool setup_read(Setup *setup, const char *setting, Problem *problem)
{
    const char *value = NULL;
    int param = setup_find_key(setup->lesson, setting, &value, problem);
    return param != NOT_FOUND && setup_read_value(setup, param, value, problem);
}

bool setup_read_all(Setup *setup, const char *settings, Problem *problem)
{
    Setup changed = *setup;
    for (Phrase setting; settings;) {
        settings = text_split(settings, ' ', &setting);
        if (!setup_read(&changed, setting.text, problem))
            return false;
    }
    *setup = changed;
    return true;
}

Phrase setup_write_number(const kado_param *param, double value)
{
    if (choice_at(param, value))
        return text_print("%s", choice_at(param, value)->key);
    if (param->at.type == KADO_AS_COLOR)
        return text_print("#%06x", (unsigned)value);
    if (param_is_dt(param) && value < 1 && 1 / round(1 / value) == value)
        return text_print("1/%.0f", 1 / value);
    return number_exact(value);
}

bool setup_names_file(const Setup *setup, int param)
{
    const kado_param *row = param_at(setup->lesson, param);
    return row->file != KADO_NO_FILE && !choice_at(row, setup->values[param]);
}

Path setup_write_value(const Setup *setup, int param)
{
    const kado_param *row = param_at(setup->lesson, param);
    if (row->file == KADO_PICTURE_FILE)
        return setup->picture;
    if (row->file == KADO_LEVEL_FILE && setup->level.text[0])
        return setup->level;
    return path_print("%s", setup_write_number(row, setup->values[param]).text);
}

Plan plan_single(const Setup *setup)
{
    return (Plan){.sides = {*setup}, .count = 1, .compared = NOT_FOUND};
}

bool plan_read(Plan *plan, const Setup *setup, const char *compare, Problem *problem)
{
    const char *rest = NULL;
    Plan read = {.compared = setup_find_key(setup->lesson, compare, &rest, problem)};
    if (read.compared == NOT_FOUND)
        return false;
    for (Quoted value; rest && read.count < MAX_SIDES; read.count++) {
        rest = value_split(rest, &value);
        read.sides[read.count] = *setup;
        if (!setup_read_value(&read.sides[read.count], read.compared, value.text, problem))
            return false;
    }
    if (rest || read.count < 2)
        return problem_refuse(problem, "'%s': compare two or three values, as KEY=A,B or KEY=A,B,C",
                              "'%s': 比べる値は 2 つか 3 つです (キー=A,B または キー=A,B,C)",
                              compare);
    *plan = read;
    return true;
}
