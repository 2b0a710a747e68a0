/* Words: the two languages, UTF-8, and text as people type and save it. */
#ifndef KADO_TEXT_H
#define KADO_TEXT_H

#include <kado/report.h>
#include <stdarg.h>
#include <stdio.h>

#if defined(__MINGW32__) && !defined(__clang__)
#define PRINTF_LIKE(string, first) __attribute__((format(gnu_printf, string, first)))
#elif defined(__GNUC__)
#define PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define PRINTF_LIKE(string, first)
#endif

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))

typedef enum { ENGLISH, JAPANESE } Language;
extern const char *const LANGUAGE_CODES[2]; /* "en" and "ja" */

enum { PHRASE_SIZE = 768, UNREADABLE = 0xFFFD };

/* A string that can be returned by value. */
typedef struct {
    char text[PHRASE_SIZE];
} Phrase;

/* Falls back to the other language, and then to "". */
const char *text_in(kado_text text, Language language);
/* In either language. */
bool text_is_given(kado_text text);

/* printf that never overflows. */
Phrase text_print(const char *format, ...) PRINTF_LIKE(1, 2);
void text_append(char *buffer, size_t size, const char *format, ...) PRINTF_LIKE(3, 4);
void text_append_list(char *buffer, size_t size, const char *format, va_list arguments);

/* fprintf in one language. Both formats have the same conversions in the same order. */
void text_say(FILE *stream, Language language, const char *en, const char *ja, ...)
    PRINTF_LIKE(3, 5);

bool text_starts_with(const char *text, const char *start);
/* Whether the word is one of a list that has spaces between. */
bool text_lists(const char *list, const char *word);

/* The start of the next line, or the end of the text. */
const char *text_line_after(const char *line);

/* The caller frees it. It is NULL if memory ran out. */
char *text_copy(const char *text);

/* Reads one character and moves past it. A byte that is not UTF-8 reads as UNREADABLE. */
uint32_t text_next(const char **cursor);
/* Writes one character and returns the place after it. */
char *text_put(char *out, uint32_t character);

/* The ASCII twin of a full-width character, in lower case. Others are returned as they are. */
uint32_t text_fold_character(uint32_t character);
/* Folds a whole string in place. */
void text_fold(char *text);
/* A folded copy, without the spaces around it. */
Phrase text_folded(const char *text);
/* The first character that is not a space, of either width. */
const char *text_skip_spaces(const char *text);
/* Copies what comes before the first separator, of either width, and returns what follows it, or
 * NULL if there is none. */
const char *text_split(const char *text, char separator, Phrase *before);

/* The name that the word is a slip or a part of, or NULL. */
const char *text_nearest(const char *word, const char *const names[], int count);

#endif
