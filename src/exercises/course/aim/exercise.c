#include "messages.h"

#include <kado/exercise.h>
#include <math.h>

enum { DEGREES = 1, WRONG_WAY, SWAPPED, Y_UP, NO_SPEED, ROUGH_PI };

static kado_question pose(kado_dice *dice)
{
    double degrees = 15 * (kado_random_below(&dice->random, 36) - 12);
    return (kado_question){{{.number = degrees}, {.number = kado_roll_length(dice)}}};
}

static kado_value solve(kado_question q, int mistake)
{
    double degree = (mistake == ROUGH_PI ? 3.14 : KADO_PI) / 180;
    double angle = q.in[0].number * (mistake == DEGREES     ? 1
                                     : mistake == WRONG_WAY ? 1 / degree
                                                            : degree);
    kado_vec2 way = {cos(angle), mistake == Y_UP ? -sin(angle) : sin(angle)};
    if (mistake == SWAPPED)
        way = (kado_vec2){way.y, way.x};
    return (kado_value){.vector = kado_scale(way, mistake == NO_SPEED ? 1 : q.in[1].number)};
}

// clang-format off
const kado_exercise kado_this_exercise = {
    .name = "aim", .number = 20, .title = {"Aiming", "角度と速さから速度へ"}, .chapter = "vectors",
    .hint = {"The unit vector at an angle θ is (cos θ, sin θ). But the cos() and sin() of C do not\n"
             "take degrees.",
             "角度 θ の向きの単位ベクトルは (cos θ, sin θ) です。ただし、\n"
             "C の cos() と sin() に渡す角度の単位は度ではありません。"},
    .second_hint = {"180° is π radians, so multiply the degrees by KADO_PI / 180. Then multiply the\n"
                    "cosine and the sine by the speed.",
                    "180° は π ラジアンなので、度に KADO_PI / 180 を掛けます。その cos と sin に、\n"
                    "速さを掛けます。"},
    .function = "aim",
    .inputs = {{"degrees", KADO_IS_NUMBER}, {"speed", KADO_IS_NUMBER}},
    .output = KADO_IS_VECTOR, .pose = pose, .solve = solve,
    .mistakes = {
        [DEGREES] = IN_DEGREES,
        [WRONG_WAY] = {"× 180 / π turns radians into degrees. You need the other way: × π / 180.",
                       "× 180 / π は、ラジアンを度に直す計算です。ここでは逆に、× π / 180 とします。"},
        [SWAPPED] = {"The cosine goes with x, and the sine with y. Check it with 0°.",
                     "x が cos、y が sin です。0° の場合で確かめましょう。"},
        [Y_UP] = {"Your y has the wrong sign. Here 90° points down the screen, which is +y.",
                  "y の符号が逆です。ここでは 90° が画面の下、つまり +y の向きです。"},
        [NO_SPEED] = {"The direction is right, but its length is 1. Multiply it by the speed.",
                      "向きは合っていますが、長さが 1 です。速さを掛けましょう。"},
        [ROUGH_PI] = {"3.14 is not close enough to π. Use KADO_PI.",
                      "3.14 では精度が足りません。KADO_PI を使いましょう。"}},
};
// clang-format on
