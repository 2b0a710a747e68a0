/* Between a parameter's value and a place on its slider, from 0 to 1. */
#ifndef KADO_SLIDER_H
#define KADO_SLIDER_H

#include <kado/lesson.h>

double slider_place(const kado_param *param, double value);
/* A round value near that place. */
double slider_value(const kado_param *param, double place);
/* The next value or choice, down (−1) or up (1). */
double slider_nudge(const kado_param *param, double value, int direction);

/* The colours that a colour parameter offers. */
enum { SWATCH_COUNT = 7 };
double slider_swatch(const kado_param *param, int index);

#endif
