/* The `kado` command: finds out what is asked for, and hands it over. */
#include "all_lessons.h"
#include "book.h"
#include "file.h"
#include "lecture_command.h"
#include "lessons.h"
#include "marking.h"
#include "options.h"
#include "quiz_command.h"
#include "self.h"
#include "student.h"
#include "teach.h"

#include <string.h>

enum { MOST_NAMES = 64, USAGE_WIDTH = 36 };

static const struct {
    const char *name, *arguments;
    kado_text what;
    bool (*run)(Request *request, Problem *problem);
} COMMANDS[] = {
    {"list", "", {"list the lessons", "レッスンの一覧を表示する"}, lessons_list},
    // clang-format off
    {"book", "[CHAPTER]",
     {"read the book, or a lesson's chapter", "教科書、またはレッスンの章を読む"}, book_command},
    {"new", "DIR [--course term | DIR]",
     {"make a folder with exercises and a game", "演習とゲームのフォルダーを作る"}, student_new},
    {"update", "[DIR] [--course term | DIR]",
     {"add the files that a folder lacks", "フォルダーに足りないファイルを追加する"}, student_update},
    {"check", "[DIR] [EXERCISE] [--week N] [--json] [--watch]",
     {"check the exercises; or on each save", "演習をチェックする。--watch は保存のたびに"}, student_check},
    {"hint", "EXERCISE [DIR] [--more]",
     {"give a hint; or a second one too", "ヒントを表示する。--more は 2 つ目も"}, student_hint},
    {"show", "EXERCISE [DIR] [--mistake N] [OPTIONS]",
     {"watch a function beside the right one", "関数の動きを正解と見比べる"}, student_show},
    {"play", "[DIR] [GAME | --plain NAME] [--watch | --build] [--no-sanitizers] [OPTIONS]",
     {"build and play your game", "自分のゲームをビルドして遊ぶ"}, student_play},
    {"play", "[DIR] --crash",
     {"open it just before its last crash", "最後に異常終了した直前で開く"}, student_play},
    {"play", "[DIR] breaker [--watch] [OPTIONS]",
     {"play the block breaker that runs on your answers", "自分の関数で動くブロック崩しで遊ぶ"}, student_play},
    {"pack", "[DIR] [--out FILE.zip] [--force]",
     {"make the zip to hand in", "提出用の zip を作る"}, student_pack},
    {"pack", "--web [DIR] [GAME] [--out FILE.html] [--force]",
     {"make a web page of your game", "自分のゲームをウェブページにする"}, student_pack},
    {"lecture", "[WEEK [--course term] | FILE] [--stop N | --handout FILE.html | --notes FILE.html]",
     {"give a lecture, or write its handout", "講義を再生する。または配布資料を作る"}, lecture_command},
    {"lecture", "FILE --page FILE.html",
     {"make a web page of your lecture", "自分の講義をウェブページにする"}, lecture_command},
    {"teach", "--out DIR [--course term] [--week N] [--seed N] [--force]",
     {"write an instructor's pack to print", "教員用の資料一式を書き出す"}, teach_command},
    {"mark", "PATH --out DIR [--week N | --only-week N] [--games] [--course term | DIR]\n"
             "       [--sheet FILE.csv [--column HEADER] [--scale]] [--depth N] [--seed N] [--no-sandbox]",
     {"mark a zip, or a folder, of hand-ins", "提出物の zip かフォルダーを採点する"}, marking_mark},
    {"quiz", "--week N|A-B --out DIR [--seed N] [--course term|DIR]",
     {"write a quiz or an exam, and its key", "小テストや試験と、その解答を作る"}, quiz_command},
    // clang-format on
};

static void print_row(const Request *request, const char *name, const char *arguments,
                      kado_text what)
{
    Phrase usage = text_print("%s %s", name, arguments);
    if (strlen(usage.text) > USAGE_WIDTH) {
        printf("  %s\n", usage.text);
        usage = (Phrase){""};
    }
    printf("  %-*s %s\n", USAGE_WIDTH, usage.text, text_in(what, request->language));
}

static bool print_help(const Request *request)
{
    request_say(request, "Kadobounce: lessons in 2D motion and collision\n\n",
                "Kadobounce: 2 次元の運動と衝突を学ぶレッスン集\n\n");
    print_row(request, "kado", "", (kado_text){"open the menu", "メニューを開く"});
    print_row(request, "kado", "LESSON [OPTIONS]",
              (kado_text){"run a lesson, by name or number", "名前か番号でレッスンを開く"});
    print_row(request, "kado", "LESSON --help",
              (kado_text){"show its options and keys", "そのオプションとキー操作を表示する"});
    print_row(request, "kado", "FILE",
              (kado_text){"open a replay or a lecture", "リプレイや講義を開く"});
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        print_row(request, text_print("kado %s", COMMANDS[i].name).text, COMMANDS[i].arguments,
                  COMMANDS[i].what);
    putchar('\n');
    print_row(request, "--lang", "en|ja", (kado_text){"the language", "言語"});
    print_row(request, "--theme", "light|dark, --fullscreen",
              (kado_text){"how windows look", "ウィンドウの見た目"});
    print_row(request, "--help,", "--version",
              (kado_text){"show this, or the version", "この説明、バージョンを表示する"});
    if (strcmp(self_command().text, "kado") != 0)
        request_say(request, "\nkado is not on your PATH, so type this in its place: %s\n",
                    "\nkado は PATH にないので、代わりにこう入力します: %s\n", self_command().text);
    return true;
}

static bool refuse_unknown(const char *word, Problem *problem)
{
    const char *names[MOST_NAMES];
    int count = 0;
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        names[count++] = COMMANDS[i].name;
    for (int i = 0; i < COURSE_LENGTH && count < MOST_NAMES; i++)
        names[count++] = COURSE[i]->lesson->name;
    problem_refuse(problem, "there is no lesson or command '%s'",
                   "'%s' というレッスンやコマンドはありません", word);
    if (text_nearest(word, names, count))
        return problem_suggest(problem, word, names, count);
    return problem_add(problem, "; see: %s list, or %s --help",
                       "。一覧: %s list、使い方: %s --help", self_command().text,
                       self_command().text);
}

static bool run(Request *request, Problem *problem)
{
    const char *word = request_take_word(request);
    const kado_lesson *lesson = word ? lessons_find(word) : NULL;
    if (lesson)
        return lessons_run(request, lesson, problem);
    if (request_take_flag(request, "--help") || request_take_flag(request, "-h") ||
        (word && word_names(word, "help", 0)))
        return print_help(request);
    if (request_take_flag(request, "--version"))
        return printf("kado (Kadobounce) %s\n", KADO_VERSION) != 0;
    if (!word)
        return lessons_menu(request, problem);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (word_names(word, COMMANDS[i].name, 0))
            return COMMANDS[i].run(request, problem);
    if (path_is_file(word))
        return lessons_open_file(request, word, problem);
    return refuse_unknown(word, problem);
}

int main(int argc, char **argv)
{
    argv = platform_start(&argc, argv);
    Request request;
    Problem problem;
    Output printed;
    if (request_open(&request, argc, argv, options_language(argc, argv), &problem) &&
        run(&request, &problem) && output_open(&printed, "-", &problem) &&
        output_finish(&printed, &problem))
        return request.status;
    fflush(stdout);
    fprintf(stderr, "kado: %s\n", problem_in(&problem, request.language));
    return (int)problem.status;
}
