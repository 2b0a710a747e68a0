#include "book.h"

#include "host.h"
#include "lessons.h"
#include "self.h"

#define SHARE "share/kadobounce"

static const char *const OTHER_CHAPTERS[] = {"start", "own-game", "reference"};

/* A lesson's chapter has the lesson's name. */
static const char *find_chapter(const char *word, Problem *problem)
{
    const kado_lesson *lesson = lessons_find(word);
    if (lesson)
        return lesson->name;
    for (int i = 0; i < COUNT_OF(OTHER_CHAPTERS); i++)
        if (word_names(word, OTHER_CHAPTERS[i], 0))
            return OTHER_CHAPTERS[i];
    problem_refuse(
        problem, "the book has no chapter '%s'; give a lesson's name, start, own-game or reference",
        "教科書に '%s' という章はありません。レッスン名、start、own-game、reference のどれかを指定します",
        word);
    return NULL;
}

bool book_command(Request *request, Problem *problem)
{
    const char *word = request_take_word(request);
    const char *chapter = word ? find_chapter(word, problem) : NULL;
    if ((word && !chapter) || !request_finish(request, problem))
        return false;

    const char *language = LANGUAGE_CODES[request->language];
    Path book = self_path(SHARE "/book"), page = self_path(SHARE "/kadobounce.html");
    Path text =
        chapter ? path_print("%s/%s/%s.md", book.text, language, chapter)
                : path_print("%s/%s", book.text,
                             text_in((kado_text){"README.md", "README.ja.md"}, request->language));
    request_say(request, "As plain text, it is in %s\n", "テキスト版: %s\n", text.text);
    if (!path_is_file(page.text)) {
        request_say(request,
                    "With moving figures, it is part of the web page, which './run book' makes.\n",
                    "図が動く版はウェブページの中にあります。'./run book' で作れます。\n");
        return true;
    }
    request_say(request, "With moving figures, it is at %s#book%s%s\n", "図が動く版: %s#book%s%s\n",
                page.text, chapter ? "=" : "", chapter ? chapter : "");
    Path door = path_print("%s/%s/%s.html", book.text, language, chapter ? chapter : "index");
    if (!host_open_in_browser(door.text))
        request_say(request, "No browser could be started, so open that in yours.\n",
                    "ブラウザーを起動できませんでした。上の場所をブラウザーで開いてください。\n");
    return true;
}
