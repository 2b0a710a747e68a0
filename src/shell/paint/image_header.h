/* What a PNG or JPEG says of itself before it is decoded, which SDL_image does not tell. */
#ifndef KADO_IMAGE_HEADER_H
#define KADO_IMAGE_HEADER_H

#include "file.h"

/* What SDL_image would decode wrongly and without a word, or would never finish with. */
typedef enum { IMAGE_FINE, IMAGE_CUT_SHORT, IMAGE_CMYK, IMAGE_COLOR_KEY } ImageFlaw;

typedef struct {
    uint32_t width, height; /* 0 if it is neither format */
    int orientation;        /* as Exif numbers them, 1 to 8: phones save photos on their side */
    ImageFlaw flaw;
} ImageHeader;

ImageHeader image_header_read(Bytes bytes);

#endif
