/* Fly between the pipes: Space or a click flaps. S saves a screenshot, and Esc quits.
 *
 * New since paddle.c: an array of things to hit, a game with phases, and text by SDL2_ttf. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>
#include <kado/kado.h>
#include <stdlib.h>
#include <time.h>

#define WINDOW 600       /* px: the window's side */
#define SIDE 400         /* px: the field's side, which is stretched to fill the window */
#define GRAVITY 1000.0   /* px/s² */
#define KICK 250.0       /* px/s upward, just after a flap */
#define PIPE_SPEED 110.0 /* px/s */
#define PIPE_WIDTH 50.0  /* px */
#define SPACING 200.0    /* px from one pipe to the next */
#define GAP 100.0        /* px */
#define DT (1.0 / 60)    /* s that pass in one step */
enum { PIPES = 3, BOXES = 2 * PIPES }; /* a pipe is a box above its gap, and one below */

static const SDL_Color SKY = {176, 222, 250, 255}, GREEN = {52, 168, 110, 255},
                       INK = {24, 36, 58, 255};

typedef struct {
    enum { READY, FLYING, CRASHED } phase;
    kado_ball ball;
    kado_vec2 gaps[PIPES]; /* the top left corner of each pipe's gap */
    int step, score;
} Game;

static SDL_Window *window;
static SDL_Renderer *renderer;

/* Ends the program, with SDL's reason, if something did not work. */
static void require(bool worked, const char *what)
{
    if (!worked) {
        SDL_Log("Cannot open / 開けません: %s\n%s", what, SDL_GetError());
        exit(1);
    }
}

/* The path of a file in assets/, beside the program. It is good until the next call. */
static const char *asset(const char *name)
{
    static char path[4096];
    char *folder = SDL_GetBasePath();
    SDL_snprintf(path, sizeof path, "%sassets/%s", folder ? folder : "", name);
    SDL_free(folder);
    return path;
}

static void save_screenshot(int step)
{
    char name[32];
    SDL_snprintf(name, sizeof name, "flappy-%d.png", step);
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, WINDOW, WINDOW, 0, SDL_PIXELFORMAT_RGB24);
    if (shot)
        SDL_RenderReadPixels(renderer, NULL, SDL_PIXELFORMAT_RGB24, shot->pixels, shot->pitch);
    SDL_Log("%s", shot && IMG_SavePNG(shot, name) == 0 ? name : SDL_GetError());
    SDL_FreeSurface(shot);
}

/* The core's box has two corners. SDL's has one, and a size. */
static SDL_FRect rect(kado_aabb box)
{
    kado_vec2 size = kado_aabb_size(box);
    return (SDL_FRect){(float)box.min.x, (float)box.min.y, (float)size.x, (float)size.y};
}

