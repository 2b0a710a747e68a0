/* Beside the room, a lamp for each exercise. Beneath it, what is wrong and what to write next. */
#include "breaker.h"

#include "text.h"

enum { LAMP_ROWS = (PART_COUNT + 1) / 2, ROW_HEIGHT = 27, TOP = 66, LAMP_RADIUS = 7, LETTERS = 17 };

/* Each state has a shape of its own, as well as a colour. */
static void draw_lamp(kado_canvas *canvas, kado_vec2 at, Part part)
{
    Health health = part_health(part);
    kado_ink ink = health == WORKING ? KADO_GREEN : health == FAULTY ? KADO_ORANGE : KADO_GRAY;
    if (health == FAULTY)
        for (int side = -1; side <= 1; side += 2) {
            kado_vec2 arm = {LAMP_RADIUS - 1, side * (LAMP_RADIUS - 1)};
            kado_draw_line(canvas, kado_sub(at, arm), kado_add(at, arm), kado_stroke(ink, 3));
        }
    else
        kado_draw_circle(canvas, (kado_circle){at, LAMP_RADIUS},
                         kado_stroke(ink, health == WORKING ? 0 : 1.5));
    kado_draw_text(canvas, kado_add(at, (kado_vec2){14, -LETTERS * 0.6}), LETTERS,
                   kado_fill(health == WORKING ? KADO_BLACK : ink), "%s", PARTS[part].exercise);
}

/* Returns whether there is such a part. */
static bool tell_of_first(kado_canvas *canvas, Health health, double y)
{
    for (int i = 0; i < parts_in_course(); i++) {
        if (part_health(part_at(i)) != health)
            continue;
        bool is_faulty = health == FAULTY;
        PartText part = PARTS[part_at(i)];
        Phrase en = text_print("%s %s, which %s", is_faulty ? "There is a bug in" : "Next, write",
                               part.exercise, part.job.en);
        Phrase ja = text_print("%s%s%s。役割: %s", is_faulty ? "" : "次は ", part.exercise,
                               is_faulty ? " にバグがあります" : " です", part.job.ja);
        kado_draw_label(canvas, (kado_vec2){(WIDTH + BOARD_WIDTH) / 2.0, y},
                        is_faulty ? KADO_ORANGE : KADO_BLACK, (kado_text){en.text, ja.text},
                        KADO_NO_NUMBERS);
        return true;
    }
    return false;
}

void draw_board(kado_canvas *canvas)
{
    kado_vec2 end = {WIDTH + BOARD_WIDTH, HEIGHT + FOOT_HEIGHT};
    kado_draw_box(canvas, (kado_aabb){{WIDTH, 0}, end}, kado_fill(KADO_PAPER));
    kado_draw_box(canvas, (kado_aabb){{0, HEIGHT}, end}, kado_fill(KADO_PAPER));
    int working = 0;
    for (int i = 0; i < parts_in_course(); i++) {
        int column = i / LAMP_ROWS;
        draw_lamp(canvas,
                  (kado_vec2){WIDTH + 20 + column * (BOARD_WIDTH - 14) / 2.0,
                              TOP + i % LAMP_ROWS * ROW_HEIGHT},
                  part_at(i));
        working += part_health(part_at(i)) == WORKING;
    }
    kado_draw_label(canvas, (kado_vec2){WIDTH + BOARD_WIDTH / 2.0, 28}, KADO_BLACK,
                    (kado_text){"{.0} of {.0} parts work", "動いている部品 {.0} / {.0}"},
                    KADO_NUMBERS(working, parts_in_course()));

    double first_line = HEIGHT + FOOT_HEIGHT * 0.27, second_line = HEIGHT + FOOT_HEIGHT * 0.73;
    bool has_fault = tell_of_first(canvas, FAULTY, first_line);
    bool has_next =
        tell_of_first(canvas, ASLEEP, has_fault ? second_line : HEIGHT + FOOT_HEIGHT / 2.0);
    if (!has_fault && !has_next)
        kado_draw_label(canvas, (kado_vec2){end.x / 2, HEIGHT + FOOT_HEIGHT / 2.0}, KADO_GREEN,
                        (kado_text){"Every exercise passes. This game runs on your functions.",
                                    "全問合格です。このゲームは、あなたの関数で動いています。"},
                        KADO_NO_NUMBERS);
}
