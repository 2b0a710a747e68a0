#include <kado/parabola.h>

#include "measure.h"

static const kado_impact MISS = {.hit = false};

/* Shares of the radius. A path that cuts into a circle by less than a graze is only rounding. */
#define ARC_GRAZE 1e-13
#define SKIM (10 * ARC_GRAZE)

/* A share of the coordinates. Rounding moves a root of a squared distance by far less. */
#define SPARE 1e-6

enum { MAX_DEGREE = 4, BISECTIONS = 80 };

typedef struct {
    int degree;
    double c[MAX_DEGREE + 1]; /* c[0] + c[1]·t + c[2]·t² + ... */
} polynomial;

/* Times in order, from 0 to the duration. */
typedef struct {
    int count;
    double t[MAX_DEGREE + 1];
} cuts;

static double value(const polynomial *p, double t)
{
    double sum = 0;
    for (int i = p->degree; i >= 0; i--)
        sum = sum * t + p->c[i];
    return sum;
}

static polynomial derivative(polynomial p)
{
    for (int i = 0; i < p.degree; i++)
        p.c[i] = (i + 1) * p.c[i + 1];
    p.degree--;
    return p;
}

/* The last time before p changes sign, given that it does so once between from and to. */
static double bisect(const polynomial *p, double from, double to)
{
    bool positive = value(p, from) > 0;
    for (int i = 0; i < BISECTIONS; i++) {
        double middle = from + (to - from) / 2;
        if (middle == from || middle == to)
            break;
        if ((value(p, middle) > 0) == positive)
            from = middle;
        else
            to = middle;
    }
    return from;
}

/* Cuts [0, duration] into pieces on which p only rises or only falls. */
static cuts monotone_pieces(polynomial p, double duration)
{
    if (p.degree <= 1)
        return (cuts){2, {0, duration}};
    polynomial slope = derivative(p);
    cuts of_slope = monotone_pieces(slope, duration), pieces = {1, {0}};
    for (int i = 0; i + 1 < of_slope.count; i++) {
        double from = of_slope.t[i], to = of_slope.t[i + 1];
        if ((value(&slope, from) > 0) != (value(&slope, to) > 0))
            pieces.t[pieces.count++] = bisect(&slope, from, to);
    }
    pieces.t[pieces.count++] = duration;
    return pieces;
}

static kado_vec2 position_at(kado_ball ball, kado_vec2 acceleration, double t)
{
    return kado_step_constant_acceleration(ball, acceleration, t).position;
}

/* When gap + v·t + ½a·t² falls through zero: negative if that is past, or never happens. */
static double time_to_close(double gap, double v, double a)
{
    double discriminant = v * v - 2 * a * gap; /* the square of the speed on arrival */
    if (discriminant <= 0)
        return -1;
    /* Two forms of the same root. Each avoids subtracting nearly equal numbers. */
    if (v < 0)
        return 2 * gap / (sqrt(discriminant) - v);
    return a < 0 ? (v + sqrt(discriminant)) / -a : -1;
}

kado_impact kado_predict_wall(kado_ball ball, kado_vec2 acceleration, kado_wall wall,
                              double duration)
{
    double gap = kado_wall_distance(ball.position, wall) - ball.radius;
    double v = kado_dot(ball.velocity, wall.normal), a = kado_dot(acceleration, wall.normal);
    double t = gap <= 0 && v < 0 ? 0 : time_to_close(gap, v, a);
    if (t < 0 && gap <= 0 && a < 0)
        t = v / -a; /* it never gets clear of the wall, and turns back here */
    if (!(t >= 0 && t <= duration))
        return MISS;
    kado_vec2 center = position_at(ball, acceleration, t);
    kado_vec2 point = kado_add_scaled(center, wall.normal, -kado_wall_distance(center, wall));
    return (kado_impact){true, t, point, wall.normal};
}

kado_impact kado_predict_circle(kado_ball ball, kado_vec2 acceleration, kado_circle circle,
                                double duration)
{
    kado_vec2 p = kado_sub(ball.position, circle.center), v = ball.velocity, a = acceleration;
    double reach = ball.radius + circle.radius;
    /* A ball that cannot get there in time saves the root finding. */
    if (kado_length(p) - reach > (kado_length(v) + kado_length(a) * duration / 2) * duration)
        return MISS;

    /* |p + v·t + ½a·t²|² − reach², which is negative while they overlap. */
    polynomial gap = {4,
                      {kado_dot(p, p) - reach * reach, 2 * kado_dot(p, v),
                       kado_dot(v, v) + kado_dot(p, a), kado_dot(v, a), kado_dot(a, a) / 4}};
    cuts pieces = monotone_pieces(gap, duration);
    for (int i = 0; i + 1 < pieces.count; i++) {
        double before = value(&gap, pieces.t[i]), after = value(&gap, pieces.t[i + 1]);
        if (after < fmin(0, before) - ARC_GRAZE * reach * reach) {
            double t = before > 0 ? bisect(&gap, pieces.t[i], pieces.t[i + 1]) : pieces.t[i];
            kado_vec2 n = kado_direction(circle.center, position_at(ball, a, t));
            return (kado_impact){true, t, kado_add_scaled(circle.center, n, circle.radius), n};
        }
    }
    return MISS;
}

