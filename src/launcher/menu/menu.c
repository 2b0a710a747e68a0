#include "menu.h"

#include "assets.h"
#include "cards.h"
#include "damage.h"
#include "pacer.h"

#include <stdlib.h>

enum { MOST_STEPS = 4 }; /* a frame */

static void switch_language(Menu *menu, const Cards *cards)
{
    menu->language = menu->language == ENGLISH && fonts_have_japanese(&cards->painter.fonts)
                         ? JAPANESE
                         : ENGLISH;
}

/* Each of these returns whether the menu goes on. */

static bool on_key(Menu *menu, const Cards *cards, Key key)
{
    int move = key == KEY_LEFT || key == KEY_PAGE_UP                        ? -1
               : key == KEY_RIGHT || key == KEY_PAGE_DOWN || key == KEY_TAB ? 1
               : key == KEY_UP                                              ? -CARD_COLUMNS
               : key == KEY_DOWN                                            ? CARD_COLUMNS
                                                                            : 0;
    menu->selected = (menu->selected + move + cards->count) % cards->count;
    if (key == 'l')
        switch_language(menu, cards);
    menu->dark ^= key == 'd';
    menu->large ^= key == 'z';
    menu->chosen = key == KEY_ENTER || key == KEY_SPACE;
    bool leaves = key == KEY_ESCAPE && !menu->fullscreen;
    menu->fullscreen = key != KEY_ESCAPE && menu->fullscreen != (key == 'f' || key == KEY_F11);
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

static bool on_event(Menu *menu, const Cards *cards, Damage *damage, const HostEvent *event)
{
    /* A key still held from the lesson that has just closed must not close the menu too. */
    if (event->kind == HOST_KEY && event->down && !(event->repeated && event->key == KEY_ESCAPE))
        return on_key(menu, cards, event->key);
    if (event->kind == HOST_POINTER || (event->kind == HOST_BUTTON && !event->down))
        return on_pointer(menu, cards, event->point, event->kind == HOST_BUTTON);
    if (event->kind == HOST_EXPOSED)
        damage_forget(damage);
    return event->kind != HOST_QUIT;
}

static void draw(const Menu *menu, Cards *cards, Damage *damage)
{
    host_set_fullscreen(menu->fullscreen);
    Pixels pixels = host_window_pixels();
    if (!pixels.data)
        return;
    cards_draw(cards, menu, pixels.width, pixels.height);
    damage_repaint(damage, &cards->painter, pixels);
    host_present(damage->changed, damage->changed_count);
}

static void run(Menu *menu, Cards *cards, Damage *damage)
{
    if (!fonts_have_japanese(&cards->painter.fonts))
        menu->language = ENGLISH;
    kado_clock clock = {0};
    for (Pacer pacer = {0};;) {
        draw(menu, cards, damage);
        /* The selected lesson plays in its card, unless nobody is looking. */
        Run *lesson = &cards->runs[menu->selected];
        bool watched = host_window_has_attention();
        double elapsed = pacer_wait(&pacer, watched ? 0 : INFINITY);
        if (watched)
            run_seek(lesson, lesson->now.step +
                                 kado_clock_advance(&clock, elapsed, run_dt(lesson), MOST_STEPS));
        for (HostEvent event; host_next_event(&event);)
            if (!on_event(menu, cards, damage, &event))
                return;
    }
}

bool menu_show(Menu *menu, Problem *problem)
{
    Cards *cards = calloc(1, sizeof(Cards));
    if (!cards)
        return problem_out_of_memory(problem);
    Path assets = assets_find(NULL), icon = path_print("%s/sprites/icon.png", assets.text);
    Damage damage = {.cells = NULL};
    menu->chosen = false;
    bool shown = host_open_window("Kadobounce", menu->size, icon.text, problem) &&
                 cards_open(cards, assets.text, problem);
    if (shown)
        run(menu, cards, &damage);
    if (shown && !menu->fullscreen)
        menu->size = host_window_size();
    damage_forget(&damage);
    host_close_window();
    cards_close(cards);
    free(cards);
    return shown;
}
