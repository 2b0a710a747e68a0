#include "escape.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool xml_forbids(uint32_t character)
{
    if (character < ' ')
        return character != '\n' && character != '\t' && character != '\r';
    return (character >= 0xD800 && character <= 0xDFFF) || character == 0xFFFE ||
           character == 0xFFFF || character > 0x10FFFF;
}

void html_escape_part(FILE *stream, const char *text, size_t length)
{
    for (const char *end = text + length; text < end;) {
        const char *start = text;
        uint32_t character = text_next(&text);
        if (xml_forbids(character) || character == UNREADABLE)
            fprintf(stream, "&#%d;", UNREADABLE);
        else if (strchr("<>&\"'", *start))
            fprintf(stream, "&#%d;", *start);
        else
            fwrite(start, 1, (size_t)(text - start), stream);
    }
}

void html_escape(FILE *stream, const char *text)
{
    html_escape_part(stream, text, strlen(text));
}

bool percent_spares_in_path(uint32_t character)
{
    return character < 0x80 && (isalnum((int)character) || strchr("/.-_", (int)character));
}

void percent_encode(char *buffer, size_t size, const char *text, PercentRule *spares)
{
    size_t used = strlen(buffer);
    for (const char *next = text; *next;) {
        bool spared = spares(text_next(&next));
        if (used + (size_t)(next - text) * (spared ? 1 : 3) >= size)
            return;
        for (; text < next; text++)
            used += (size_t)snprintf(buffer + used, size - used, spared ? "%c" : "%%%02X",
                                     (uint8_t)*text);
    }
}

char *percent_decode(char *out, const char *text, size_t length)
{
    for (size_t i = 0; i < length; i++) {
        bool coded = text[i] == '%' && i + 2 < length && isxdigit((uint8_t)text[i + 1]) &&
                     isxdigit((uint8_t)text[i + 2]);
        *out++ = coded ? (char)strtol((char[]){text[i + 1], text[i + 2], 0}, NULL, 16) : text[i];
        i += coded ? 2 : 0;
    }
    *out = '\0';
    return out;
}

void csv_write_quoted(FILE *stream, const char *guard, const char *text)
{
    fprintf(stream, "\"%s", guard);
    for (; *text; text++)
        fprintf(stream, *text == '"' ? "\"%c" : "%c", *text);
    fputc('"', stream);
}

void base64_write(FILE *stream, const uint8_t *bytes, size_t size)
{
    static const char DIGITS[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    for (size_t at = 0; at < size; at += 3) {
        uint32_t group = 0;
        for (size_t i = at; i < at + 3; i++)
            group = group << 8 | (i < size ? bytes[i] : 0);
        for (size_t i = 0; i < 4; i++)
            fputc(at + i <= size ? DIGITS[group >> (18 - 6 * i) & 63] : '=', stream);
    }
}
