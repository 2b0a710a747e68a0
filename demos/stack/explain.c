/* Where the most loaded contact's impulse came from, and the speed that the rounds left. The lines
 * are those of src/bodies, which did the work. */
#include "stack.h"

// clang-format off
static const kado_formula ROUNDS = {
    {"Rounds × contacts: {.0} × {.0} = {.0}", "反復 × 接触: {.0} × {.0} = {.0}"},
    "kado_world_solve", "for (int round = 0; round < rounds; round++)"};
static const kado_formula STAGES = {
    {"Impacts come first, in order of time. Contacts in all: {.0}",
     "先に衝突を時刻の順に処理します。接触は全部で {.0} か所"},
    "kado_swept_step_with", "kado_swept_run_impacts(&s);"};
static const kado_formula IMPULSE[] = {
    [KADO_WORLD_WARM_START] = {
        {"From the last impulse: {} {+} = {}\nApproach speed left over: {.1} px/s",
         "前回の力積から: {} {+} = {}\n残った接近速度は {.1} px/s"},
        "recall_impulses", "now[second].impulse += last->touches[j].impulse;"},
    [KADO_WORLD_COLD] = {
        {"False, so from zero: {.0} {+} = {}\nApproach speed left over: {.1} px/s",
         "偽なので 0 から: {.0} {+} = {}\n残った接近速度は {.1} px/s"},
        "try_pair", "if (world->method == KADO_WORLD_WARM_START)"},
    [KADO_WORLD_ONE_PASS] = {
        {"One round only: {.0} {+} = {}\nApproach speed left over: {.1} px/s",
         "0 から 1 回だけ: {.0} {+} = {}\n残った接近速度は {.1} px/s"},
        "kado_world_solve", "for (int round = 0; round < rounds; round++)"},
    [KADO_WORLD_SWEPT] = {
        {"From the last impulse: {} {+} = {}\nApproach speed left over: {.1} px/s",
         "前回の力積から: {} {+} = {}\n残った接近速度は {.1} px/s"},
        "kado_swept_step_with", "kado_swept_solve(&s);"}};
// clang-format on

static Load load_of(const kado_body_contact *contact)
{
    Load load = {contact->a, contact->b, 0};
    for (int i = 0; i < contact->count; i++)
        load.impulse += contact->touches[i].impulse;
    return load;
}

Load stack_heaviest_load(const kado_world *world)
{
    Load heaviest = {KADO_NO_BODY, KADO_NO_BODY, 0};
    for (int i = 0; i < world->contact_count; i++) {
        Load load = load_of(&kado_world_contacts(world)[i]);
        if (load.impulse > heaviest.impulse)
            heaviest = load;
    }
    return heaviest;
}

void stack_explain(const kado_world *world, Load before, kado_report *report)
{
    int rounds = world->method == KADO_WORLD_ONE_PASS ? 1 : world->iterations;
    bool is_swept = world->method == KADO_WORLD_SWEPT;
    if (is_swept) /* it takes as many rounds as it needs */
        kado_explain(report, &STAGES, KADO_NUMBERS(world->contact_count));
    else
        kado_explain(report, &ROUNDS,
                     KADO_NUMBERS(rounds, world->contact_count, rounds * world->contact_count));
    double start = world->method == KADO_WORLD_WARM_START || is_swept ? before.impulse : 0;
    for (int i = 0; i < world->contact_count; i++) {
        Load now = load_of(&kado_world_contacts(world)[i]);
        if (now.a == before.a && now.b == before.b)
            kado_explain(
                report, &IMPULSE[world->method],
                KADO_NUMBERS(start, now.impulse - start, now.impulse, stack_closing_speed(world)));
    }
}
