/* How many pairs a step tested, under the line that chooses them. */
#include "gas.h"

// clang-format off
#define TESTED {"{.0} tests for {.0} pairs:\n100·{.0} / {.0} = {.3} %",                              \
                "{.0} 回の判定 (組は全部で {.0})\n100·{.0} / {.0} = {.3} %"}
static const kado_formula TESTS[] = {
    [KADO_GAS_EXACT] = {TESTED, "look_around", "for (int other = from; other < to; other++)"},
    [KADO_GAS_GRID] = {TESTED, "kado_gas_find_pairs",
                       "count = add_run(&pairs, count, a, a + 1, beside_end);"},
    [KADO_GAS_ALL_PAIRS] = {TESTED, "test_all_pairs", "for (int b = a + 1; b < count; b++)"}};
// clang-format on

void gas_explain(const kado_state *s, kado_report *report)
{
    double pairs = s->count * (s->count - 1.0) / 2, tested = (double)s->gas->pair_tests;
    kado_explain(report, &TESTS[s->method],
                 KADO_NUMBERS(tested, pairs, tested, pairs, 100 * tested / pairs));
}
