#include "inputs.h"

#include "escape.h"
#include "replay.h"

#include <stdlib.h>
#include <string.h>

static bool places_ball(const kado_lesson *lesson, Change change)
{
    return change.kind == CHANGE_SET && param_at(lesson, change.param)->timing == KADO_PLACES;
}

/* A drag of the paused ball places it anew in every frame, and only the last place matters. */
static bool is_overridden(const Run *run, const Change *change)
{
    const Change *end = run->inputs.changes + run->inputs.count;
    for (const Change *later = change;
         later < end && later->step == change->step && places_ball(run->setup.lesson, *later);
         later++)
        if (later > change && later->param == change->param)
            return true;
    return false;
}

/* The caller frees it. */
static char *write_replay(const Comparison *comparison)
{
    const Run *run = comparison_lead(comparison);
    Comparison thinned = *comparison;
    InputLog *kept = &thinned.runs[thinned.lead].inputs;
    *kept = (InputLog){.forgotten = run->inputs.forgotten, .length = run->inputs.length};
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    bool written = stream != NULL;
    for (int i = 0; written && i < run->inputs.count; i++)
        written = is_overridden(run, &run->inputs.changes[i]) ||
                  input_log_add(kept, run->inputs.changes[i]);
    written = written && replay_write(stream, &thinned, 0, IGNORED);
    input_log_free(kept);
    if (stream && fclose(stream) == 0 && written)
        return text;
    free(text);
    return NULL;
}

static bool is_spared(uint32_t character)
{
    return percent_spares_in_path(character) || character == '=' || character == ',' ||
           character == ' ';
}

static void swap_letters(char *text, char old, char with)
{
    while ((text = strchr(text, old)))
        *text = with;
}

char *inputs_write(const Comparison *comparison)
{
    char *replay = write_replay(comparison), *word = NULL;
    size_t size = 0;
    FILE *stream = replay ? open_memstream(&word, &size) : NULL;
    for (const char *rest = replay; stream && rest;) {
        Phrase line, coded = {""};
        rest = text_split(rest, '\n', &line);
        percent_encode(coded.text, PHRASE_SIZE, line.text, is_spared);
        swap_letters(coded.text, ' ', '+');
        if (strncmp(coded.text, "at+", 3) == 0)
            fprintf(stream, "%s;", coded.text + 3);
        else if (strncmp(coded.text, "end+", 4) == 0)
            fputs(coded.text, stream);
    }
    if (stream)
        fclose(stream);
    free(replay);
    return word;
}

bool inputs_read(InputLog *inputs, const char *word, const kado_lesson *lesson, Problem *problem)
{
    char *text = NULL;
    size_t size = 0;
    FILE *stream = open_memstream(&text, &size);
    if (!stream)
        return problem_out_of_memory(problem);
    fprintf(stream, "kadobounce replay %d\nlesson %s\n", REPLAY_VERSION, lesson->name);
    bool ended = false;
    for (const char *end = word + strcspn(word, "&"); word < end; word += strcspn(word, ";&") + 1) {
        Phrase line = text_print("%.*s", (int)strcspn(word, ";&"), word);
        swap_letters(line.text, '+', ' ');
        percent_decode(line.text, line.text, strlen(line.text));
        ended = strncmp(line.text, "end ", 4) == 0;
        fprintf(stream, "%s%s\n", ended ? "" : "at ", line.text);
    }
    fclose(stream);
    Setup defaults = setup_default(lesson, "");
    Replay replay = {.version = 0};
    bool read =
        ended
            ? replay_parse(&replay, "inputs", text, &defaults, problem)
            : problem_refuse(problem, "this link has been cut short; ask for the whole of it",
                             "このリンクは途中で切れています。リンク全体を送ってもらってください");
    free(text);
    if (read)
        *inputs = replay.inputs;
    return read;
}
