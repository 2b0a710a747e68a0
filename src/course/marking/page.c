/* index.html: the class at a glance. It has no script, and whatever a student wrote stays text. */
#include "class.h"

#include "escape.h"
#include "feedback.h"
#include "self.h"
#include "write_up.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char kado_page_style[]; /* page.css */

enum { SHOWN_MISTAKES = 6, WRITE_UP_LINES = 400 };

typedef enum { AS_PASS, AS_WRONG, AS_BROKEN, AS_BORROWED, AS_ABSENT, GRADE_COUNT } Grade;

/* Each has a sign too, so that no meaning is in the colour alone. */
static const struct {
    const char *style, *sign;
    kado_text meaning;
} GRADES[GRADE_COUNT] = {
    [AS_PASS] = {"pass", "○", {"passes", "合格"}},
    [AS_WRONG] = {"wrong", "×", {"wrong answer", "答えが違う"}},
    [AS_BROKEN] = {"broken", "!", {"does not compile or finish", "コンパイルや実行ができない"}},
    [AS_BORROWED] = {"borrowed", "C", {"calls the core", "コアの解答を使用"}},
    [AS_ABSENT] = {"absent", "–", {"not written, or no file", "未着手か、ファイルなし"}},
};

typedef struct {
    const Class *class;
    FILE *stream;
} Page;

typedef struct {
    int task, mistake, count;
} Misconception;

/* Writes markup, with each gap filled: %d by an int, %s by a string as text, %t by a kado_text in
 * the page's language, and %u by a string as part of an address. */
static void put(Page page, const char *markup, ...)
{
    va_list arguments;
    va_start(arguments, markup);
    for (; *markup; markup++) {
        char gap = *markup == '%' ? *++markup : '\0';
        if (gap == 'd') {
            fprintf(page.stream, "%d", va_arg(arguments, int));
        } else if (gap == 's' || gap == 't') {
            const char *text = gap == 's'
                                   ? va_arg(arguments, const char *)
                                   : text_in(va_arg(arguments, kado_text), page.class->language);
            html_escape(page.stream, text);
        } else if (gap == 'u') {
            char address[3 * PATH_SIZE] = "";
            percent_encode(address, sizeof address, va_arg(arguments, const char *),
                           percent_spares_in_path);
            fputs(address, page.stream);
        } else {
            fputc(*markup, page.stream);
        }
    }
    va_end(arguments);
}

static Grade grade_of(Result result)
{
    if (result.outcome == PASSED)
        return result.earns_mark ? AS_PASS : AS_BORROWED;
    if (result.outcome == UNWRITTEN || result.outcome == MISSING)
        return AS_ABSENT;
    return result.outcome == WRONG ? AS_WRONG : AS_BROKEN;
}

static const kado_exercise *exercise_at(const Class *class, int task)
{
    return &class->course->tasks[task].key->exercise;
}

static void put_figure(Page page, Phrase figure, kado_text meaning)
{
    put(page, "<div class=card><b>%s</b><span class=soft>%t</span></div>\n", figure.text, meaning);
}

static void put_figures(Page page)
{
    const Class *class = page.class;
    int marks = 0, full = 0, flagged = 0;
    for (int i = 0; i < class->count; i++) {
        marks += class->hand_ins[i].total;
        full += class->hand_ins[i].total == class->course->count;
        flagged += class->hand_ins[i].flags.text[0] != '\0';
    }
    put(page, "<div class=figures>\n");
    put_figure(page, text_print("%d", class->count), (kado_text){"hand-ins", "提出数"});
    put_figure(page, text_print("%.1f / %d", (double)marks / class->count, class->course->count),
               (kado_text){"mean mark", "平均点"});
    put_figure(page, text_print("%d", full), (kado_text){"with full marks", "満点の人数"});
    put_figure(page, text_print("%d", flagged), (kado_text){"with a flag", "確認が必要な提出"});
    put(page, "</div>\n");
}

static void put_legend(Page page)
{
    put(page, "<p class=legend>");
    for (int i = 0; i < GRADE_COUNT; i++)
        put(page, "<span><i class=%s>%s</i> %t</span>", GRADES[i].style, GRADES[i].sign,
            GRADES[i].meaning);
    put(page, "</p>\n");
}

