#include <SDL.h>
#include <stdbool.h>

#define SIDE 400 /* px */

typedef struct {
    double x, y, r; /* px */
} Ball;

static void draw_ball(SDL_Renderer *renderer, Ball b)
{
    int x = (int)SDL_round(b.x), y = (int)SDL_round(b.y), r = (int)b.r;
    for (int row = -r; row < r; row++) {
        double h = row + 0.5;
        int w = (int)SDL_round(SDL_sqrt(r * r - h * h));
        SDL_RenderDrawLine(renderer, x - w, y + row, x + w - 1, y + row);
    }
}

static void move_to(Ball *b, double x, double y)
{
    b->x = x;
    b->y = y;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv;
    SDL_Window *window;
    SDL_Renderer *renderer;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 ||
        SDL_CreateWindowAndRenderer(SIDE, SIDE, 0, &window, &renderer) != 0) {
        SDL_Log("%s", SDL_GetError());
        return 1;
    }

    Ball ball = {.x = 100, .y = 100, .r = 40};
    bool running = true;
    while (running) {
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            if (event.type == SDL_QUIT)
                running = false;
            if (event.type == SDL_MOUSEMOTION)
                move_to(&ball, event.motion.x, event.motion.y);
        }

        SDL_SetRenderDrawColor(renderer, 24, 36, 58, 255);
        SDL_RenderClear(renderer);
        SDL_SetRenderDrawColor(renderer, 255, 196, 61, 255);
        draw_ball(renderer, ball);
        SDL_RenderPresent(renderer);

        SDL_Delay(16);
    }
    SDL_Quit();
    return 0;
}
