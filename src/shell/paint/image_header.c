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

/* Where the next marker is. Inside a scan's data, FF 00 and the restarts FF D0 to D7 are none. */
static size_t next_marker(Bytes bytes, size_t at)
{
    for (; at + 1 < bytes.size; at++) {
        uint8_t next = bytes.data[at + 1];
        if (bytes.data[at] == 0xFF && next != 0 && next != 0xFF && (next & 0xF8) != 0xD0)
            return at;
    }
    return bytes.size;
}

static ImageHeader read_jpeg(Bytes bytes)
{
    enum { EXIF = 0xE1, END = 0xD9 };
    ImageHeader header = {.orientation = 1};
    for (size_t at = next_marker(bytes, 2); at < bytes.size;) {
        uint32_t marker = bytes.data[at + 1];
        if (marker == END)
            return header;
        if (marker == EXIF && has_at(bytes, at + 4, "Exif"))
            header.orientation = exif_orientation(bytes, at + 10);
        /* C0 to CF start a frame, but for three that define tables. */
        if (marker >> 4 == 0xC && marker != 0xC4 && marker != 0xC8 && marker != 0xCC) {
            header.height = number_at(bytes, at + 5, 2, BIG_END);
            header.width = number_at(bytes, at + 7, 2, BIG_END);
            header.flaw = number_at(bytes, at + 9, 1, BIG_END) == 4 ? IMAGE_CMYK : IMAGE_FINE;
        }
        at = next_marker(bytes, at + 2 + number_at(bytes, at + 2, 2, BIG_END));
    }
    header.flaw = IMAGE_CUT_SHORT;
    return header;
}

static ImageHeader read_png(Bytes bytes)
{
    enum { GRAY = 0, RGB = 2, CHUNK_FRAME = 12 };
    ImageHeader header = {number_at(bytes, 16, 4, BIG_END), number_at(bytes, 20, 4, BIG_END), 1};
    uint32_t depth = number_at(bytes, 24, 1, BIG_END), colors = number_at(bytes, 25, 1, BIG_END);
    for (uint64_t at = 8; at + CHUNK_FRAME <= bytes.size;
         at += CHUNK_FRAME + (uint64_t)number_at(bytes, (size_t)at, 4, BIG_END)) {
        if (has_at(bytes, (size_t)at + 4, "IEND"))
            return header;
        if (has_at(bytes, (size_t)at + 4, "tRNS") &&
            (colors == GRAY || (colors == RGB && depth > 8)))
            header.flaw = IMAGE_COLOR_KEY;
    }
    header.flaw = IMAGE_CUT_SHORT;
    return header;
}

ImageHeader image_header_read(Bytes bytes)
{
    if (has_at(bytes, 0, "\x89PNG") && has_at(bytes, 12, "IHDR"))
        return read_png(bytes);
    return has_at(bytes, 0, "\xFF\xD8") ? read_jpeg(bytes) : (ImageHeader){0};
}
