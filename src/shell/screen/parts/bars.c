/* The header, with the lesson's question, and the footer, with the timeline. */
#include "parts.h"

#include <inttypes.h>

enum { BAR = 42, NARROW = 700, WIDE = 1150, MARK_SPACING = 4 };

static void header_button(Screen *screen, Rect *row, const char *label, kado_ink lit,
                          Command command)
{
    Rect rect = cut_right(row, button_width(screen, label), BUTTON_GAP);
    button_draw(screen, rect_inset(rect, 0, 4), label, lit, command);
}

void header_draw(Screen *screen, Rect *rest)
{
    Painter *painter = screen->painter;
    const kado_lesson *lesson = screen->view->lesson;
    Rect row = cut_top(rest, BAR, 6);
    bool english = painter->language == ENGLISH;
    header_button(screen, &row,
                  say(screen, screen->view->look.shows[SHOW_HELP]
                                  ? (kado_text){"Close (H)", "閉じる (H)"}
                                  : (kado_text){"Help (H)", "ヘルプ (H)"}),
                  KADO_PAPER, (Command){DO_TOGGLE, SHOW_HELP});
    if (fonts_have_japanese(&painter->fonts))
        header_button(screen, &row, english ? "日本語" : "English", KADO_PAPER,
                      (Command){.action = DO_LANGUAGE});
    screen->tools_in_header = rest->w >= WIDE && !screen->view->look.shows[SHOW_HELP];
    for (int i = TOOL_COUNT - 1; i >= 0 && screen->tools_in_header; i--) {
        Tool tool = screen_tool(screen, i);
        header_button(screen, &row, tool.label, tool.lit, tool.command);
    }

    Style heading = {.size = 28}, asking = {.size = 20, .ink = KADO_GRAY};
    Phrase title = lesson->number > 0
                       ? text_print("%d  %s", lesson->number, say(screen, lesson->title))
                       : text_print("%s", say(screen, lesson->title));
    double width = fmin(write_width(painter, heading, title.text), row.w - 4);
    write_line(painter, cut_left(&row, width, 20), heading, title.text);

    const char *question = say(screen, lesson->question);
    if (write_width(painter, (Style){.size = SMALL_TEXT}, question) > row.w - 4) {
        rest->y -= 6;
        rest->h += 6;
        row = cut_top(rest, 28, 6);
    }
    write_line(painter, row, asking, question);
}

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

static void draw_transport(Screen *screen, Rect *row)
{
    enum { WIDTH = 38 };
    button_draw(screen, cut_left(row, WIDTH, BUTTON_GAP), "", KADO_PAPER,
                (Command){.action = DO_RESTART});
    kado_vec2 c = {row->x - BUTTON_GAP - WIDTH / 2.0, rect_center(*row).y + 1};
    paint_disc(screen->painter, (kado_circle){c, 7.5}, kado_stroke(KADO_BLACK, 2.5));
    paint_box(screen->painter, (Rect){c.x - 11, c.y - 11, 9, 9}, kado_fill(KADO_PAPER));
    paint_triangle(screen->painter, (kado_vec2){c.x - 6, c.y - 7.5},
                   (kado_vec2){c.x + 1, c.y - 12.5}, (kado_vec2){c.x + 1, c.y - 2.5}, KADO_BLACK);

    arrow_button(screen, cut_left(row, WIDTH, BUTTON_GAP), ICON_BARRED, -1,
                 (Command){DO_COLLISION, -1});
    arrow_button(screen, cut_left(row, WIDTH, BUTTON_GAP), ICON_SMALL, -1, (Command){DO_STEP, -1});
    bool paused = screen->view->paused;
    button_draw(
        screen, cut_left(row, 80, BUTTON_GAP),
        say(screen, paused ? (kado_text){"Play", "再生"} : (kado_text){"Pause", "一時停止"}),
        paused ? KADO_BLACK : KADO_PAPER, (Command){.action = DO_PAUSE});
    arrow_button(screen, cut_left(row, WIDTH, BUTTON_GAP), ICON_SMALL, 1, (Command){DO_STEP, 1});
    arrow_button(screen, cut_left(row, WIDTH, GAP), ICON_BARRED, 1, (Command){DO_COLLISION, 1});
}

static void draw_clock(Screen *screen, Rect *row)
{
    const Run *run = view_run(screen->view);
    int speed = screen->view->speed;
    Phrase times = speed < 0 ? text_print("1/%d×", 1 << -speed) : text_print("%d×", 1 << speed);
    write_line(screen->painter, cut_right(row, speed < 0 ? 72 : 36, 8),
               (Style){.ink = speed == 0 ? KADO_GRAY : KADO_ORANGE, .align = ALIGN_RIGHT},
               times.text);

    /* The room for it grows a digit at a time, so the timeline beside it keeps still. */
    Style style = {.align = ALIGN_RIGHT, .tabular = true};
    const char *word = say(screen, (kado_text){"step", "ステップ"});
    int64_t end = view_timeline_end(screen->view);
    Phrase widest = text_print("%s %" PRId64 "   %.2f s", word, end,
                               fmax((double)end * run_dt(run), run->now.time));
    Phrase text = text_print("%s %" PRId64 "   %.2f s", word, run->now.step, run->now.time);
    double width = write_width(screen->painter, style, widest.text);
    if (width > row->w - (screen->painter->screen.w < 900 ? 150 : 0)) {
        text = text_print("%.2f s", run->now.time);
        width = 110;
    }
    write_line(screen->painter, cut_right(row, width, GAP), style, text.text);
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

void footer_draw(Screen *screen, Rect *rest)
{
    bool narrow = rest->w < NARROW;
    Rect row = cut_bottom(rest, BAR - 2, narrow ? 2 : 10);
    draw_transport(screen, &row);
    draw_clock(screen, &row);
    draw_timeline(screen, narrow ? cut_bottom(rest, 32, 6) : row);
}
