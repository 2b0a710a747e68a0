/* A bouncing ball, with nothing but SDL2. S saves a screenshot, and Esc quits.
 *
 *     cc ball.c -o ball $(sdl2-config --cflags --libs) -lm
 */
#include <SDL.h>
#include <stdbool.h>

#define SIDE 400      /* px. (0, 0) is the top left corner, and y grows downward */
#define RADIUS 10     /* px */
#define GRAVITY 0.0   /* px/s². Try 1800 */
#define DT (1.0 / 60) /* s that pass in one step */

/* SDL has no circles, so this draws one a row at a time: x² + y² = r². */
static void draw_ball(SDL_Renderer *renderer, int x, int y)
{
    for (int row = -RADIUS; row < RADIUS; row++) {
        int half = (int)SDL_round(SDL_sqrt(RADIUS * RADIUS - (row + 0.5) * (row + 0.5)));
        SDL_RenderDrawLine(renderer, x - half, y + row, x + half - 1, y + row);
    }
}

static void save_screenshot(SDL_Renderer *renderer, int step)
{
    char name[32];
    SDL_snprintf(name, sizeof name, "ball-%d.bmp", step);
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, SIDE, SIDE, 24, SDL_PIXELFORMAT_RGB24);
    if (shot)
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, shot->pixels, shot->pitch);
    SDL_Log("%s", shot && SDL_SaveBMP(shot, name) == 0 ? name : SDL_GetError());
    SDL_FreeSurface(shot);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but SDL wants main to have them */
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(SIDE, SIDE, 0, &window, &renderer) != 0) {
        SDL_Log("Cannot open a window / ウィンドウを開けません: %s", SDL_GetError());
        return 1;
    }
    SDL_SetWindowTitle(window, "Ball");

    double x = 100, y = 100;               /* px */
    double vx = 180, vy = 120;             /* px/s */
    double due = (double)SDL_GetTicks64(); /* ms: when the next step should start */

    bool running = true;
    for (int step = 1; running; step++) {
        /* Events: all that the user has done since the last step. */
        bool screenshot = false;
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            SDL_Scancode key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : 0;
            if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE)
                running = false;
            if (key == SDL_SCANCODE_S)
                screenshot = true;
        }

        /* Move: distance = velocity × time. */
        x += vx * DT;
        y += vy * DT;
        y += GRAVITY * DT * DT / 2; /* without this, each bounce is higher than the last */
        vy += GRAVITY * DT;

        /* Collide: turn back if the edge is past a wall, and the ball is still moving toward it. */
        if ((x - RADIUS < 0 && vx < 0) || (x + RADIUS > SIDE && vx > 0))
            vx = -vx;
        if ((y - RADIUS < 0 && vy < 0) || (y + RADIUS > SIDE && vy > 0))
            vy = -vy;

        /* Draw: wipe the old picture, paint the new one, and only then show it. */
        SDL_SetRenderDrawColor(renderer, 24, 36, 58, 255); /* red, green, blue, opacity */
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 196, 61, 255);
        draw_ball(renderer, (int)SDL_round(x), (int)SDL_round(y));
        if (screenshot)
            save_screenshot(renderer, step);
        SDL_RenderPresent(renderer);

        /* Wait: sleep for what is left of DT, so that a fast computer plays no faster. */
        double now = (double)SDL_GetTicks64();
        due = SDL_max(due + 1000 * DT, now);
        SDL_Delay((Uint32)(due - now));
    }

    SDL_DestroyRenderer(renderer);
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
