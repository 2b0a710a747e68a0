/* What the cards hold. */
#include "cards.h"

#include "all_lessons.h"
#include "lecture_file.h"

#define PICTURE_HISTORY (4 * MIB) /* enough for a trail */
enum { PICTURE_STEP = 84 };

/* The last card, by the menu that it is in. */
static const struct {
    kado_text name, subject;
} WAYS_OUT[] = {
    [SIX_WEEKS] = {{"The term", "1 学期分"}, {"All fifteen weeks", "全 15 週の講義"}},
    [WHOLE_TERM] = {{"Lessons", "レッスン"}, {"Back to the lessons", "レッスンの一覧に戻る"}}};

/* One that cannot be read says why when it is chosen. */
static void read_title(Phrase title[2], const char *path)
{
    LectureFile file;
    bool read = lecture_file_read_title(&file, path, IGNORED);
    for (Language language = ENGLISH; read && language <= JAPANESE; language++) {
        const char *whole = text_in(file.lecture.title, language);
        const char *after_week = text_split(whole, ':', &(Phrase){""});
        title[language] = text_print("%s", after_week ? text_skip_spaces(after_week) : whole);
    }
    lecture_file_close(&file);
}

static int lesson_count_in(Syllabus syllabus)
{
    return syllabus == WHOLE_TERM ? 0 : int_min(COURSE_LENGTH, MOST_LESSONS);
}

int menu_selected_week(const Menu *menu)
{
    return menu->selected - lesson_count_in(menu->syllabus) + 1;
}

void menu_turn_to(Menu *menu, Syllabus syllabus)
{
    if (syllabus == menu->syllabus)
        return;
    menu->syllabus = syllabus;
    menu->selected = 0;
    menu->scroll = 0;
}

bool cards_open(Cards *cards, Syllabus syllabus, const char *assets, Problem *problem)
{
    cards->syllabus = syllabus;
    for (; cards->lesson_count < lesson_count_in(syllabus); cards->lesson_count++) {
        Run *run = &cards->runs[cards->lesson_count];
        Setup setup = setup_default(COURSE[cards->lesson_count]->lesson, assets);
        if (!run_open(run, &setup, NULL, NOT_FOUND, PICTURE_HISTORY, problem))
            return false;
        run_change(run, (Change){.kind = CHANGE_AUTOPLAY, .value = {1, 0}});
        run_seek(run, setup.lesson->picture_step > 0 ? setup.lesson->picture_step : PICTURE_STEP);
    }
    int weeks = int_min(lecture_week_count(syllabus), MOST_LECTURES);
    for (int week = 1; week <= weeks; week++)
        read_title(cards->titles[week - 1], lecture_of_week(syllabus, week).text);
    cards->count = cards->lesson_count + weeks + 1;
    return fonts_open(&cards->painter.fonts, assets, NULL, problem);
}

void cards_close(Cards *cards)
{
    while (cards->lesson_count > 0)
        run_close(&cards->runs[--cards->lesson_count]);
    painter_close(&cards->painter);
}

Phrase cards_name(const Cards *cards, int index, Language language)
{
    int week = index - cards->lesson_count + 1;
    if (index == cards->count - 1)
        return text_print("%s", text_in(WAYS_OUT[cards->syllabus].name, language));
    if (week > 0)
        return language == JAPANESE ? text_print("第 %d 週", week) : text_print("Week %d", week);
    const kado_lesson *lesson = cards->runs[index].setup.lesson;
    return text_print("%d  %s", lesson->number, text_in(lesson->title, language));
}

const char *cards_subject(const Cards *cards, int index, Language language)
{
    if (index == cards->count - 1)
        return text_in(WAYS_OUT[cards->syllabus].subject, language);
    return index < cards->lesson_count
               ? text_in(cards->runs[index].setup.lesson->question, language)
               : cards->titles[index - cards->lesson_count][language].text;
}
