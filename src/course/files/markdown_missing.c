/* Stands in for markdown.c when cmark-gfm is not installed. A report is then shown as it was typed.
 */
#include "markdown.h"

void markdown_start(void)
{
}

char *markdown_to_html(const char *text, FindFigure *find, Figures *figures)
{
    (void)text, (void)find, (void)figures;
    return NULL;
}

char *markdown_own_to_html(const char *text, FindLink *find, const Links *links)
{
    (void)text, (void)find, (void)links;
    return NULL;
}
