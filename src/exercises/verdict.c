#include "verdict.h"

/* A yes or no can match a mistake by chance, so one case is not enough to name it. */
#define LEAST_LIKENESS 0.8

static bool answers_as(const Key *key, const kado_value answers[], int index, int mistake)
{
    return values_agree(key->exercise.output, answers[index], key->answers[mistake][index]);
}

/* Of the cases that the student or the mistake gets wrong, the share that both answer alike. */
static double likeness(const Key *key, const kado_value answers[], int mistake)
{
    int telling = 0, alike = 0;
    for (int i = 0; i < CASE_COUNT; i++) {
        bool same = answers_as(key, answers, i, mistake);
        if (!same || !answers_as(key, answers, i, RIGHT)) {
            telling++;
            alike += same;
        }
    }
    return (double)alike / telling;
}

static int find_mistake(const Key *key, const kado_value answers[], int shown_case)
{
    int found = 0;
    double best = LEAST_LIKENESS;
    for (int mistake = 1; mistake <= exercise_mistake_count(&key->exercise); mistake++) {
        double score = likeness(key, answers, mistake);
        if (score > best && answers_as(key, answers, shown_case, mistake)) {
            best = score;
            found = mistake;
        }
    }
    return found;
}

kado_value verdict_echo(const kado_exercise *exercise, kado_question question)
{
    bool wants_velocity =
        exercise->inputs[0].type == KADO_IS_BALL && exercise->output == KADO_IS_VECTOR;
    return wants_velocity ? (kado_value){.vector = question.in[0].ball.velocity} : question.in[0];
}

static kado_text name_idleness(const Key *key, const kado_value answers[])
{
    kado_value_type type = key->exercise.output;
    bool constant = true, echoes = true;
    for (int i = 0; i < CASE_COUNT; i++) {
        constant = constant && values_agree(type, answers[i], answers[0]);
        echoes =
            echoes && values_agree(type, answers[i], verdict_echo(&key->exercise, key->cases[i]));
    }
    if (constant)
        return (kado_text){"So far it gives the same answer whatever the input.",
                           "今は、どんな入力にも同じ答えを返しています。"};
    if (echoes)
        return (kado_text){"So far it hands its input back unchanged.",
                           "今は、受け取った値をそのまま返しています。"};
    return (kado_text){NULL, NULL};
}

Verdict verdict_on(const Key *key, const kado_value answers[CASE_COUNT])
{
    Verdict verdict = {.wrong_count = 0};
    for (int i = CASE_COUNT - 1; i >= 0; i--)
        if (!answers_as(key, answers, i, RIGHT)) {
            verdict.wrong_count++;
            verdict.first_wrong = i;
        }
    if (verdict.wrong_count == 0)
        return verdict;
    verdict.why = name_idleness(key, answers);
    if (!text_is_given(verdict.why))
        verdict.mistake = find_mistake(key, answers, verdict.first_wrong);
    if (verdict.mistake != 0)
        verdict.why = key->exercise.mistakes[verdict.mistake];
    return verdict;
}
