#include "write_up.h"

#include "c_text.h"
#include "templates.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

static void remove_comments(char *text)
{
    for (char *start, *end; (start = strstr(text, "<!--")) && (end = strstr(start, "-->"));) {
        memset(start, ' ', (size_t)(end - start) + strlen("-->"));
        text = end;
    }
}

/* The file in "![words](file)"; or empty. */
static Path picture_in(const char *line)
{
    const char *start = strstr(line, "![");
    start = start ? strstr(start, "](") : NULL;
    if (!start)
        return (Path){""};
    start += strlen("](");
    return path_print("%.*s", (int)strcspn(start, ")"), start);
}

static void take_line(WriteUp *write_up, const char *line, const char *folded_template)
{
    if (strncmp(line, "##", 2) == 0 && line[2] != '#' && write_up->part_count < MOST_PARTS) {
        write_up->parts[write_up->part_count++].heading =
            text_print("%s", text_skip_spaces(line + strlen("##")));
        return;
    }
    Part *part = &write_up->parts[write_up->part_count - 1];
    Path picture = picture_in(line);
    part->has_picture |= picture.text[0] != '\0';
    if (!write_up->picture.text[0])
        write_up->picture = picture;
    Phrase words = text_folded(line);
    part->is_written |= words.text[0] && line[0] != '#' &&
                        !strstr(folded_template, text_print("\n%s\n", words.text).text);
}

bool write_up_read(WriteUp *write_up, const char *path, Problem *problem)
{
    *write_up = (WriteUp){.parts = {{.heading = {"Name / 氏名"}}}, .part_count = 1};
    char *template = text_file_read(template_path(WRITE_UP_FILE ".in").text, SOURCE_LIMIT, problem);
    write_up->text = template ? text_file_read(path, SOURCE_LIMIT, problem) : NULL;
    if (write_up->text) {
        text_fold(template);
        remove_comments(write_up->text);
    }
    for (const char *rest = write_up->text; rest && *rest;) {
        rest += strspn(rest, " \n");
        int length = (int)strcspn(rest, "\n");
        take_line(write_up, text_print("%.*s", length, rest).text, template);
        rest += length;
    }
    free(template);
    if (!write_up->picture.text[0])
        write_up->picture = (Path){"screenshot.png"};
    return write_up->text != NULL;
}

void write_up_close(WriteUp *write_up)
{
    free(write_up->text);
}
