/* Each condition with its numbers and its truth. A table has one entry for when just touching is a
 * hit, and one for when it is a miss. */
#include "hit_test.h"

#include <math.h>

// clang-format off
static const kado_formula BY_DISTANCE[] = {
    {KADO_SYMBOLS("√({g}² + {g}²) = {} ≤ {g}: {?}"),
     "circles_touch", "return sqrt(dx * dx + dy * dy) <= reach;"},
    {KADO_SYMBOLS("√({g}² + {g}²) = {} < {g}: {?}"),
     "circles_touch", "return sqrt(dx * dx + dy * dy) < reach;"}};
static const kado_formula BY_SQUARES[] = {
    {KADO_SYMBOLS("{g}² + {g}² = {g} ≤ {g}: {?}"),
     "circles_touch_squared", "return dx * dx + dy * dy <= reach * reach;"},
    {KADO_SYMBOLS("{g}² + {g}² = {g} < {g}: {?}"),
     "circles_touch_squared", "return dx * dx + dy * dy < reach * reach;"}};
static const kado_formula BETWEEN[] = {
    {{"x: {g} ≤ {g} {?}, {g} ≤ {g} {?}\ny: {g} ≤ {g} {?}, {g} ≤ {g} {?}",
      "x: {g} ≤ {g} {?}、{g} ≤ {g} {?}\ny: {g} ≤ {g} {?}、{g} ≤ {g} {?}"},
     "point_in_box", "return a.left <= x && x <= a.right && a.top <= y && y <= a.bottom;"},
    {{"x: {g} < {g} {?}, {g} < {g} {?}\ny: {g} < {g} {?}, {g} < {g} {?}",
      "x: {g} < {g} {?}、{g} < {g} {?}\ny: {g} < {g} {?}、{g} < {g} {?}"},
     "point_in_box", "return a.left < x && x < a.right && a.top < y && y < a.bottom;"}};

static const kado_formula CORNERS_OF_B = {
    {"In A? ({g}, {g}) {?}, ({g}, {g}) {?},\n({g}, {g}) {?}, ({g}, {g}) {?}",
     "A の中? ({g}, {g}) {?}、({g}, {g}) {?}、\n({g}, {g}) {?}、({g}, {g}) {?}"},
    "corners_touch", "int b_in_a = corners_in_box(b, a, touching);"};
static const kado_formula CORNERS_OF_A = {
    {"In B? ({g}, {g}) {?}, ({g}, {g}) {?},\n({g}, {g}) {?}, ({g}, {g}) {?}",
     "B の中? ({g}, {g}) {?}、({g}, {g}) {?}、\n({g}, {g}) {?}、({g}, {g}) {?}"},
    "corners_touch", "int a_in_b = corners_in_box(a, b, touching);"};
static const kado_formula ANY_CORNER = {
    {"{.0} > 0 or {.0} > 0: {?}", "{.0} > 0 または {.0} > 0: {?}"},
    "corners_touch", "return b_in_a > 0 || a_in_b > 0;"};
static const kado_formula NO_CORNER = {
    {"{.0} > 0 or {.0} > 0: {?},\nthough they overlap by {g} × {g} px",
     "{.0} > 0 または {.0} > 0: {?}\n本当は {g} × {g} px 重なっている"},
    "corners_touch", "return b_in_a > 0 || a_in_b > 0;"};

static const kado_formula APART_X[] = {
    {{"A's right {g} < B's left {g}: {?}\nor B's right {g} < A's left {g}: {?}",
      "A の右端 {g} < B の左端 {g}: {?}\nまたは B の右端 {g} < A の左端 {g}: {?}"},
     "boxes_touch", "apart_x = a.right < b.left || b.right < a.left;"},
    {{"A's right {g} ≤ B's left {g}: {?}\nor B's right {g} ≤ A's left {g}: {?}",
      "A の右端 {g} ≤ B の左端 {g}: {?}\nまたは B の右端 {g} ≤ A の左端 {g}: {?}"},
     "boxes_touch", "apart_x = a.right <= b.left || b.right <= a.left;"}};
static const kado_formula APART_Y[] = {
    {{"A's bottom {g} < B's top {g}: {?}\nor B's bottom {g} < A's top {g}: {?}",
      "A の下端 {g} < B の上端 {g}: {?}\nまたは B の下端 {g} < A の上端 {g}: {?}"},
     "boxes_touch", "apart_y = a.bottom < b.top || b.bottom < a.top;"},
    {{"A's bottom {g} ≤ B's top {g}: {?}\nor B's bottom {g} ≤ A's top {g}: {?}",
      "A の下端 {g} ≤ B の上端 {g}: {?}\nまたは B の下端 {g} ≤ A の上端 {g}: {?}"},
     "boxes_touch", "apart_y = a.bottom <= b.top || b.bottom <= a.top;"}};
static const kado_formula MEET_X[] = {
    {{"{g} ≥ {g} and {g} ≥ {g}: {?}", "{g} ≥ {g} かつ {g} ≥ {g}: {?}"},
     "boxes_touch_de_morgan", "meet_x = a.right >= b.left && b.right >= a.left;"},
    {{"{g} > {g} and {g} > {g}: {?}", "{g} > {g} かつ {g} > {g}: {?}"},
     "boxes_touch_de_morgan", "meet_x = a.right > b.left && b.right > a.left;"}};
static const kado_formula MEET_Y[] = {
    {{"{g} ≥ {g} and {g} ≥ {g}: {?}", "{g} ≥ {g} かつ {g} ≥ {g}: {?}"},
     "boxes_touch_de_morgan", "meet_y = a.bottom >= b.top && b.bottom >= a.top;"},
    {{"{g} > {g} and {g} > {g}: {?}", "{g} > {g} かつ {g} > {g}: {?}"},
     "boxes_touch_de_morgan", "meet_y = a.bottom > b.top && b.bottom > a.top;"}};

