/* The sketches of exercises that choose something: an item of an array, a cell, or a phase. */
#include "scene.h"

#include <math.h>

#define SLOT_WIDTH 3.0
#define SLOT_HEIGHT 1.8
#define ROW_PITCH 3.2
#define TIMELINE 8.0
#define PHASE_RADIUS 1.3
#define LONG_LINE 1000.0

static bool is_index(kado_value answer, int count)
{
    return answer.number >= 0 && answer.number < count;
}

/* first-touch */
static kado_aabb frame_coins(kado_question q, kado_value right)
{
    (void)right;
    kado_aabb bounds = kado_circle_bounds(q.in[0].circle);
    for (int i = 0; i < q.in[1].circles.count; i++)
        bounds = bounds_with(bounds, q.in[1].circles.items[i]);
    return bounds;
}

static void draw_coins(Paper paper, kado_question q)
{
    paper_shape(paper, KADO_IS_CIRCLE_LIST, q.in[1], kado_tint(KADO_YELLOW, 0.25));
    paper_shape(paper, KADO_IS_CIRCLE_LIST, q.in[1], INPUT_PEN);
    for (int i = 0; i < q.in[1].circles.count; i++)
        paper_words(paper, q.in[1].circles.items[i].center, KADO_BLACK, text_print("[%d]", i).text);
    paper_circle(paper, q.in[0].circle, kado_stroke(KADO_PURPLE, 3));
    paper_name(paper, q.in[0].circle.center, "player");
}

static void ring_coin(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    if (is_index(answer, q.in[1].circles.count))
        paper_circle(paper, q.in[1].circles.items[(int)answer.number], pen);
}

/* clamp */
static kado_aabb frame_range(kado_question q, kado_value right)
{
    (void)right;
    return (kado_aabb){{fmin(q.in[0].number, q.in[1].number), -2},
                       {fmax(q.in[0].number, q.in[2].number), 1}};
}

static void draw_range(Paper paper, kado_question q)
{
    kado_vec2 value = {q.in[0].number, -2}, low = {q.in[1].number, 0.5},
              high = {q.in[2].number, 0.5};
    paper_box(paper, (kado_aabb){{low.x, -0.15}, {high.x, 0.15}}, kado_tint(KADO_PURPLE, 0.4));
    paper_words(paper, low, KADO_PURPLE, "low");
    paper_words(paper, high, KADO_PURPLE, "high");
    paper_circle(paper, (kado_circle){value, 0}, kado_fill(KADO_BLACK));
    paper_name(paper, value, "value");
}

static void draw_clamped(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_arrow(paper, (kado_vec2){q.in[0].number, -2},
                (kado_vec2){answer.number - q.in[0].number, 2}, pen);
}

/* spawn and remove: the array as a row of slots. Row 0 is as it was given. */
static kado_aabb slot(int row, int index)
{
    return kado_aabb_at((kado_vec2){index * SLOT_WIDTH, row * ROW_PITCH},
                        (kado_vec2){SLOT_WIDTH, SLOT_HEIGHT});
}

static kado_aabb frame_slots(kado_question q, kado_value right)
{
    (void)q, (void)right;
    return (kado_aabb){{0, -1}, slot(2, KADO_MAX_ITEMS - 1).max};
}

static Phrase circle_text(kado_circle circle)
{
    return text_print("(%.3g, %.3g)\nr = %.3g", circle.center.x, circle.center.y, circle.radius);
}

static void draw_row(Paper paper, int row, kado_circle_list list, kado_ink ink)
{
    for (int i = 0; i < KADO_MAX_ITEMS; i++) {
        kado_aabb box = kado_aabb_grown(slot(row, i), -0.06);
        paper_box(paper, box, i < list.count ? kado_stroke(ink, 3) : kado_dashes(KADO_GRAY));
        if (i < list.count)
            kado_draw_text_centered(paper.canvas,
                                    camera_to_field(paper.camera, kado_aabb_center(box)), 18,
                                    kado_fill(ink), "%s", circle_text(list.items[i]).text);
    }
}

/* The slot at `marked` has its index in another colour. */
static void draw_given_row(Paper paper, kado_circle_list list, int marked)
{
    draw_row(paper, 0, list, KADO_BLACK);
    for (int i = 0; i < KADO_MAX_ITEMS; i++)
        paper_words(paper, (kado_vec2){(i + 0.5) * SLOT_WIDTH, -0.5},
                    i == marked ? KADO_PURPLE : KADO_GRAY,
                    text_print(i == marked ? "index = %d" : "[%d]", i).text);
}

