#include "file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Path path_print(const char *format, ...)
{
    Path path = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(path.text, PATH_SIZE, format, arguments);
    va_end(arguments);
    return path;
}

const char *path_base_name(const char *path)
{
    const char *name = path;
    for (const char *c = path; *c; c++)
        if (*c == '/' || *c == '\\')
            name = c + 1;
    return name;
}

bool path_has_extension(const char *path, const char *extension)
{
    const char *dot = strrchr(path_base_name(path), '.');
    return dot && strcmp(text_folded(dot).text, extension) == 0;
}

bool file_cannot_read(const char *path, int error, Problem *problem)
{
    problem_refuse(problem, "cannot read '%s': ", "'%s' を読めません: ", path);
    return problem_add_errno(problem, error);
}

/* Stops one byte past the limit, and leaves room for a 0. A pipe cannot tell its size, so the
 * memory grows as it is filled. `data` is NULL if there is none left. */
static Bytes read_stream(FILE *stream, size_t limit)
{
    Bytes bytes = {NULL, 0};
    for (size_t room = 64 * KIB;; room *= 2) {
        room = room <= limit ? room : limit + 1;
        uint8_t *grown = realloc(bytes.data, room);
        if (!grown) {
            free(bytes.data);
            return (Bytes){NULL, 0};
        }
        bytes.data = grown;
        bytes.size += fread(grown + bytes.size, 1, room - bytes.size, stream);
        if (bytes.size < room || bytes.size > limit)
            return bytes;
    }
}

bool file_read(const char *path, size_t limit, Bytes *bytes, Problem *problem)
{
    if (platform_path_kind(path) == PATH_FOLDER)
        return file_cannot_read(path, EISDIR, problem);
    FILE *stream = platform_open(path, "rb");
    if (!stream)
        return file_cannot_read(path, errno, problem);
    Bytes read = read_stream(stream, limit);
    int error = ferror(stream) ? errno : 0;
    fclose(stream);
    if (!read.data)
        return problem_out_of_memory(problem);
    if (error == 0 && read.size <= limit) {
        read.data[read.size] = 0;
        *bytes = read;
        return true;
    }
    free(read.data);
    if (error != 0)
        return file_cannot_read(path, error, problem);
    return problem_refuse(problem, "'%s' is over the limit of %d %s",
                          "'%s' は上限の %d %s を超えています", path,
                          (int)(limit / (limit < MIB ? KIB : MIB)), limit < MIB ? "KiB" : "MiB");
}

static bool cannot_write(const char *path, int error, Problem *problem)
{
    problem_fail(problem, "cannot write '%s': ", "'%s' に書き込めません: ", path);
    return problem_add_errno(problem, error != 0 ? error : EIO);
}

bool output_open(Output *output, const char *path, Problem *problem)
{
    *output = (Output){.name = path_print("%s", path)};
    if (strcmp(path, "-") == 0) {
        output->name = (Path){"standard output"};
        output->stream = stdout;
        return true;
    }
    PathKind kind = platform_path_kind(path);
    if (kind == PATH_FOLDER)
        return cannot_write(path, EISDIR, problem);
    output->stream = kind == PATH_STREAM
                         ? platform_open(path, "ab")
                         : platform_open_draft(path, &output->draft, &output->target);
    return output->stream || cannot_write(path, errno, problem);
}

static bool close_stream(Output *output)
{
    bool whole = fflush(output->stream) == 0 && !ferror(output->stream);
    if (output->stream != stdout && fclose(output->stream) != 0)
        whole = false;
    output->stream = NULL;
    return whole;
}

bool output_finish(Output *output, Problem *problem)
{
    bool drafted = output->draft.text[0] != '\0';
    if (close_stream(output) &&
        (!drafted || platform_replace(output->draft.text, output->target.text)))
        return true;
    int error = errno;
    if (drafted)
        platform_remove(output->draft.text);
    return cannot_write(output->name.text, error, problem);
}

void output_abandon(Output *output)
{
    if (!output->stream)
        return;
    close_stream(output);
    if (output->draft.text[0] != '\0')
        platform_remove(output->draft.text);
}

bool output_close(Output *output, bool written, Problem *problem)
{
    if (!written)
        output_abandon(output);
    return written && output_finish(output, problem);
}

uint64_t hash_bytes(uint64_t hash, const uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ bytes[i]) * UINT64_C(0x100000001B3);
    return hash;
}

uint64_t hash_text(uint64_t hash, const char *text)
{
    return hash_bytes(hash, (const uint8_t *)text, strlen(text));
}
