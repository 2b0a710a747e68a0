/* What several exercises say of the same mistake. */
#ifndef KADO_MESSAGES_H
#define KADO_MESSAGES_H

// clang-format off
#define TOUCHING_COUNTS {"Touching counts as a hit: compare with <= or >=, not < or >.", \
                         "ちょうど接しているときも当たりです。< や > ではなく <= や >= で比べます。"}
#define ALREADY_LEAVING {"You reflected a ball that was already leaving, which turns it back in.", \
                         "すでに離れつつあるボールまで反射させたので、また中へ戻ってしまいます。"}
#define KEPT_IN_INT {"The fraction has been cut off. Keep every number in a double, not an int.", \
                     "小数部分が切り捨てられています。変数は int ではなく double にしましょう。"}
#define NEW_VX_USED {"You used the new vx in working out vy. Work out v·n once, before either changes.", \
                     "vy の計算に、更新後の vx を使っています。v·n は、速度を変える前に 1 回だけ求めます。"}
#define IN_DEGREES {"You used degrees. sin(), cos() and atan2() work in radians: 180° is KADO_PI.", \
                    "角度を度で扱っています。sin()、cos()、atan2() の単位はラジアンで、180° は KADO_PI です。"}
#define VELOCITY_CHANGED_FIRST {"You changed the velocity first. The position needs the old one.", \
                                "速度を先に更新しています。位置の計算には、更新前の速度を使います。"}
#define VELOCITY_UNCHANGED {"The velocity has not changed. It gains acceleration × dt.", \
                            "速度が変わっていません。速度は 加速度 × dt だけ変化します。"}
#define PASSES_THROUGH {"You looked only at where the move ends, so a fast one passes through.", \
                        "移動後の位置だけを調べているので、速いとすり抜けます。"}
#define AFTER_THE_MOVE {"A t above 1 is after this move has ended, so it is a miss for now.", \
                        "t が 1 より大きいのは、この移動が終わった後です。今回は当たりません。"}
#define SIGN_FLIPPED {"The sign is flipped, so the ball goes in even faster. v·n is negative: subtract.", \
                      "符号が逆なので、ボールがさらに速くめり込みます。v·n は負なので、足すのではなく引きます。"}
#define LIMITS_SWAPPED {"You always return the same limit. It is fmax() that keeps a value above low.", \
                        "いつも同じ端の値を返しています。low 以上にするのは fmax()、high 以下にするのは fmin() です。"}
#define ROUNDED_TO_NEAREST {"You rounded to the nearest whole number. Round down: 1.75 is still in number 1.", \
                            "四捨五入しています。1.75 はまだ 1 番の中なので、切り捨てます。"}
// clang-format on

#endif
