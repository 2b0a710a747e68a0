/* A page's address, which is a command line by other means:
 *
 *     gravity&compare=method=euler,exact&paused    kado gravity --compare method=euler,exact
 * --paused
 */
#ifndef KADO_ADDRESS_H
#define KADO_ADDRESS_H

#include "view/view.h"

#define ADDRESS_LECTURE "lecture=" /* and a week or a file */
enum { ADDRESS_SIZE = 8192, MOST_WORDS = 128 };

typedef struct {
    char text[ADDRESS_SIZE];
} Address;

typedef struct {
    const char *name; /* what to open: a lesson or a lecture; NULL if the address names nothing */
    int argc;
    char *argv[MOST_WORDS + 1];
    char letters[ADDRESS_SIZE + 2 * MOST_WORDS];
} Arguments;

/* The address is what follows the #. */
bool address_read(Arguments *arguments, const char *address, Problem *problem);

/* Adds a word, with % for what an address cannot hold. */
void address_add(Address *address, const char *format, ...) PRINTF_LIKE(2, 3);
/* The address that opens what this view shows. */
Address address_of(const View *view);

#endif
