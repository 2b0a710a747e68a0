/* The bottom of the screen: the buttons that move through time, the timeline and the clock. */
#include "parts.h"
#include "sides.h"

#include <inttypes.h>

enum { NARROW = 620, MARK_SPACING = 4, SHORTEST_TRACK = 130, TIMELINE_ROW = 28 };
enum { ICON_WIDTH = 38, PLAY_WIDTH = 80 };

typedef enum { ICON_PLAIN, ICON_SMALL, ICON_BARRED } Icon;

static void arrow_button(Screen *screen, Rect rect, Icon icon, int way, Command command)
{
    Painter *painter = screen->painter;
    button_draw(screen, rect, "", KADO_PAPER, command);
    kado_vec2 c = rect_center(rect);
    double size = icon == ICON_PLAIN ? 9 : 6;
    c.x += icon == ICON_BARRED ? -2 * way : way;
    paint_triangle(painter, (kado_vec2){c.x + way * size, c.y},
                   (kado_vec2){c.x - way * size * 0.8, c.y - size},
                   (kado_vec2){c.x - way * size * 0.8, c.y + size}, KADO_BLACK);
    if (icon == ICON_BARRED)
        paint_line(painter, (kado_vec2){c.x + way * 9, c.y - 7},
                   (kado_vec2){c.x + way * 9, c.y + 7}, kado_stroke(KADO_BLUE, 3));
}

static void draw_transport(Screen *screen, Rect *row, double width)
{
    button_draw(screen, cut_left(row, width, BUTTON_GAP), "", KADO_PAPER,
                (Command){.action = DO_RESTART});
    kado_vec2 c = {row->x - BUTTON_GAP - width / 2.0, rect_center(*row).y + 1};
    paint_disc(screen->painter, (kado_circle){c, 7.5}, kado_stroke(KADO_BLACK, 2.5));
    paint_box(screen->painter, (Rect){c.x - 11, c.y - 11, 9, 9}, kado_fill(KADO_PAPER));
    paint_triangle(screen->painter, (kado_vec2){c.x - 6, c.y - 7.5},
                   (kado_vec2){c.x + 1, c.y - 12.5}, (kado_vec2){c.x + 1, c.y - 2.5}, KADO_BLACK);

    arrow_button(screen, cut_left(row, width, BUTTON_GAP), ICON_BARRED, -1,
                 (Command){DO_COLLISION, -1});
    arrow_button(screen, cut_left(row, width, BUTTON_GAP), ICON_SMALL, -1, (Command){DO_STEP, -1});
    bool paused = screen->view->paused;
    button_draw(
        screen, cut_left(row, PLAY_WIDTH, BUTTON_GAP),
        say(screen, paused ? (kado_text){"Play", "再生"} : (kado_text){"Pause", "一時停止"}),
        paused ? KADO_BLACK : KADO_PAPER, (Command){.action = DO_PAUSE});
    arrow_button(screen, cut_left(row, width, BUTTON_GAP), ICON_SMALL, 1, (Command){DO_STEP, 1});
    arrow_button(screen, cut_left(row, width, GAP), ICON_BARRED, 1, (Command){DO_COLLISION, 1});
}

static void write_at_right(Screen *screen, Rect *row, double width, kado_ink ink, const char *text)
{
    Style style = {.ink = ink, .align = ALIGN_RIGHT, .tabular = true};
    width = fmax(width, write_width(screen->painter, style, text));
    if (width + 2 * GAP + SHORTEST_TRACK * (row->w > NARROW / 4.0) <= row->w)
        write_line(screen->painter, cut_right(row, width, 2 * GAP), style, text);
}

/* Only what is not as usual. */
static void draw_speed_and_zoom(Screen *screen, Rect *row)
{
    int speed = screen->view->speed;
    double zoom = screen->view->look.zoom;
    if (speed != 0)
        write_at_right(screen, row, 0, KADO_ORANGE,
                       text_print(speed < 0 ? "1/%d×" : "%d×", 1 << abs(speed)).text);
    if (zoom > 1)
        write_at_right(screen, row, 0, KADO_GRAY,
                       text_print("%s ×%.3g", say(screen, (kado_text){"zoom", "拡大"}), zoom).text);
}

