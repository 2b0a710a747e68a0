#include "theme.h"

#include <math.h>

static const Theme LIGHT = {{0xF0, 0xF3, 0xF7},
                            {[KADO_BLACK] = {0x1B, 0x22, 0x2C},
                             [KADO_GRAY] = {0x4A, 0x55, 0x66},
                             [KADO_ACCENT] = {0x00, 0x69, 0xA8},
                             [KADO_ORANGE] = {0xB5, 0x45, 0x00},
                             [KADO_BLUE] = {0x00, 0x69, 0xA8},
                             [KADO_GREEN] = {0x00, 0x73, 0x4F},
                             [KADO_PURPLE] = {0x8E, 0x3A, 0x8E},
                             [KADO_YELLOW] = {0xF2, 0xB4, 0x1B},
                             [KADO_FAINT] = {0xCD, 0xD4, 0xDE},
                             [KADO_PAPER] = {0xFF, 0xFF, 0xFF},
                             [KADO_SKY] = {0xE1, 0xF1, 0xFC}}};

static const Theme DARK = {{0x10, 0x14, 0x1A},
                           {[KADO_BLACK] = {0xF0, 0xF3, 0xF7},
                            [KADO_GRAY] = {0xB0, 0xBA, 0xC8},
                            [KADO_ACCENT] = {0x63, 0xB8, 0xF5},
                            [KADO_ORANGE] = {0xFF, 0xA0, 0x57},
                            [KADO_BLUE] = {0x63, 0xB8, 0xF5},
                            [KADO_GREEN] = {0x4F, 0xD1, 0xA0},
                            [KADO_PURPLE] = {0xDD, 0xA0, 0xE8},
                            [KADO_YELLOW] = {0xF5, 0xC8, 0x4B},
                            [KADO_FAINT] = {0x3D, 0x47, 0x56},
                            [KADO_PAPER] = {0x1C, 0x22, 0x2B},
                            [KADO_SKY] = {0x1D, 0x30, 0x45}}};

const Theme *theme_of(bool dark)
{
    return dark ? &DARK : &LIGHT;
}

static double linear(uint8_t channel)
{
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static double luminance(kado_color color)
{
    return 0.2126 * linear(color.r) + 0.7152 * linear(color.g) + 0.0722 * linear(color.b);
}

double theme_contrast(kado_color a, kado_color b)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    return ratio < 1 ? 1 / ratio : ratio;
}
