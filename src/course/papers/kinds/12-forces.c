/* Week 12: forces, friction and springs. */
#include "kinds.h"

/* Rolls a slope, whose cosine and sine the words after it can show as {u.x} and {u.y}. */
static kado_vec2 roll_slope(Question *q)
{
    LET_VECTOR(u, roll_unit(q, 1, 1));
    const kado_vec2 foot = kado_scale(u, 200), up = {30 * u.y, -30 * u.x};
    const kado_vec2 a = kado_scale(u, 60), b = kado_scale(u, 105);
    draw_outline(q, (kado_vec2[]){{0, 0}, foot, {0, foot.y}}, 3);
    draw_outline(q, (kado_vec2[]){a, b, kado_add(b, up), kado_add(a, up)}, 4);
    DRAW({WORDS, "θ", foot.x - 36, foot.y - 14}, {ARROW, "g", foot.x + 30, 10, foot.x + 30, 70});
    return u;
}

static void normal_force(Question *q)
{
    const kado_vec2 u = roll_slope(q);
    LET(m, roll(q, 2, 6, 1));
    LET(g, roll(q, 100, 500, 100));
    ask(q,
        "A block of mass {m} is on a slope with cos θ = {u.x} and sin θ = {u.y}. Gravity is {g} px/s². How large is the normal force?",
        "質量 {m} の箱が、cos θ = {u.x}、sin θ = {u.y} の斜面の上にあります。重力加速度は {g} px/s² です。垂直抗力の大きさを求めてください。");
    answer(q, m * g * u.x, "");
    work(q, "It balances the part of the weight that presses into the slope, mg·cos θ.",
         "垂直抗力は、重力のうち斜面を押す成分 mg·cos θ とつり合います。",
         "N = {m} × {g} × {u.x} = {answer}");
    slip(q, m * g, "It equals the whole weight only on level ground.",
         "重力の全体と等しくなるのは、水平な床の上だけです。");
    slip(q, m * g * u.y, "This is the part of the weight along the slope.",
         "これは、重力の斜面に沿った成分です。");
}

static void coming_to_rest(Question *q)
{
    LET(mu, roll(q, 0.2, 0.5, 0.1));
    LET(g, roll(q, 600, 1000, 200));
    LET(loss, mu * g / 10);
    LET(v, 2 * loss + roll(q, 2, 10, 2));
    LET(v1, v - loss);
    LET(v2, v1 - loss);
    ask(q,
        "A block slides on level ground at {v} px/s, with μ = {mu} and g = {g} px/s². Each step of 0.1 s applies friction, and then moves the block. How far does it go in 3 steps?",
        "箱が水平な床の上を {v} px/s ですべっています。μ = {mu}、g = {g} px/s² です。0.1 s のステップごとに、摩擦で速度を更新してから箱を動かします。3 ステップで進む距離を求めてください。");
    answer(q, (v1 + v2) / 10, "px");
    work(q, "A step takes away μ·g·Δt of the speed, but never more than there is.",
         "1 ステップで速さは μ·g·Δt だけ減りますが、0 で止まります。", "{mu} × {g} × 0.1 = {loss}");
    work(q, "So the speeds are {v1}, {v2} and 0.", "したがって、速さは {v1}、{v2}、0 となります。",
         "({v1} + {v2} + 0) × 0.1 = {answer}");
    slip(q, (v1 + v2 + v2 - loss) / 10, "Friction stops a block, and never sends it backward.",
         "摩擦は箱を止めるだけで、逆向きには動かしません。");
    slip(q, (v + v1 + v2) / 10, "This moves the block before it applies friction.",
         "摩擦より先に、箱を動かしています。");
    DRAW({WALL, "μ = {mu}", 0, 44, 280, 76}, {BLOCK, "", 30, 0, 90, 44},
         {ARROW, "{v} px/s", 90, 20, 200, 20});
}

