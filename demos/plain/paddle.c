/* Keep the ball off the floor, with the mouse or ← →. S saves a screenshot, and Esc quits.
 *
 * This is ball.c again, but a library, Kadobounce's core, does the geometry: the paddle's sides and
 * corners take four lines. SDL2_image reads the ball's picture. */
#include <SDL.h>
#include <SDL_image.h>
#include <kado/kado.h>
#include <stdlib.h>

#define WINDOW 600      /* px: the window's side */
#define SIDE 400        /* px: the field's side, which is stretched to fill the window */
#define GRAVITY 1800.0  /* px/s² */
#define KEY_SPEED 400.0 /* px/s */
#define DT (1.0 / 60)   /* s that pass in one step */
enum { TRAIL = 12 };    /* steps that the ball leaves a mark for */

static const kado_aabb ROOM = {{0, 0}, {SIDE, SIDE}}, FLOOR = {{0, SIDE - 4}, {SIDE, SIDE}};
static const SDL_Color NIGHT = {24, 36, 58, 255}, MARK = {84, 110, 150, 255},
                       BLUE = {86, 180, 240, 255}, RED = {235, 87, 100, 255};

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
    SDL_snprintf(name, sizeof name, "paddle-%d.png", step);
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

/* There is no font here, so the score goes in the title bar. flappy.c draws its own. */
static void show_score(int score)
{
    char title[32];
    SDL_snprintf(title, sizeof title, "Paddle: %d", score);
    SDL_SetWindowTitle(window, title);
}

int main(int argc, char *argv[])
{
    (void)argc, (void)argv; /* unused, but SDL wants main to have them */
    require(SDL_Init(SDL_INIT_VIDEO) == 0, "SDL");
    require(SDL_CreateWindowAndRenderer(WINDOW, WINDOW, 0, &window, &renderer) == 0, "window");
    SDL_SetWindowTitle(window, "Paddle: 0");
    SDL_RenderSetLogicalSize(renderer, SIDE, SIDE); /* scales the drawing, and the mouse too */
    SDL_SetHint(SDL_HINT_RENDER_SCALE_QUALITY, "linear");
    SDL_Texture *face = IMG_LoadTexture(renderer, asset("ball.png"));
    require(face, asset("ball.png"));

    kado_ball ball = {.position = {100, 100}, .velocity = {180, 120}, .radius = 10};
    kado_vec2 trail[TRAIL] = {{0, 0}};
    double paddle_x = 225;                 /* px: its centre */
    int score = 0;                         /* returns since the ball last touched the floor */
    double due = (double)SDL_GetTicks64(); /* ms: when the next step should start */

    bool running = true;
    for (int step = 1; running; step++) {
        /* Events. One tells of a change, such as a key going down... */
        bool screenshot = false;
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
        }
        /* ...and this table tells which keys are down now: 1 or 0 for each. */
        const Uint8 *held = SDL_GetKeyboardState(NULL);

        /* Move */
        paddle_x += (held[SDL_SCANCODE_RIGHT] - held[SDL_SCANCODE_LEFT]) * KEY_SPEED * DT;
        paddle_x = kado_clamp(paddle_x, 0, SIDE);
        kado_aabb paddle = kado_aabb_around((kado_vec2){paddle_x, 260}, (kado_vec2){150, 20});
        trail[step % TRAIL] = ball.position;
        ball = kado_step_constant_acceleration(ball, (kado_vec2){0, GRAVITY}, DT);

        /* Collide. A contact says whether two shapes touch, and its normal is the way out.
         * kado_reflect is vx = -vx for a surface that may face any way. The 1 keeps the speed. */
        kado_circle circle = kado_ball_circle(ball);
        int old_score = score;
        for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++) {
            kado_contact wall = kado_collide_circle_wall(circle, kado_aabb_wall(ROOM, side));
            if (wall.hit)
                ball.velocity = kado_reflect(ball.velocity, wall.normal, 1);
            if (wall.hit && side == KADO_BOTTOM)
                score = 0;
        }
        kado_contact contact = kado_collide_circle_aabb(circle, paddle);
        if (contact.hit && kado_dot(ball.velocity, contact.normal) < 0) { /* and still heading in */
            ball.velocity = kado_reflect(ball.velocity, contact.normal, 1);
            if (contact.normal.y < 0) /* from above */
                score++;
        }

        /* Draw, from the back to the front */
        SDL_SetRenderDrawColor(renderer, NIGHT.r, NIGHT.g, NIGHT.b, NIGHT.a);
        SDL_RenderClear(renderer);
        for (int age = 0; age < TRAIL && age < step; age++) {
            kado_circle mark = {trail[(step - age) % TRAIL], 3.0 * (TRAIL - age) / TRAIL};
            draw_box(kado_circle_bounds(mark), MARK);
        }
        draw_box(FLOOR, RED);
        draw_box(paddle, BLUE);
        draw_picture(face, kado_circle_bounds(circle));
        if (score != old_score)
            show_score(score);
        if (screenshot)
            save_screenshot(step);
        SDL_RenderPresent(renderer);

        /* Wait */
        double now = (double)SDL_GetTicks64();
        due = SDL_max(due + 1000 * DT, now);
        SDL_Delay((Uint32)(due - now));
    }

    SDL_DestroyRenderer(renderer); /* and its pictures with it */
    SDL_DestroyWindow(window);
    SDL_Quit();
    return 0;
}
