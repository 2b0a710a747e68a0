/* list_questions SEEDS prints the term's questions for answers.py, a line for each, with tabs:
 * week, kind, marks in its figure, calculations in its working, how many of those are untrue,
 * English, Japanese, every other word in both languages, the answer, and the wrong answers. */
#include "claims.h"
#include "paper.h"

#include <stdio.h>
#include <stdlib.h>

static void print_other_words(const Question *q)
{
    for (int i = 0; i < q->step_count; i++)
        printf("%s %s ", q->steps[i].words.text, q->steps[i].formula.text);
    for (int i = 0; i < q->slip_count; i++)
        printf("%s ", q->slips[i].meaning.text);
    for (int i = 0; i < q->mark_count; i++)
        printf("%s ", q->marks[i].label);
}

static void print_question(const Question *q, const Question *japanese)
{
    int checked = 0, untrue = 0;
    for (int i = 0; i < q->step_count; i++) {
        Claims claims = claims_check(q->steps[i].formula.text);
        checked += claims.checked;
        untrue += claims.untrue;
    }
    printf("%d\t%s\t%d\t%d\t%d\t%s\t%s\t", q->week, q->name, q->mark_count, checked, untrue,
           q->asked.text, japanese->asked.text);
    print_other_words(q);
    print_other_words(japanese);
    printf("\t%.9f", q->answer);
    for (int i = 0; i < q->slip_count; i++)
        printf("\t%.9f", q->slips[i].answer);
    putchar('\n');
}

int main(int argc, char **argv)
{
    static QuizPaper en, ja;
    uint64_t seeds = argc > 1 ? strtoull(argv[1], NULL, 10) : 1;
    for (uint64_t seed = 0; seed < seeds; seed++)
        for (int week = 1; week <= 14; week++) {
            Problem problem;
            if (!paper_set(&en, (QuizOrder){"term", week, week, seed, ENGLISH}, &problem) ||
                !paper_set(&ja, (QuizOrder){"term", week, week, seed, JAPANESE}, &problem)) {
                fprintf(stderr, "%s\n", problem.en);
                return 1;
            }
            for (int i = 0; i < en.count; i++)
                print_question(en.questions[i], ja.questions[i]);
            paper_close(&en);
            paper_close(&ja);
        }
    return 0;
}
