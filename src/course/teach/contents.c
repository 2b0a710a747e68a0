/* The pack's two tables of contents. */
#include "pack.h"

#include "escape.h"
#include "lecture_file.h"

#include <string.h>

/* In the order in which they are needed. Those that the pack lacks are left out. */
static const struct {
    Readers readers;
    const char *name;
    kado_text label;
} FILES[] = {
    {FOR_STUDENTS, "syllabus.html", {"The syllabus", "シラバス"}},
    {FOR_STUDENTS, "project.html", {"The project", "制作課題"}},
    {FOR_STUDENTS, BOOK_PAGE, {"The book and the lessons", "教科書とレッスン"}},
    {FOR_STUDENTS, "questions.html", {"Predictions", "予想シート"}},
    {FOR_STUDENTS, "sheet.html", {"Lab and homework", "実習と宿題"}},
    {FOR_STUDENTS, "quiz.html", {"Quiz", "小テスト"}},
    {FOR_INSTRUCTOR, "plan.html", {"Plan", "授業計画"}},
    {FOR_INSTRUCTOR, "notes.html", {"Notes", "講義ノート"}},
    {FOR_INSTRUCTOR, "summary.html", {"Summary", "講義のまとめ"}},
    {FOR_INSTRUCTOR, "exam.html", {"Exam", "期末試験"}},
    {FOR_INSTRUCTOR, "key.html", {"Key", "解答と解説"}},
    {FOR_INSTRUCTOR, "moodle.xml", {"Moodle XML", "Moodle XML"}},
};

static const kado_text HEADINGS[] = {
    [FOR_STUDENTS] = {"For students", "学生用"}, [FOR_INSTRUCTOR] = {"For you alone", "教員用"}};

static const kado_text ADVICE = {
    "The folder <code>students</code> holds no answers, so you can put it on your course site as "
    "it is. Keep <code>instructor</code> to yourself. A week's summary answers its predictions, so "
    "hand it out after the lecture. Print any page from the browser, on A4 at 100 %.",
    "<code>students</code> フォルダーには解答が入っていないので、そのまま授業のサイトに載せられます。"
    "<code>instructor</code> フォルダーは学生に渡さないでください。「講義のまとめ」には予想シートの答えが"
    "載っているので、講義のあとで配ります。どのページも、ブラウザーから A4、倍率 100 % で印刷できます。"};

/* The page is for `page_readers`, and the links are to the files for `readers`. */
static void write_links(FILE *stream, const Pack *pack, Readers page_readers, Readers readers,
                        int week)
{
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Path name = pack_name(readers, week, FILES[i].name);
        if (FILES[i].readers == readers &&
            path_is_file(pack_path(pack, readers, week, FILES[i].name).text))
            fprintf(stream, "<a href=\"%s\">%s</a>\n",
                    page_readers == FOR_STUDENTS ? strchr(name.text, '/') + 1 : name.text,
                    text_in(FILES[i].label, pack->language));
    }
}

static bool write_week(FILE *stream, const Pack *pack, Readers readers, int week, Problem *problem)
{
    LectureFile file;
    bool read = lecture_file_read_title(&file, lecture_of_week(pack->syllabus, week).text, problem);
    fputs("<tr><td>", stream);
    html_escape(stream, text_in(file.lecture.title, pack->language));
    lecture_file_close(&file);
    for (Readers half = FOR_STUDENTS; half <= readers; half++) {
        fputs("<td class=\"links\">", stream);
        write_links(stream, pack, readers, half, week);
    }
    return read;
}

bool contents_write(const Pack *pack, Readers readers, Problem *problem)
{
    static const kado_text titles[] = {
        [FOR_STUDENTS] = {"Kadobounce: course materials", "Kadobounce: 授業の資料"},
        [FOR_INSTRUCTOR] = {"Kadobounce: the instructor's pack", "Kadobounce: 教員用の資料一式"}};
    Language language = pack->language;
    Path path = readers == FOR_STUDENTS ? pack_path(pack, readers, 0, "index.html")
                                        : path_print("%s/index.html", pack->folder);
    Output output;
    if (!output_open(&output, path.text, problem))
        return false;
    FILE *stream = output.stream;
    document_begin(stream, text_in(titles[readers], language), language);
    fprintf(stream, "<h1>%s</h1>\n", text_in(titles[readers], language));
    if (readers == FOR_INSTRUCTOR)
        fprintf(stream,
                "<p>%s</p>\n<p>%s <code>kado lecture %d%s --fullscreen --lang %s</code></p>\n",
                text_in(ADVICE, language),
                text_in((kado_text){"To give a lecture:", "講義を始めるには:"}, language),
                pack->first_week, pack->syllabus == WHOLE_TERM ? " --course " TERM_NAME : "",
                LANGUAGE_CODES[language]);
    fputs("<p class=\"links\">", stream);
    write_links(stream, pack, readers, FOR_STUDENTS, 0);
    fputs("</p>\n<table>\n", stream);
    if (readers == FOR_INSTRUCTOR)
        fprintf(stream, "<tr><th><th>%s<th>%s\n", text_in(HEADINGS[FOR_STUDENTS], language),
                text_in(HEADINGS[FOR_INSTRUCTOR], language));
    bool written = true;
    for (int week = pack->first_week; written && week <= pack->last_week; week++)
        written = write_week(stream, pack, readers, week, problem);
    fputs("</table>\n", stream);
    return output_close(&output, written, problem);
}
