#include "parts.h"

#include "built_in.h"
#include "key.h"

#include <math.h>

#define FARTHEST 1e6

// clang-format off
const PartText PARTS[PART_COUNT] = {
    [MOVE] = {"move", {"moves the ball.", "ボールを動かします。"}},
    [WALL] = {"wall", {"bounces the ball off the walls.", "ボールを壁ではね返します。"}},
    [EULER] = {"euler", {"makes sparks fly and fall at each bounce.", "ボールがはね返るたびに、火花を散らします。"}},
    [PARABOLA] = {"parabola", {"flies a heart across the field.", "ハートを放物線で飛ばします。"}},
    [ENERGY] = {"energy", {"shows the heart's energy. That should hold still.", "ハートのエネルギー (一定のはず) を表示します。"}},
    [DISTANCE] = {"distance", {"lights up the blocks that are near the ball.", "ボールの近くのブロックを明るくします。"}},
    [DOT] = {"dot", {"outlines the blocks that are ahead of the ball.", "ボールの前方にあるブロックに枠を付けます。"}},
    [NORMALIZE] = {"normalize", {"turns the paddle's eyes toward the ball.", "パドルの目をボールに向けます。"}},
    [AIM] = {"aim", {"swings the arrow that aims the serve.", "サーブの向きを決める矢印を振ります。"}},
    [CIRCLES] = {"circles", {"flashes a round bumper that the ball touches.", "ボールが触れた丸いバンパーを光らせます。"}},
    [BOXES] = {"boxes", {"lets the paddle catch the heart, and grow.", "パドルでハートを取れるようにします。"}},
    [JUMP_SPEED] = {"jump-speed", {"throws the heart just as high as the flag.", "ハートを、ちょうど旗の高さまで投げ上げます。"}},
    [FIRST_TOUCH] = {"first-touch", {"lets the paddle's face collect coins.", "パドルの顔でコインを取れるようにします。"}},
    [CLAMP] = {"clamp", {"keeps the paddle between the walls.", "パドルが壁の外へ出ないようにします。"}},
    [CIRCLE_BOX] = {"circle-box", {"lets the ball hit the blocks and the paddle.", "ボールがブロックとパドルに当たるようにします。"}},
    [PADDLE] = {"paddle", {"lets you smash the ball, with a click or Space.", "クリックでスマッシュできるようにします。"}},
    [RISE] = {"rise", {"marks how high the heart will go.", "ハートが届く高さに、印を付けます。"}},
    [SPAWN] = {"spawn", {"drops a coin from each broken block.", "壊れたブロックからコインを落とします。"}},
    [REMOVE] = {"remove", {"takes away one coin, and leaves the others.", "ほかのコインを残したまま、1 枚だけを消します。"}},
    [PHASE] = {"phase", {"gives the game a title, three lives and an end.", "タイトル、3 つのライフ、ゲームオーバーを加えます。"}},
    [REFLECT] = {"reflect", {"bounces the ball off the round bumpers.", "ボールを丸いバンパーではね返します。"}},
    [CORNER] = {"corner", {"gives the true bounce off a block's corner.", "ブロックの角で、ボールを正しい向きにはね返します。"}},
    [MOVING_WALL] = {"moving-wall", {"lets the sliding bar knock the ball.", "左右に動くバーで、ボールをはじきます。"}},
    [WALL_TIME] = {"wall-time", {"shows where the ball will meet a wall.", "ボールが壁に当たる場所を予告します。"}},
    [SWEEP] = {"sweep", {"shows where the ball will meet a bumper.", "ボールがバンパーに当たる場所を予告します。"}},
    [EARLIEST] = {"earliest", {"stops the guide line at the first thing in its way.", "予告線を、最初に当たる物の所で止めます。"}},
    [TIME_LEFT] = {"time-left", {"carries the guide line on after its bounce.", "予告線を、はね返った先まで延ばします。"}},
    [IMPULSE] = {"impulse", {"lets the ball knock the heavy puck about.", "ボールで重いパックをはじき飛ばせるようにします。"}},
    [CELL] = {"cell", {"finds the ball's cell, for the blocks near it to be tested.", "判定する範囲を、ボールのセルの周りに絞ります。"}},
    [FRICTION] = {"friction", {"brings the puck to rest.", "すべるパックを摩擦で止めます。"}},
    [VERLET] = {"verlet", {"wobbles the bumpers on their springs.", "バンパーをばねで揺らします。"}},
    [TILE] = {"tile", {"lights the floor tile beneath the puck.", "パックの下にある床のタイルを光らせます。"}},
    [BOX_SWEEP] = {"box-sweep", {"shows where the heart will land on the paddle.", "ハートがパドルに着く場所を予告します。"}},
    [EDGE_NORMAL] = {"edge-normal", {"points an arrow out of each side of the triangle.", "三角形の各辺に、外向きの矢印を立てます。"}},
    [AXIS] = {"axis", {"makes the turning triangle solid.", "回る三角形に、ボールが当たるようにします。"}},
};
// clang-format on

static struct {
    const kado_exercise *exercise;
    Solver student;
    Health health;
} parts[PART_COUNT];
static Part course[PART_COUNT];
static int course_length;

/* PART_COUNT if there is none. */
static Part part_named(const char *exercise)
{
    int part = 0;
    while (part < PART_COUNT && strcmp(PARTS[part].exercise, exercise) != 0)
        part++;
    return (Part)part;
}

void kado_enrol(const char *exercise, Solver solver)
{
    if (part_named(exercise) != PART_COUNT)
        parts[part_named(exercise)].student = solver;
}

void parts_set_course(const char *set, const char *wrong)
{
    for (int part = 0; part < PART_COUNT; part++) {
        parts[part].exercise = built_in_exercise(PARTS[part].exercise);
        parts[part].health = SUPPLIED;
    }
    course_length = 0;
    Phrase name;
    for (const char *rest = set; rest;) {
        rest = text_split(rest, ' ', &name);
        Part part = part_named(name.text);
        if (part == PART_COUNT || parts[part].health != SUPPLIED)
            continue;
        course[course_length++] = part;
        parts[part].health = !parts[part].student           ? ASLEEP
                             : text_lists(wrong, name.text) ? FAULTY
                                                            : WORKING;
    }
}

int parts_in_course(void)
{
    return course_length;
}

Part part_at(int index)
{
    return course[index];
}

Health part_health(Part part)
{
    return parts[part].health;
}

bool is_awake(Part part)
{
    return parts[part].health != ASLEEP;
}

kado_value part_ask(Part part, kado_question question)
{
    const kado_exercise *exercise = parts[part].exercise;
    Row row = value_to_row(exercise->output, parts[part].health == SUPPLIED
                                                 ? exercise->solve(question, RIGHT)
                                                 : parts[part].student(question));
    for (int i = 0; i < ROW_SIZE; i++)
        row.numbers[i] =
            isnan(row.numbers[i]) ? FARTHEST : kado_clamp(row.numbers[i], -FARTHEST, FARTHEST);
    return value_from_row(exercise->output, row);
}
