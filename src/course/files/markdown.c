#include "markdown.h"

#include "escape.h"

#include <cmark-gfm-core-extensions.h>
#include <cmark-gfm.h>
#include <string.h>

/* Students end a line where they mean it to end. */
enum { OPTIONS = CMARK_OPT_HARDBREAKS | CMARK_OPT_VALIDATE_UTF8 };

void markdown_start(void)
{
    cmark_gfm_core_extensions_ensure_registered();
}

static void show_as_code(cmark_node *node, cmark_node_type type)
{
    cmark_node *code = cmark_node_new(type);
    cmark_node_set_literal(code, cmark_node_get_literal(node));
    cmark_node_replace(node, code);
    cmark_node_free(node);
}

static void move_words_out(cmark_node *node)
{
    for (cmark_node *child;
         (child = cmark_node_first_child(node)) && cmark_node_insert_before(node, child);) {
    }
}

/* Leaves its words, and then its address as text. */
static void show_as_words(cmark_node *node)
{
    move_words_out(node);
    cmark_node *address = cmark_node_new(CMARK_NODE_TEXT);
    cmark_node_set_literal(address, path_print(" (%s)", cmark_node_get_url(node)).text);
    cmark_node_replace(node, address);
    cmark_node_free(node);
}

/* The iterator lets a node be changed when it is left, and a leaf when it is entered. */
static void tame(cmark_node *node, bool is_leaving, FindFigure *find, Figures *figures)
{
    cmark_node_type type = cmark_node_get_type(node);
    if (type == CMARK_NODE_HTML_BLOCK || type == CMARK_NODE_HTML_INLINE) {
        show_as_code(node, type == CMARK_NODE_HTML_BLOCK ? CMARK_NODE_CODE_BLOCK : CMARK_NODE_CODE);
    } else if (type == CMARK_NODE_LINK && is_leaving) {
        const char *address = cmark_node_get_url(node);
        if (!text_starts_with(address, "https://") && !text_starts_with(address, "http://"))
            show_as_words(node);
    } else if (type == CMARK_NODE_IMAGE && is_leaving) {
        char address[3 * PATH_SIZE] = "";
        percent_encode(address, sizeof address, find(figures, cmark_node_get_url(node)).text,
                       percent_spares_in_path);
        if (address[0])
            cmark_node_set_url(node, address);
        else
            show_as_words(node);
    }
}

typedef struct {
    cmark_parser *parser;
    cmark_node *document;
    cmark_iter *walk;
} Parsed;

static Parsed parse(const char *text)
{
    cmark_parser *parser = cmark_parser_new(OPTIONS);
    cmark_parser_attach_syntax_extension(parser, cmark_find_syntax_extension("table"));
    cmark_parser_feed(parser, text, strlen(text));
    cmark_node *document = cmark_parser_finish(parser);
    return (Parsed){parser, document, cmark_iter_new(document)};
}

static char *render_and_free(Parsed parsed, int options)
{
    cmark_iter_free(parsed.walk);
    char *html = cmark_render_html(parsed.document, options,
                                   cmark_parser_get_syntax_extensions(parsed.parser));
    cmark_node_free(parsed.document);
    cmark_parser_free(parsed.parser);
    return html;
}

char *markdown_to_html(const char *text, FindFigure *find, Figures *figures)
{
    Parsed parsed = parse(text);
    for (cmark_event_type event; (event = cmark_iter_next(parsed.walk)) != CMARK_EVENT_DONE;)
        tame(cmark_iter_get_node(parsed.walk), event == CMARK_EVENT_EXIT, find, figures);
    return render_and_free(parsed, OPTIONS);
}

char *markdown_own_to_html(const char *text, FindLink *find, const Links *links)
{
    Parsed parsed = parse(text);
    for (cmark_event_type event; (event = cmark_iter_next(parsed.walk)) != CMARK_EVENT_DONE;) {
        cmark_node *node = cmark_iter_get_node(parsed.walk);
        if (event != CMARK_EVENT_EXIT || cmark_node_get_type(node) != CMARK_NODE_LINK)
            continue;
        Path address = find(links, cmark_node_get_url(node));
        if (address.text[0]) {
            cmark_node_set_url(node, address.text);
        } else {
            move_words_out(node);
            cmark_node_free(node);
        }
    }
    return render_and_free(parsed, CMARK_OPT_DEFAULT);
}
