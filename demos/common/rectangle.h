/* The rectangle of lessons 3 and 4, and two ways that tutorials bounce a ball off it. */
#ifndef RECTANGLE_H
#define RECTANGLE_H

#include "scene.h"

static const kado_aabb RECTANGLE = {{150, 250}, {300, 270}};

/* Each returns whether the ball bounced, and if so sets `bounce`. */

/* Treats the ball as a square, so it also bounces where the square's corner is but no ball is. */
bool bounce_by_four_sides(Scene *scene, kado_aabb box, kado_bounce *bounce, kado_report *report);
/* Reflects off the side or corner that faces the ball's centre. */
bool bounce_by_regions(Scene *scene, kado_aabb box, kado_bounce *bounce, kado_report *report);

/* The square that four-sides takes the ball to be. */
kado_aabb square_around(kado_ball ball);

// clang-format off
#define FOUR_SIDES_CHOICE                                                                          \
    {"four-sides", {"Four sides", "4 辺で判定"},                                                   \
     {"Takes the ball for a square, and tests each side in turn.",                                 \
      "ボールを正方形とみなして、4 つの辺を順に調べます。"}, .wrong = true}

#define EIGHT_REGIONS_CHOICE                                                                       \
    {"eight-regions", {"Eight regions", "8 領域で判定"},                                           \
     .note = {"Reflects off the side or corner that is nearest to the centre.",                    \
              "中心にいちばん近い辺か角で反射させます。"}}
// clang-format on

#endif
