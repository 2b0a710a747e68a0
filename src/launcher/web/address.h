/* A page's address, which is a command line by other means:
 *
 *     gravity&compare=method=euler,exact&paused
 *     kado gravity --compare method=euler,exact --paused
 */
#ifndef KADO_ADDRESS_H
#define KADO_ADDRESS_H

#include "problem.h"

#define ADDRESS_LECTURE "lecture=" /* and a week or a file */
#define ADDRESS_TERM "course=term"
#define ADDRESS_INPUTS "inputs=" /* and what inputs.h describes, of any length */
enum { ADDRESS_SIZE = 8192, MOST_WORDS = 128 };

typedef struct {
    char text[ADDRESS_SIZE];
} Address;

typedef struct {
    const char *name;   /* what to open: a lesson or a lecture; NULL if the address names nothing */
    const char *inputs; /* in the address itself, up to the next &; or NULL */
    int argc;
    char *argv[MOST_WORDS + 1];
    char letters[ADDRESS_SIZE + 2 * MOST_WORDS];
} Arguments;

/* The address is what follows the #. */
bool address_read(Arguments *arguments, const char *address, Problem *problem);
/* Takes out a word that only a page knows. Returns its value, or "" if it has none; NULL if the
 * word is not there. */
const char *address_take(Arguments *arguments, const char *name);

/* Adds a word, with % for what an address cannot hold. */
void address_add(Address *address, const char *format, ...) PRINTF_LIKE(2, 3);

#endif
