/* Drawing, in field coordinates. The shell scales it to the window and clips it to the field. */
#ifndef KADO_CANVAS_H
#define KADO_CANVAS_H

#include <kado/report.h>

typedef struct kado_canvas kado_canvas;

typedef struct {
    uint8_t r, g, b;
} kado_color;

/* Inks follow the theme. All up to KADO_PURPLE are readable as text on the paper. */
typedef enum {
    KADO_BLACK, /* white in the dark theme */
    KADO_GRAY,
    KADO_ACCENT, /* orange for a wrong method; in a comparison, each side has its own */
    KADO_ORANGE,
    KADO_BLUE,
    KADO_GREEN,
    KADO_PURPLE,
    KADO_YELLOW,
    KADO_FAINT,
    KADO_PAPER,
    KADO_SKY,
    KADO_RGB_INKS = 0x4B000000 /* the inks that kado_rgb_ink() makes start here */
} kado_ink;

/* Any colour, from three parts of 0 to 255. It is the same in both themes. */
static inline kado_ink kado_rgb_ink(int red, int green, int blue)
{
    return (kado_ink)(KADO_RGB_INKS | (int)kado_clamp(red, 0, 255) << 16 |
                      (int)kado_clamp(green, 0, 255) << 8 | (int)kado_clamp(blue, 0, 255));
}

/* A pen whose members are all zero fills the shape with solid black. */
typedef struct {
    kado_ink ink;
    double width; /* of a line, in pixels of a 720-line screen; 0 fills the shape */
    double fade;  /* 0 is solid, 1 is invisible */
    double round; /* the radius of a box's corners, in field units */
    bool dashed;  /* lines and boxes */
} kado_pen;

static inline kado_pen kado_fill(kado_ink ink)
{
    return (kado_pen){.ink = ink};
}

/* A fill of any colour. */
static inline kado_pen kado_rgb(int red, int green, int blue)
{
    return kado_fill(kado_rgb_ink(red, green, blue));
}

static inline kado_pen kado_tint(kado_ink ink, double strength)
{
    return (kado_pen){.ink = ink, .fade = 1 - strength};
}

static inline kado_pen kado_stroke(kado_ink ink, double width)
{
    return (kado_pen){.ink = ink, .width = width};
}

static inline kado_pen kado_dashes(kado_ink ink)
{
    return (kado_pen){.ink = ink, .width = 1.5, .dashed = true};
}

/* A view of a world that is larger than the field. All zeros change nothing. */
typedef struct {
    kado_vec2 target;   /* this point of the world... */
    kado_vec2 shown_at; /* ...is shown at this point of the field */
    double zoom;        /* 2 makes everything twice as large; 0 counts as 1 */
} kado_camera;

/* What is drawn between these two is in the world's coordinates. What is drawn before or after them
 * stays fixed in the field, as a score should. */
void kado_camera_begin(kado_canvas *canvas, kado_camera camera);
void kado_camera_end(kado_canvas *canvas);

/* The point of the world that is shown at a point of the field, such as input->pointer. */
static inline kado_vec2 kado_camera_to_world(kado_camera camera, kado_vec2 point)
{
    double zoom = camera.zoom > 0 ? camera.zoom : 1;
    return kado_add_scaled(camera.target, kado_sub(point, camera.shown_at), 1 / zoom);
}

/* Fills the field, and changes the inks to whichever theme's stand out on that colour. */
void kado_draw_background(kado_canvas *canvas, kado_color color);
void kado_draw_circle(kado_canvas *canvas, kado_circle circle, kado_pen pen);
void kado_draw_box(kado_canvas *canvas, kado_aabb box, kado_pen pen);
void kado_draw_line(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen);
void kado_draw_arrow(kado_canvas *canvas, kado_vec2 from, kado_vec2 to, kado_pen pen);
/* Any outline of up to 256 points, convex or not. */
void kado_draw_polygon(kado_canvas *canvas, const kado_vec2 points[], int count, kado_pen pen);
/* The shape that a circle sweeps on its way, filled. */
void kado_draw_sweep(kado_canvas *canvas, kado_circle circle, kado_vec2 move, kado_pen pen);

/* How a sprite is shown: a frame is cut out, mirrored, and then turned. All zeros change nothing.
 */
typedef struct {
    int columns, rows;   /* of a sheet of equal frames; 0 counts as 1 */
    int frame;           /* from 0, row by row; after the last comes the first again */
    bool flip_x, flip_y; /* left for right, and top for bottom */
    double radians;      /* clockwise, about the middle of the box */
    bool crisp;          /* pixel art: its pixels are enlarged as squares, and not smoothed */
    double fade;         /* 0 is solid, 1 is invisible */
    kado_color tint;     /* a colour to mix into it... */
    double tint_amount;  /* ...from 0, none, to 1, that colour alone in the sprite's shape */
} kado_pose;

/* A picture, stretched to the box: assets/NAME.png beside the game's CMakeLists.txt, or else one of
 * the lessons' own ("ball", "coin", "star"...). */
void kado_draw_sprite(kado_canvas *canvas, const char *name, kado_aabb box);
void kado_draw_sprite_turned(kado_canvas *canvas, const char *name, kado_aabb box, double radians);
void kado_draw_sprite_posed(kado_canvas *canvas, const char *name, kado_aabb box, kado_pose pose);
/* The user's own picture, fitted into the box; or the sprite, if there is none. */
void kado_draw_picture(kado_canvas *canvas, const char *sprite, kado_aabb box);

#if defined(__GNUC__) && !defined(_WIN32)
#define KADO_PRINTF_LIKE(string, first) __attribute__((format(printf, string, first)))
#else
#define KADO_PRINTF_LIKE(string, first)
#endif

/* Plain text, as printf() would write it, up to 767 bytes of UTF-8. It takes the pen's ink and
 * fade. `size` is the letters' height in field units, and \n starts a new line. */
void kado_draw_text(kado_canvas *canvas, kado_vec2 top_left, double size, kado_pen pen,
                    const char *format, ...) KADO_PRINTF_LIKE(5, 6);
void kado_draw_text_centered(kado_canvas *canvas, kado_vec2 center, double size, kado_pen pen,
                             const char *format, ...) KADO_PRINTF_LIKE(5, 6);

/* Words centred on a point. They move aside to avoid earlier words, and stay inside the field. */
void kado_draw_label(kado_canvas *canvas, kado_vec2 at, kado_ink ink, kado_text text,
                     kado_numbers numbers);
/* The same, large: a score. */
void kado_draw_headline(kado_canvas *canvas, kado_vec2 at, kado_ink ink, kado_text text,
                        kado_numbers numbers);
/* A card across the field around a height y, for a game's scenes. The first line is its title. */
void kado_draw_banner(kado_canvas *canvas, double y, kado_text text, kado_numbers numbers);

/* The ball's velocity as an arrow, if vectors are on (V). */
void kado_draw_velocity(kado_canvas *canvas, kado_ball ball);
/* A fading dot for each recent step, from the probes x and y, if trails are on (T). */
void kado_draw_trail(kado_canvas *canvas);
/* A bounce: its normal and tangent, and the velocity split along them, before and after. While the
 * explanation is open, the shell draws each reported bounce like this anyway. */
void kado_draw_bounce(kado_canvas *canvas, kado_bounce bounce);
/* Whether to draw hit shapes over the art (X). */
bool kado_shows_shapes(kado_canvas *canvas);
/* The player's best, if the game's table has a .best_score; or else 0. Only `draw` can know it, so
 * it cannot change what a replay does. */
int kado_best_score(const kado_canvas *canvas);

#endif
