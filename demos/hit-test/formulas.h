/* The conditions as the screen writes them. Most come twice: for when touching is a hit, and for
 * when it is a miss. */
#ifndef FORMULAS_H
#define FORMULAS_H

#include <kado/report.h>

// clang-format off
#define DISTANCE(op) "d = √(dx² + dy²)\n= √({g}² + {g}²) = {}\nd " op " rA + rB\n{} " op " {.0}: {?}"
#define SQUARED(op) "dx² + dy² " op " (rA + rB)²\n{g} " op " {.0}: {?}"
#define ROW(a, op, b) "\n" a " {g} " op " " b " {g}: {?}"
#define SIDES_EN(op) ROW("left", op, "x") ROW("x", op, "right")                                   \
                     ROW("top", op, "y") ROW("y", op, "bottom")
#define SIDES_JA(op) ROW("左", op, "x") ROW("x", op, "右") ROW("上", op, "y") ROW("y", op, "下")
#define ENDS_EN(op) ROW("A right", op, "B left") ROW("B right", op, "A left")                      \
                    ROW("A base", op, "B top") ROW("B base", op, "A top")
#define ENDS_JA(op) ROW("A の右", op, "B の左") ROW("B の右", op, "A の左")                        \
                    ROW("A の下", op, "B の上") ROW("B の下", op, "A の上")
static const kado_formula BY_DISTANCE[] = {
    {KADO_SYMBOLS(DISTANCE("≤")), "circles_touch"}, {KADO_SYMBOLS(DISTANCE("<")), "circles_touch"}};
static const kado_formula BY_SQUARES[] = {
    {KADO_SYMBOLS(SQUARED("≤")), "circles_touch"}, {KADO_SYMBOLS(SQUARED("<")), "circles_touch"}};
static const kado_formula BETWEEN[] = {
    {{"Inside if all are true" SIDES_EN("≤"),
      "すべて真なら内側" SIDES_JA("≤")}, "inside"},
    {{"Inside if all are true" SIDES_EN("<"),
      "すべて真なら内側" SIDES_JA("<")}, "inside"}};
static const kado_formula APART[] = {
    {{"Apart if any is true" ENDS_EN("<"),
      "どれかが真なら離れている" ENDS_JA("<")}, "boxes_touch"},
    {{"Apart if any is true" ENDS_EN("≤"),
      "どれかが真なら離れている" ENDS_JA("≤")}, "boxes_touch"}};
static const kado_formula DE_MORGAN[] = {
    {{"De Morgan: hit if all are" ENDS_EN("≥"),
      "ド・モルガン: すべて真なら当たり" ENDS_JA("≥")}, "boxes_touch"},
    {{"De Morgan: hit if all are" ENDS_EN(">"),
      "ド・モルガン: すべて真なら当たり" ENDS_JA(">")}, "boxes_touch"}};
#define FOUR_CORNERS "\n({g}, {g}) {?}  ({g}, {g}) {?}\n({g}, {g}) {?}  ({g}, {g}) {?}"
static const kado_formula CORNERS_IN = {
    {"Corners in x {g}–{g}, y {g}–{g}?" FOUR_CORNERS,
     "角が x {g}〜{g}、y {g}〜{g} の中?" FOUR_CORNERS}, "has_corner_in"};
static const kado_formula NEAREST = {
    {"B's nearest point: ({g}, {g})", "B の最も近い点: ({g}, {g})"}, "kado_nearest_point"};
// clang-format on

#endif
