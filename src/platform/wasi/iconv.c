/* iconv() by the browser's decoders, for a whole text at once, into UTF-8. The C library's own
 * would add large tables to the page, and still lack Windows's Shift-JIS. */
#include "wasm.h"

#include <iconv.h>
#include <stdlib.h>
#include <string.h>

/* Returns how many bytes it wrote. A bad character becomes U+FFFD. */
FROM_JS(system, decode)
size_t js_decode(const char *encoding, const char *bytes, size_t size, char *out, size_t room);

iconv_t iconv_open(const char *to, const char *from)
{
    (void)to;
    return strdup(strcmp(from, "CP932") == 0 ? "windows-31j" : from);
}

size_t iconv(iconv_t encoding, char **restrict in, size_t *restrict left, char **restrict out,
             size_t *restrict room)
{
    size_t written = js_decode(encoding, *in, *left, *out, *room);
    *out += written;
    *room -= written;
    *in += *left;
    *left = 0;
    return 0;
}

int iconv_close(iconv_t encoding)
{
    free(encoding);
    return 0;
}
