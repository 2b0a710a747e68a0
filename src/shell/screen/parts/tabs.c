/* A tab for each side of a comparison, and one that lays them over each other. */
#include "parts.h"
#include "sides.h"

enum { TAB_PAD = 3, LEAST_HEIGHT = 42 };

static const kado_text OVERLAY = {"Overlay", "重ねる"};

/* Three tabs leave it no room. The panel has that button too. */
static double overlay_width(Screen *screen)
{
    return screen->view->comparison.count > 2
               ? 0
               : button_width(screen, say(screen, OVERLAY)) + BUTTON_GAP;
}

static double tab_width(Screen *screen, double width)
{
    return (width - overlay_width(screen) + BUTTON_GAP) / screen->view->comparison.count -
           BUTTON_GAP;
}

static double size_of(const Screen *screen)
{
    return screen->view->comparison.count > 2 ? SMALL_TEXT - 1 : SMALL_TEXT;
}

double tabs_height(Screen *screen, double width)
{
    double inside = tab_width(screen, width) - 2 * TAB_PAD, height = 0;
    for (int side = 0; side < screen->view->comparison.count; side++)
        height =
            fmax(height, write_height(screen->painter, inside, (Style){.size = size_of(screen)},
                                      side_title(screen, side, inside).text));
    return fmax(LEAST_HEIGHT, 0.85 * height + 4);
}

void tabs_draw(Screen *screen, Rect row)
{
    const View *view = screen->view;
    double width = tab_width(screen, row.w);
    for (int side = 0; side < view->comparison.count; side++) {
        Rect tab = cut_left(&row, width, BUTTON_GAP), inside = rect_inset(tab, TAB_PAD, 1);
        kado_ink ink = side_ink(&view->comparison, side);
        bool lit = screen->flips && side == sides_first(screen);
        button_draw(screen, tab, "", lit ? ink : KADO_PAPER, (Command){DO_SHOW_SIDE, side});
        write_fitted(screen, inside, (Style){size_of(screen), lit ? KADO_PAPER : ink, ALIGN_CENTER},
                     side_title(screen, side, inside.w).text);
    }
    if (overlay_width(screen) > 0)
        button_draw(screen, row, say(screen, OVERLAY), screen->flips ? KADO_PAPER : KADO_GRAY,
                    (Command){DO_TOGGLE, SHOW_OVERLAY});
    screen->names_method = true;
}
