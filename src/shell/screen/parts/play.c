/* A game that fills the screen. All that lies over it is a button to pause, or the pause's card. */
#include "parts.h"

enum { PAUSE_BUTTON = 36, WIDEST_CARD = 700, CARD_TITLE = 34, THUMB = 50, HEADING = 44 };
#define HINT_SECONDS 3.0
#define WIDE 1.3 /* a field of this shape gains by a phone being turned */

static const kado_color SURROUND = {12, 14, 20};

typedef struct {
    Phrase label;
    Command command;
} Choice;

static void draw_pause_button(Screen *screen)
{
    Painter *painter = screen->painter;
    kado_ink white = kado_rgb_ink(255, 255, 255), black = kado_rgb_ink(0, 0, 0);
    Rect button = {painter->screen.w - PAUSE_BUTTON - GAP, GAP, PAUSE_BUTTON, PAUSE_BUTTON};
    bool hovered = screen_add_target(screen, rect_inset(button, -4, -4), (Command){DO_PAUSE});
    paint_box(painter, button, (kado_pen){black, .fade = hovered ? 0.3 : 0.65, .round = 10});
    for (int bar = 0; bar < 2; bar++)
        paint_box(painter, (Rect){button.x + 11 + 9 * bar, button.y + 10, 5, 16},
                  kado_tint(white, 0.85));
    if (screen->has_touch || (view_run(screen->view)->now.time > HINT_SECONDS && !hovered))
        return;
    Style style = {.size = SMALL_TEXT, .ink = white, .align = ALIGN_CENTER};
    const char *hint =
        say(screen, (kado_text){"Esc: pause   F3: tools", "Esc: 一時停止   F3: ツール"});
    double width = write_width(painter, style, hint) + 2 * PAD;
    Rect box = {button.x + button.w - width, button.y + button.h + GAP, width, 30};
    paint_box(painter, box, (kado_pen){black, .fade = 0.3, .round = 10});
    write_line(painter, box, style, hint);
}

/* A pause gives the letters back to the shell, so each choice can name its key. */
static Choice choice(Screen *screen, kado_text label, const char *key, Command command)
{
    return (Choice){screen->has_touch || screen->is_phone
                        ? text_print("%s", say(screen, label))
                        : text_print("%s (%s)", say(screen, label), key),
                    command};
}

/* Returns the height of the buttons, which run on like words. With no height, it only measures. */
static double draw_choices(Screen *screen, Rect room)
{
    bool sounds = screen->view->look.shows[SHOW_SOUND];
    const Choice choices[] = {
        choice(screen, (kado_text){"Continue", "続ける"}, "P", (Command){DO_PAUSE}),
        choice(screen, (kado_text){"Restart", "最初から"}, "R", (Command){DO_RESTART}),
        choice(screen, sounds ? (kado_text){"Mute", "音を消す"} : (kado_text){"Unmute", "音を出す"},
               "U", (Command){DO_TOGGLE, SHOW_SOUND}),
        choice(screen, (kado_text){"Tools", "ツール"}, "F3", (Command){DO_TOGGLE, SHOW_PLAY}),
        choice(screen, (kado_text){"Quit", "終了"}, "Esc", (Command){DO_QUIT})};
    int count = COUNT_OF(choices) - screen->view->stays;
    double height = screen->has_touch ? THUMB : BUTTON_HEIGHT, spare = room.w + BUTTON_GAP;
    for (int i = 0; i < count; i++)
        spare -= button_width(screen, choices[i].label.text) + BUTTON_GAP;
    double wider = screen->has_touch ? floor(fmax(0, spare) / count) : 0;
    Rect row = {room.x, room.y, room.w, height};
    for (int i = 0; i < count; i++) {
        double width = button_width(screen, choices[i].label.text) + wider;
        if (width > row.w)
            row = (Rect){room.x, row.y + height + BUTTON_GAP, room.w, height};
        Rect button = cut_left(&row, width, BUTTON_GAP);
        if (room.h > 0)
            button_draw(screen, button, choices[i].label.text, i == 0 ? KADO_BLUE : KADO_PAPER,
                        choices[i].command);
    }
    return row.y + height - room.y;
}

static void draw_pause_card(Screen *screen)
{
    Painter *painter = screen->painter;
    Style style = {.size = screen->is_phone ? SMALL_TEXT : BODY_TEXT, .ink = KADO_GRAY};
    Phrase advice = advice_of(screen);
    double width = fmin(painter->screen.w - 2 * GAP, WIDEST_CARD) - 2 * PAD;
    double words = advice.text[0] ? write_height(painter, width, style, advice.text) : 0;
    double height = CARD_TITLE + words + GAP + draw_choices(screen, (Rect){0, 0, width, 0});
    Rect inside = {(painter->screen.w - width) / 2, painter->screen.h - height - GAP - PAD, width,
                   height};
    paint_card(painter, rect_inset(inside, -PAD, -PAD));
    screen_add_target(screen, rect_inset(inside, -PAD, -PAD), (Command){DO_NOTHING});
    Rect title = cut_top(&inside, CARD_TITLE, 0);
    write_line(painter, title, (Style){.size = LARGE_TEXT},
               say(screen, (kado_text){"Paused", "一時停止中"}));
    if (has_best_score(screen->view->lesson))
        write_line(painter, title, (Style){style.size, KADO_BLUE, ALIGN_RIGHT},
                   text_print("%s %d", say(screen, (kado_text){"Best score", "ベストスコア"}),
                              (int)view_run(screen->view)->now.best)
                       .text);
    write_paragraph(painter, cut_top(&inside, words, GAP), style, advice.text);
    draw_choices(screen, inside);
}

/* An upright phone has room to spare above and below a wide field. */
static void draw_surround(Screen *screen)
{
    Painter *painter = screen->painter;
    const kado_lesson *lesson = screen->view->lesson;
    Rect field = rect_fit(painter->screen, lesson->field), column = rect_inset(field, PAD, 0);
    if (!screen->has_touch || field.y < PAUSE_BUTTON + HEADING + 2 * GAP)
        return;
    write_fitted(screen, (Rect){column.x, field.y - HEADING - GAP, column.w, HEADING},
                 (Style){LARGE_TEXT, kado_rgb_ink(240, 243, 247), ALIGN_CENTER},
                 say(screen, lesson->title));
    if (!screen->view->paused && lesson->field.x > WIDE * lesson->field.y)
        write_fitted(screen, (Rect){column.x, field.y + field.h + GAP, column.w, HEADING},
                     (Style){SMALL_TEXT, kado_rgb_ink(150, 160, 178), ALIGN_CENTER},
                     say(screen, (kado_text){"Turn the screen sideways for a larger view.",
                                             "画面を横向きにすると、大きく表示されます。"}));
}

void play_draw(Screen *screen)
{
    paint_swatch(screen->painter, rect_inset(screen->painter->screen, -8, -8), 0, SURROUND);
    draw_surround(screen);
    stage_draw_alone(screen, screen->painter->screen);
    /* Where it does not matter where a press is, a thumb need not reach the field, or hide it. */
    for (Target *field = screen->targets; field < screen->targets + screen->target_count; field++)
        if (field->command.action == DO_FIELD && !screen->view->lesson->uses_pointer)
            field->rect = screen->painter->screen;
    if (screen->view->paused)
        draw_pause_card(screen);
    else
        draw_pause_button(screen);
}
