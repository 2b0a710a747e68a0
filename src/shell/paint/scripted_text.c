#include "scripted_text.h"

#include "scripts.h"

#include <string.h>

/* Each is a share of the letters' size. */
#define SCRIPT_SIZE 0.72
#define BASELINE 1.05 /* below the top of a line */
static const double DROPS[] = {[SCRIPT_BELOW] = 0.22, [SCRIPT_ABOVE] = -0.36, [SCRIPT_CODE] = 0};

/* Returns the width of these bytes. With a place for them, it writes them too. */
static double set_line(Painter *painter, const Scripted *text, size_t start, size_t end,
                       Style style, const kado_vec2 *top_left)
{
    double width = 0;
    for (size_t next; start < end; start = next) {
        next = scripts_run_end(text, start, end);
        Script script = text->scripts[start];
        Phrase run = text_print("%.*s", (int)(next - start), text->plain.text + start);
        Style own = style;
        if (script == SCRIPT_CODE) {
            own.face = FACE_CODE;
            own.ink = KADO_BLUE;
        } else if (script != SCRIPT_NONE) {
            own.size *= SCRIPT_SIZE;
        }
        kado_vec2 offset = {width, (BASELINE + DROPS[script]) * style.size};
        if (top_left)
            write_at(painter, kado_add(*top_left, offset), own, run.text);
        width += write_width(painter, own, run.text);
    }
    return width;
}

/* Scripts are narrower than the plain letters by which the lines are broken, so all of it fits. */
static double set_paragraph(Painter *painter, Rect box, Style style, const char *words, bool writes)
{
    Scripted text;
    scripts_read(&text, words);
    const char *plain = text.plain.text;
    double height = 0;
    for (size_t start = 0, end; plain[start]; start = end + strspn(plain + end, " ")) {
        end = start + write_fitting_length(painter, box.w, style, plain + start);
        double spare = box.w - set_line(painter, &text, start, end, style, NULL);
        kado_vec2 top_left = {box.x + spare * (int)style.align / 2, box.y + height};
        if (writes)
            set_line(painter, &text, start, end, style, &top_left);
        height += write_line_height(style);
    }
    return height;
}

double scripted_height(Painter *painter, double width, Style style, const char *words)
{
    return set_paragraph(painter, (Rect){.w = width}, style, words, false);
}

void scripted_write(Painter *painter, Rect box, Style style, const char *words)
{
    box.h = set_paragraph(painter, box, style, words, true);
    painter_reserve(painter, box);
}
