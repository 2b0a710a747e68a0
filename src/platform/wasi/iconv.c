/* iconv() by the browser's decoders, for one character at a time into UTF-32BE. The C library's own
 * would add large tables to the page, and still lack Windows's Shift-JIS. */
#include "wasm.h"

#include <iconv.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/* The character that is exactly these bytes, or −1. */
FROM_JS(system, decode) int32_t js_decode(const char *encoding, const char *bytes, size_t size);

iconv_t iconv_open(const char *to, const char *from)
{
    (void)to;
    return strdup(strcmp(from, "CP932") == 0 ? "windows-31j" : from);
}

size_t iconv(iconv_t encoding, char **restrict in, size_t *restrict left, char **restrict out,
             size_t *restrict room)
{
    for (size_t size = 1; size <= *left && *room >= sizeof(int32_t); size++) {
        int32_t character = js_decode(encoding, *in, size);
        if (character < 0)
            continue;
        for (int shift = 24; shift >= 0; shift -= 8)
            *(*out)++ = (char)(character >> shift);
        *room -= sizeof(int32_t);
        *in += size;
        *left -= size;
        return 0;
    }
    return (size_t)-1;
}

int iconv_close(iconv_t encoding)
{
    free(encoding);
    return 0;
}