/* The room for it grows a digit at a time, so the timeline beside it keeps still. */
static void draw_clock(Screen *screen, Rect *row)
{
    const Run *run = view_run(screen->view);
    const char *word = say(screen, (kado_text){"step", "ステップ"});
    int64_t end = view_timeline_end(screen->view);
    bool roomy = row->w > 520;
    Phrase widest = text_print("%s %" PRId64, word, end);
    Phrase text = text_print("%s %" PRId64, word, run->now.step);
    if (roomy) {
        text_append(widest.text, PHRASE_SIZE, "   %.2f s",
                    fmax((double)end * run_dt(run), run->now.time));
        text_append(text.text, PHRASE_SIZE, "   %.2f s", run->now.time);
    }
    write_at_right(screen, row, write_width(screen->painter, (Style){.tabular = true}, widest.text),
                   KADO_BLACK, text.text);
}

/* Each run's collisions, in a lane of its own. */
static void draw_marks(Screen *screen, Rect track, int side, int64_t first, int64_t end)
{
    const Comparison *comparison = &screen->view->comparison;
    const History *history = &comparison->runs[side].history;
    int64_t from = comparison_step_of(comparison, side, first),
            to = comparison_step_of(comparison, side, end);
    double lane = 26.0 / comparison->count, top = rect_center(track).y - 13 + side * lane;
    double per_step = track.w / fmax(1, (double)(to - from));
    for (int64_t step = from; step <= to && step <= history->last; step++) {
        const Sample *sample = history_sample(history, step);
        if (!sample || !(sample->events & COLLISIONS))
            continue;
        Rect mark = {track.x + (double)(step - from) * per_step - 1, top, 2, lane};
        paint_box(screen->painter, painter_snap(screen->painter, mark),
                  kado_fill(side_ink(comparison, side)));
        step += (int64_t)(MARK_SPACING / per_step);
    }
}

static void draw_timeline(Screen *screen, Rect room)
{
    Painter *painter = screen->painter;
    const Run *run = view_run(screen->view);
    int64_t first = comparison_first(&screen->view->comparison),
            end = view_timeline_end(screen->view);
    if (first > 0) { /* how far back it reaches */
        const Sample *oldest = history_sample(&run->history, first);
        Phrase text = text_print("−%.0f s", oldest ? run->now.time - oldest->time : 0);
        write_line(
            painter, cut_left(&room, 68, 0),
            (Style){.size = SMALL_TEXT, .ink = KADO_GRAY, .align = ALIGN_RIGHT, .tabular = true},
            text.text);
    }
    Rect track = rect_inset(room, 12, 0), bar = rect_around(rect_center(track), track.w, 6);
    screen_add_target(screen, track, (Command){.action = DO_SCRUB});
    double done = track.w * (double)(run->now.step - first) / (double)(end - first);
    paint_box(painter, bar, (kado_pen){.ink = KADO_FAINT, .round = 3});
    paint_box(painter, (Rect){bar.x, bar.y, done, bar.h}, (kado_pen){.ink = KADO_GRAY, .round = 3});
    for (int side = 0; side < screen->view->comparison.count; side++)
        draw_marks(screen, track, side, first, end);
    paint_disc(painter, (kado_circle){{track.x + done, rect_center(track).y}, 10},
               kado_fill(KADO_BLACK));
}

/* For when no other part has room to say what is running. Which ball is which matters more than the
 * timeline does. */
