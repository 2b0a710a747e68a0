#include "text_file.h"

#include <stdlib.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

typedef enum { EIGHT_BIT, UTF16_LITTLE, UTF16_BIG } Encoding;

static Encoding encoding_of(Bytes bytes)
{
    if (bytes.size < 2)
        return EIGHT_BIT;
    uint8_t first = bytes.data[0], second = bytes.data[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return UTF16_LITTLE;
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return UTF16_BIG;
    return EIGHT_BIT;
}

static uint32_t utf16_unit(Bytes bytes, size_t at, Encoding encoding)
{
    if (at + 2 > bytes.size)
        return UNREADABLE;
    uint32_t first = bytes.data[at], second = bytes.data[at + 1];
    return encoding == UTF16_BIG ? first << 8 | second : second << 8 | first;
}

static uint32_t next_utf16(Bytes bytes, size_t *at, Encoding encoding)
{
    uint32_t unit = utf16_unit(bytes, *at, encoding), low = utf16_unit(bytes, *at + 2, encoding);
    *at += 2;
    if (unit < 0xD800 || unit > 0xDFFF)
        return unit;
    if (unit > 0xDBFF || low < 0xDC00 || low > 0xDFFF)
        return UNREADABLE;
    *at += 2;
    return 0x10000 + ((unit - 0xD800) << 10) + (low - 0xDC00);
}

static uint32_t from_shift_jis(uint32_t pair)
{
    static const uint32_t runs[][3] = {
        /* first, last, and the twin of the first */
        {0x824F, 0x8258, '0'}, {0x8260, 0x8279, 'A'}, {0x8281, 0x829A, 'a'}, {0x8140, 0x8140, ' '},
        {0x8141, 0x8141, ','}, {0x8142, 0x8142, '.'}, {0x8143, 0x8143, ','}, {0x8144, 0x8144, '.'},
        {0x8147, 0x8147, ';'}, {0x8151, 0x8151, '_'}, {0x815B, 0x815B, '-'}, {0x815E, 0x815E, '/'},
        {0x817B, 0x817B, '+'}, {0x817C, 0x817C, '-'}, {0x8181, 0x8181, '='}, {0x8194, 0x8194, '#'},
    };
    for (int i = 0; i < COUNT_OF(runs); i++)
        if (pair >= runs[i][0] && pair <= runs[i][1])
            return runs[i][2] + (pair - runs[i][0]);
    return UNREADABLE;
}

/* UTF-8 where it is valid, and otherwise Shift-JIS, whose second byte is never a line end. */
static uint32_t next_eight_bit(Bytes bytes, size_t *at)
{
    const char *start = (const char *)bytes.data + *at, *cursor = start;
    uint32_t character = text_next(&cursor), lead = bytes.data[*at];
    bool two_bytes = (lead >= 0x81 && lead <= 0x9F) || lead >= 0xE0;
    if (cursor == start + 1 && two_bytes && bytes.data[*at + 1] >= 0x40) {
        character = from_shift_jis(lead << 8 | bytes.data[*at + 1]);
        cursor++;
    }
    *at += (size_t)(cursor - start);
    return character;
}

char *text_file_decode(Bytes bytes)
{
    char *text = malloc(3 * bytes.size + 1), *out = text; /* a bad byte grows to three */
    if (!text)
        return NULL;
    Encoding encoding = encoding_of(bytes);
    uint32_t previous = 0;
    for (size_t at = 0; at < bytes.size;) {
        uint32_t character =
            encoding == EIGHT_BIT ? next_eight_bit(bytes, &at) : next_utf16(bytes, &at, encoding);
        if (character != BYTE_ORDER_MARK && !(character == '\n' && previous == '\r'))
            out = text_put(out, character == '\r' ? '\n' : character ? character : UNREADABLE);
        previous = character;
    }
    *out = '\0';
    return text;
}

char *text_file_read(const char *path, size_t limit, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, limit, &bytes, problem))
        return NULL;
    char *text = text_file_decode(bytes);
    free(bytes.data);
    if (!text)
        problem_out_of_memory(problem);
    return text;
}
