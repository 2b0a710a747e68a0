#include "source.h"

#include "text_file.h"

#include <stdlib.h>
#include <string.h>

Path source_path(const Path *folder, const Exercise *exercise)
{
    return path_print("%s/%s", folder->text, folder_exercise_file(exercise).text);
}

Phrase source_target(const Exercise *exercise)
{
    return text_print("exercise-%d", exercise->number);
}

char *source_read(const Path *folder, const Exercise *exercise, Problem *problem)
{
    return text_file_read(source_path(folder, exercise).text, SOURCE_LIMIT, problem);
}

static bool stage(const Builder *builder, const Exercise *exercise, Problem *problem)
{
    char *text = source_read(&builder->folder, exercise, problem);
    size_t size = (text ? strlen(text) : 0) + (size_t)2 * PATH_SIZE;
    char *copy = calloc(size, 1);
    if (copy) /* #line makes the compiler speak of the student's own file. */
        text_append(copy, size, "#define KADO_EXERCISE %d\n#include <call.h>\n#line 1 \"%s\"\n%s\n",
                    exercise->number, source_path(&builder->folder, exercise).text,
                    text ? text : "");
    Path path = path_print("%s/%s.c", builder->directory.text, source_target(exercise).text);
    bool staged = copy ? folder_write(path.text, copy, problem) : problem_out_of_memory(problem);
    free(copy);
    free(text);
    return staged;
}

bool source_stage_all(const Builder *builder, Problem *problem)
{
    for (int i = 0; i < EXERCISE_COUNT; i++)
        if (!stage(builder, EXERCISES[i], problem))
            return false;
    return true;
}

/* What follows the comment, the quotation or the one byte that starts here. */
static const char *skip_token(const char *at)
{
    if (strncmp(at, "//", 2) == 0)
        return at + strcspn(at, "\n");
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return at + 1;
    for (char quote = *at++; *at && *at != quote && *at != '\n';)
        at += at[0] == '\\' && at[1] ? 2 : 1;
    return *at ? at + 1 : at;
}

int source_find_wide_character(const char *text)
{
    const char *at = text;
    while (*at && (unsigned char)*at < 0x80)
        at = skip_token(at);
    int line = 1;
    for (; text < at; text++)
        line += *text == '\n';
    return *at ? line : 0;
}

bool source_is_utf8(Bytes bytes)
{
    const char *text = (const char *)bytes.data;
    for (const char *next = text; *next;) {
        const char *start = next;
        if (text_next(&next) == UNREADABLE && next == start + 1)
            return false;
    }
    return strlen(text) == bytes.size;
}
