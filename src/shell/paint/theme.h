/* The light and dark colours. Orange, blue and green stay apart in the common colour blindnesses.
 */
#ifndef KADO_THEME_H
#define KADO_THEME_H

#include <kado/canvas.h>

typedef struct {
    kado_color desk; /* behind the cards */
    kado_color inks[KADO_SKY + 1];
} Theme;

const Theme *theme_of(bool dark);

/* The ratio that WCAG defines, from 1 to 21. Text needs 4.5. */
double theme_contrast(kado_color a, kado_color b);

#endif
