/* The part of the page with each student's games and reports. */
#include "markup.h"

#include "escape.h"
#include "note.h"

#include <string.h>

void put_fate(Page page, GameFate fate)
{
    put(page, "<span class=\"fate %s\">%t</span>", GAME_FATES[fate].style, GAME_FATES[fate].words);
}

static void put_changes(Page page, const char *changes)
{
    int added = 0, removed = 0;
    for (const char *line = changes; (line = strchr(line, '\n')); line++) {
        added += line[1] == '+';
        removed += line[1] == '-';
    }
    put(page,
        "<details open><summary>%t <ins>+%d</ins> <del>−%d</del></summary><pre class=changes>",
        (kado_text){"Changes from the starter", "ひな形からの変更"}, added, removed);
    for (size_t length; *changes; changes += length + (changes[length] == '\n')) {
        length = strcspn(changes, "\n");
        const char *tag = *changes == '+'   ? "ins"
                          : *changes == '-' ? "del"
                          : *changes == '#' ? "b"
                          : *changes == ' ' ? "span"
                                            : "small";
        put(page, "<%s>", tag);
        html_escape_part(page.stream, changes + (*changes == '#'), length - (*changes == '#'));
        put(page, "</%s>", tag);
    }
    put(page, "</pre></details>\n");
}

static void put_program(Page page, const Program *program)
{
    put(page, "<div class=\"card program\"><h4>%s ", program->name.text);
    put_fate(page, program->fate);
    put(page, " <span class=soft>%t</span></h4>\n",
        !program->is_changed ? (kado_text){"still the starter", "ひな形のまま"}
        : program->is_plain ? (kado_text){"a plain SDL program", "SDL を直接使うプログラム"}
                            : (kado_text){"", ""});
    if (program->picture.text[0] || program->page.text[0]) {
        put(page, "<div class=screen>");
        if (program->picture.text[0])
            put(page, "<img src=\"%u\" loading=lazy alt=\"%t\">", program->picture.text,
                (kado_text){"The game, as it ran here", "実際に動かした画面"});
        if (program->page.text[0])
            put(page, "<button type=button data-game=\"%u\">▶ %t</button>", program->page.text,
                (kado_text){"Play", "遊ぶ"});
        put(page, "</div>\n");
    }
    if (!page.class->web_kit.text[0] && !program->is_plain && program->fate != GAME_DOES_NOT_BUILD)
        put(page, "<p class=source>%t</p>\n",
            (kado_text){
                "It cannot be played here, because the tools for the web were missing when it was marked.",
                "採点のときにウェブ用のツールがなかったので、ここでは遊べません。"});
    if (program->remarks && program->remarks[0])
        put(page, "<pre class=remarks>%s</pre>\n", program->remarks);
    if (program->changes && program->changes[0])
        put_changes(page, program->changes);
    put(page, "</div>\n");
}

static void put_reports(Page page, const HandIn *hand_in)
{
    bool has_figure = false;
    for (int i = 0; i < hand_in->report_count; i++) {
        const Report *report = &hand_in->reports[i];
        Phrase name = text_made_plain(hand_in_name(hand_in, report->file), PHRASE_SIZE);
        if (report->link.text[0]) {
            put(page, "<p class=document><a href=\"%u\" target=_blank rel=noreferrer>%s</a></p>\n",
                report->link.text, name.text);
        } else if (report->html) {
            put(page, "<p class=source>%s</p><div class=markdown>\n", name.text);
            fputs(report->html, page.stream);
            put(page, "</div>\n");
            has_figure |= strstr(report->html, "<img ") != NULL;
        } else {
            put(page, "<p class=source>%s</p><pre class=typed>%s</pre>\n", name.text, report->text);
        }
    }
    if (hand_in->report_count == 0)
        put(page, "<p class=soft>%t</p>\n",
            (kado_text){"There is no report, or it is still as it was given.",
                        "レポートがないか、配られたときのままです。"});
    if (hand_in->screenshot.text[0] && !has_figure)
        put(page, "<p class=source>%t</p><img src=\"%u\" loading=lazy alt=\"%s\">\n",
            (kado_text){"The screenshot that was handed in", "提出されたスクリーンショット"},
            hand_in->screenshot.text, hand_in->name.text);
}

