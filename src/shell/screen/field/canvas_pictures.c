/* The canvas's sprites and pictures. */
#include "canvas.h"

static void draw_whole(kado_canvas *canvas, const Picture *picture, Rect box)
{
    Area whole = {0, 0, picture->pixels.width, picture->pixels.height};
    paint_picture(canvas->painter, picture, whole, (Placement){.box = box});
}

void kado_draw_sprite(kado_canvas *canvas, const char *name, kado_aabb box)
{
    Path path = path_print("%s/sprites/%s.png", canvas->run->setup.assets.text, name);
    const Picture *picture = image_cache_get(&canvas->painter->images, path.text);
    if (picture->pixels.data) {
        draw_whole(canvas, picture, box_to_screen(canvas->lens, box));
        return;
    }
    kado_draw_box(canvas, box, kado_dashes(KADO_PURPLE));
    kado_draw_label(canvas, kado_aabb_center(box), KADO_PURPLE,
                    (kado_text){"no sprite", "画像なし"}, KADO_NO_NUMBERS);
}

void kado_draw_picture(kado_canvas *canvas, const char *sprite, kado_aabb box)
{
    const Picture *own = image_cache_get(&canvas->painter->images, canvas->run->setup.picture.text);
    kado_vec2 shape = {own->pixels.width, own->pixels.height};
    if (own->pixels.data)
        draw_whole(canvas, own, rect_fit(box_to_screen(canvas->lens, box), shape));
    else
        kado_draw_sprite(canvas, sprite, box);
}
