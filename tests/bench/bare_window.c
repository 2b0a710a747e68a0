/* The least that an SDL program can do: open a window, show one white frame, and leave. */
#include <SDL.h>

int main(void)
{
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0"); /* as the lessons do */
    if (SDL_Init(SDL_INIT_VIDEO) != 0)
        return 1;
    SDL_Window *window = SDL_CreateWindow("Bare", 0, 0, 1280, 720, 0);
    SDL_Surface *surface = window ? SDL_GetWindowSurface(window) : NULL;
    if (!surface)
        return 1;
    SDL_FillRect(surface, NULL, 0xFFFFFF);
    SDL_UpdateWindowSurface(window);
    SDL_Quit();
    return 0;
}
