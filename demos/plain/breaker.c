/* Break the bricks: the mouse or ← → moves, and Space or a click serves. S saves a screenshot, and
 * Esc quits. New since flappy.c: the core finds what the ball hits during a step, not after it. */
#include <SDL.h>
#include <SDL_image.h>
#include <SDL_ttf.h>
#include <kado/kado.h>
#include <stdlib.h>

#define WINDOW 600      /* px: the window's side */
#define SIDE 500        /* px: the field's side, which is stretched to fill the window */
#define KEY_SPEED 520.0 /* px/s */
#define DT (1.0 / 60)   /* s that pass in one step */
enum { ROWS = 4, COLUMNS = 10, BRICKS = ROWS * COLUMNS, MOST_HITS = 8 };
enum { PADDLE = 0, FIRST_BRICK = 4 }; /* places in `things` */

/* How many hits each brick takes. Draw your own. */
static const char LEVEL[BRICKS + 1] = "..333333.."
                                      ".22222222."
                                      "1111111111"
                                      "111.11.111";
static const kado_aabb ROOM = {{0, 0}, {SIDE, SIDE}};
static const SDL_Color NIGHT = {24, 36, 58, 255}, INK = {240, 243, 247, 255};
static const SDL_Color BY_HITS[] = {{86, 180, 240, 255}, {150, 120, 235, 255}, {235, 87, 140, 255}};

typedef struct {
    kado_ball ball;
    kado_obstacle things[FIRST_BRICK + BRICKS]; /* the paddle, three walls, and the bricks left */
    int hits_left[FIRST_BRICK + BRICKS];
    int count, step, score, lives;
    bool served;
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
    SDL_snprintf(name, sizeof name, "breaker-%d.png", step);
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

static Game new_game(void)
{
    Game game = {.count = FIRST_BRICK, .lives = 3};
    for (kado_region side = KADO_LEFT; side <= KADO_TOP; side++) /* 1 to 3: there is no floor */
        game.things[side] = (kado_obstacle){KADO_OBSTACLE_WALL, .wall = kado_aabb_wall(ROOM, side)};
    for (int i = 0; i < BRICKS; i++) {
        int row = i / COLUMNS, column = i % COLUMNS;
        kado_aabb box = kado_aabb_at((kado_vec2){50 * column, 50 + 28 * row}, (kado_vec2){50, 28});
        if (LEVEL[i] >= '1' && LEVEL[i] <= '3') {
            game.things[game.count] = (kado_obstacle){KADO_OBSTACLE_BOX, .box = box};
            game.hits_left[game.count++] = LEVEL[i] - '0';
        }
    }
    return game;
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but SDL wants main to have them */
    require(SDL_Init(SDL_INIT_VIDEO) == 0 && TTF_Init() == 0, "SDL");
    require(SDL_CreateWindowAndRenderer(WINDOW, WINDOW, 0, &window, &renderer) == 0, "window");
    SDL_SetWindowTitle(window, "Breaker");
    SDL_RenderSetLogicalSize(renderer, SIDE, SIDE); /* scales the drawing, and the mouse too */
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Texture *face = IMG_LoadTexture(renderer, asset("ball.png"));
    require(face, asset("ball.png"));
    TTF_Font *font = TTF_OpenFont(asset("text.ttf"), 48);
    require(font, asset("text.ttf"));

    Game game = new_game();
    double paddle_x = SIDE / 2.0;          /* px: its centre */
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
            if (event.type == SDL_MOUSEMOTION)
                paddle_x = event.motion.x;
            if (key == SDL_SCANCODE_SPACE || event.type == SDL_MOUSEBUTTONDOWN)
                pressed = true;
        }
        const Uint8 *held = SDL_GetKeyboardState(NULL);
        if (pressed && (game.lives == 0 || game.count == FIRST_BRICK))
            game = new_game();

        /* Move. kado_move_ball bounces off all that is in the way, and lists it in `hits`. */
        paddle_x += (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * KEY_SPEED * DT;
        paddle_x = kado_clamp(paddle_x, 50, SIDE - 50);
        kado_aabb paddle = kado_aabb_around((kado_vec2){paddle_x, 485}, (kado_vec2){100, 10});
        game.things[PADDLE] = (kado_obstacle){KADO_OBSTACLE_BOX, .box = paddle};
        kado_hit hits[MOST_HITS];
        kado_move move = {.hit_count = 0};
        if (game.served) {
            move = kado_move_ball(game.ball, game.things, game.count, 1, DT, hits, MOST_HITS);
            game.ball = move.ball;
            game.step++;
        } else { /* it waits on the paddle */
            game.ball = (kado_ball){{paddle_x, 475}, .velocity = {240, -240}, .radius = 5};
            game.served = pressed;
        }

        /* Collide. The ball has bounced already; now, what does each hit mean? */
        for (int i = 0; i < move.hit_count; i++) {
            if (hits[i].obstacle == PADDLE) { /* the nearer to an end, the flatter it leaves */
                kado_vec2 way = kado_normalize((kado_vec2){game.ball.position.x - paddle_x, -35});
                game.ball.velocity = kado_scale(way, kado_length(game.ball.velocity));
            } else if (hits[i].obstacle >= FIRST_BRICK) {
                game.hits_left[hits[i].obstacle]--;
                game.score += 10;
            }
        }
        for (int i = game.count - 1; i >= FIRST_BRICK; i--) {
            if (game.hits_left[i] <= 0) { /* broken, so the last brick takes its place */
                game.things[i] = game.things[--game.count];
                game.hits_left[i] = game.hits_left[game.count];
            }
        }
        bool missed = game.ball.position.y > SIDE, won = game.count == FIRST_BRICK;
        if (missed)
            game.lives--;
        if (missed || won)
            game.served = false;

        /* Draw */
        SDL_SetRenderDrawColor(renderer, NIGHT.r, NIGHT.g, NIGHT.b, NIGHT.a);
        SDL_RenderClear(renderer);
        for (int i = FIRST_BRICK; i < game.count; i++)
            draw_box(kado_aabb_grown(game.things[i].box, -1), BY_HITS[game.hits_left[i] - 1]);
        draw_box(paddle, INK);
        draw_picture(face, kado_circle_bounds(kado_ball_circle(game.ball)));
        char status[48];
        SDL_snprintf(status, sizeof status, "SCORE %d     LIVES %d", game.score, game.lives);
        draw_text(font, status, (kado_vec2){SIDE / 2.0, 25}, 20);
        const char *message = won ? "YOU WIN!" : game.lives == 0 ? "GAME OVER" : "PRESS SPACE";
        if (!game.served)
            draw_text(font, message, (kado_vec2){SIDE / 2.0, 300}, 32);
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
