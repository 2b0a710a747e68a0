/* Prints where something is in a lesson's window, in pixels, so that a test can click it.
 *
 *     locate LESSON WxH "OPTIONS" step | timeline SHARE | field X Y | choice KEY=VALUE
 *     locate menu WxH "" card NUMBER
 */
#include "apps.h"
#include "cards.h"

static const Target *target_of(Action action, int index, double value)
{
    for (const Target *target = screen.targets; target < screen.targets + screen.target_count;
         target++)
        if (target->command.action == action && target->command.index == index &&
            target->command.value == value)
            return target;
    fail_msg("there is no such control");
    return screen.targets;
}

static kado_vec2 on_screen(char **what)
{
    if (strcmp(what[0], "field") == 0)
        return field_to_screen(target_of(DO_FIELD, 0, 0)->lens,
                               (kado_vec2){strtod(what[1], NULL), strtod(what[2], NULL)});
    if (strcmp(what[0], "timeline") == 0) {
        Rect track = target_of(DO_SCRUB, 0, 0)->rect;
        return (kado_vec2){track.x + strtod(what[1], NULL) * track.w, rect_center(track).y};
    }
    if (strcmp(what[0], "choice") == 0) {
        const char *value = NULL;
        Problem problem;
        int param = setup_find_key(view->lesson, what[1], &value, &problem);
        double choice = setup_of(view->lesson->name, what[1]).values[param];
        return rect_center(target_of(DO_SET, param, choice)->rect);
    }
    return rect_center(target_of(DO_STEP, 1, 0)->rect);
}

static kado_vec2 in_menu(int width, int height, int number)
{
    static Cards cards;
    Problem problem;
    assert_true(cards_open(&cards, SIX_WEEKS, TEST_ASSETS, &problem));
    cards_draw(&cards, &(Menu){.language = ENGLISH}, width, height, 0);
    kado_vec2 pixel = kado_scale(rect_center(cards.cards[number - 1]), cards.painter.unit);
    cards_close(&cards);
    return pixel;
}

int main(int argc, char **argv)
{
    assert_true(argc >= 5);
    char *rest = NULL;
    int width = (int)strtol(argv[2], &rest, 10), height = (int)strtol(rest + 1, NULL, 10);
    kado_vec2 pixel;
    if (strcmp(argv[1], "menu") == 0) {
        pixel = in_menu(width, height, (int)strtol(argv[5], NULL, 10));
    } else {
        open_app(argv[1], argv[3]);
        draw(width, height);
        pixel = kado_scale(on_screen(argv + 4), screen.unit);
        close_app();
    }
    printf("%.0f %.0f\n", pixel.x, pixel.y);
    return 0;
}