static void draw_before_spawn(Paper paper, kado_question q)
{
    kado_circle item = q.in[1].circle;
    draw_given_row(paper, q.in[0].circles, -1);
    paper_words(
        paper, (kado_vec2){KADO_MAX_ITEMS * SLOT_WIDTH / 2, (SLOT_HEIGHT + ROW_PITCH) / 2},
        KADO_PURPLE,
        text_print("item: (%g, %g), r = %g", item.center.x, item.center.y, item.radius).text);
}

static void draw_before_removal(Paper paper, kado_question q)
{
    draw_given_row(paper, q.in[0].circles, (int)q.in[1].number);
    paper_box(paper, slot(0, (int)q.in[1].number), kado_tint(KADO_PURPLE, 0.2));
}

static void draw_row_after(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    draw_row(paper, pen.ink == GHOST_PEN.ink ? 2 : 1, answer.circles, pen.ink);
}

/* earliest: a timeline for each item. */
static kado_aabb frame_times(kado_question q, kado_value right)
{
    (void)q, (void)right;
    return (kado_aabb){{-1, -0.5}, {TIMELINE + 1, KADO_MAX_ITEMS - 1}};
}

static void draw_times(Paper paper, kado_question q)
{
    paper_words(paper, (kado_vec2){0, -1}, KADO_GRAY, "t = 0");
    paper_words(paper, (kado_vec2){TIMELINE, -1}, KADO_GRAY, "t = 1");
    for (int i = 0; i < q.in[0].numbers.count; i++) {
        double t = q.in[0].numbers.items[i];
        paper_words(paper, (kado_vec2){-0.8, i}, KADO_BLACK, text_print("[%d]", i).text);
        paper_line(paper, (kado_vec2){0, i}, (kado_vec2){TIMELINE, i}, kado_dashes(KADO_GRAY));
        paper_words(paper, (kado_vec2){TIMELINE + 0.8, i}, KADO_BLACK, text_print("%g", t).text);
        if (t >= 0)
            paper_circle(paper, (kado_circle){{t * TIMELINE, i}, 0.18}, kado_fill(KADO_PURPLE));
    }
}

static void ring_time(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    if (is_index(answer, q.in[0].numbers.count))
        paper_box(paper,
                  (kado_aabb){{-1.4, answer.number - 0.4}, {TIMELINE + 1.4, answer.number + 0.4}},
                  pen);
}

/* phase */
static const kado_vec2 PHASES[] = {{-4, 0}, {4, 0}, {0, 4}};

static kado_aabb frame_phases(kado_question q, kado_value right)
{
    (void)q, (void)right;
    return (kado_aabb){{-5, -1}, {5, 5}};
}

static void draw_phases(Paper paper, kado_question q)
{
    static const char *const NAMES[] = {"READY", "PLAYING", "GAME_OVER"};
    paper_circle(paper, (kado_circle){PHASES[(int)q.in[0].number], PHASE_RADIUS},
                 kado_tint(KADO_PURPLE, 0.25));
    for (int i = 0; i < COUNT_OF(PHASES); i++) {
        bool needs_crash = i == 1, happens = q.in[needs_crash ? 2 : 1].number != 0;
        kado_ink ink = happens ? KADO_PURPLE : KADO_GRAY;
        kado_vec2 from = PHASES[i], to = PHASES[(i + 1) % COUNT_OF(PHASES)];
        kado_vec2 rim = kado_scale(kado_direction(from, to), PHASE_RADIUS + 0.2);
        paper_circle(paper, (kado_circle){from, PHASE_RADIUS}, INPUT_PEN);
        paper_words(paper, from, KADO_BLACK, NAMES[i]);
        paper_arrow(paper, kado_add(from, rim), kado_add_scaled(kado_sub(to, from), rim, -2),
                    kado_stroke(ink, happens ? 4 : 1.5));
        kado_vec2 aside = kado_scale(kado_perpendicular(rim), i == 0 ? -0.35 : -0.9);
        paper_words(paper, kado_add_scaled(aside, kado_add(from, to), 0.5), ink,
                    needs_crash ? "crashed" : "pressed");
    }
}

static void ring_phase(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    if (is_index(answer, COUNT_OF(PHASES)))
        paper_circle(paper, (kado_circle){PHASES[(int)answer.number], PHASE_RADIUS + 0.12}, pen);
}

/* cell and tile */
static void draw_point(Paper paper, kado_vec2 point)
{
    paper_circle(paper, (kado_circle){point, 0}, kado_fill(KADO_BLACK));
    paper_name(paper, point, "point");
}

