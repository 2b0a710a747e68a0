#include "feedback.h"

#include "advice.h"

#include <string.h>

enum { COMPILER_LINES = 12, PRINTED_LINES = 3, CASE_LINES = 10, PRINTED_WIDTH = 70 };

kado_text feedback_outcome(Outcome outcome)
{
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
        [UNREADABLE_FILE] = {"cannot be read", "ファイルを読めません"},
        [MISSING] = {"its file is missing", "ファイルがありません"},
    };
    return OUTCOMES[outcome];
}

Phrase feedback_headline(const Trial *trial, Language language)
{
    static const kado_text BORROWED = {"passes, but earns no mark",
                                       "答えは合いますが、得点になりません"};
    bool passed = trial->outcome == PASSED, borrowed = passed && !trial_earns_mark(trial);
    const char *mark = borrowed                      ? " !! "
                       : passed                      ? " ok "
                       : trial->outcome == UNWRITTEN ? "    "
                                                     : "FAIL";
    return text_print("[%s] %2d %-11s %s", mark, trial_exercise(trial)->number,
                      trial_exercise(trial)->name,
                      text_in(borrowed ? BORROWED : feedback_outcome(trial->outcome), language));
}

static void add_case(Note *note, const Trial *trial)
{
    const Key *key = trial->task->key;
    const kado_exercise *exercise = &key->exercise;
    note_say(note, "%s() was given", "%s() への入力", exercise->function);
    for (int i = 0; i < exercise_input_count(exercise); i++)
        note_say(note, "  %s: %s", "  %s: %s", exercise->inputs[i].name,
                 value_write(exercise->inputs[i].type, key->cases[trial->shown_case].in[i]).text);
    note_say(note, "expected  %s", "正しい答え    %s",
             value_write(exercise->output, key->answers[RIGHT][trial->shown_case]).text);
    if (trial->outcome == CRASHED)
        diagnosis_add(note, &trial->crash);
    if (trial->outcome > WRONG)
        return;
    note_say(note, "got       %s", "あなたの答え  %s",
             value_write(exercise->output, trial->answer).text);
    if (trial->outcome == WRONG)
        note_say(note, "Wrong in %d of %d cases; that is the simplest.",
                 "%d / %d 件が不正解で、これが最も簡単な例です。", trial->verdict.wrong_count,
                 CASE_COUNT);
    note_add(note, trial->verdict.why);
}

static void add_compilers_words(Note *note, const Trial *trial)
{
    if (trial->outcome != DID_NOT_COMPILE && trial->log.text[0])
        note_say(note, "The compiler warns:", "コンパイラーの警告:");
    note_quote_log(note, trial->log.text, NULL, COMPILER_LINES);
    if (trial->outcome != PASSED || strstr(trial->log.text, "uninitialized"))
        advice_add(note, trial->source, trial->log.text);
    if (trial->lacks_function)
        note_say(note, "Keep the name %s().", "関数名は %s() のままにします。",
                 trial_exercise(trial)->function);
}

static void add_printed(Note *note, const Trial *trial)
{
    bool passed = trial->outcome == PASSED;
    if (passed)
        note_say(note, "It also prints; only what it returns is checked. It begins:",
                 "画面への出力もあります (チェックするのは戻り値だけです)。その先頭:");
    else
        note_say(note, "For that case, it prints:", "この入力のときの、画面への出力:");
    const char *printed = trial->printed.text;
    for (int i = 0; i < (passed ? PRINTED_LINES : CASE_LINES) && *printed;
         i++, printed = text_line_after(printed))
        note_quote(note, printed, PRINTED_WIDTH);
}

void feedback_add_details(Note *note, const Trial *trial)
{
    if (trial->outcome == UNREADABLE_FILE)
        note_add(note, (kado_text){trial->problem.en, trial->problem.ja});
    if (trial->outcome == MISSING)
        note_say(note, "There is no %s.", "%s がありません。",
                 exercise_file(trial_exercise(trial)).text);
    if (!trial->source)
        return;
    if (trial->outcome != PASSED && trial->outcome != DID_NOT_COMPILE)
        add_case(note, trial);
    add_compilers_words(note, trial);
    if (trial->core_call.text[0])
        note_say(note,
                 "It calls %s(), the core's own solution, so it gets 0 when it is marked.\n"
                 "Write the calculation yourself. Vector helpers such as kado_add() are allowed.",
                 "コアの解答である %s() を呼び出しているので、採点では 0 点になります。\n"
                 "計算は自分で書きましょう。kado_add() などのベクトルの補助関数は使えます。",
                 trial->core_call.text);
    if (trial->printed.text[0])
        add_printed(note, trial);
}
