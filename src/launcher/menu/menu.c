#include "menu.h"

#include "assets.h"
#include "cards.h"

#include <stdlib.h>

enum { MOST_STEPS = 4 }; /* a frame */

static void switch_language(Menu *menu, const Cards *cards)
{
    menu->language =
        menu->language == ENGLISH && fonts_have_japanese(&cards->fonts) ? JAPANESE : ENGLISH;
}

/* Each of these returns whether the menu goes on. */

static bool on_key(Menu *menu, const Cards *cards, SDL_Keycode key)
{
    int move = key == SDLK_LEFT || key == SDLK_PAGEUP                         ? -1
               : key == SDLK_RIGHT || key == SDLK_PAGEDOWN || key == SDLK_TAB ? 1
               : key == SDLK_UP                                               ? -CARD_COLUMNS
               : key == SDLK_DOWN                                             ? CARD_COLUMNS
                                                                              : 0;
    menu->selected = (menu->selected + move + cards->count) % cards->count;
    if (key == SDLK_l)
        switch_language(menu, cards);
    menu->dark ^= key == SDLK_d;
    menu->large ^= key == SDLK_z;
    menu->chosen = key == SDLK_RETURN || key == SDLK_KP_ENTER || key == SDLK_SPACE;
    bool leaves = key == SDLK_ESCAPE && !menu->fullscreen;
    menu->fullscreen = key != SDLK_ESCAPE && menu->fullscreen != (key == SDLK_f || key == SDLK_F11);
    return !menu->chosen && !leaves;
}

static bool on_pointer(Menu *menu, const Cards *cards, kado_vec2 pixel, bool clicked)
{
    kado_vec2 point = kado_scale(pixel, 1 / cards->painter.unit);
    for (int i = 0; i < cards->count; i++)
        if (rect_contains(cards->cards[i], point)) {
            menu->selected = i;
            menu->chosen = clicked;
        }
    if (clicked && rect_contains(cards->language_button, point))
        switch_language(menu, cards);
    return !menu->chosen && !(clicked && rect_contains(cards->quit_button, point));
}

static bool on_event(Menu *menu, const Cards *cards, Window *window, const SDL_Event *event)
{
    /* A key still held from the lesson that has just closed must not close the menu too. */
    if (event->type == SDL_KEYDOWN && !(event->key.repeat && event->key.keysym.sym == SDLK_ESCAPE))
        return on_key(menu, cards, event->key.keysym.sym);
    if (event->type == SDL_MOUSEMOTION && window_mouse_has_moved(window, &event->motion))
        return on_pointer(menu, cards, window_to_pixels(window, event->motion.x, event->motion.y),
                          false);
    if (event->type == SDL_MOUSEBUTTONUP && event->button.button == SDL_BUTTON_LEFT)
        return on_pointer(menu, cards, window_to_pixels(window, event->button.x, event->button.y),
                          true);
    return event->type != SDL_QUIT;
}

static void run(Menu *menu, Cards *cards, Window *window)
{
    if (!fonts_have_japanese(&cards->fonts))
        menu->language = ENGLISH;
    window_set_icon(window, cards->runs[0].setup.assets.text);
    kado_clock clock = {0};
    for (SDL_Event event;;) {
        window_set_fullscreen(window, menu->fullscreen);
        SDL_Surface *frame = window_frame(window);
        if (frame) {
            cards_draw(cards, menu, frame);
            window_present(window);
        }
        /* The selected lesson plays in its card, unless nobody is looking. */
        Run *lesson = &cards->runs[menu->selected];
        if (SDL_GetKeyboardFocus() || SDL_GetMouseFocus())
            run_seek(lesson, lesson->now.step + kado_clock_advance(&clock, window_pace(window),
                                                                   run_dt(lesson), MOST_STEPS));
        else
            SDL_WaitEvent(NULL);
        while (SDL_PollEvent(&event))
            if (!on_event(menu, cards, window, &event))
                return;
    }
}

bool menu_show(Menu *menu, Problem *problem)
{
    Cards *cards = calloc(1, sizeof(Cards));
    if (!cards)
        return problem_out_of_memory(problem);
    Window window;
    menu->chosen = false;
    bool shown = window_open(&window, "Kadobounce", menu->width, menu->height, true, problem) &&
                 cards_open(cards, assets_find(NULL).text, problem);
    if (shown)
        run(menu, cards, &window);
    if (shown && !window.fullscreen)
        SDL_GetWindowSize(window.handle, &menu->width, &menu->height);
    window_close(&window);
    cards_close(cards);
    free(cards);
    SDL_Quit();
    return shown;
}
