#include "teach.h"

#include "assets.h"
#include "handout.h"
#include "lecture_file.h"
#include "markdown.h"
#include "pack.h"
#include "papers.h"
#include "self.h"
#include "tree.h"

#define BOOK_LIMIT (16 * MIB)
enum { FIRST_EXAMINED_WEEK = 2 };

static bool write_handouts(const Pack *pack, int week, Painter *painter, Problem *problem)
{
    static const struct {
        HandoutKind kind;
        Readers readers;
        const char *name;
    } handouts[] = {{HANDOUT_QUESTIONS, FOR_STUDENTS, "questions.html"},
                    {HANDOUT_SUMMARY, FOR_INSTRUCTOR, "summary.html"},
                    {HANDOUT_INSTRUCTORS, FOR_INSTRUCTOR, "notes.html"}};
    LectureFile file;
    bool written = lecture_file_read(&file, lecture_of_week(pack->syllabus, week).text, problem);
    for (int i = 0; written && i < COUNT_OF(handouts); i++)
        if (handout_has_content(&file.lecture, handouts[i].kind, pack->language))
            written = handout_write(
                &file.lecture, pack_path(pack, handouts[i].readers, week, handouts[i].name).text,
                handouts[i].kind, pack->language, painter, problem);
    lecture_file_close(&file);
    return written;
}

/* The term's last week has the exam, which the class must not see beforehand. */
static bool write_quiz(const Pack *pack, int week, Problem *problem)
{
    bool is_term = pack->syllabus == WHOLE_TERM;
    bool is_exam = is_term && week == lecture_week_count(WHOLE_TERM);
    QuizOrder order = {.course = is_term ? TERM_NAME : NULL,
                       .first_week = is_exam ? FIRST_EXAMINED_WEEK : week,
                       .last_week = is_exam ? week - 1 : week,
                       .seed = (uint64_t)pack->seed,
                       .language = pack->language};
    Path paper = is_exam ? pack_path(pack, FOR_INSTRUCTOR, week, "exam.html")
                         : pack_path(pack, FOR_STUDENTS, week, "quiz.html");
    Path key = pack_path(pack, FOR_INSTRUCTOR, week, "key.html");
    Path moodle = pack_path(pack, FOR_INSTRUCTOR, week, "moodle.xml");
    return papers_write(order, (QuizPaths){paper.text, key.text, moodle.text}, problem);
}

static bool write_week(const Pack *pack, int week, Painter *painter, Problem *problem)
{
    return tree_make(pack_path(pack, FOR_STUDENTS, week, ".").text, problem) &&
           tree_make(pack_path(pack, FOR_INSTRUCTOR, week, ".").text, problem) &&
           write_handouts(pack, week, painter, problem) && write_quiz(pack, week, problem) &&
           (pack->syllabus == SIX_WEEKS ||
            (document_write(pack, FOR_STUDENTS, week, "sheet", problem) &&
             document_write(pack, FOR_INSTRUCTOR, week, "plan", problem)));
}

static bool write_pack(Pack *pack, Problem *problem)
{
    Path book = path_print("%s/" BOOK_PAGE, assets_find(NULL).text);
    pack->has_book = path_is_file(book.text);
    markdown_start();
    Painter painter = {.theme = NULL};
    bool written = fonts_open(&painter.fonts, assets_find(NULL).text, NULL, problem);
    for (int week = pack->first_week; written && week <= pack->last_week; week++)
        written = write_week(pack, week, &painter, problem);
    painter_close(&painter);
    return written &&
           (!pack->has_book ||
            tree_copy_file(book.text, pack_path(pack, FOR_STUDENTS, 0, BOOK_PAGE).text, BOOK_LIMIT,
                           problem)) &&
           (pack->syllabus == SIX_WEEKS ||
            (document_write(pack, FOR_STUDENTS, 0, "syllabus", problem) &&
             document_write(pack, FOR_STUDENTS, 0, "project", problem))) &&
           contents_write(pack, FOR_STUDENTS, problem) &&
           contents_write(pack, FOR_INSTRUCTOR, problem);
}

/* An instructor may have edited an earlier pack. */
static bool check_unused(const char *folder, Problem *problem)
{
    static const char *const names[] = {"index.html", "students", "instructor"};
    for (int i = 0; i < COUNT_OF(names); i++)
        if (path_exists(path_print("%s/%s", folder, names[i]).text))
            return problem_refuse(
                problem, "'%s' already has '%s'; give another folder, or --force to write over it",
                "'%s' にはすでに '%s' があります。別のフォルダーを指定するか、上書きするなら --force を付けてください",
                folder, names[i]);
    return true;
}

static bool read_order(Request *request, Pack *pack, Problem *problem)
{
    const char *course = NULL;
    int week = 0;
    bool overwrites = request_take_flag(request, "--force");
    if (!request_take_value(request, "--out", &pack->folder, problem) ||
        !request_take_value(request, "--course", &course, problem) ||
        !request_take_count(request, "--week", 1, &week, problem) ||
        !request_take_count(request, "--seed", 0, &pack->seed, problem) ||
        !request_finish(request, problem) || !syllabus_find(course, &pack->syllabus, problem))
        return false;
    if (!pack->folder || !pack->folder[0])
        return problem_refuse(
            problem, "name a folder for the pack: %s teach --course term --out DIR",
            "資料を書き出すフォルダーを指定してください: %s teach --course term --out DIR",
            self_command().text);
    pack->first_week = week > 0 ? week : 1;
    pack->last_week = week > 0 ? week : lecture_week_count(pack->syllabus);
    Path first;
    return lecture_find(pack->syllabus, text_print("%d", pack->first_week).text, &first, problem) &&
           (overwrites || check_unused(pack->folder, problem));
}

bool teach_command(Request *request, Problem *problem)
{
    Pack pack = {.seed = QUIZ_USUAL_SEED, .language = request->language};
    if (!read_order(request, &pack, problem) || !write_pack(&pack, problem))
        return false;
    request_say(
        request,
        "Open %s/index.html in a browser.\nGive the class only %s/students, which has no answers.\n",
        "%s/index.html をブラウザーで開いてください。\n学生には、解答の入っていない %s/students だけを渡します。\n",
        pack.folder, pack.folder);
    return true;
}
