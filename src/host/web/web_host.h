/* What the files of this folder share, with each other and with the book's figures. */
#ifndef KADO_WEB_HOST_H
#define KADO_WEB_HOST_H

#include "host.h"
#include "wasm.h"

#define WEB_OPAQUE UINT32_C(0xFF000000)

/* A browser has red and blue the other way round. */
static inline uint32_t web_swapped(uint32_t pixel)
{
    return (pixel & 0xFF00FF00) | (pixel & 0xFF) << 16 | (pixel >> 16 & 0xFF);
}

/* Does that to many pixels, and makes them opaque. */
void web_swap_row(uint32_t *to, const uint32_t *from, int count);

#endif
