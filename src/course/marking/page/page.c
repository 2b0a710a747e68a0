/* index.html: the class at a glance. It has a script only with --games, and then only ours. */
#include "markup.h"

#include "feedback.h"
#include "self.h"

#include <stdlib.h>
#include <string.h>

extern const unsigned char kado_page_style[];  /* page.css */
extern const unsigned char kado_page_script[]; /* scores.js and review.js */

enum { SHOWN_MISTAKES = 6 };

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

static const kado_text CORRECTED = {"points that you have set", "教員が決めた点数"};

typedef struct {
    int task, mistake, count;
} Misconception;

static Grade grade_of(Result result)
{
    if (result.outcome == PASSED)
        return result.earns_mark ? AS_PASS : AS_BORROWED;
    if (result.outcome == UNWRITTEN || result.outcome == MISSING)
        return AS_ABSENT;
    return result.outcome == WRONG ? AS_WRONG : AS_BROKEN;
}

static void put_figure(Page page, Phrase figure, kado_text meaning)
{
    put(page, "<div class=card><b>%s</b><span class=soft>%t</span></div>\n", figure.text, meaning);
}

static void put_figures(Page page)
{
    const Class *class = page.class;
    double marks = 0, most = class_full_marks(class);
    int full = 0, flagged = 0, running = 0;
    for (int i = 0; i < class->count; i++) {
        marks += class_total(class, &class->hand_ins[i]);
        full += class_total(class, &class->hand_ins[i]) >= most;
        running += class->hand_ins[i].game == GAME_RUNS;
        flagged += class->hand_ins[i].flags.text[0] != '\0';
    }
    put(page, "<div class=figures>\n");
    put_figure(page, text_print("%d", class->count), (kado_text){"hand-ins", "提出数"});
    if (most > 0) {
        put_figure(page, text_print("%.1f / %s", marks / class->count, points_written(most).text),
                   (kado_text){"mean mark", "平均点"});
        put_figure(page, text_print("%d", full), (kado_text){"with full marks", "満点の人数"});
    }
    if (class->with_games)
        put_figure(page, text_print("%d", running),
                   (kado_text){"whose games run", "ゲームが動く人数"});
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
    put(page, "<th title=\"%t\">%s<td class=wide><div class=bar>",
        course_exercise(class->course, task)->title, course_exercise(class->course, task)->name);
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
    const kado_exercise *exercise = course_exercise(class->course, found.task);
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
            mistake = first_alike(course_exercise(class->course, task), mistake);
            Misconception *one = &all[task * KADO_MAX_MISTAKES + mistake - 1];
            *one = (Misconception){task, mistake, one->count + 1};
        }
    qsort(all, COUNT_OF(all), sizeof *all, compare_misconceptions);
    put(page, "<section><h2>%t</h2><ol class=\"card mistakes\"%s>\n",
        (kado_text){"Commonest misconceptions", "多かった間違い"},
        all[0].count > 0 ? "" : " hidden");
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
        const kado_exercise *exercise = course_exercise(page.class->course, task);
        Grade grade = grade_of(result);
        const Correction *correction = hand_in->amendments.exercises[task];
        if (correction_gives_points(correction)) {
            put(page, "<td><i class=corrected title=\"%s: %t\">%s</i>", exercise->name, CORRECTED,
                points_written(correction->points).text);
            continue;
        }
        put(page, "<td><i class=%s title=\"%s: %t\">%s</i>", GRADES[grade].style, exercise->name,
            result.mistake         ? exercise->mistakes[result.mistake]
            : grade == AS_BORROWED ? GRADES[grade].meaning
                                   : feedback_outcome(result.outcome),
            GRADES[grade].sign);
    }
    put(page, "<td class=total>%s", points_written(class_total(page.class, hand_in)).text);
    if (page.class->with_games) {
        put(page, "<td><a href=\"#student=%u\">", hand_in->label.text);
        put_fate(page, hand_in->game);
        put(page, "</a>");
    }
    put(page, "<td class=flags>%s\n", hand_in->flags.text);
}

static void put_students(Page page)
{
    const Class *class = page.class;
    put(page, "<h2>%t</h2><div class=\"card scrolls\"><table class=students><thead><tr><th>%t",
        (kado_text){"Students", "学生ごとの結果"}, (kado_text){"Feedback", "講評"});
    for (int task = 0; task < class->course->count; task++)
        put(page, "<th><span>%s</span>", course_exercise(class->course, task)->name);
    put(page, "<th class=total>%t", (kado_text){"Total", "合計"});
    if (class->with_games)
        put(page, "<th>%t", (kado_text){"Game", "ゲーム"});
    put(page, "<th class=flags>%t<tbody>\n", (kado_text){"Flags", "確認事項"});
    for (int i = 0; i < class->count; i++)
        put_student(page, &class->hand_ins[i]);
    put(page, "</table>");
    if (class->course->count > 0)
        put_legend(page);
    put(page, "</div>\n");
}

static void put_absent(Page page)
{
    const Tree *absent = &page.class->absent;
    if (absent->count == 0)
        return;
    put(page, "<h2>%t (%d)</h2><ul class=\"card absent-list\">\n",
        (kado_text){"Handed in nothing", "未提出"}, absent->count);
    for (int i = 0; i < absent->count; i++)
        put(page, "<li>%s\n", absent->entries[i].name);
    put(page, "</ul>\n");
}

/* The two modules become one, so neither needs to import. */
static void put_script(Page page, const char *nonce)
{
    put(page, "<script type=module nonce=%s>\n", nonce);
    for (const char *line = (const char *)kado_page_script; *line;) {
        size_t length = strcspn(line, "\n") + 1;
        if (!text_starts_with(line, "import "))
            fwrite(line, 1, length, page.stream);
        line += length;
    }
    put(page, "</script>\n");
}

void class_write_page(const Class *class, FILE *stream)
{
    static const kado_text TITLE = {"The class at a glance", "クラスの採点結果"};
    Page page = {class, stream};
    const char *secret = class->scratch.text; /* its name is random */
    Phrase nonce = text_print("%016llx", (unsigned long long)hash_text(HASH_START, secret));
    put(page,
        "<!doctype html>\n<html lang=%t>\n<meta charset=utf-8>\n"
        "<meta name=viewport content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=Content-Security-Policy content=\"default-src 'none'; style-src "
        "'unsafe-inline'; img-src 'self' file:; frame-src 'self' file:; script-src '%s%s'\">\n"
        "<title>%t</title>\n",
        (kado_text){"en", "ja"}, class->with_games ? "nonce-" : "none",
        class->with_games ? nonce.text : "", TITLE);
    fprintf(stream, "<style>\n%s</style>\n", (const char *)kado_page_style);
    put(page,
        "<main><div id=overview><header><h1>%t</h1><p class=soft><a href=marks.csv>marks.csv</a> · %t %d</p></header>\n",
        TITLE, (kado_text){"cases from seed", "入力の乱数シード"}, class->seed);
    put_figures(page);
    if (class->course->count > 0) {
        put(page, "<div class=columns>\n");
        put_rates(page);
        put_misconceptions(page);
        put(page, "</div>\n");
    }
    put_students(page);
    put_absent(page);
    put(page, "</div>\n");
    put_projects(page);
    put(page, "</main>\n");
    if (class->with_games)
        put_script(page, nonce.text);
    put(page, "</html>\n");
}
