#include "menu_window.h"

#include "assets.h"

#include <stdlib.h>

#define LONGEST_FRAME 0.1 /* s */
#define GLIDE 0.3         /* s in which a list that is let go loses most of its speed */
enum {
    MOST_STEPS = 4, /* a frame */
    SLOP = 12,      /* a finger that moves less than this is tapping */
    NOTCH = 60,     /* of the wheel */
    SLOWEST_GLIDE = 20
};

MenuWindow *menu_open(Menu *menu, Problem *problem)
{
    MenuWindow *window = problem_allocate(sizeof(MenuWindow), problem);
    if (!window)
        return NULL;
    if (!cards_open(&window->cards, menu->syllabus, assets_find(NULL).text, problem)) {
        menu_close(window);
        return NULL;
    }
    window->menu = menu;
    menu->chosen = false;
    if (!fonts_have_japanese(&window->cards.painter.fonts))
        menu->language = ENGLISH;
    return window;
}

void menu_close(MenuWindow *window)
{
    damage_forget(&window->damage);
    cards_close(&window->cards);
    free(window);
}

static void scroll_to(MenuWindow *window, double scroll)
{
    window->menu->scroll = kado_clamp(scroll, 0, window->cards.most_scroll);
}

static void draw(MenuWindow *window)
{
    Cards *cards = &window->cards;
    host_set_title("Kadobounce");
    host_set_fullscreen(window->menu->fullscreen);
    Pixels pixels = host_window_pixels();
    if (!pixels.data)
        return;
    cards_draw(cards, window->menu, pixels.width, pixels.height, host_density());
    if (window->menu->scroll > cards->most_scroll + 1) { /* the window has grown */
        scroll_to(window, cards->most_scroll);
        cards_draw(cards, window->menu, pixels.width, pixels.height, host_density());
    }
    damage_repaint(&window->damage, &cards->painter, pixels);
    host_present(window->damage.changed, window->damage.changed_count);
}

void menu_select(MenuWindow *window, int index)
{
    window->menu->selected = index;
    draw(window);
    Rect card = window->cards.cards[index], list = window->cards.list;
    scroll_to(window, window->menu->scroll + fmin(0, card.y - list.y) +
                          fmax(0, card.y + card.h - list.y - list.h));
}

static void switch_language(MenuWindow *window)
{
    bool japanese =
        window->menu->language == ENGLISH && fonts_have_japanese(&window->cards.painter.fonts);
    window->menu->language = japanese ? JAPANESE : ENGLISH;
}

static void on_key(MenuWindow *window, Key key)
{
    Menu *menu = window->menu;
    const Cards *cards = &window->cards;
    int move = key == KEY_LEFT || key == KEY_PAGE_UP                        ? -1
               : key == KEY_RIGHT || key == KEY_PAGE_DOWN || key == KEY_TAB ? 1
               : key == KEY_UP                                              ? -cards->columns
               : key == KEY_DOWN                                            ? cards->columns
                                                                            : 0;
    if (move != 0)
        menu_select(window, (menu->selected + move + cards->count) % cards->count);
    if (key == 'l')
        switch_language(window);
    menu->dark ^= key == 'd';
    menu->large ^= key == 'z';
    menu->chosen = key == KEY_ENTER || key == KEY_SPACE;
    window->ended = menu->chosen || (key == KEY_ESCAPE && !menu->fullscreen && !menu->stays);
    menu->fullscreen = key != KEY_ESCAPE && menu->fullscreen != (key == 'f' || key == KEY_F11);
}

static void point_at(MenuWindow *window, kado_vec2 point, bool clicked)
{
    Menu *menu = window->menu;
    const Cards *cards = &window->cards;
    for (int i = 0; i < cards->count; i++)
        if (rect_contains(cards->cards[i], point) && rect_contains(cards->list, point)) {
            menu->selected = i;
            menu->chosen = clicked;
        }
    if (clicked && rect_contains(cards->language_button, point))
        switch_language(window);
    window->ended =
        menu->chosen || (clicked && !menu->stays && rect_contains(cards->quit_button, point));
}

static void on_pointer(MenuWindow *window, const HostEvent *event)
{
    kado_vec2 point = kado_scale(event->point, 1 / window->cards.painter.unit);
    double scroll = window->grip - point.y;
    if (event->kind == HOST_BUTTON && event->down) {
        window->held = true;
        window->dragging = window->speed != 0; /* a touch that stops the list chooses nothing */
        window->grip = point.y + window->menu->scroll;
        window->speed = 0;
    } else if (event->kind == HOST_BUTTON) {
        if (window->held && !window->dragging)
            point_at(window, point, true);
        window->held = window->dragging = false;
    } else if (window->held && window->cards.most_scroll > 0) {
        window->dragging |= fabs(scroll - window->menu->scroll) > SLOP;
        if (window->dragging)
            scroll_to(window, scroll);
    } else {
        point_at(window, point, false);
    }
}

static void on_event(MenuWindow *window, const HostEvent *event)
{
    /* A key still held from the lesson that has just closed must not close the menu too. */
    if (event->kind == HOST_KEY && event->down && !(event->repeated && event->key == KEY_ESCAPE))
        on_key(window, event->key);
    if (event->kind == HOST_POINTER || event->kind == HOST_BUTTON)
        on_pointer(window, event);
    if (event->kind == HOST_WHEEL)
        scroll_to(window, window->menu->scroll - NOTCH * event->point.y);
    if (event->kind == HOST_FOCUS_LOST)
        window->held = window->dragging = false;
    if (event->kind == HOST_EXPOSED)
        damage_forget(&window->damage);
    window->ended |= event->kind == HOST_QUIT;
}

/* `moved` is how far a finger has taken the list in this frame. */
static void glide(MenuWindow *window, double moved, double elapsed)
{
    if (window->held && elapsed > 0)
        window->speed = (window->speed + moved / elapsed) / 2;
    if (window->held)
        return;
    double wanted = window->menu->scroll + window->speed * elapsed;
    scroll_to(window, wanted);
    window->speed *= 1 - elapsed / GLIDE;
    if (fabs(window->speed) < SLOWEST_GLIDE || window->menu->scroll != wanted)
        window->speed = 0;
}

double menu_frame(MenuWindow *window, double elapsed)
{
    Menu *menu = window->menu;
    if (window->cards.columns == 0) /* events need to know where things are */
        draw(window);
    double before = menu->scroll;
    for (HostEvent event; !window->ended && host_next_event(&event);)
        on_event(window, &event);
    if (window->ended)
        return 0;
    elapsed = fmin(elapsed, LONGEST_FRAME);
    glide(window, menu->scroll - before, elapsed);

    /* The selected lesson plays in its card, unless nobody is looking. */
    bool plays = host_window_has_attention() && menu->selected < window->cards.lesson_count;
    if (plays) {
        Run *run = &window->cards.runs[menu->selected];
        run_seek(run, run->now.step +
                          kado_clock_advance(&window->clock, elapsed, run_dt(run), MOST_STEPS));
    }
    draw(window);
    return plays || window->speed != 0 ? 0 : INFINITY;
}
