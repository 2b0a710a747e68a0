#include "csv.h"

#include "escape.h"
#include "number.h"

#include <inttypes.h>
#include <string.h>

void csv_write_header(FILE *stream, const Comparison *comparison)
{
    const kado_lesson *lesson = comparison->runs[0].setup.lesson;
    if (comparison->compared != NOT_FOUND)
        fprintf(stream, "%s,", param_at(lesson, comparison->compared)->key);
    fputs("step,t", stream);
    for (int i = 0; i < probe_count(lesson); i++)
        fprintf(stream, ",%s", lesson->probes[i].key);
    fputc('\n', stream);
}

/* A file's name is quoted, and one that a spreadsheet would take for a formula starts with "./". */
static void write_compared(FILE *stream, const Setup *setup, int index)
{
    Path value = setup_write_value(setup, index);
    if (setup_names_file(setup, index))
        csv_write_quoted(stream, strspn(value.text, "=+-@\t\r") > 0 ? "./" : "", value.text);
    else if (index == param_dt(setup->lesson))
        fputs(number_exact(setup->values[index]).text, stream); /* "1/60" would become a date */
    else
        fputs(value.text, stream);
    fputc(',', stream);
}

void csv_write_rows(FILE *stream, const Comparison *comparison)
{
    for (int side = 0; side < comparison->count; side++) {
        const Run *run = &comparison->runs[side];
        const kado_lesson *lesson = run->setup.lesson;
        if (comparison->compared != NOT_FOUND)
            write_compared(stream, &run->setup, comparison->compared);
        fprintf(stream, "%" PRId64 ",%s", run->now.step, number_exact(run->now.time).text);
        for (int i = 0; i < probe_count(lesson); i++)
            fprintf(stream, ",%s", number_exact(probe_read(&lesson->probes[i], run->state)).text);
        fputc('\n', stream);
    }
}
