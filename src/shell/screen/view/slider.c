#include "slider.h"

#include "params.h"
#include "text.h"

#include <math.h>
#include <stdlib.h>

enum { MOUSE_STOPS = 200, KEY_STOPS = 50 };

/* Time steps are frame rates, and these are the ones worth showing. */
static const double RATES[] = {1000, 500, 240, 120, 60, 30, 20, 15, 10, 5};
enum { LAST_RATE = COUNT_OF(RATES) - 1 };

/* A range that reaches zero has no logarithm; a cube root spreads it in much the same way. */
static double warp(const kado_param *param, double value)
{
    return !param->logarithmic ? value : param->min > 0 ? log(value) : cbrt(value);
}

static double unwarp(const kado_param *param, double warped)
{
    return !param->logarithmic ? warped : param->min > 0 ? exp(warped) : warped * warped * warped;
}

double slider_place(const kado_param *param, double value)
{
    if (param_is_dt(param)) {
        int stop = 0;
        while (stop < LAST_RATE && 1 / RATES[stop] < value)
            stop++;
        return (double)stop / LAST_RATE;
    }
    double low = warp(param, param->min), high = warp(param, param->max);
    return high > low ? kado_clamp((warp(param, value) - low) / (high - low), 0, 1) : 0;
}

double slider_value(const kado_param *param, double place)
{
    place = round(kado_clamp(place, 0, 1) * MOUSE_STOPS) / MOUSE_STOPS;
    if (param_is_dt(param))
        return 1 / RATES[(int)round(place * LAST_RATE)];
    if (fabs(place - slider_place(param, param->initial)) < 0.5 / KEY_STOPS)
        return param->initial;
    double low = warp(param, param->min), high = warp(param, param->max);
    double value = unwarp(param, low + place * (high - low));
    double tick = pow(10, floor(log10((param->max - param->min) / KEY_STOPS)));
    if (!param->logarithmic && tick > 0)
        value = round(value / tick) * tick;
    /* By way of text, so that 0.3 is 0.3 and not 0.30000000000000004. */
    value = strtod(text_print("%.*g", param->logarithmic ? 2 : 6, value).text, NULL);
    if (param->at.type == KADO_AS_INT || (param->logarithmic && param->min <= 0))
        value = round(value);
    return kado_clamp(value, param->min, param->max) + 0;
}

double slider_swatch(const kado_param *param, int index)
{
    static const double others[SWATCH_COUNT - 1] = {0xFFFFFF, 0xFFF2C2, 0xD9F2DA,
                                                    0xFBDDE6, 0x1F3A5F, 0x000000};
    return index == 0 ? param->initial : others[index - 1];
}

double slider_nudge(const kado_param *param, double value, int direction)
{
    if (param->at.type == KADO_AS_COLOR) {
        int at = 0;
        while (at < SWATCH_COUNT - 1 && slider_swatch(param, at) != value)
            at++;
        return slider_swatch(param, (at + direction + SWATCH_COUNT) % SWATCH_COUNT);
    }
    int choices = choice_count(param);
    if (choices > 0)
        return ((int)value + direction + choices) % choices;
    int stop = (int)round(slider_place(param, value) * KEY_STOPS);
    for (int i = 1; i <= KEY_STOPS; i++) {
        double next = slider_value(param, (double)(stop + i * direction) / KEY_STOPS);
        if ((next - value) * direction > 0)
            return next;
    }
    return value;
}
