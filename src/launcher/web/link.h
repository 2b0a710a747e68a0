/* From what is on the screen to an address that opens it again. */
#ifndef KADO_LINK_H
#define KADO_LINK_H

#include "page.h"

/* place.js has the same numbers. */
typedef enum {
    FOR_THE_BAR, /* which must keep still while a lesson plays, and so has no step then */
    FOR_A_LINK,
    FOR_THIS_TAB /* after a reload or Back. It is never shown, and so may be much longer */
} AddressUse;

typedef struct {
    const char *address; /* which lasts until the next link is made */
    kado_text lack;      /* a sentence on what it has had to leave out, if anything */
} Link;

/* The address is empty if nothing but a message is shown. */
Link link_to(const WebPage *page, AddressUse use);
/* For a link, to a lesson that is shown somewhere else. */
Link link_to_view(const View *view);

#endif
