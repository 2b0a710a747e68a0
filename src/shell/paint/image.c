#include "image.h"

#include "image_header.h"
#include "number.h"

#include <errno.h>
#include <math.h>
#include <string.h>

/* Larger pictures are shrunk once, so that resizing stays quick. A sprite may be any shape with no
 * more pixels than its square. */
enum { KEPT_SIDE = 1024, KEPT_SPRITE_SIDE = 4096 };
enum { CHANNELS = 4 }; /* a pixel's bytes, which are all averaged alike */

/* The pixels from `first` to `last` that a new pixel is made of, the nearer ones counting more. */
typedef struct {
    int first, last;
    float middle, reach;
} Window;

static Window window_at(int index, int old_count, int new_count)
{
    double ratio = (double)old_count / new_count;
    double middle = (index + 0.5) * ratio - 0.5, reach = fmax(1, 0.75 * ratio);
    return (Window){(int)fmax(0, ceil(middle - reach)), (int)fmin(old_count - 1, middle + reach),
                    (float)middle, (float)reach};
}

static float weight_in(Window window, int index)
{
    return window.reach - fabsf((float)index - window.middle);
}

/* Adds up the rows in a window, and returns their whole weight. */
static float add_rows(Pixels image, Window rows, float *restrict sums)
{
    float total = 0;
    memset(sums, 0, CHANNELS * (size_t)image.width * sizeof(float));
    for (int y = rows.first; y <= rows.last; y++) {
        const uint8_t *restrict row = (const uint8_t *)pixels_row(image, y);
        float weight = weight_in(rows, y);
        for (int i = 0; i < CHANNELS * image.width; i++)
            sums[i] += weight * (float)row[i];
        total += weight;
    }
    return total;
}

static uint32_t average(const float sums[], Window columns, float weight_of_each)
{
    float sum[CHANNELS] = {0}, total = 0;
    for (int x = columns.first; x <= columns.last; x++) {
        for (int i = 0; i < CHANNELS; i++)
            sum[i] += weight_in(columns, x) * sums[CHANNELS * x + i];
        total += weight_in(columns, x) * weight_of_each;
    }
    uint32_t pixel;
    for (int i = 0; i < CHANNELS; i++)
        ((uint8_t *)&pixel)[i] = (uint8_t)(sum[i] / total + 0.5);
    return pixel;
}

Pixels image_resized(Pixels image, int width, int height)
{
    float *sums = malloc(CHANNELS * (size_t)image.width * sizeof(float));
    Window *columns = malloc((size_t)width * sizeof(Window));
    Pixels resized = sums && columns ? pixels_new(width, height) : (Pixels){.data = NULL};
    for (int x = 0; resized.data && x < width; x++)
        columns[x] = window_at(x, image.width, width);
    for (int y = 0; resized.data && y < height; y++) {
        float weight = add_rows(image, window_at(y, image.height, height), sums);
        for (int x = 0; x < width; x++)
            pixels_row(resized, y)[x] = average(sums, columns[x], weight);
    }
    free(sums);
    free(columns);
    return resized;
}

static Pixels turned_upright(Pixels image, int orientation)
{
    bool swap = orientation >= 5;
    bool flip_x = orientation == 2 || orientation == 3 || orientation >= 7;
    bool flip_y = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    int width = image.width, height = image.height;
    Pixels upright = pixels_new(swap ? height : width, swap ? width : height);
    for (int y = 0; upright.data && y < height; y++)
        for (int x = 0; x < width; x++)
            pixels_row(upright, swap ? x : y)[swap ? y : x] =
                pixels_row(image, flip_y ? height - 1 - y : y)[flip_x ? width - 1 - x : x];
    return upright;
}

static Pixels replace(Pixels old, Pixels with)
{
    free(old.data);
    return with;
}

static Pixels decode(Bytes bytes, int orientation, int kept)
{
    Pixels image = host_decode_picture(bytes);
    int side = int_max(image.width, image.height);
    bool is_sprite = kept == KEPT_SPRITE_SIDE;
    if (image.data && (is_sprite ? image.width * image.height > kept * kept : side > kept))
        image = replace(image, image_resized(image, (image.width * kept + side - 1) / side,
                                             (image.height * kept + side - 1) / side));
    return image.data && orientation > 1 ? replace(image, turned_upright(image, orientation))
                                         : image;
}

/* It has no header to check, and is drawn at about the size that is kept. */
static bool is_svg(const char *path, Bytes bytes)
{
    const char *ending = strrchr(path, '.');
    return ending && strcmp(text_folded(ending).text, ".svg") == 0 &&
           strstr((const char *)bytes.data, "<svg");
}

static bool check_header(ImageHeader header, const char *path, Problem *problem)
{
    static const kado_text flaws[] = {
        [IMAGE_CUT_SHORT] = {"is damaged: the file is cut short",
                             "は壊れています。ファイルが途中で切れています"},
        [IMAGE_CMYK] = {"has its colours as CMYK, for printing; save it again as RGB",
                        "は印刷用の CMYK 形式です。RGB で保存し直してください"},
        [IMAGE_COLOR_KEY] = {"marks one colour as transparent, in a way that cannot be read; save "
                             "it again as RGBA",
                             "の透明色の形式には対応していません。RGBA で保存し直してください"}};
    if (header.width == 0 || header.height == 0)
        return problem_refuse(problem, "'%s' is not a PNG or JPEG picture",
                              "'%s' は PNG か JPEG の画像ではありません", path);
    if (header.width > IMAGE_SIDE_LIMIT || header.height > IMAGE_SIDE_LIMIT)
        return problem_refuse(problem, "'%s' is %ux%u; the limit is %d px a side",
                              "'%s' は %ux%u です。縦横とも %d px までにしてください", path,
                              (unsigned)header.width, (unsigned)header.height, IMAGE_SIDE_LIMIT);
    if (header.flaw == IMAGE_FINE)
        return true;
    problem_refuse(problem, "'%s' ", "'%s' ", path);
    return problem_add_text(problem, flaws[header.flaw]);
}

static Pixels load(const char *path, int kept, uint64_t *hash, Problem *problem)
{
    Bytes bytes;
    Pixels image = {.data = NULL};
    if (!file_read(path, IMAGE_BYTE_LIMIT, &bytes, problem))
        return image;
    ImageHeader header = image_header_read(bytes);
    if (is_svg(path, bytes) || check_header(header, path, problem)) {
        *hash = hash_bytes(HASH_START, bytes.data, bytes.size);
        image = decode(bytes, header.orientation, kept);
        if (!image.data && errno == ENOMEM)
            problem_fail(problem, "out of memory while loading '%s'",
                         "'%s' の読み込み中にメモリが足りなくなりました", path);
        else if (!image.data)
            problem_refuse(problem, "'%s' is damaged and cannot be read",
                           "'%s' は壊れていて読めません", path);
    }
    free(bytes.data);
    return image;
}

Pixels image_load(const char *path, uint64_t *hash, Problem *problem)
{
    return load(path, KEPT_SIDE, hash, problem);
}

Pixels image_load_large(const char *path, uint64_t *hash, Problem *problem)
{
    return load(path, IMAGE_LARGE_SIDE, hash, problem);
}

Pixels image_load_sprite(const char *path, uint64_t *hash, Problem *problem)
{
    return load(path, KEPT_SPRITE_SIDE, hash, problem);
}
