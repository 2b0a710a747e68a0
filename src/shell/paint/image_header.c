#include "image_header.h"

#include <string.h>

typedef enum { BIG_END, LITTLE_END } ByteOrder;

/* Bytes past the end read as zero. */
static uint32_t number_at(Bytes bytes, size_t at, size_t size, ByteOrder order)
{
    uint32_t number = 0;
    for (size_t i = 0; i < size; i++) {
        size_t index = at + (order == BIG_END ? i : size - 1 - i);
        number = number << 8 | (index < bytes.size ? bytes.data[index] : 0);
    }
    return number;
}

static bool has_at(Bytes bytes, size_t at, const char *text)
{
    return at + strlen(text) <= bytes.size && memcmp(bytes.data + at, text, strlen(text)) == 0;
}

static int exif_orientation(Bytes bytes, size_t tiff)
{
    enum { ENTRY_SIZE = 12, ORIENTATION_TAG = 0x112 };
    ByteOrder order = has_at(bytes, tiff, "II") ? LITTLE_END : BIG_END;
    size_t table = tiff + number_at(bytes, tiff + 4, 4, order);
    for (size_t i = 0; i < number_at(bytes, table, 2, order) && i < 256; i++) {
        size_t entry = table + 2 + i * ENTRY_SIZE;
        uint32_t value = number_at(bytes, entry + 8, 2, order);
        if (number_at(bytes, entry, 2, order) == ORIENTATION_TAG && value >= 1 && value <= 8)
            return (int)value;
    }
    return 1;
}

static ImageHeader read_jpeg(Bytes bytes)
{
    ImageHeader header = {.orientation = 1};
    for (size_t at = 2; number_at(bytes, at, 1, BIG_END) == 0xFF;) {
        uint32_t marker = number_at(bytes, at + 1, 1, BIG_END);
        if (marker == 0xE1 && has_at(bytes, at + 4, "Exif"))
            header.orientation = exif_orientation(bytes, at + 10);
        /* C0 to CF start a frame, but for three that define tables. */
        if (marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            header.height = number_at(bytes, at + 5, 2, BIG_END);
            header.width = number_at(bytes, at + 7, 2, BIG_END);
            break;
        }
        at += marker == 0xFF ? 1 : 2 + number_at(bytes, at + 2, 2, BIG_END);
    }
    return header;
}

ImageHeader image_header_read(Bytes bytes)
{
    if (has_at(bytes, 0, "\x89PNG") && has_at(bytes, 12, "IHDR"))
        return (ImageHeader){number_at(bytes, 16, 4, BIG_END), number_at(bytes, 20, 4, BIG_END), 1};
    return has_at(bytes, 0, "\xFF\xD8") ? read_jpeg(bytes) : (ImageHeader){0};
}
