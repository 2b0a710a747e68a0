#include "text_file.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF, GROWTH = 3 /* bytes of UTF-8 for one of a file, at most */ };

const char SHIFT_JIS[] = "CP932";

/* Shift-JIS often passes for UTF-8 for a character or two, but not for a whole file, and in
 * practice never for kana or full-width letters. A few stray bytes do not outweigh much UTF-8. */
static bool is_mainly_utf8(Bytes bytes)
{
    size_t good = 0, stray = 0;
    for (const char *next = (char *)bytes.data, *end = next + bytes.size; next < end;) {
        const char *start = next;
        uint32_t character = text_next(&next);
        if ((character >= 0x3000 && character <= 0x30FF) || character == BYTE_ORDER_MARK ||
            (character >= 0xFF01 && character <= 0xFF5E))
            return true;
        good += next > start + 1;
        stray += next == start + 1 && character == UNREADABLE;
    }
    return good >= 4 * stray;
}

/* NULL for UTF-8. These are the encodings that version 1.0 promised, and the list never grows. */
static const char *encoding_of(Bytes bytes)
{
    uint8_t first = bytes.data[0], second = bytes.size < 2 ? first : bytes.data[1];
    if ((first == 0xFF && second == 0xFE) || (first != 0 && second == 0))
        return "UTF-16LE";
    if ((first == 0xFE && second == 0xFF) || (first == 0 && second != 0))
        return "UTF-16BE";
    return is_mainly_utf8(bytes) ? NULL : SHIFT_JIS;
}

Bytes text_convert(Bytes bytes, const char *encoding)
{
    size_t left = bytes.size, room = GROWTH * bytes.size;
    char *in = (char *)bytes.data, *text = malloc(room + 1), *out = text;
    if (!text)
        return (Bytes){NULL, 0};
    iconv_t converter = iconv_open("UTF-8", encoding);
    bool opened = (intptr_t)converter != -1;
    while (left > 0 && (!opened || iconv(converter, &in, &left, &out, &room) == (size_t)-1)) {
        size_t skipped = encoding == SHIFT_JIS || left == 1 ? 1 : 2;
        out = text_put(out, !opened && (uint8_t)*in < 0x80 ? (uint8_t)*in : UNREADABLE);
        in += skipped;
        left -= skipped;
        room = GROWTH * left;
    }
    if (opened)
        iconv_close(converter);
    *out = '\0';
    return (Bytes){(uint8_t *)text, (size_t)(out - text)};
}

/* In Shift-JIS, a full-width letter, digit or common sign stands for its ASCII twin, even in C
 * source. Version 1.0 promised this too. */
static uint32_t narrowed(uint32_t character)
{
    int twin = character == 0x3000 ? ' ' : (int)character - (0xFF01 - '!');
    bool plain = twin >= ' ' && twin <= 'z' && (isalnum(twin) || strchr(" ,.;_/+-=#", twin));
    return plain ? (uint32_t)twin : character;
}

/* The same twins, where rows from a Shift-JIS level were pasted into a UTF-8 one. */
static uint32_t next_in_utf8(const char **cursor)
{
    static const char SIGNS[] = " ,.;_/+-=#", CODES[] = "\x40\x43\x44\x47\x51\x5E\x7B\x7C\x81\x94";
    const uint8_t *at = (const uint8_t *)*cursor;
    const char *sign = at[0] == 0x81 && at[1] ? strchr(CODES, at[1]) : NULL;
    int twin = sign ? SIGNS[sign - CODES] : at[0] == 0x82 ? at[1] - (at[1] > 0x7F ? 32 : 31) : 0;
    if (!sign && (twin <= 0 || !isalnum(twin)))
        return text_next(cursor);
    *cursor += 2;
    return (uint32_t)twin;
}

char *text_file_decode(Bytes bytes)
{
    const char *encoding = encoding_of(bytes);
    Bytes utf8 = encoding ? text_convert(bytes, encoding) : bytes;
    char *text = utf8.data ? malloc(GROWTH * bytes.size + 1) : NULL, *out = text;
    uint32_t previous = 0;
    for (const char *next = (char *)utf8.data; text && next < (char *)utf8.data + utf8.size;) {
        uint32_t character =
            encoding == SHIFT_JIS ? narrowed(text_next(&next)) : next_in_utf8(&next);
        if (character != BYTE_ORDER_MARK && !(character == '\n' && previous == '\r'))
            out = text_put(out, character == '\r' ? '\n' : character ? character : UNREADABLE);
        previous = character;
    }
    if (text)
        *out = '\0';
    if (encoding)
        free(utf8.data);
    return text;
}

char *text_file_read_start(const char *path, size_t limit, size_t most, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, limit, &bytes, problem))
        return NULL;
    bytes.size = bytes.size < most ? bytes.size : most;
    bytes.data[bytes.size] = 0;
    char *text = text_file_decode(bytes);
    free(bytes.data);
    if (!text)
        problem_out_of_memory(problem);
    return text;
}

char *text_file_read(const char *path, size_t limit, Problem *problem)
{
    return text_file_read_start(path, limit, limit, problem);
}
