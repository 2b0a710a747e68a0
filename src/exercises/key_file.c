/* A key as a text file. Each line is a word and what follows it, in a fixed order:
 *
 *     kadobounce key 2
 *     name, number, title, ja, hint, ja
 *     second and ja, if there is a second hint;  chapter, if there is one
 *     function, barred, allowed, output
 *     input and type, for each input;  mistake and ja, for each mistake
 *     case, 400 times: the numbers of the inputs, of the right answer and of each mistake's
 *
 * Format 2 added second, chapter, and the types int and the lists. A key that needs none of them is
 * written as format 1, so that a student with an older kado can still read it. */
#include "key.h"

#include "lines.h"
#include "text_file.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define KEY_LIMIT (8 * MIB)
enum { KEY_FORMAT = 2 };

/* A line end within the words is stored as a tab. */
static void write_line(FILE *stream, const char *label, const char *words)
{
    fprintf(stream, "%s ", label);
    for (; words && *words; words++)
        fputc(*words == '\n' ? '\t' : *words == '\t' || *words == '\r' ? ' ' : *words, stream);
    fputc('\n', stream);
}

static void write_text(FILE *stream, const char *label, kado_text text)
{
    write_line(stream, label, text.en ? text.en : text.ja);
    write_line(stream, "ja", text.ja ? text.ja : text.en);
}

static void write_value(FILE *stream, kado_value_type type, kado_value value)
{
    Row row = value_to_row(type, value);
    for (int i = 0; i < VALUE_TYPES[type].count; i++)
        if (isnan(row.numbers[i])) /* which each C library would spell in its own way */
            fputs(" nan", stream);
        else
            fprintf(stream, " %.17g", row.numbers[i]);
}

static int format_of(const kado_exercise *exercise)
{
    bool is_newer = text_is_given(exercise->second_hint) || exercise->chapter ||
                    exercise->output > KADO_IS_POLYGON;
    for (int i = 0; i < exercise_input_count(exercise); i++)
        is_newer = is_newer || exercise->inputs[i].type > KADO_IS_POLYGON;
    return is_newer ? KEY_FORMAT : 1;
}

bool key_write(const Key *key, const char *path, Problem *problem)
{
    Output output;
    if (!output_open(&output, path, problem))
        return false;
    FILE *stream = output.stream;
    const kado_exercise *exercise = &key->exercise;
    fprintf(stream, "kadobounce key %d\nname %s\nnumber %d\n", format_of(exercise), exercise->name,
            exercise->number);
    write_text(stream, "title", exercise->title);
    write_text(stream, "hint", exercise->hint);
    if (text_is_given(exercise->second_hint))
        write_text(stream, "second", exercise->second_hint);
    if (exercise->chapter)
        write_line(stream, "chapter", exercise->chapter);
    write_line(stream, "function", exercise->function);
    write_line(stream, "barred", exercise->barred);
    write_line(stream, "allowed", exercise->allowed);
    write_line(stream, "output", VALUE_TYPES[exercise->output].in_c);
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        write_line(stream, "input", exercise->inputs[i].name);
        write_line(stream, "type", VALUE_TYPES[exercise->inputs[i].type].in_c);
    }
    for (int mistake = 1; mistake <= exercise_mistake_count(exercise); mistake++)
        write_text(stream, "mistake", exercise->mistakes[mistake]);
    for (int i = 0; i < CASE_COUNT; i++) {
        fputs("case", stream);
        for (int j = 0; j < exercise_input_count(exercise); j++)
            write_value(stream, exercise->inputs[j].type, key->cases[i].in[j]);
        for (int mistake = RIGHT; mistake <= exercise_mistake_count(exercise); mistake++)
            write_value(stream, exercise->output, key->answers[mistake][i]);
        fputc('\n', stream);
    }
    return output_finish(&output, problem);
}

typedef struct {
    Lines lines; /* at the next line to be read */
    int line;    /* the last that was read, or tried */
    bool broken; /* from then on, all that is read is empty */
} Reader;

static bool comes_next(const Reader *reader, const char *label)
{
    Lines ahead = reader->lines;
    return !reader->broken && lines_take(&ahead, label);
}