static void draw_method(Screen *screen, Rect *row)
{
    const Comparison *comparison = &screen->view->comparison;
    for (int side = comparison->count - 1; side >= 0; side--) {
        Phrase title = side_title(screen, side, row->w / 3);
        if (side_wrong_choice(&comparison->runs[side]))
            text_append(title.text, PHRASE_SIZE, " (%s)",
                        say(screen, (kado_text){"wrong", "誤った例"}));
        double width = button_width(screen, title.text);
        if (width + (comparison->count > 1 ? 0 : SHORTEST_TRACK) <= row->w)
            button_draw(screen, cut_right(row, width, GAP), title.text, side_ink(comparison, side),
                        (Command){DO_NEXT_VALUE, side});
    }
}

static bool must_name_method(const Screen *screen)
{
    const View *view = screen->view;
    return view_has_scene(view) && !screen->names_method && !view->look.shows[SHOW_BARE] &&
           (view->comparison.count > 1 || param_method(view->lesson) != NOT_FOUND);
}

/* The lecture's name gives way to the names of two methods. */
static void draw_lecture_buttons(Screen *screen, Rect *row)
{
    const SlideView *slide = &screen->view->slide;
    bool is_crowded = must_name_method(screen) && screen->view->comparison.count > 1;
    Style style = {.ink = KADO_GRAY};
    const char *name = say(screen, slide->lecture);
    Phrase place = !is_crowded && write_width(screen->painter, style, name) <= row->w / 3
                       ? text_print("%s   %d / %d", name, slide->number, slide->count)
                       : text_print("%d / %d", slide->number, slide->count);
    Phrase on = with_key(screen, (kado_text){"Go on", "次へ"}, "PageDown");
    button_draw(screen, cut_left(row, button_width(screen, place.text), GAP), place.text,
                KADO_PAPER, (Command){DO_OVERVIEW, slide->overview.present});
    button_draw(screen, cut_right(row, button_width(screen, on.text), BUTTON_GAP), on.text,
                KADO_PAPER, (Command){DO_TURN, 1});
    arrow_button(screen, cut_right(row, 38, GAP), ICON_SMALL, -1, (Command){DO_TURN, -1});
}

/* A game that plays itself has no use for a timeline yet, but must say how to take it up. */
static void draw_invitation(Screen *screen, Rect row)
{
    kado_text words = screen->has_touch
                          ? (kado_text){"This is a demo. Tap the field to play.",
                                        "デモです。画面をタップすると遊べます。"}
                          : (kado_text){"This is a demo. Press Space or click to play.",
                                        "デモです。スペースキーかクリックで遊べます。"};
    paint_box(screen->painter, row, (kado_pen){KADO_YELLOW, .fade = 0.7, .round = 8});
    write_fitted(screen, rect_inset(row, GAP, 0),
                 (Style){.size = LARGE_TEXT, .align = ALIGN_CENTER}, say(screen, words));
}

Rect footer_cut(Screen *screen, Rect *rest)
{
    bool two_rows = rest->w < NARROW && screen->view->slide.count == 0;
    return cut_bottom(rest, BUTTON_HEIGHT + (two_rows ? TIMELINE_ROW + 4 : 0), 6);
}

void footer_draw(Screen *screen, Rect strip)
{
    const View *view = screen->view;
    Rect row = cut_bottom(&strip, BUTTON_HEIGHT, 4), *track = strip.h > 0 ? &strip : &row;
    bool spreads = screen->is_phone && strip.h > 0; /* the buttons have their row to themselves */
    if (view->slide.count > 0)
        draw_lecture_buttons(screen, &row);
    else
        draw_transport(screen, &row, spreads ? (row.w - PLAY_WIDTH) / 5 - BUTTON_GAP : ICON_WIDTH);
    if (!view_has_scene(view))
        return;
    if (view->is_demo && !view->paused) {
        draw_invitation(screen, *track);
        return;
    }
    if (must_name_method(screen))
        draw_method(screen, track);
    draw_speed_and_zoom(screen, spreads ? track : &row);
    draw_clock(screen, spreads ? track : &row);
    if (track->w >= SHORTEST_TRACK)
        draw_timeline(screen, *track);
}