static void spring_energy(Question *q)
{
    LET(k, roll(q, 10, 50, 10));
    LET(x, roll(q, 2, 10, 2));
    LET(energy, k * x * x / 2);
    LET(factor, 1 + k / 100);
    ask(q,
        "A ball of mass 1 is let go from rest on a spring with k = {k}, stretched by {x} px. What is its energy ½v² + ½kx² after 2 steps of 0.1 s by Euler's method?",
        "質量 1 のボールを k = {k} のばねにつなぎ、ばねを {x} px 伸ばして静かに放します。オイラー法で 0.1 s のステップを 2 回進めたあとの、エネルギー ½v² + ½kx² を求めてください。");
    answer(q, energy * factor * factor, "");
    work(q, "Each step multiplies the energy by 1 + k·Δt².",
         "1 ステップごとに、エネルギーは 1 + k·Δt² 倍になります。", "1 + {k} × 0.1² = {factor}");
    work(q, "It starts as ½kx².", "はじめのエネルギーは ½kx² です。",
         "{k} × {x}² / 2 × {factor}² = {answer}");
    slip(q, energy, "A real spring keeps its energy, but Euler's method does not.",
         "本物のばねでは保存されますが、オイラー法では増えます。");
    slip(q, energy * (2 * factor - 1),
         "The energy is multiplied in each step, so the second gain is larger.",
         "毎ステップ同じ倍率で増えるので、2 回目の増加は 1 回目より大きくなります。");
    for (int i = 0; i < 10; i++)
        DRAW({LINE, "", 20.0 * i, i % 2 ? 12 : -12, 20.0 * i + 20, i % 2 ? -12 : 12});
    DRAW({WALL, "", -16, -50, 0, 50}, {BALL, "", 218, 0, 20}, {WORDS, "k = {k}", 90, -32},
         {SPAN, "{x}", 150, 40, 218, 40});
}

static void sliding(Question *q)
{
    const kado_vec2 u = roll_slope(q);
    LET(mu, roll(q, 0.1, 0.5, 0.1));
    LET(g, roll(q, 500, 2000, 500));
    ask(q,
        "A block slides down a slope with cos θ = {u.x} and sin θ = {u.y}. The coefficient of friction is μ = {mu}, and g = {g} px/s². What is its acceleration down the slope?",
        "箱が、cos θ = {u.x}、sin θ = {u.y} の斜面をすべり下りています。摩擦係数は μ = {mu}、g = {g} px/s² です。斜面に沿って下向きの加速度を求めてください。");
    answer(q, g * (u.y - mu * u.x), "px/s²");
    work(q, "Gravity gives g·sin θ, and friction takes away μ·g·cos θ.",
         "重力による g·sin θ から、摩擦による μ·g·cos θ を引きます。",
         "{g} × ({u.y} − {mu} × {u.x}) = {answer}");
    slip(q, g * (u.y - mu), "On a slope the normal force is mg·cos θ, and not mg.",
         "斜面では、垂直抗力は mg ではなく mg·cos θ です。");
    slip(q, g * (u.y + mu * u.x), "Friction acts against the motion.",
         "摩擦力は、動く向きと逆にはたらきます。");
}

static void static_friction(Question *q)
{
    const kado_vec2 u = roll_slope(q);
    LET(m, roll(q, 2, 6, 1));
    LET(g, roll(q, 100, 500, 100));
    LET(mu, roll(q, 0.8, 0.9, 0.1));
    LET(limit, mu * m * g * u.x);
    insist(q, mu * u.x > u.y);
    ask(q,
        "A block of mass {m} is set down gently on a slope with cos θ = {u.x} and sin θ = {u.y}. The coefficient of friction is μ = {mu}, and g = {g} px/s². How large is the force of friction?",
        "質量 {m} の箱を、cos θ = {u.x}、sin θ = {u.y} の斜面に静かに置きます。摩擦係数は μ = {mu}、g = {g} px/s² です。摩擦力の大きさを求めてください。");
    answer(q, m * g * u.y, "");
    work(q, "Friction can be as large as μ·N.", "摩擦力の上限は μ·N です。",
         "{mu} × {m} × {g} × {u.x} = {limit}");
    work(
        q,
        "The pull down the slope is less, so the block stays, and friction just balances that pull.",
        "斜面に沿って引く力はそれより小さいので、箱は動かず、摩擦力はその力とつり合います。",
        "{m} × {g} × {u.y} = {answer}");
    slip(q, limit, "μ·N is only the limit. That much friction would push the block uphill.",
         "μ·N は上限です。これだけの摩擦力がはたらくと、箱は斜面を上ってしまいます。");
    slip(q, 0, "Without friction, the block would slide.",
         "摩擦力がなければ、箱はすべり出します。");
}

const Kind WEEK_12[] = {{"normal-force", normal_force},
                        {"coming-to-rest", coming_to_rest, {"friction"}},
                        {"spring-energy", spring_energy, {"verlet"}},
                        {"sliding", sliding, {"friction"}},
                        {"static-friction", static_friction, {"friction"}},
                        {NULL}};
