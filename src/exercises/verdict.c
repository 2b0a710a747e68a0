#include "verdict.h"

/* A yes or no can match a mistake by chance, so one case is not enough to name it. */
#define LEAST_LIKENESS 0.8

static bool answers_as(const Exercise *exercise, const Sheet *sheet, int index, int mistake)
{
    return values_agree(exercise->output, sheet->answers[index],
                        exercise->solve(sheet->cases[index], mistake));
}

/* Of the cases that the student or the mistake gets wrong, the share that both answer alike. */
static double likeness(const Exercise *exercise, const Sheet *sheet, int mistake)
{
    int telling = 0, alike = 0;
    for (int i = 0; i < CASE_COUNT; i++) {
        bool same = answers_as(exercise, sheet, i, mistake);
        if (!same || !answers_as(exercise, sheet, i, RIGHT)) {
            telling++;
            alike += same;
        }
    }
    return (double)alike / telling;
}

static kado_text name_mistake(const Exercise *exercise, const Sheet *sheet, int shown_case)
{
    kado_text why = {NULL, NULL};
    double best = LEAST_LIKENESS;
    for (int mistake = 1; mistake < MOST_MISTAKES && exercise->mistakes[mistake].en; mistake++) {
        double score = likeness(exercise, sheet, mistake);
        if (score > best && answers_as(exercise, sheet, shown_case, mistake)) {
            best = score;
            why = exercise->mistakes[mistake];
        }
    }
    return why;
}

Value verdict_echo(const Exercise *exercise, Question question)
{
    bool wants_velocity = exercise->inputs[0].type == AS_BALL && exercise->output == AS_VECTOR;
    return wants_velocity ? (Value){.vector = question.in[0].ball.velocity} : question.in[0];
}

static kado_text name_idleness(const Exercise *exercise, const Sheet *sheet)
{
    Type type = exercise->output;
    bool constant = true, echoes = true;
    for (int i = 0; i < CASE_COUNT; i++) {
        constant = constant && values_agree(type, sheet->answers[i], sheet->answers[0]);
        echoes = echoes &&
                 values_agree(type, sheet->answers[i], verdict_echo(exercise, sheet->cases[i]));
    }
    if (constant)
        return (kado_text){"So far it gives the same answer whatever the input.",
                           "今は、どんな入力にも同じ答えを返しています。"};
    if (echoes)
        return (kado_text){"So far it hands its input back unchanged.",
                           "今は、受け取った値をそのまま返しています。"};
    return (kado_text){NULL, NULL};
}

Verdict verdict_on(const Exercise *exercise, const Sheet *sheet)
{
    Verdict verdict = {.wrong_count = 0};
    for (int i = CASE_COUNT - 1; i >= 0; i--)
        if (!answers_as(exercise, sheet, i, RIGHT)) {
            verdict.wrong_count++;
            verdict.first_wrong = i;
        }
    if (verdict.wrong_count == 0)
        return verdict;
    verdict.why = name_idleness(exercise, sheet);
    verdict.unwritten = verdict.why.en != NULL;
    if (!verdict.unwritten)
        verdict.why = name_mistake(exercise, sheet, verdict.first_wrong);
    return verdict;
}
