#include "papers.h"

#include "assets.h"
#include "escape.h"
#include "figure.h"
#include "paper.h"
#include "render.h"
#include "svg.h"
#include "tree.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

extern const unsigned char kado_paper_style[];

typedef enum { SHEET_PAPER, SHEET_KEY, SHEET_MOODLE, SHEET_COUNT } SheetKind;

static const kado_text CONVENTIONS = {
    "x goes right and y goes down, as on the screen. Positions and lengths are in px. Figures may not be to scale. Round to two decimals if you need to.",
    "画面と同じく、x は右向き、y は下向きが正です。位置と長さの単位は px です。図の縮尺は正確とは限りません。割り切れないときは、小数第 2 位まで答えてください。"};

static const char *say(const QuizPaper *paper, const char *en, const char *ja)
{
    return text_in((kado_text){en, ja}, paper->order.language);
}

static Phrase title_of(const QuizPaper *paper)
{
    int first = paper->order.first_week, last = paper->order.last_week;
    bool japanese = paper->order.language == JAPANESE;
    return first == last
               ? text_print(japanese ? "第 %d 週 小テスト" : "Quiz, week %d", first)
               : text_print(japanese ? "試験 第 %d〜%d 週" : "Exam, weeks %d to %d", first, last);
}

static Phrase seed_of(const QuizPaper *paper)
{
    return text_print("%s %" PRIu64, say(paper, "seed", "シード"), paper->order.seed);
}

/* It pairs a paper with its key. The seed would let a student make the key, so a paper lacks it. */
static Phrase version_of(const QuizPaper *paper, bool is_key)
{
    kado_random random = {paper->order.seed};
    Phrase version =
        text_print("%s %04d", say(paper, "version", "版"), kado_random_below(&random, 10000));
    return is_key ? text_print("%s (%s)", version.text, seed_of(paper).text) : version;
}

/* A line should not end inside "g = 800" or "(280, 200)". */
static bool is_binding(const char *words, const char *space)
{
    bool in_a_pair = space - words >= 2 && space[-1] == ',' && isdigit((uint8_t)space[-2]) &&
                     space[1 + strspn(space + 1, "−.0123456789")] == ')';
    return in_a_pair || space[1] == '=' || (space > words && space[-1] == '=');
}

static void write_words(FILE *stream, const char *before, const char *words, const char *after)
{
    fputs(before, stream);
    const char *at = words;
    for (const char *end; (end = strpbrk(at, " \n")); at = end + 1) {
        html_escape_part(stream, at, (size_t)(end - at));
        fputs(*end == '\n' ? "<br>" : is_binding(words, end) ? "&nbsp;" : " ", stream);
    }
    html_escape(stream, at);
    fputs(after, stream);
}

static void write_asked(FILE *stream, const Question *q)
{
    if (q->task[0])
        write_words(stream, q->language == JAPANESE ? "<p><b>課題</b> " : "<p><b>The task.</b> ",
                    q->task, "</p>");
    write_words(stream, "<p>", q->asked.text, "</p>");
}

static void write_working(FILE *stream, const Question *q)
{
    fputs("<ol>", stream);
    for (const WorkedStep *step = q->steps; step < q->steps + q->step_count; step++) {
        write_words(stream, "<li>", step->words.text, "<br>");
        write_words(stream, "<b>", step->formula.text, "</b></li>");
    }
    fputs("</ol>", stream);
}

static bool write_section(FILE *stream, const QuizPaper *paper, int index, bool is_key,
                          Painter *painter, Problem *problem)
{
    const Question *q = paper->questions[index];
    const char *word = say(paper, "Answer", "答え");
    fprintf(stream, "<section><div><h2>%d</h2>", index + 1);
    write_asked(stream, q);
    if (is_key) {
        write_working(stream, q);
        fprintf(stream, "<p class=\"right\">%s: %s %s</p>", word, question_number(q->answer).text,
                q->unit);
    } else {
        fprintf(stream, "<p class=\"blank\"><span>%s</span><span>%s</span></p>", word, q->unit);
    }
    fputs("</div>\n<figure>", stream);
    figure_paint(painter, q, 1);
    bool drawn = svg_write(stream, painter, index, problem);
    fputs("</figure>\n", stream);
    if (is_key && q->slip_count > 0) {
        fprintf(stream, "<table><caption>%s</caption>\n",
                say(paper, "Common wrong answers", "よくある誤答"));
        for (const Slip *each = q->slips; each < q->slips + q->slip_count; each++) {
            write_words(stream, "<tr><th>", question_number(each->answer).text, "</th>");
            write_words(stream, "<td>", each->meaning.text, "</td></tr>\n");
        }
        fputs("</table>", stream);
    }
    fputs("</section>\n", stream);
    return drawn;
}

