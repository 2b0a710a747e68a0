#include "text.h"

#include "number.h"

#include <stdlib.h>
#include <string.h>

const char *const LANGUAGE_CODES[2] = {[ENGLISH] = "en", [JAPANESE] = "ja"};

const char *text_in(kado_text text, Language language)
{
    if (text.ja && (language == JAPANESE || !text.en))
        return text.ja;
    return text.en ? text.en : "";
}

bool text_is_given(kado_text text)
{
    return text.en || text.ja;
}

void text_append_list(char *buffer, size_t size, const char *format, va_list arguments)
{
    size_t used = strlen(buffer);
    vsnprintf(buffer + used, size - used, format, arguments);
}

void text_append(char *buffer, size_t size, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    text_append_list(buffer, size, format, arguments);
    va_end(arguments);
}

Phrase text_print(const char *format, ...)
{
    Phrase phrase = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(phrase.text, PHRASE_SIZE, format, arguments);
    va_end(arguments);
    return phrase;
}

void text_say(FILE *stream, Language language, const char *en, const char *ja, ...)
{
    va_list arguments;
    va_start(arguments, ja);
    vfprintf(stream, text_in((kado_text){en, ja}, language), arguments);
    va_end(arguments);
}

bool text_starts_with(const char *text, const char *start)
{
    /* Most differ at once. */
    return !*start || (*text == *start && strncmp(text, start, strlen(start)) == 0);
}

bool text_lists(const char *list, const char *word)
{
    for (size_t length; *(list += strspn(list, " ")); list += length) {
        length = strcspn(list, " ");
        if (length == strlen(word) && text_starts_with(list, word))
            return true;
    }
    return false;
}

const char *text_line_after(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

char *text_copy(const char *text)
{
    size_t size = strlen(text) + 1;
    char *copy = malloc(size);
    return copy ? memcpy(copy, text, size) : NULL;
}

uint32_t text_next(const char **cursor)
{
    static const uint32_t smallest[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)(*cursor)++;
    if (bytes[0] < 0x80)
        return bytes[0];
    int more = bytes[0] >= 0xF0 ? 3 : bytes[0] >= 0xE0 ? 2 : 1;
    uint32_t character = bytes[0] & (0x3FU >> more);
    for (int i = 1; i <= more; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return UNREADABLE;
        character = character << 6 | (bytes[i] & 0x3FU);
    }
    if (bytes[0] < 0xC0 || bytes[0] > 0xF4 || character < smallest[more])
        return UNREADABLE;
    *cursor += more;
    return character;
}

char *text_put(char *out, uint32_t character)
{
    static const uint32_t lead[] = {0, 0xC0, 0xE0, 0xF0};
    int more = character < 0x80 ? 0 : character < 0x800 ? 1 : character < 0x10000 ? 2 : 3;
    *out++ = (char)(lead[more] | character >> (6 * more));
    while (more-- > 0)
        *out++ = (char)(0x80 | (character >> (6 * more) & 0x3F));
    return out;
}

uint32_t text_fold_character(uint32_t character)
{
    /* What a Japanese input method gives for the keys . , - and /, other spaces, and ×. */
    static const uint32_t twins[][2] = {{0x3002, '.'}, {0x3001, ','}, {0x30FC, '-'},
                                        {0x2212, '-'}, {0x30FB, '/'}, {0x3000, ' '},
                                        {0xA0, ' '},   {'\t', ' '},   {0xD7, 'x'}};
    for (int i = 0; i < COUNT_OF(twins); i++)
        if (character == twins[i][0])
            return twins[i][1];
    if (character >= 0xFF01 && character <= 0xFF5E)
        character -= 0xFF01 - '!';
    return character >= 'A' && character <= 'Z' ? character - 'A' + 'a' : character;
}

void text_fold(char *text)
{
    char *out = text;
    for (const char *in = text; *in;) {
        const char *start = in;
        uint32_t folded = text_fold_character(text_next(&in));
        if (folded < 0x80)
            *out++ = (char)folded;
        else
            while (start < in)
                *out++ = *start++;
    }
    *out = '\0';
}

const char *text_skip_spaces(const char *text)
{
    for (const char *next = text; text_fold_character(text_next(&next)) == ' ';)
        text = next;
    return text;
}

Phrase text_folded(const char *text)
{
    Phrase folded = text_print("%s", text_skip_spaces(text));
    text_fold(folded.text);
    for (size_t end = strlen(folded.text); end > 0 && folded.text[end - 1] == ' '; end--)
        folded.text[end - 1] = '\0';
    return folded;
}

const char *text_split(const char *text, char separator, Phrase *before)
{
    for (const char *next = text; *next;) {
        int length = (int)(next - text);
        if (text_fold_character(text_next(&next)) == (uint32_t)separator) {
            *before = text_print("%.*s", length, text);
            return next;
        }
    }
    *before = text_print("%s", text);
    return NULL;
}

/* The fewest letters to add, drop or change (Levenshtein's distance). b fits a Phrase. */
static int edits_between(const char *a, const char *b)
{
    int row[PHRASE_SIZE], length = (int)strlen(b);
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (; *a; a++) {
        int diagonal = row[0]++;
        for (int j = 1; j <= length; j++) {
            int above = row[j];
            row[j] = int_min(int_min(above, row[j - 1]) + 1, diagonal + (*a != b[j - 1]));
            diagonal = above;
        }
    }
    return row[length];
}

const char *text_nearest(const char *word, const char *const names[], int count)
{
    Phrase folded = text_folded(word);
    int length = (int)strlen(folded.text), fewest = 1 + (length + 2) / 3;
    const char *nearest = NULL;
    for (int i = 0; i < count; i++) {
        int edits = edits_between(names[i], folded.text);
        if (length >= 3 && strstr(names[i], folded.text))
            edits = int_min(edits, 1);
        if (edits < fewest && edits < length) {
            fewest = edits;
            nearest = names[i];
        }
    }
    return nearest;
}
