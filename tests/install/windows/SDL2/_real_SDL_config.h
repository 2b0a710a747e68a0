/* Debian's SDL headers describe Linux in a file of this name. This one lets them compile for
 * Windows. */
#define STDC_HEADERS 1
#define HAVE_STDINT_H 1
#define HAVE_STDIO_H 1
#define HAVE_STDLIB_H 1
#define HAVE_STRING_H 1
#define HAVE_MATH_H 1
#include <SDL_platform.h>
