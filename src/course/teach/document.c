/* One of the term's Markdown files, as a page to read or print. */
#include "pack.h"

#include "assets.h"
#include "escape.h"
#include "excerpt.h"
#include "markdown.h"
#include "text_file.h"
#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define PROGRAM_LIMIT (32 * KIB)

extern const unsigned char kado_teach_style[]; /* teach.css */

typedef struct {
    const Pack *pack;
    Readers readers;
    int week;
    FILE *stream;
    char *last_program; /* that has been listed; or NULL */
} Document;

struct Links {
    const char *students; /* the way from the page to that folder */
    bool has_book;
    Language language;
};

void document_begin(FILE *stream, const char *title, Language language)
{
    fprintf(stream,
            "<!doctype html>\n<html lang=\"%s\">\n<meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width\">\n<title>",
            LANGUAGE_CODES[language]);
    html_escape(stream, title);
    fprintf(stream, "</title>\n<style>\n%s</style>\n", (const char *)kado_teach_style);
}

/* The Markdown links to the book's chapters, and to the pages that are for the whole term. */
static Path find_link(const Links *links, const char *address)
{
    const char *file = path_base_name(address);
    Phrase name = text_print("%.*s", (int)strcspn(file, "."), file);
    if (strstr(address, "://"))
        return path_print("%s", address);
    if (!strstr(address, "book/"))
        return path_print("%s%s.html", links->students, name.text);
    if (!links->has_book)
        return (Path){""};
    bool is_contents = strcmp(name.text, "README") == 0;
    return path_print("%s" BOOK_PAGE "#book%s%s&lang=%s", links->students, is_contents ? "" : "=",
                      is_contents ? "" : name.text, LANGUAGE_CODES[links->language]);
}

static void write_markdown(const Document *document, const char *text)
{
    Links links = {document->readers == FOR_INSTRUCTOR ? "../../students/"
                   : document->week > 0                ? "../"
                                                       : "",
                   document->pack->has_book, document->pack->language};
    char *html = markdown_own_to_html(text, find_link, &links);
    fputs(html ? html : "<pre class=\"typed\">", document->stream);
    if (!html) {
        html_escape(document->stream, text);
        fputs("</pre>\n", document->stream);
    }
    free(html);
}

static bool write_program(Document *document, const char *title, const char *name, Problem *problem)
{
    static const kado_text remark = {" (the lines that are new are marked)",
                                     " (新しい行には印を付けてあります)"};
    Path path = path_print("%s/term/%d/%s", assets_find(NULL).text, document->week, name);
    char *code = text_file_read(path.text, PROGRAM_LIMIT, problem);
    if (!code)
        return false;
    excerpt_in_language((Excerpt){code, strlen(code)}, document->pack->language, code,
                        strlen(code) + 1);
    const char *before = document->readers == FOR_INSTRUCTOR ? document->last_program : NULL;
    fputs("<p class=\"program\">", document->stream);
    html_escape(document->stream, title);
    fprintf(document->stream, ": <a href=\"%s\" download>%s</a>%s</p>\n", name, name,
            before ? text_in(remark, document->pack->language) : "");
    listing_write(document->stream, code, before);
    free(document->last_program);
    document->last_program = code;
    return tree_write_text(pack_path(document->pack, document->readers, document->week, name).text,
                           code, problem);
}

/* A line that is only [TITLE](../NAME.c) stands for that program. */
static bool write_body(Document *document, char *text, Problem *problem)
{
    for (char *line = text; (line = strstr(line, "\n[")) != NULL;) {
        char title[128], name[64];
        int length = 0;
        if (sscanf(++line, "[%127[^]\n]](../%63[-a-z0-9].c)%n", title, name, &length) != 2 ||
            length == 0 || (line[length] != '\n' && line[length] != '\0'))
            continue;
        *line = '\0';
        write_markdown(document, text);
        if (!write_program(document, title, text_print("%s.c", name).text, problem))
            return false;
        text = line += length;
    }
    write_markdown(document, text);
    return true;
}

bool document_write(const Pack *pack, Readers readers, int week, const char *name, Problem *problem)
{
    Phrase folder = week > 0 ? text_print("%d/", week) : (Phrase){""};
    Path from = path_print("%s/term/%s%s/%s.md", assets_find(NULL).text, folder.text,
                           LANGUAGE_CODES[pack->language], name);
    Path to = pack_path(pack, readers, week, text_print("%s.html", name).text);
    Output output;
    char *text = text_file_read(from.text, MIB, problem);
    if (!text || !output_open(&output, to.text, problem)) {
        free(text);
        return false;
    }
    Phrase title;
    text_split(text + strspn(text, "# "), '\n', &title);
    document_begin(output.stream, title.text, pack->language);
    Document document = {pack, readers, week, output.stream, NULL};
    bool written = write_body(&document, text, problem);
    free(document.last_program);
    free(text);
    return output_close(&output, written, problem);
}
