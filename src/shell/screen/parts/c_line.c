#include "c_line.h"

#include "c_text.h"

#include <ctype.h>
#include <string.h>

enum { PAD_X = 8, PAD_Y = 4, INDENT = 2 /* characters */ };

static bool is_word(char character)
{
    return isalnum((unsigned char)character) || character == '_' || character == '.' ||
           (unsigned char)character >= 0x80;
}

/* `ball.x` and `0.5` are each compared as a whole. */
static int token_length(const char *at)
{
    int length = (int)c_token_length(at);
    while (is_word(at[0]) && is_word(at[length]))
        length++;
    return length;
}

CLine c_line_read(const char *statement)
{
    CLine line = {.count = 0};
    for (const char *at = statement; *at && line.count < MOST_TOKENS;) {
        int length = token_length(at), start = (int)strlen(line.text.text);
        if (length == 1 && is_word(*at) && strncmp(at + 1, "->", 2) == 0) {
            at += 3;
            continue;
        }
        bool blank = isspace((unsigned char)*at);
        text_append(line.text.text, PHRASE_SIZE, "%.*s", length, blank ? " " : at);
        if (!blank && start + length < PHRASE_SIZE)
            line.tokens[line.count++] = (Token){start, length};
        at += length;
    }
    return line;
}

static bool same_token(const CLine *a, int i, const CLine *b, int j)
{
    Token x = a->tokens[i], y = b->tokens[j];
    return x.length == y.length &&
           memcmp(a->text.text + x.start, b->text.text + y.start, (size_t)x.length) == 0;
}

/* By their longest common subsequence: common[i][j] is its length from tokens i and j on. */
void c_line_compare(CLine *line, const CLine *other)
{
    uint8_t common[MOST_TOKENS + 1][MOST_TOKENS + 1] = {{0}};
    for (int i = line->count - 1; i >= 0; i--)
        for (int j = other->count - 1; j >= 0; j--)
            common[i][j] = (uint8_t)(same_token(line, i, other, j)
                                         ? common[i + 1][j + 1] + 1
                                         : int_max(common[i + 1][j], common[i][j + 1]));
    if (3 * common[0][0] < 2 * int_min(line->count, other->count))
        return;
    for (int i = 0, j = 0; i < line->count;) {
        if (j < other->count && same_token(line, i, other, j))
            i++, j++;
        else if (j < other->count && common[i][j + 1] > common[i + 1][j])
            j++;
        else
            line->tokens[i++].differs = true;
    }
}

static Style style_of(double size)
{
    return (Style){.size = size, .face = FACE_CODE};
}

/* From the start of one token to the end of another. */
static Phrase text_of(const CLine *line, int first, int last)
{
    Token from = line->tokens[first], to = line->tokens[last];
    return text_print("%.*s", to.start + to.length - from.start, line->text.text + from.start);
}

/* How good it is to break before a token; 0 if it is none. */
static int break_rank(const CLine *line, int token)
{
    const char *at = line->text.text + line->tokens[token].start;
    if (at[-1] != ' ')
        return at[-1] == '(';
    if (at[-2] == ';' || (at[-2] == ')' && is_word(at[0])))
        return 4;
    return strchr("&|,", at[-2]) ? 3 : 2;
}

/* The token after the last that goes in a row. */
static int row_end(Painter *painter, const CLine *line, int first, double width, double size)
{
    int end = first + 1, best = 0, rank = 0;
    for (; end < line->count &&
           write_width(painter, style_of(size), text_of(line, first, end).text) <= width;
         end++) {
    }
    if (end == line->count)
        return end;
    for (int token = first + (end - first + 1) / 2; token <= end; token++)
        if (break_rank(line, token) >= int_max(1, rank)) {
            rank = break_rank(line, token);
            best = token;
        }
    for (int token = end; best == 0 && token > first; token--)
        best = break_rank(line, token) > 0 ? token : 0;
    return best > first ? best : end;
}

/* A row that carries a statement on is indented. */
static double indent_of(const CLine *line, int first, double size)
{
    bool goes_on = first > 0 && line->text.text[line->tokens[first - 1].start] != ';';
    return goes_on ? INDENT * size / 2 : 0;
}

static double row_height(double size)
{
    return round(1.2 * size);
}

double c_line_height(Painter *painter, const CLine *line, double width, double size)
{
    int rows = 0;
    for (int first = 0; first < line->count; rows++)
        first =
            row_end(painter, line, first, width - 2 * PAD_X - indent_of(line, first, size), size);
    return rows * row_height(size) + 2 * PAD_Y;
}

/* Underlined too, so that the mark does not rest on colour alone. */
static void mark_differences(Painter *painter, const CLine *line, int first, int end, Rect row,
                             double size, kado_ink mark)
{
    for (int from = first; from < end; from++) {
        int to = from;
        if (!line->tokens[from].differs)
            continue;
        while (to + 1 < end && line->tokens[to + 1].differs)
            to++;
        double width = write_width(painter, style_of(size), text_of(line, from, to).text);
        double right = write_width(painter, style_of(size), text_of(line, first, to).text);
        Rect box = {row.x + right - width - 2, row.y, width + 4, row.h};
        paint_box(painter, box, (kado_pen){KADO_YELLOW, .fade = 0.45, .round = 3});
        paint_box(painter, (Rect){box.x, box.y + box.h - 2, box.w, 2.5}, kado_fill(mark));
        from = to;
    }
}

void c_line_draw(Painter *painter, const CLine *line, Rect strip, double size, kado_ink mark)
{
    paint_box(painter, strip, (kado_pen){KADO_YELLOW, .fade = 0.82, .round = 6});
    Rect rest = rect_inset(strip, PAD_X, PAD_Y);
    for (int first = 0, end; first < line->count; first = end) {
        Rect row = cut_top(&rest, row_height(size), 0);
        cut_left(&row, indent_of(line, first, size), 0);
        end = row_end(painter, line, first, row.w, size);
        mark_differences(painter, line, first, end, row, size, mark);
        write_line(painter, row, style_of(size), text_of(line, first, end - 1).text);
    }
}