static void draw_box(kado_aabb box, SDL_Color color)
{
    SDL_FRect place = rect(box);
    SDL_SetRenderDrawColor(renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRectF(renderer, &place);
}

static void draw_picture(SDL_Texture *picture, kado_aabb box)
{
    SDL_FRect place = rect(box);
    SDL_RenderCopyF(renderer, picture, NULL, &place);
}

/* SDL2_ttf turns text into a picture, which is then drawn like any other. */
static void draw_text(TTF_Font *font, const char *text, kado_vec2 center, double height)
{
    SDL_Surface *letters = TTF_RenderUTF8_Blended(font, text, INK);
    if (!letters)
        return;
    SDL_Texture *picture = SDL_CreateTextureFromSurface(renderer, letters);
    kado_vec2 size = {height * letters->w / letters->h, height};
    draw_picture(picture, kado_aabb_around(center, size));
    SDL_DestroyTexture(picture);
    SDL_FreeSurface(letters);
}

static kado_vec2 new_gap(double x, kado_random *random)
{
    return (kado_vec2){x, kado_random_range(random, 70, 230)};
}

static Game new_game(kado_random *random)
{
    Game game = {.phase = READY, .ball = {.position = {100, SIDE / 2.0}, .radius = 10}};
    for (int i = 0; i < PIPES; i++)
        game.gaps[i] = new_gap(450 + i * SPACING, random);
    return game;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but SDL wants main to have them */
    require(SDL_Init(SDL_INIT_VIDEO) == 0 && TTF_Init() == 0, "SDL");
    require(SDL_CreateWindowAndRenderer(WINDOW, WINDOW, 0, &window, &renderer) == 0, "window");
    SDL_SetWindowTitle(window, "Flappy");
    SDL_RenderSetLogicalSize(renderer, SIDE, SIDE); /* scales the drawing, and the mouse too */
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Texture *face = IMG_LoadTexture(renderer, asset("ball.png"));
    require(face, asset("ball.png"));
    TTF_Font *font = TTF_OpenFont(asset("text.ttf"), 48);
    require(font, asset("text.ttf"));
    SDL_Texture *cloud = IMG_LoadTexture(renderer, asset("cloud.png"));
    require(cloud, asset("cloud.png"));

    kado_random random = {(uint64_t)time(NULL)}; /* a fixed number here repeats the same pipes */
    Game game = new_game(&random);
    int best = 0;
    double due = (double)SDL_GetTicks64(); /* ms: when the next step should start */

    for (bool running = true; running;) {
        /* Events */
        bool screenshot = false, pressed = false;
        SDL_Event event;
        while (SDL_PollEvent(&event)) {
            bool down = event.type == SDL_KEYDOWN && !event.key.repeat;
            SDL_Scancode key = down ? event.key.keysym.scancode : 0;
            if (event.type == SDL_QUIT || key == SDL_SCANCODE_ESCAPE)
                running = false;
            if (key == SDL_SCANCODE_S)
                screenshot = true;
            if (key == SDL_SCANCODE_SPACE || event.type == SDL_MOUSEBUTTONDOWN)
                pressed = true;
        }
        if (pressed && game.phase == CRASHED) {
            best = SDL_max(best, game.score);
            game = new_game(&random);
        } else if (pressed) {
            game.phase = FLYING;
            game.ball.velocity.y = -KICK;
        }

        /* Move. The ball only goes up and down: it is the pipes that come to it. */
        if (game.phase == FLYING) {
            game.step++;
            game.ball = kado_step_constant_acceleration(game.ball, (kado_vec2){0, GRAVITY}, DT);
            for (int i = 0; i < PIPES; i++) {
                kado_vec2 *gap = &game.gaps[i];
                bool was_ahead = gap->x + PIPE_WIDTH > game.ball.position.x;
                gap->x -= PIPE_SPEED * DT;
                if (was_ahead && gap->x + PIPE_WIDTH <= game.ball.position.x)
                    game.score++;
                if (gap->x + PIPE_WIDTH < 0) /* out of sight, so it goes to the back of the queue */
                    *gap = new_gap(gap->x + PIPES * SPACING, &random);
            }
        }

        /* Collide */
        kado_circle ball = kado_ball_circle(game.ball);
        if (ball.center.y - ball.radius < 0 || ball.center.y + ball.radius > SIDE)
            game.phase = CRASHED;
        kado_aabb boxes[BOXES];
        for (int i = 0; i < PIPES; i++) {
            kado_vec2 gap = game.gaps[i];
            boxes[i] = (kado_aabb){{gap.x, 0}, {gap.x + PIPE_WIDTH, gap.y}};
            boxes[PIPES + i] = (kado_aabb){{gap.x, gap.y + GAP}, {gap.x + PIPE_WIDTH, SIDE}};
        }
        for (int i = 0; i < BOXES; i++)
            if (kado_collide_circle_aabb(ball, boxes[i]).hit)
                game.phase = CRASHED;

        /* Draw, from the back to the front. Slow clouds look far away. */
        SDL_SetRenderDrawColor(renderer, SKY.r, SKY.g, SKY.b, SKY.a);
        SDL_RenderClear(renderer);
        for (int i = 0; i < 3; i++) {
            double x = SIDE - SDL_fmod(130 + 190 * i + 20 * game.step * DT, SIDE + 120);
            draw_picture(cloud, kado_aabb_at((kado_vec2){x, 30 + 115 * i}, (kado_vec2){120, 60}));
        }
        for (int i = 0; i < BOXES; i++)
            draw_box(boxes[i], GREEN);
        draw_picture(face, kado_circle_bounds(ball));
        char status[48];
        SDL_snprintf(status, sizeof status, "SCORE %d     BEST %d", game.score, best);
        draw_text(font, status, (kado_vec2){SIDE / 2.0, 22}, 18);
        const char *message = game.phase == READY ? "PRESS SPACE" : "GAME OVER";
        if (game.phase != FLYING)
            draw_text(font, message, (kado_vec2){SIDE / 2.0, 120}, 28);
        if (screenshot)
            save_screenshot(game.step);
        SDL_RenderPresent(renderer);

        /* Wait */
        double now = (double)SDL_GetTicks64();
        due = SDL_max(due + 1000 * DT, now);
        SDL_Delay((Uint32)(due - now));
    }

    TTF_CloseFont(font);
    TTF_Quit();
    SDL_DestroyRenderer(renderer); /* and its pictures with it */
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
