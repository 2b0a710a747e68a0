/* The one scanner of C source. It looks past comments and quotations. */
#ifndef KADO_C_TEXT_H
#define KADO_C_TEXT_H

#include "file.h"

#define SOURCE_LIMIT MIB

/* The first character that is neither white space nor in a comment. */
const char *c_skip_spacing(const char *at);
/* The length of the name, quotation, operator or single byte that starts here. */
size_t c_token_length(const char *at);
/* Past that, and any spacing after it. */
const char *c_next_token(const char *at);
/* Whether just this name starts here, and this sign follows it. */
bool c_is_name_before(const char *at, const char *name, char sign);

/* The first line with this name or run of signs ("abs", "**"), or 0. */
int c_find(const char *source, const char *token);
/* The first line with a character beyond ASCII, or 0. A full-width space looks like any other,
 * and the compiler's words for it help nobody. */
int c_find_wide_character(const char *source);
/* Whether they differ only in comments and spacing. */
bool c_same_code(const char *a, const char *b);
/* How long the name that starts here is; 0 if none does. */
size_t c_name_length(const char *at);

bool c_is_utf8(Bytes bytes);

#endif