static bool write_page(FILE *stream, const QuizPaper *paper, bool is_key, Painter *painter,
                       Problem *problem)
{
    Phrase title =
        text_print("%s%s", title_of(paper).text, is_key ? say(paper, ": key", " 解答と解説") : "");
    fprintf(stream,
            "<!doctype html>\n<html lang=\"%s\"><head><meta charset=\"utf-8\">\n"
            "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
            "<title>%s</title>\n<style>\n%s</style></head>\n<body class=\"%s\">\n"
            "<header><h1>%s <small>%s</small></h1>",
            say(paper, "en", "ja"), title.text, (const char *)kado_paper_style,
            is_key                                             ? "key"
            : paper->order.first_week < paper->order.last_week ? "paper exam"
                                                               : "paper",
            title.text, version_of(paper, is_key).text);
    if (!is_key)
        fprintf(stream, "<p>%s</p>", say(paper, "Number and name", "学籍番号・氏名"));
    fprintf(stream, "</header>\n<p>%s%s</p>\n", text_in(CONVENTIONS, paper->order.language),
            is_key ? "" : say(paper, " Write down your working.", "途中の計算も書いてください。"));
    for (int i = 0; i < paper->count; i++)
        if (!write_section(stream, paper, i, is_key, painter, problem))
            return false;
    fputs("</body></html>\n", stream);
    return true;
}

static bool write_png(FILE *stream, const Question *q, Painter *painter, Problem *problem)
{
    figure_paint(painter, q, 2);
    Pixels pixels = pixels_new(painter->list.width, painter->list.height);
    if (!pixels.data)
        return problem_out_of_memory(problem);
    render_all(painter, pixels);
    Bytes png = host_encode_png(pixels, false);
    base64_write(stream, png.data, png.size);
    free(pixels.data);
    free(png.data);
    return png.size > 0 || problem_out_of_memory(problem);
}

/* Moodle's fields hold HTML. The words in it are escaped, so none of them can end the CDATA. */
static void write_moodle_answer(FILE *stream, int percent, double value, const char *feedback)
{
    fprintf(stream, "<answer fraction=\"%d\"><text>%.10g</text><tolerance>%g</tolerance>", percent,
            round(value * 1e6) / 1e6 + 0.0, ANSWER_TOLERANCE);
    write_words(stream, "<feedback format=\"html\"><text><![CDATA[<p>", feedback,
                "</p>]]></text></feedback></answer>\n");
}

static bool write_moodle(FILE *stream, const QuizPaper *paper, Painter *painter, Problem *problem)
{
    fprintf(stream,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<quiz>\n<question type=\"category\">"
            "<category><text>$course$/top/Kadobounce/%s (%s)</text></category></question>\n",
            title_of(paper).text, seed_of(paper).text);
    for (int i = 0; i < paper->count; i++) {
        const Question *q = paper->questions[i];
        fprintf(stream, "<question type=\"numerical\">\n<name><text>%02d %s (%s)</text></name>\n",
                i + 1, q->name, seed_of(paper).text);
        fputs("<questiontext format=\"html\"><text><![CDATA[", stream);
        write_asked(stream, q);
        fprintf(stream,
                "<p><img src=\"@@PLUGINFILE@@/figure.png\" width=\"%d\" height=\"%d\" alt=\"%s\">"
                "</p><p>%s%s%s%s</p>]]></text>\n"
                "<file name=\"figure.png\" path=\"/\" encoding=\"base64\">",
                FIGURE_WIDTH, FIGURE_HEIGHT, say(paper, "A sketch of the question", "問題の図"),
                text_in(CONVENTIONS, q->language),
                say(paper, " Type only the number.", "数値だけを半角で入力してください。"),
                q->unit[0] ? say(paper, " Its unit is ", "単位: ") : "", q->unit);
        if (!write_png(stream, q, painter, problem))
            return false;
        fputs("</file></questiontext>\n<generalfeedback format=\"html\"><text><![CDATA[", stream);
        write_working(stream, q);
        fputs("]]></text></generalfeedback>\n<defaultgrade>1</defaultgrade>\n", stream);
        write_moodle_answer(stream, 100, q->answer, say(paper, "That is right.", "正解です。"));
        for (const Slip *each = q->slips; each < q->slips + q->slip_count; each++)
            write_moodle_answer(stream, 0, each->answer, each->meaning.text);
        fputs("</question>\n", stream);
    }
    fputs("</quiz>\n", stream);
    return true;
}

static bool make_folder_of(const char *file, Problem *problem)
{
    Path folder = path_parent(file);
    return !folder.text[0] || tree_make(folder.text, problem);
}

bool papers_write(QuizOrder order, QuizPaths paths, Problem *problem)
{
    QuizPaper paper;
    Painter painter = {.theme = NULL};
    Output outputs[SHEET_COUNT] = {{NULL}};
    const char *const names[SHEET_COUNT] = {paths.paper, paths.key, paths.moodle};
    bool fine = paper_set(&paper, order, problem) &&
                fonts_open(&painter.fonts, assets_find(NULL).text, NULL, problem);
    /* All are drafted before any replaces an older file, so that a key stays with its paper. */
    for (int i = 0; i < SHEET_COUNT; i++)
        fine = fine && make_folder_of(names[i], problem) &&
               output_open(&outputs[i], names[i], problem) &&
               (i == SHEET_MOODLE
                    ? write_moodle(outputs[i].stream, &paper, &painter, problem)
                    : write_page(outputs[i].stream, &paper, i == SHEET_KEY, &painter, problem));
    for (int i = 0; i < SHEET_COUNT; i++) {
        fine = fine && output_finish(&outputs[i], problem);
        output_abandon(&outputs[i]);
    }
    painter_close(&painter);
    paper_close(&paper);
    return fine;
}
