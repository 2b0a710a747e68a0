/* Telling the student how a trial went. */
#include "trial.h"

#include <stdlib.h>
#include <string.h>

#define INDENT "        "
#define GREEN "\033[32m"
#define RED "\033[1;31m"
#define DIM "\033[2m"
#define PLAIN "\033[0m"

enum { COMPILER_LINES = 12, PRINTED_LINES = 3, PRINTED_WIDTH = 70 };

static const kado_text OUTCOMES[] = {
    [PASSED] = {"passes", "合格"},
    [UNWRITTEN] = {"not written yet", "未着手"},
    [WRONG] = {"gives a wrong answer", "答えが違います"},
    [CRASHED] = {"crashes", "異常終了します"},
    [NEVER_RETURNED] = {"never returns; is there an endless loop?",
                        "終わりません。無限ループになっていませんか?"},
    [CALLED_EXIT] = {"calls exit(); give the answer with return",
                     "exit() を呼んでいます。答えは return で返します"},
    [DID_NOT_COMPILE] = {"does not compile", "コンパイルできません"},
    [NOT_TRIED] = {"could not be tried", "チェックできません"},
};

void trial_print_headline(const Trial *trial, const Request *request)
{
    bool passed = trial->outcome == PASSED, waiting = trial->outcome == UNWRITTEN;
    const char *mark = passed ? " ok " : waiting ? "    " : "FAIL";
    const char *color = passed ? GREEN : waiting ? DIM : RED;
    bool colored = platform_has_terminal() && !getenv("NO_COLOR");
    printf("%s[%s] %2d %-11s %s%s\n", colored ? color : "", mark, trial->exercise->number,
           trial->exercise->name, text_in(OUTCOMES[trial->outcome], request->language),
           colored ? PLAIN : "");
}

static void print_case(const Trial *trial, const Request *request)
{
    const Exercise *exercise = trial->exercise;
    Question question = trial->sheet.cases[trial->shown_case];
    say(request, INDENT "%s() was given\n", INDENT "%s() への入力\n", exercise->function);
    for (int i = 0; i < exercise_input_count(exercise); i++)
        printf(INDENT "  %s: %s\n", exercise->inputs[i].name,
               value_write(exercise->inputs[i].type, question.in[i]).text);
    say(request, INDENT "expected  %s\n", INDENT "正しい答え    %s\n",
        value_write(exercise->output, exercise->solve(question, RIGHT)).text);
    if (trial->outcome <= WRONG)
        say(request, INDENT "got       %s\n", INDENT "あなたの答え  %s\n",
            value_write(exercise->output, trial->sheet.answers[trial->shown_case]).text);
}

static void print_verdict(Verdict verdict, const Request *request)
{
    if (!verdict.unwritten)
        say(request, INDENT "Wrong in %d of %d cases; that is the smallest.\n",
            INDENT "%d / %d 件が不正解で、これがいちばん小さい例です。\n", verdict.wrong_count,
            CASE_COUNT);
    if (verdict.why.en)
        printf(INDENT "%s\n", text_in(verdict.why, request->language));
}

static void print_compile_errors(const Trial *trial, const Builder *builder, const Request *request)
{
    builder_print_log(builder, stdout, COMPILER_LINES);
    if (trial->wide_line > 0)
        say(request,
            INDENT "Line %d has a full-width space or another character that is not ASCII.\n",
            INDENT "%d 行目に、全角スペースなどの全角文字があります。半角に直してください。\n",
            trial->wide_line);
    if (strstr(builder->log, "implicit-function-declaration"))
        say(request,
            INDENT "Is an #include missing? A function from another exercise cannot be called.\n",
            INDENT "#include を忘れていませんか? ほかの演習の関数は呼び出せません。\n");
    else if (strstr(builder->log, "kado_ask_student")) /* the linker names who wanted it */
        say(request, INDENT "Keep the name %s().\n", INDENT "関数名は %s() のままにします。\n",
            trial->exercise->function);
}

static void print_output(const char *output, const Request *request)
{
    say(request, INDENT "It also prints; only what it returns is checked. It begins:\n",
        INDENT "画面への出力もあります (チェックするのは戻り値だけです)。その先頭:\n");
    for (int i = 0; i < PRINTED_LINES && output && *output; i++) {
        Phrase line;
        output = text_split(output, '\n', &line);
        const char *end = line.text;
        for (int width = 0; *end && width < PRINTED_WIDTH; width++)
            text_next(&end);
        printf(INDENT "  %.*s\n", (int)(end - line.text), line.text);
    }
}

void trial_print_details(const Trial *trial, const Builder *builder, const Request *request)
{
    if (trial->outcome == NOT_TRIED) {
        printf(INDENT "%s\n", problem_in(&trial->problem, request->language));
        return;
    }
    if (trial->outcome == DID_NOT_COMPILE) {
        print_compile_errors(trial, builder, request);
        return;
    }
    if (trial->outcome != PASSED)
        print_case(trial, request);
    if (trial->outcome == UNWRITTEN || trial->outcome == WRONG)
        print_verdict(trial->verdict, request);
    if (builder->log[0] != '\0')
        print_output(builder->log, request);
}