/* Whether a point at the very end of a face is going past the box, not into it. */
static bool brushes_past(kado_ball ball, kado_vec2 acceleration, kado_aabb box, kado_impact impact)
{
    kado_vec2 along = kado_perpendicular(impact.normal);
    double offset = kado_dot(kado_sub(impact.point, kado_aabb_center(box)), along);
    double half = fabs(kado_dot(kado_aabb_size(box), along)) / 2;
    double drift = kado_dot(kado_add_scaled(ball.velocity, acceleration, impact.t), along);
    if (drift == 0)
        drift = kado_dot(acceleration, along);
    return fabs(offset) >= half - KADO_FACE_OVERHANG && drift * offset >= 0;
}

static kado_impact predict_face(kado_ball ball, kado_vec2 acceleration, kado_aabb box,
                                kado_region side, double duration)
{
    kado_wall face = kado_aabb_face(box, side);
    kado_aabb extent = kado_aabb_grown(box, KADO_FACE_OVERHANG);
    double gap = kado_wall_distance(ball.position, face) - ball.radius;
    bool behind = gap < -KADO_FACE_OVERHANG, is_point = ball.radius == 0;
    if (behind && kado_region_of(ball.position, box) != side) {
        /* It is past the face's line but not at the face, so it must come out before it can hit. */
        double v = kado_dot(ball.velocity, face.normal), a = kado_dot(acceleration, face.normal);
        if (time_to_close(gap, v, a) <= 0)
            return MISS;
    }
    kado_impact impact = kado_predict_wall(ball, acceleration, face, duration);
    if (impact.hit && !kado_point_in_aabb(impact.point, extent)) {
        /* It reaches the line beside the face. If it only grazes the corner, it lands just after.
         */
        ball.radius += (behind ? 0 : fmin(0, gap)) - SKIM * ball.radius;
        impact = kado_predict_wall(ball, acceleration, face, duration);
    }
    if (!impact.hit || (is_point && brushes_past(ball, acceleration, box, impact)))
        return MISS;
    return kado_point_in_aabb(impact.point, extent) ? impact : MISS;
}

static kado_impact predict_corner(kado_ball ball, kado_vec2 acceleration, kado_aabb box,
                                  kado_region corner, double duration)
{
    kado_circle point = {kado_aabb_corner(box, corner), 0};
    kado_impact impact = kado_predict_circle(ball, acceleration, point, duration);
    /* Outside the corner's own region a face is in the way, and the ball is sliding along it. */
    return kado_region_of(position_at(ball, acceleration, impact.t), box) == corner ? impact : MISS;
}

/* At least as large as the length, and quicker, since it needs no square root. */
static double long_way(kado_vec2 v)
{
    return fabs(v.x) + fabs(v.y);
}

/* All that a ball can touch for so long is within a margin of the chord of its arc. */
typedef struct {
    kado_vec2 start, chord;
    double margin;
} corridor;

static inline corridor corridor_of(kado_ball ball, kado_vec2 acceleration, double duration)
{
    kado_vec2 fall = kado_scale(acceleration, duration * duration / 2);
    kado_vec2 chord = kado_add_scaled(fall, ball.velocity, duration);
    double bow = long_way(fall) / 4; /* the arc is farthest from the chord half way */
    double size = long_way(ball.position) + long_way(chord) + bow + ball.radius;
    return (corridor){ball.position, chord,
                      ball.radius + bow + SPARE * size + 2 * KADO_FACE_OVERHANG};
}

static inline bool may_touch(const corridor *way, kado_vec2 corner, kado_vec2 opposite)
{
    return path_nears(way->start, way->chord, way->margin, (kado_aabb){corner, opposite});
}

kado_impact kado_predict_aabb(kado_ball ball, kado_vec2 acceleration, kado_aabb box,
                              kado_vec2 box_velocity, double duration)
{
    ball.velocity = kado_sub(ball.velocity, box_velocity); /* ride with the box: now it is still */
    corridor way = corridor_of(ball, acceleration, duration);
    if (!may_touch(&way, box.min, box.max))
        return MISS;

    /* Only what lies in the corridor is tried, and the corridor ends at the first hit so far. */
    const kado_vec2 corners[] = {box.min, {box.max.x, box.min.y}, {box.min.x, box.max.y}, box.max};
    static const int ends[][2] = {
        [KADO_LEFT] = {0, 2}, [KADO_RIGHT] = {1, 3}, [KADO_TOP] = {0, 1}, [KADO_BOTTOM] = {2, 3}};
    kado_impact first = MISS;
    for (kado_region side = KADO_LEFT; side <= KADO_BOTTOM; side++)
        if (may_touch(&way, corners[ends[side][0]], corners[ends[side][1]]))
            first =
                kado_earlier_impact(first, predict_face(ball, acceleration, box, side, duration));
    if (first.hit)
        way = corridor_of(ball, acceleration, first.t);

    /* A point meets a corner as the end of a face. */
    for (kado_region at = KADO_TOP_LEFT; ball.radius > 0 && at <= KADO_BOTTOM_RIGHT; at++) {
        kado_vec2 corner = corners[at - KADO_TOP_LEFT];
        if (may_touch(&way, corner, corner) &&
            !passes_wide(way.chord, kado_sub(corner, way.start), way.margin))
            first =
                kado_earlier_impact(first, predict_corner(ball, acceleration, box, at, duration));
    }
    first.point = kado_add_scaled(first.point, box_velocity, first.t);
    return first;
}