static void put_rate(Page page, int task)
{
    const Class *class = page.class;
    int counts[GRADE_COUNT] = {0}, week = class->course->tasks[task].week;
    for (int i = 0; i < class->count; i++)
        counts[grade_of(class->hand_ins[i].results[task])]++;
    if (task > 0 && class->course->tasks[task - 1].week == week)
        put(page, "<tr><td>");
    else
        put(page, "<tr class=week><td>%t%d%t", (kado_text){"Week ", "第 "}, week,
            (kado_text){"", " 週"});
    put(page, "<th title=\"%t\">%s<td class=wide><div class=bar>", exercise_at(class, task)->title,
        exercise_at(class, task)->name);
    for (int i = 0; i < GRADE_COUNT; i++)
        if (counts[i] > 0)
            put(page, "<span class=%s style=\"flex:%d\" title=\"%t\">%d</span>", GRADES[i].style,
                counts[i], GRADES[i].meaning, counts[i]);
    put(page, "</div><td>%d%%\n", (100 * counts[AS_PASS] + class->count / 2) / class->count);
}

static void put_rates(Page page)
{
    put(page, "<section><h2>%t</h2><div class=\"card scrolls\"><table class=rates>\n",
        (kado_text){"Pass rate of each exercise", "演習ごとの合格率"});
    for (int i = 0; i < page.class->course->count; i++)
        put_rate(page, i);
    put(page, "</table>");
    put_legend(page);
    put(page, "</div></section>\n");
}

/* Mistakes that are told in the same words are one misconception, under the first one's number. */
static int first_alike(const kado_exercise *exercise, int mistake)
{
    int first = 1;
    while (strcmp(text_in(exercise->mistakes[first], ENGLISH),
                  text_in(exercise->mistakes[mistake], ENGLISH)) != 0)
        first++;
    return first;
}

static int compare_misconceptions(const void *a, const void *b)
{
    const Misconception *first = a, *second = b;
    return first->count != second->count ? second->count - first->count
           : first->task != second->task ? first->task - second->task
                                         : first->mistake - second->mistake;
}

static void put_misconception(Page page, Misconception found)
{
    const Class *class = page.class;
    const kado_exercise *exercise = exercise_at(class, found.task);
    put(page, "<li><b>%d</b><div><b>%s</b> %t<code>%s show %s --mistake %d", found.count,
        exercise->name, exercise->mistakes[found.mistake], self_command().text, exercise->name,
        found.mistake);
    if (class->course->tasks[found.task].key->text)
        put(page, " --course %s", shell_word(platform_full_path(class->own_course).text).text);
    put(page, "%t</code></div></li>\n", (kado_text){"", " --lang ja"});
}

static void put_misconceptions(Page page)
{
    const Class *class = page.class;
    Misconception all[MOST_EXERCISES * KADO_MAX_MISTAKES] = {{0}};
    for (int i = 0; i < class->count; i++)
        for (int task = 0; task < class->course->count; task++) {
            int mistake = class->hand_ins[i].results[task].mistake;
            if (mistake == 0)
                continue;
            mistake = first_alike(exercise_at(class, task), mistake);
            Misconception *one = &all[task * KADO_MAX_MISTAKES + mistake - 1];
            *one = (Misconception){task, mistake, one->count + 1};
        }
    qsort(all, COUNT_OF(all), sizeof *all, compare_misconceptions);
    put(page, "<section><h2>%t</h2><ol class=\"card mistakes\">\n",
        (kado_text){"Commonest misconceptions", "多かった間違い"});
    for (int i = 0; i < SHOWN_MISTAKES && all[i].count > 0; i++)
        put_misconception(page, all[i]);
    put(page, "</ol><p class=soft>%t</p></section>\n",
        all[0].count > 0
            ? (kado_text){"The number is how many made it. Its command projects it, with nobody's name or code.",
                          "数字は人数です。コマンドを実行すると、学生の名前やコードを出さずに、その誤答を投影できます。"}
            : (kado_text){"Nobody made a mistake that is known.",
                          "登録されている誤答は、見つかりませんでした。"});
}

static void put_student(Page page, const HandIn *hand_in)
{
    put(page, "<tr><th><a href=\"feedback/%u.txt\">%s</a>", hand_in->label.text,
        hand_in->name.text);
    for (int task = 0; task < page.class->course->count; task++) {
        Result result = hand_in->results[task];
        const kado_exercise *exercise = exercise_at(page.class, task);
        Grade grade = grade_of(result);
        put(page, "<td><i class=%s title=\"%s: %t\">%s</i>", GRADES[grade].style, exercise->name,
            result.mistake         ? exercise->mistakes[result.mistake]
            : grade == AS_BORROWED ? GRADES[grade].meaning
                                   : feedback_outcome(result.outcome),
            GRADES[grade].sign);
    }
    put(page, "<td class=total>%d<td class=flags>%s\n", hand_in->total, hand_in->flags.text);
}