static const char *read_line(Reader *reader, const char *label)
{
    reader->line = reader->broken ? reader->line : reader->lines.number;
    reader->broken = reader->broken || !lines_take(&reader->lines, label);
    if (reader->broken)
        return "";
    for (char *tab = reader->lines.rest + (*reader->lines.rest != '\0'); (tab = strchr(tab, '\t'));)
        *tab = '\n';
    const char *words = lines_rest(&reader->lines);
    if (!lines_next(&reader->lines))
        reader->lines.number++; /* if more is wanted, that is the line which is missing */
    return words;
}

static kado_text read_text(Reader *reader, const char *label)
{
    const char *en = read_line(reader, label);
    return (kado_text){en, read_line(reader, "ja")};
}

static kado_value_type read_type(Reader *reader, const char *label)
{
    const char *name = read_line(reader, label);
    for (int type = 0; type < VALUE_TYPE_COUNT; type++)
        if (strcmp(name, VALUE_TYPES[type].in_c) == 0)
            return (kado_value_type)type;
    reader->broken = true;
    return KADO_IS_BOOL;
}

static kado_value read_value(Reader *reader, const char **numbers, kado_value_type type)
{
    Row row = {{0}};
    for (int i = 0; i < VALUE_TYPES[type].count; i++) {
        char *end = NULL;
        row.numbers[i] = strtod(*numbers, &end);
        reader->broken |= end == *numbers;
        *numbers = end;
    }
    return value_from_row(type, row);
}

static void read_exercise(Reader *reader, kado_exercise *exercise)
{
    exercise->name = read_line(reader, "name");
    exercise->number = (int)strtol(read_line(reader, "number"), NULL, 10);
    exercise->title = read_text(reader, "title");
    exercise->hint = read_text(reader, "hint");
    if (comes_next(reader, "second"))
        exercise->second_hint = read_text(reader, "second");
    if (comes_next(reader, "chapter"))
        exercise->chapter = read_line(reader, "chapter");
    exercise->function = read_line(reader, "function");
    exercise->barred = read_line(reader, "barred");
    exercise->allowed = read_line(reader, "allowed");
    exercise->output = read_type(reader, "output");
    for (int i = 0; i < KADO_MAX_INPUTS && comes_next(reader, "input"); i++) {
        exercise->inputs[i].name = read_line(reader, "input");
        exercise->inputs[i].type = read_type(reader, "type");
    }
    for (int i = 1; i <= KADO_MAX_MISTAKES && comes_next(reader, "mistake"); i++)
        exercise->mistakes[i] = read_text(reader, "mistake");
}

static bool parse(Key *key, const char *path, Problem *problem)
{
    Reader reader = {lines_of(key->text, path, problem)};
    if (!lines_header(&reader.lines, "key", KEY_FORMAT))
        return lines_blame(&reader.lines);
    lines_next(&reader.lines);
    const kado_exercise *exercise = &key->exercise;
    read_exercise(&reader, &key->exercise);
    for (int i = 0; i < CASE_COUNT; i++) {
        const char *numbers = read_line(&reader, "case");
        for (int j = 0; j < exercise_input_count(exercise); j++)
            key->cases[i].in[j] = read_value(&reader, &numbers, exercise->inputs[j].type);
        for (int mistake = RIGHT; mistake <= exercise_mistake_count(exercise); mistake++)
            key->answers[mistake][i] = read_value(&reader, &numbers, exercise->output);
    }
    if (reader.broken)
        problem_refuse(problem, "this key is damaged; get it again from your instructor",
                       "この解答データは壊れています。先生からもう一度受け取ってください");
    return (!reader.broken && exercise_check(exercise, problem)) ||
           problem_locate(problem, path, reader.line);
}

Key *key_read(const char *path, Problem *problem)
{
    Key *key = problem_allocate(sizeof *key, problem);
    if (!key)
        return NULL;
    key->text = text_file_read(path, KEY_LIMIT, problem);
    if (key->text && parse(key, path, problem))
        return key;
    key_free(key);
    return NULL;
}
