/* A phone's layout. The fields keep their place, and all else is on a sheet that scrolls: under
 * them, or beside them if the phone is on its side. */
#include "phone.h"

#include "parts/parts.h"
#include "parts/sides.h"

enum {
    NARROWEST_COMPARED = 280,   /* field. If they would be narrower, one is shown at a time */
    NARROWEST_IN_LECTURE = 200, /* whose words speak of both */
    LOWEST_FIELD = 240,         /* over an explanation */
    LOWEST_WORKING_FIELD = 170,
    SMALLEST_SHEET = 64,
    NOTING_SHEET = 92, /* which has the title and the note of that one */
    EXPLAINING_SHEET = 224
};
#define WORKING_SHARE 0.56 /* of the height, for the controls or the code */

static bool is_working(const View *view)
{
    return view->look.shows[SHOW_PANEL] || view->look.shows[SHOW_CODE];
}

/* The least height for what has been asked for. */
static double sheet_wanted(const View *view, double height)
{
    if (is_working(view))
        return WORKING_SHARE * height;
    if (view->look.shows[SHOW_EXPLAIN] || (view->look.plots_asked && plots_count(view) > 0))
        return EXPLAINING_SHEET;
    return 0;
}

static Panes panes_of(const Screen *screen)
{
    return (Panes){.titled = !screen->flips && stage_pane_count(screen->view) > 1};
}

static bool shows_all_sides_in(Screen *screen, Rect room)
{
    double narrowest = screen->view->slide.count > 0 ? NARROWEST_IN_LECTURE : NARROWEST_COMPARED;
    return stage_pane_count(screen->view) == 1 ||
           (!screen->view->look.shows[SHOW_CODE] &&
            stage_field_size(screen, room, (Panes){.titled = true}).x >= narrowest);
}

/* Takes a row of tabs from the room, unless the compared fields all fit in it. */
static void flip_if_needed(Screen *screen, Rect *room, Rect for_fields)
{
    screen->flips = !shows_all_sides_in(screen, for_fields);
    if (screen->view->comparison.count > 1 && !panes_of(screen).titled)
        tabs_draw(screen, cut_top(room, tabs_height(screen, room->w), BUTTON_GAP));
}

static void draw_beside_fields(Screen *screen, Rect room)
{
    if (screen->view->look.shows[SHOW_CODE])
        code_draw(screen, room, false);
    else if (room.h >= SMALLEST_SHEET)
        sheet_draw(screen, room);
}

/* Between the header and the footer. */
static void draw_one_above_another(Screen *screen, Rect room)
{
    double wanted = sheet_wanted(screen->view, room.h);
    flip_if_needed(screen, &room, (Rect){room.x, room.y, room.w, room.h - wanted});
    if (screen->flips && screen->view->slide.count == 0)
        wanted = fmax(wanted, NOTING_SHEET);
    double lowest = is_working(screen->view) ? LOWEST_WORKING_FIELD : LOWEST_FIELD;
    wanted = fmin(wanted, fmax(NOTING_SHEET, room.h - lowest));
    Rect most = {room.x, room.y, room.w, room.h - wanted};
    double height = stage_size(screen, most, panes_of(screen)).y;
    if (room.h - height - GAP < SMALLEST_SHEET || (wanted == 0 && screen->view->look.zoom > 1))
        height = room.h;
    stage_draw(screen, cut_top(&room, height, GAP), panes_of(screen));
    draw_beside_fields(screen, room);
}

/* On its side it has no height to spare, so the bars go beside the fields. But compared fields,
 * and a wide one, may be larger between the bars, if nothing else needs the room. */
static bool is_better_between_bars(Screen *screen, Rect room)
{
    Rect between = room, beside = {room.x, room.y, room.w - GAP - PHONE_BARS, room.h};
    header_cut(screen, &between);
    footer_cut(screen, &between);
    if (sheet_wanted(screen->view, room.h) > 0)
        return false;
    if (stage_pane_count(screen->view) > 1)
        return shows_all_sides_in(screen, between);
    double worth = screen->view->lesson->game ? 1 : 1.1; /* a lesson would lose its sheet */
    return stage_field_size(screen, between, (Panes){0}).x >
           worth * stage_field_size(screen, beside, (Panes){0}).x;
}

static void draw_fields_at_left(Screen *screen, Rect *room)
{
    Rect left = {room->x, room->y, room->w - GAP - PHONE_BARS, room->h};
    if (screen->view->comparison.count == 1)
        left.w = stage_size(screen, left, (Panes){0}).x;
    cut_left(room, left.w, GAP);
    flip_if_needed(screen, &left, left);
    stage_draw(screen, left, panes_of(screen));
}

void phone_draw(Screen *screen, Rect room)
{
    bool beside = room.w > room.h && !is_better_between_bars(screen, room);
    if (beside)
        draw_fields_at_left(screen, &room);
    header_draw(screen, header_cut(screen, &room));
    Rect footer = footer_cut(screen, &room);
    if (beside)
        draw_beside_fields(screen, room);
    else
        draw_one_above_another(screen, room);
    footer_draw(screen, footer);
}
