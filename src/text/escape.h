/* Writing text so that it stays text, in a page, an address or a spreadsheet. */
#ifndef KADO_ESCAPE_H
#define KADO_ESCAPE_H

#include "text.h"

#include <stdio.h>

/* For HTML, XML and SVG, between tags or in a quoted attribute. A character that XML forbids is
 * written as UNREADABLE. */
void html_escape(FILE *stream, const char *text);
void html_escape_part(FILE *stream, const char *text, size_t length);

/* Says whether a character may be written as it is. */
typedef bool PercentRule(uint32_t character);
/* The rule for a file's path in a link: ASCII letters and digits, and / . - _ */
bool percent_spares_in_path(uint32_t character);

/* Adds the text to the buffer, with %XX for each byte of a character that the rule does not spare.
 * It stops at the first character that does not fit. */
void percent_encode(char *buffer, size_t size, const char *text, PercentRule *spares);
/* Copies `length` bytes with each %XX turned back into its byte, and ends the copy with a zero.
 * Returns the place of that zero. */
char *percent_decode(char *out, const char *text, size_t length);

/* A CSV cell in double quotes, with `guard` in front of the text. */
void csv_write_quoted(FILE *stream, const char *guard, const char *text);

/* Bytes as text, for a picture inside a page. */
void base64_write(FILE *stream, const uint8_t *bytes, size_t size);

#endif
