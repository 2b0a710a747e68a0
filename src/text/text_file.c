#include "text_file.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, LONGEST_CHARACTER = 4 /* bytes */ };

typedef struct {
    char *next, *end;
    const char *utf16; /* its name, or NULL for a file of UTF-8 and Shift-JIS */
    iconv_t converter; /* opened when first needed, which in a UTF-8 file is never */
    bool asked, opened;
} Source;

/* Version 1.0's promise, which is kept and never grows: a file may be UTF-16, and in any other
 * file, what is not UTF-8 is Shift-JIS. There a full-width letter, digit or common sign stands for
 * its ASCII twin, even in C source. */
#define SHIFT_JIS "CP932"

static const char *utf16_name(Bytes bytes)
{
    if (bytes.size < 2)
        return NULL;
    uint8_t first = bytes.data[0], second = bytes.data[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return "UTF-16LE";
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return "UTF-16BE";
    return NULL;
}

static uint32_t narrowed(uint32_t character)
{
    int twin = character == 0x3000 ? ' ' : (int)character - (0xFF01 - '!');
    bool plain = twin >= ' ' && twin <= 'z' && (isalnum(twin) || strchr(" ,.;_/+-=#", twin));
    return plain ? (uint32_t)twin : character;
}

static uint32_t convert_one(Source *source)
{
    if (!source->asked) {
        source->converter = iconv_open("UTF-32BE", source->utf16 ? source->utf16 : SHIFT_JIS);
        source->opened = (intptr_t)source->converter != -1;
        source->asked = true;
    }
    uint8_t code[4] = {0};
    char *in = source->next, *out = (char *)code;
    size_t left = (size_t)(source->end - in), room = sizeof code;
    left = left < LONGEST_CHARACTER ? left : LONGEST_CHARACTER;
    if (source->opened)
        iconv(source->converter, &in, &left, &out, &room);
    if (room > 0) {
        source->next += source->utf16 && left > 1 ? 2 : 1;
        return UNREADABLE;
    }
    source->next = in;
    return (uint32_t)(code[1] << 16 | code[2] << 8 | code[3]);
}

static uint32_t next_character(Source *source)
{
    if (source->utf16)
        return convert_one(source);
    const char *after = source->next;
    uint32_t character = text_next(&after);
    if (character == UNREADABLE && after == source->next + 1)
        return narrowed(convert_one(source));
    source->next += after - source->next;
    return character;
}

char *text_file_decode(Bytes bytes)
{
    char *text = malloc(3 * bytes.size + 1), *out = text; /* a bad byte grows to three */
    if (!text)
        return NULL;
    Source source = {(char *)bytes.data, (char *)bytes.data + bytes.size, utf16_name(bytes)};
    for (uint32_t previous = 0; source.next < source.end;) {
        uint32_t character = next_character(&source);
        if (character != BYTE_ORDER_MARK && !(character == '\n' && previous == '\r'))
            out = text_put(out, character == '\r' ? '\n' : character ? character : UNREADABLE);
        previous = character;
    }
    *out = '\0';
    if (source.opened)
        iconv_close(source.converter);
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
