/* Takes a picture of a plain SDL program that nobody is watching, and then ends it.
 *
 * The program is compiled with kit_X in place of SDL_X, for each function here. The picture goes to
 * the file that the variable KADO_PICTURE names. */
#include <SDL.h>
#include <SDL_image.h>
#include <stdbool.h>
#include <stdlib.h>

enum { FRAMES = 60, FRAMES_PER_PRESS = 25, SILENT_DEVICE = 2 };

int kit_Init(Uint32 parts);
SDL_AudioDeviceID kit_OpenAudioDevice(const char *name, int captures, const SDL_AudioSpec *wanted,
                                      SDL_AudioSpec *got, int changes);
int kit_OpenAudio(const SDL_AudioSpec *wanted, SDL_AudioSpec *got);
char *kit_GetBasePath(void);
void kit_RenderPresent(SDL_Renderer *renderer);
int kit_UpdateWindowSurface(SDL_Window *window);
int kit_WaitEvent(SDL_Event *event);

static int frame;

/* The sandbox allows no threads, which timers and sound would start. */
int kit_Init(Uint32 parts)
{
    return SDL_Init(parts & (SDL_INIT_VIDEO | SDL_INIT_EVENTS));
}

SDL_AudioDeviceID kit_OpenAudioDevice(const char *name, int captures, const SDL_AudioSpec *wanted,
                                      SDL_AudioSpec *got, int changes)
{
    (void)name, (void)captures, (void)changes;
    kit_OpenAudio(wanted, got);
    return SILENT_DEVICE;
}

int kit_OpenAudio(const SDL_AudioSpec *wanted, SDL_AudioSpec *got)
{
    if (got)
        *got = *wanted;
    return 0;
}

/* It is run in its own folder, and not where it was built. */
char *kit_GetBasePath(void)
{
    char *path = SDL_malloc(sizeof "./");
    return path ? SDL_memcpy(path, "./", sizeof "./") : NULL;
}

/* Most games wait for it before they start. */
static void tap_space(void)
{
    SDL_Event event = {.key = {.type = SDL_KEYDOWN,
                               .state = SDL_PRESSED,
                               .keysym = {.scancode = SDL_SCANCODE_SPACE, .sym = SDLK_SPACE}}};
    SDL_PushEvent(&event);
    event.key.type = SDL_KEYUP;
    event.key.state = SDL_RELEASED;
    SDL_PushEvent(&event);
}

/* The first frame is saved too, for a program that has no other. */
static bool is_pictured(void)
{
    if (frame++ % FRAMES_PER_PRESS == 1)
        tap_space();
    return frame == 1 || frame == FRAMES;
}

static void save(SDL_Surface *picture)
{
    if (picture)
        IMG_SavePNG(picture, getenv("KADO_PICTURE"));
    if (frame == FRAMES)
        _Exit(EXIT_SUCCESS);
}

void kit_RenderPresent(SDL_Renderer *renderer)
{
    if (is_pictured()) {
        int width = 0, height = 0;
        SDL_GetRendererOutputSize(renderer, &width, &height);
        SDL_Surface *picture =
            SDL_CreateRGBSurfaceWithFormat(0, width, height, 0, SDL_PIXELFORMAT_RGB24);
        if (picture)
            SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, picture->pixels,
                                 picture->pitch);
        save(picture);
        SDL_FreeSurface(picture);
    }
    SDL_RenderPresent(renderer);
}

int kit_UpdateWindowSurface(SDL_Window *window)
{
    if (is_pictured())
        save(SDL_GetWindowSurface(window));
    return SDL_UpdateWindowSurface(window);
}

/* Nobody else will press a key. */
int kit_WaitEvent(SDL_Event *event)
{
    if (!SDL_PollEvent(event))
        _Exit(EXIT_SUCCESS);
    return 1;
}
