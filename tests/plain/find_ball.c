/* find_ball PICTURE SIDE: prints the centre of the amber ball in a plain program's screenshot, in
 * the pixels of a field of that side. With X Y after that, it prints the colour there instead. */
#include <SDL_image.h>
#include <stdbool.h>
#include <stdio.h>

static bool is_amber(const Uint8 rgb[3])
{
    return rgb[0] > 220 && rgb[1] > 140 && rgb[1] < 215 && rgb[2] < 90;
}

static const Uint8 *pixel(const SDL_Surface *picture, int x, int y)
{
    const Uint8 *pixels = picture->pixels;
    return &pixels[y * picture->pitch + 3 * x];
}

static bool print_center(const SDL_Surface *picture, double zoom)
{
    SDL_Rect ball = {0};
    for (int y = 0; y < picture->h; y++)
        for (int x = 0; x < picture->w; x++)
            if (is_amber(pixel(picture, x, y)))
                SDL_UnionRect(&ball, &(SDL_Rect){x, y, 1, 1}, &ball);
    if (ball.w > 0)
        printf("%.2f %.2f\n", (ball.x + ball.w / 2.0) / zoom, (ball.y + ball.h / 2.0) / zoom);
    return ball.w > 0;
}

int main(int argc, char *argv[])
{
    SDL_Surface *loaded = argc >= 3 ? IMG_Load(argv[1]) : NULL;
    SDL_Surface *picture =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_RGB24, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!picture)
        return 2;
    double zoom = picture->w / SDL_atof(argv[2]);
    bool found = true;
    if (argc == 5) {
        const Uint8 *rgb =
            pixel(picture, (int)(SDL_atof(argv[3]) * zoom), (int)(SDL_atof(argv[4]) * zoom));
        printf("%d %d %d\n", rgb[0], rgb[1], rgb[2]);
    } else {
        found = print_center(picture, zoom);
    }
    SDL_FreeSurface(picture);
    return found ? 0 : 1;
}