static const kado_formula NEAREST_X = {
    {"{g}, kept between {g} and {g}, is {g}", "{g} を {g}〜{g} に収めると {g}"},
    "nearest_point_of_box", "double near_x = kado_clamp(x, b.left, b.right);"};
static const kado_formula NEAREST_Y = {
    {"{g}, kept between {g} and {g}, is {g}", "{g} を {g}〜{g} に収めると {g}"},
    "nearest_point_of_box", "double near_y = kado_clamp(y, b.top, b.bottom);"};
// clang-format on

/* Compares with <= if just touching is a hit, and with < if it is a miss. */
static bool below(const kado_state *s, double low, double high)
{
    return s->touching == TOUCH_HITS ? low <= high : low < high;
}

static void explain_circles(const kado_state *s, kado_vec2 other, double reach, kado_report *report)
{
    double dx = fabs(other.x - s->a.x), dy = fabs(other.y - s->a.y), squared = dx * dx + dy * dy;
    kado_explain(report, &BY_SQUARES[s->touching],
                 KADO_NUMBERS(dx, dy, squared, reach * reach,
                              circles_touch_squared(dx, dy, reach, s->touching)));
    kado_explain(report, &BY_DISTANCE[s->touching],
                 KADO_NUMBERS(dx, dy, sqrt(squared), reach, s->hit));
}

/* One axis of the point's test: two comparisons, each followed by its truth. */
#define BETWEEN_NUMBERS(low, at, high) low, at, below(s, low, at), at, high, below(s, at, high)

static void explain_point(const kado_state *s, Box a, kado_report *report)
{
    kado_explain(report, &BETWEEN[s->touching],
                 KADO_NUMBERS(BETWEEN_NUMBERS(a.left, s->b.x, a.right),
                              BETWEEN_NUMBERS(a.top, s->b.y, a.bottom)));
}

static kado_numbers each_corner(Box box, Box other, Touching touching)
{
    kado_numbers numbers = KADO_NO_NUMBERS;
    double *next = numbers.values;
    for (int i = 0; i < 4; i++) {
        double x = i % 2 ? box.right : box.left, y = i / 2 ? box.bottom : box.top;
        *next++ = x;
        *next++ = y;
        *next++ = point_in_box(x, y, other, touching);
    }
    return numbers;
}

static void explain_corners(const kado_state *s, Box a, Box b, kado_report *report)
{
    double across = fmin(a.right, b.right) - fmax(a.left, b.left);
    double down = fmin(a.bottom, b.bottom) - fmax(a.top, b.top);
    bool fooled = !s->hit && boxes_touch(a, b, s->touching);
    kado_explain(report, &CORNERS_OF_B, each_corner(b, a, s->touching));
    kado_explain(report, &CORNERS_OF_A, each_corner(a, b, s->touching));
    kado_explain(report, fooled ? &NO_CORNER : &ANY_CORNER,
                 KADO_NUMBERS(corners_in_box(b, a, s->touching), corners_in_box(a, b, s->touching),
                              s->hit, across, down));
}

/* Where a box begins and ends on one axis. */
typedef struct {
    double from, to;
} Span;

/* De Morgan's form, and then the plain one. */
static void explain_axis(const kado_state *s, const kado_formula meet[], const kado_formula apart[],
                         Span a, Span b, kado_report *report)
{
    bool a_reaches = below(s, b.from, a.to), b_reaches = below(s, a.from, b.to);
    kado_explain(report, &meet[s->touching],
                 KADO_NUMBERS(a.to, b.from, b.to, a.from, a_reaches && b_reaches));
    kado_explain(report, &apart[s->touching],
                 KADO_NUMBERS(a.to, b.from, !a_reaches, b.to, a.from, !b_reaches));
}

/* The axis with the wider gap decides, so it comes last. */
static void explain_boxes(const kado_state *s, Box a, Box b, kado_report *report)
{
    Span ax = {a.left, a.right}, bx = {b.left, b.right};
    Span ay = {a.top, a.bottom}, by = {b.top, b.bottom};
    bool x_decides =
        fmax(b.left - a.right, a.left - b.right) >= fmax(b.top - a.bottom, a.top - b.bottom);
    if (!x_decides)
        explain_axis(s, MEET_X, APART_X, ax, bx, report);
    explain_axis(s, MEET_Y, APART_Y, ay, by, report);
    if (x_decides)
        explain_axis(s, MEET_X, APART_X, ax, bx, report);
}

void hit_test_explain(const kado_state *s, kado_report *report)
{
    Box a = box_at(s->a, s->size_a), b = box_at(s->b, s->size_b);
    kado_vec2 nearest = nearest_point_of_box(s->a.x, s->a.y, b);
    switch (s->test) {
    case CIRCLES:
        explain_circles(s, s->b, RADIUS_A + RADIUS_B, report);
        break;
    case POINT:
        explain_point(s, a, report);
        break;
    case CORNERS:
        explain_corners(s, a, b, report);
        break;
    case BOXES:
        explain_boxes(s, a, b, report);
        break;
    case CIRCLE_BOX:
        kado_explain(report, &NEAREST_X, KADO_NUMBERS(s->a.x, b.left, b.right, nearest.x));
        kado_explain(report, &NEAREST_Y, KADO_NUMBERS(s->a.y, b.top, b.bottom, nearest.y));
        explain_circles(s, nearest, RADIUS_A, report);
        break;
    }
}