/* Where there is an id, the name goes without the one that tells namesakes apart, which comes and
 * goes with them. */
static void put_whose(Page page, const HandIn *hand_in)
{
    const Sender *sender = &hand_in->sender;
    put(page, " data-student=\"%s\" data-id=\"%s\"",
        sender->id.text[0] ? text_made_plain(sender->name.text, PHRASE_SIZE).text
                           : hand_in->name.text,
        sender->id.text);
}

static void put_project(Page page, const HandIn *hand_in)
{
    const Class *class = page.class;
    double earned = 0;
    for (int i = 0; i < class->course->count; i++)
        earned += class_points(class, hand_in, i);
    put(page, "<article class=project id=\"student=%u\" data-exercises=%s", hand_in->label.text,
        points_written(earned).text);
    put_whose(page, hand_in);
    put(page, "><header><h3>%s</h3> <a href=\"feedback/%u.txt\" target=_blank>%t</a>",
        hand_in->name.text, hand_in->label.text, (kado_text){"feedback", "講評"});
    put(page, "<p class=flags>%s</p></header>\n", hand_in->flags.text);
    if (class->with_games) {
        put(page, "<div class=programs>\n");
        for (int i = 0; i < hand_in->program_count; i++)
            put_program(page, &hand_in->programs[i]);
        if (hand_in->program_count == 0)
            put(page, "<p class=\"card soft\">%t</p>",
                (kado_text){"No game was found.", "ゲームが見つかりません。"});
        put(page, "</div>\n");
    }
    put(page, "<div class=\"card report\">\n");
    put_reports(page, hand_in);
    put(page, "</div></article>\n");
}

/* Every row goes into the page, so that the file that it saves has lost none. */
static void put_corrections(Page page)
{
    const Class *class = page.class;
    const Corrections *corrections = &class->corrections;
    int full = 0;
    Phrase names = {""};
    for (int i = 0; i < class->course->count; i++) {
        full += class->course->tasks[i].points;
        text_append(names.text, PHRASE_SIZE, "%s ", course_exercise(class->course, i)->name);
    }
    put(page, "<div id=corrections hidden data-path=\"%s\" data-exercises=%d data-names=\"%s\">\n",
        corrections->path.text, full, names.text);
    for (const Correction *row = corrections->rows; row < corrections->rows + corrections->count;
         row++) {
        int criterion = corrections_criterion(corrections, row->item);
        put(page, "<p");
        if (row->hand_in >= 0)
            put_whose(page, &class->hand_ins[row->hand_in]);
        else
            put(page, " data-student=\"%s\" data-id=\"%s\"", row->student, row->id);
        put(page, " data-item=\"%s\" data-points=\"%s\">%s</p>\n",
            criterion >= 0 ? corrections->criteria[criterion]->item : row->item,
            row->has_points ? text_print("%.10g", row->points).text : "", row->comment);
    }
    put(page, "</div>\n");
}

void put_projects(Page page)
{
    const Class *class = page.class;
    int shown = 0;
    put(page, "<section id=projects><h2>%t</h2>\n",
        class->with_games ? (kado_text){"Games and reports", "ゲームとレポート"}
                          : (kado_text){"Reports", "レポート"});
    FOR_EACH_HAND_IN (each, class) {
        if (class->with_games || each->screenshot.text[0] || each->report_count > 0) {
            put_project(page, each);
            shown++;
        }
    }
    if (shown < class->count)
        put(page, "<p class=soft>%t: %d</p>\n",
            (kado_text){"Hand-ins with neither a screenshot nor a report",
                        "スクリーンショットもレポートもない提出"},
            class->count - shown);
    put(page, "</section>\n");
    if (class->with_games)
        put_corrections(page);
}