static void put_students(Page page)
{
    const Class *class = page.class;
    put(page, "<h2>%t</h2><div class=\"card scrolls\"><table class=students><thead><tr><th>%t",
        (kado_text){"Students", "学生ごとの結果"}, (kado_text){"Feedback", "講評"});
    for (int task = 0; task < class->course->count; task++)
        put(page, "<th><span>%s</span>", exercise_at(class, task)->name);
    put(page, "<th class=total>%t<th>%t<tbody>\n", (kado_text){"Total", "合計"},
        (kado_text){"Flags", "確認事項"});
    for (int i = 0; i < class->count; i++)
        put_student(page, &class->hand_ins[i]);
    put(page, "</table>");
    put_legend(page);
    put(page, "</div>\n");
}

/* Headings and lines, and no other Markdown. Its title and its pictures are left out. */
static void put_write_up(Page page, const char *text)
{
    for (int count = 0; *text && count < WRITE_UP_LINES; count++) {
        text += strspn(text, " \n");
        size_t length = strcspn(text, "\n");
        const char *heading = write_up_heading(text), *words = heading ? heading : text;
        bool is_title = count == 0 && heading && text[1] != '#';
        if (length > 0 && !is_title && strncmp(text, "![", 2) != 0) {
            put(page, heading ? "<h4>" : "<p>");
            html_escape_part(page.stream, words, strcspn(words, "\n"));
            put(page, heading ? "</h4>\n" : "</p>\n");
        }
        text += length;
    }
    if (*text)
        put(page, "<p>…</p>");
}

static void put_game(Page page, const HandIn *hand_in)
{
    const char *picture = hand_in->screenshot.text;
    put(page, "<article class=\"card game\">");
    if (picture[0])
        put(page, "<a href=\"%u\"><img src=\"%u\" loading=lazy alt=\"%s\"></a>", picture, picture,
            hand_in->name.text);
    else
        put(page, "<div class=\"none soft\">%t</div>",
            (kado_text){"No screenshot", "スクリーンショットなし"});
    put(page, "<div class=words><h3>%s</h3>\n", hand_in->name.text);
    if (hand_in->write_up)
        put_write_up(page, hand_in->write_up);
    else
        put(page, "<p class=soft>%t</p>",
            (kado_text){"No report that can be read.", "読めるレポートがありません。"});
    put(page, "</div></article>\n");
}

static void put_games(Page page)
{
    int shown = 0;
    put(page, "<h2>%t</h2>\n", (kado_text){"Games and reports", "ゲームとレポート"});
    for (int i = 0; i < page.class->count; i++) {
        const HandIn *hand_in = &page.class->hand_ins[i];
        if (hand_in->screenshot.text[0] || hand_in->write_up) {
            put_game(page, hand_in);
            shown++;
        }
    }
    if (shown < page.class->count)
        put(page, "<p class=soft>%t: %d</p>\n",
            (kado_text){"Hand-ins with neither a screenshot nor a report",
                        "スクリーンショットもレポートもない提出"},
            page.class->count - shown);
}

void class_write_page(const Class *class, FILE *stream)
{
    static const kado_text TITLE = {"The class at a glance", "クラスの採点結果"};
    Page page = {class, stream};
    put(page,
        "<!doctype html>\n<html lang=%t>\n<meta charset=utf-8>\n"
        "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=Content-Security-Policy content=\"script-src 'none'\">\n<title>%t</title>\n",
        (kado_text){"en", "ja"}, TITLE);
    fprintf(stream, "<style>\n%s</style>\n", (const char *)kado_page_style);
    put(page,
        "<main><header><h1>%t</h1><p class=soft><a href=marks.csv>marks.csv</a> · %t %d</p></header>\n",
        TITLE, (kado_text){"cases from seed", "入力の乱数シード"}, class->seed);
    put_figures(page);
    put(page, "<div class=columns>\n");
    put_rates(page);
    put_misconceptions(page);
    put(page, "</div>\n");
    put_students(page);
    put_games(page);
    put(page, "</main>\n</html>\n");
}
