/* The hit boxes: all of them when shapes are shown, and those of a hit or a close shave always. */
#include "collector.h"

#define CONTACT_TIME 0.8   /* s for which a pickup's side stays drawn */
#define ENCOUNTER_TIME 1.8 /* s */

static void draw_size(kado_aabb box, kado_canvas *canvas)
{
    kado_vec2 size = kado_aabb_size(box);
    kado_draw_label(canvas, (kado_vec2){kado_aabb_center(box).x, box.min.y - 11}, KADO_PURPLE,
                    (kado_text)KADO_SYMBOLS("{.0}×{.0}"), KADO_NUMBERS(size.x, size.y));
}

static void draw_contact(kado_contact contact, kado_canvas *canvas)
{
    kado_vec2 n = contact.normal, tip = kado_add_scaled(contact.point, n, 36);
    kado_draw_arrow(canvas, contact.point, tip, kado_stroke(KADO_ORANGE, 4));
    kado_draw_label(canvas, kado_add_scaled(tip, n, 20), KADO_ORANGE,
                    n.x < 0   ? (kado_text){"from the left", "左から"}
                    : n.x > 0 ? (kado_text){"from the right", "右から"}
                    : n.y < 0 ? (kado_text){"from above", "上から"}
                              : (kado_text){"from below", "下から"},
                    KADO_NO_NUMBERS);
}

void collector_draw_hit_boxes(const kado_state *s, kado_canvas *canvas)
{
    for (int i = 0; i < ITEMS; i++) {
        if (s->items[i].picked)
            continue;
        kado_aabb box = collector_hit_box(s, s->items[i].at, THING_SIZE);
        kado_draw_box(canvas, box, kado_stroke(KADO_PURPLE, 2));
        if (i >= COINS - 1 && s->items[i].at.x < WIDTH)
            draw_size(box, canvas);
    }
    for (int i = 0; i < s->foe_count; i++)
        kado_draw_box(canvas, collector_hit_box(s, s->foes[i].at, THING_SIZE),
                      kado_stroke(KADO_ORANGE, 2));
    kado_aabb hero = collector_hit_box(s, s->hero, HERO_SIZE);
    kado_draw_box(canvas, hero, kado_stroke(KADO_PURPLE, 3));
    draw_size(hero, canvas);
    if (s->contact.hit && s->time - s->contact_at <= CONTACT_TIME)
        draw_contact(s->contact, canvas);
}

/* A pale copy of a picture. Its box is dashed, and its hit box solid. */
static void draw_ghost(const kado_state *s, const char *sprite, kado_vec2 foot, double size,
                       kado_ink ink, kado_canvas *canvas)
{
    kado_draw_sprite(canvas, sprite, standing_at(foot, size));
    kado_draw_box(canvas, standing_at(foot, size), kado_tint(KADO_SKY, 0.65));
    kado_draw_box(canvas, standing_at(foot, size), kado_dashes(KADO_BLACK));
    kado_draw_box(canvas, collector_hit_box(s, foot, size), kado_stroke(ink, 3));
}

void collector_draw_encounter(const kado_state *s, kado_canvas *canvas)
{
    static const kado_text hit = {"Ouch! The hit boxes met.", "痛い! 当たり判定が重なった"};
    static const kado_text shave = {"Close! +{.0}\nOnly the pictures' boxes met.",
                                    "ニアミス! +{.0}\n重なったのは画像の枠だけ"};
    Encounter met = s->encounter;
    if (met.time == 0 || (s->time - met.time > ENCOUNTER_TIME && s->lives > 0))
        return;
    kado_ink ink = met.hurt ? KADO_ORANGE : KADO_GREEN;
    draw_ghost(s, "character", met.hero, HERO_SIZE, ink, canvas);
    draw_ghost(s, foe_sprite(met.foe), met.foe, THING_SIZE, ink, canvas);
    kado_draw_label(canvas, kado_add(met.hero, (kado_vec2){0, -HERO_SIZE - 36}), ink,
                    met.hurt ? hit : shave, KADO_NUMBERS(SHAVE_POINTS));
}
