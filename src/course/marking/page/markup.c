#include "markup.h"

#include "escape.h"

void put(Page page, const char *markup, ...)
{
    va_list arguments;
    va_start(arguments, markup);
    for (; *markup; markup++) {
        char gap = *markup == '%' ? *++markup : '\0';
        if (gap == 'd') {
            fprintf(page.stream, "%d", va_arg(arguments, int));
        } else if (gap == 's' || gap == 't') {
            const char *text = gap == 's'
                                   ? va_arg(arguments, const char *)
                                   : text_in(va_arg(arguments, kado_text), page.class->language);
            html_escape(page.stream, text);
        } else if (gap == 'u') {
            char address[3 * PATH_SIZE] = "";
            percent_encode(address, sizeof address, va_arg(arguments, const char *),
                           percent_spares_in_path);
            fputs(address, page.stream);
        } else {
            fputc(*markup, page.stream);
        }
    }
    va_end(arguments);
}