static kado_aabb box_of_cell(kado_question q, double cell)
{
    double size = q.in[1].number, row = floor(cell / q.in[2].number);
    return kado_aabb_at((kado_vec2){(cell - row * q.in[2].number) * size, row * size},
                        (kado_vec2){size, size});
}

static kado_aabb frame_cells(kado_question q, kado_value right)
{
    (void)right;
    double side = q.in[1].number * q.in[2].number;
    return (kado_aabb){{0, 0}, {side, side}};
}

static void draw_cells(Paper paper, kado_question q)
{
    int columns = (int)q.in[2].number;
    for (int cell = 0; cell < columns * columns; cell++) {
        kado_aabb box = box_of_cell(q, cell);
        paper_box(paper, box, kado_stroke(KADO_PURPLE, 1.5));
        kado_draw_text_centered(paper.canvas, camera_to_field(paper.camera, kado_aabb_center(box)),
                                20, kado_fill(KADO_PURPLE), "%d", cell);
    }
    draw_point(paper, q.in[0].vector);
}

static void ring_cell(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    paper_box(paper, box_of_cell(q, answer.number), pen);
}

static kado_aabb frame_tiles(kado_question q, kado_value right)
{
    return bounds_with(right.box, (kado_circle){{0, 0}, q.in[1].number});
}

static void draw_tiles(Paper paper, kado_question q)
{
    kado_aabb view = camera_view(paper.camera);
    double size = q.in[1].number;
    kado_pen pen = kado_stroke(KADO_PURPLE, 1.5);
    for (int i = (int)ceil(view.min.x / size); i * size < view.max.x; i++)
        paper_line(paper, (kado_vec2){i * size, -LONG_LINE}, (kado_vec2){i * size, LONG_LINE}, pen);
    for (int i = (int)ceil(view.min.y / size); i * size < view.max.y; i++)
        paper_line(paper, (kado_vec2){-LONG_LINE, i * size}, (kado_vec2){LONG_LINE, i * size}, pen);
    draw_point(paper, q.in[0].vector);
}

static void ring_tile(Paper paper, kado_question q, kado_value answer, kado_pen pen)
{
    (void)q;
    paper_box(paper, answer.box, pen);
}

// clang-format off
#define ROWS_LEGEND {"From the top: the array as it was given, the answer, and the right answer.", \
                     "上から順に、渡された配列、答え、正しい答えです。"}

const Sketch CHOICE_SKETCHES[] = {
    {"first-touch", {{"Drag the player. The ringed coin is the answer.",
                      "player をドラッグできます。色の付いた輪のコインが答えです。"},
                     .frame = frame_coins, .draw_surroundings = draw_coins, .draw_answer = ring_coin, .drags = true}},
    {"clamp", {{"The arrow goes from the value to the answer, which should be on the bar.",
                "矢印は value から答えへ向かいます。正しい答えは、帯の中にあります。"},
               .frame = frame_range, .draw_surroundings = draw_range, .draw_answer = draw_clamped}},
    {"spawn", {ROWS_LEGEND, .frame = frame_slots, .draw_surroundings = draw_before_spawn,
               .draw_answer = draw_row_after, .hides_grid = true}},
    {"remove", {ROWS_LEGEND, .frame = frame_slots, .draw_surroundings = draw_before_removal,
                .draw_answer = draw_row_after, .hides_grid = true}},
    {"earliest", {{"Each row is a block, and its dot is when it is hit. The framed row is the answer.",
                   "各行が 1 つのブロックで、点は当たる時刻です。枠で囲んだ行が答えです。"},
                  .frame = frame_times, .draw_surroundings = draw_times, .draw_answer = ring_time,
                  .hides_grid = true}},
    {"phase", {{"Purple shows the phase now, and what has happened. The ring is the answer.",
                "紫は、今の状態と、起きたことです。輪で囲んだ状態が答えです。"},
               .frame = frame_phases, .draw_surroundings = draw_phases, .draw_answer = ring_phase,
               .hides_grid = true}},
    {"cell", {{"Drag the point. The framed cell is the answer, and should hold it.",
               "点をドラッグできます。枠で囲んだセルが答えで、正しければ点を含みます。"},
              .frame = frame_cells, .draw_surroundings = draw_cells, .draw_answer = ring_cell, .drags = true}},
    {"tile", {{"Drag the point. The framed tile is the answer, and should hold it.",
               "点をドラッグできます。枠で囲んだタイルが答えで、正しければ点を含みます。"},
              .frame = frame_tiles, .draw_surroundings = draw_tiles, .draw_answer = ring_tile, .drags = true}},
    {NULL}};
// clang-format on
