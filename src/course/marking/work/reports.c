/* A student's reports, their figures, and the screenshot that was handed in. */
#include "work.h"

#include "escape.h"
#include "markdown.h"
#include "names.h"
#include "templates.h"
#include "text_file.h"
#include "write_up.h"

#include <stdlib.h>
#include <string.h>

#define RENDERED_LIMIT (64 * KIB) /* some Markdown takes time by the square of its length */

enum { MOST_FIGURES = 40 };

struct Figures {
    const Class *class;
    const HandIn *hand_in;
    int report, count;
};

/* By what it holds, and not by its name; NULL if it is no PNG, JPEG or GIF. */
static const char *picture_extension(Bytes bytes)
{
    const char *start = (const char *)bytes.data;
    return text_starts_with(start, "\x89PNG")        ? "png"
           : text_starts_with(start, "\xFF\xD8\xFF") ? "jpg"
           : text_starts_with(start, "GIF8")         ? "gif"
                                                     : NULL;
}

/* Returns its name among the results, which is empty if it is no picture. */
static Path copy_picture(const Class *class, const HandIn *hand_in, int file, const char *stem)
{
    if (file == NO_FILE)
        return (Path){""};
    Bytes bytes = file_bytes(hand_in_stored(hand_in, file).text, EXTRA_LIMIT);
    const char *extension = bytes.data ? picture_extension(bytes) : NULL;
    Path name = path_print("%s.%s", stem, extension ? extension : "");
    bool copied = extension && tree_write(class_draft(class, "%s", name.text).text, bytes.data,
                                          bytes.size, IGNORED);
    free(bytes.data);
    return copied ? name : (Path){""};
}

/* Where the report says; or else by its name alone, since Canvas keeps no folders. */
static int find_picture(const HandIn *hand_in, int report, const char *address)
{
    Path decoded = path_print("%s", address);
    percent_decode(decoded.text, path_print("%s", address).text, strlen(decoded.text));
    Path beside = path_parent(report == NO_FILE ? "" : hand_in_name(hand_in, report));
    Path meant = name_decode(path_print("./%s/%s", beside.text, decoded.text).text);
    Phrase stem = name_stem(meant.text);
    int found = NO_FILE;
    for (int i = 0; i < hand_in->files.count; i++) {
        const char *name = hand_in_name(hand_in, i);
        if (name_kind(name) != PICTURE)
            continue;
        if (strcmp(name, meant.text) == 0)
            return i;
        Phrase own = name_stem(name), first = own;
        name_take_revision(&first);
        if (strcmp(own.text, stem.text) == 0 ||
            (found == NO_FILE && strcmp(first.text, stem.text) == 0))
            found = i;
    }
    return found;
}

static Path find_figure(Figures *figures, const char *address)
{
    const HandIn *hand_in = figures->hand_in;
    int file =
        figures->count++ < MOST_FIGURES ? find_picture(hand_in, figures->report, address) : NO_FILE;
    return copy_picture(figures->class, hand_in, file,
                        path_print("reports/%s/%d", hand_in->label.text, file).text);
}

/* Each line that the template has not, but for those that say whose it is. */
static Print print_of(const char *text, const char *template)
{
    static const char *const OWN[] = {"name",     "氏名",      "名前",         "学籍番号",
                                      "学生番号", "studentid", "studentnumber"};
    Print print = {0};
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        Phrase line = name_squeezed(text_print("%.*s", (int)length, text).text);
        bool is_given =
            !line.text[0] || *text == '#' || *text == '!' || strstr(template, line.text);
        for (int i = 0; i < COUNT_OF(OWN); i++)
            is_given |= text_starts_with(line.text, OWN[i]);
        print.sum += is_given ? 0 : hash_text(HASH_START, line.text);
        print.count += !is_given;
    }
    return print;
}

static bool is_known(const HandIn *hand_in, Print print)
{
    for (int i = 0; i < hand_in->report_count; i++)
        if (hand_in->reports[i].print.sum == print.sum)
            return true;
    return false;
}

/* `shown` is set to the first picture in the first report. */
static void take_markdown(const Class *class, HandIn *hand_in, int file, const char *template,
                          int *shown)
{
    WriteUp write_up;
    bool is_written = false;
    if (write_up_read(&write_up, hand_in_stored(hand_in, file).text, IGNORED))
        for (int i = 0; i < write_up.part_count; i++)
            is_written |= write_up.parts[i].is_written;
    Print print = is_written ? print_of(write_up.text, template) : (Print){0};
    if (*shown == NO_FILE)
        *shown = find_picture(hand_in, file, write_up.picture.text);
    if (!is_written || is_known(hand_in, print)) {
        write_up_close(&write_up);
        return;
    }
    Figures figures = {class, hand_in, file};
    char *html = strlen(write_up.text) <= RENDERED_LIMIT
                     ? markdown_to_html(write_up.text, find_figure, &figures)
                     : NULL;
    hand_in->reports[hand_in->report_count++] = (Report){file, write_up.text, html, .print = print};
    Phrase name = hand_in->report_count > 1 ? text_print("REPORT%d.md", hand_in->report_count)
                                            : (Phrase){WRITE_UP_FILE};
    hand_in_lay_out(hand_in, file, class_source(class, hand_in, name.text).text);
}

static bool take_document(const Class *class, HandIn *hand_in, int file, Problem *problem)
{
    Bytes bytes;
    if (!file_read(hand_in_stored(hand_in, file).text, EXTRA_LIMIT, &bytes, problem))
        return false;
    Phrase folded =
        text_folded(path_base_name(hand_in_name(hand_in, file))); /* as name_kind() has it */
    Report report = {
        file,
        .link = path_print("reports/%s/%d%s", hand_in->label.text, file, strrchr(folded.text, '.')),
        .print = {hash_bytes(HASH_START, bytes.data, bytes.size), bytes.size > 0}};
    bool is_new = !is_known(hand_in, report.print);
    bool taken = !is_new || tree_write(class_draft(class, "%s", report.link.text).text, bytes.data,
                                       bytes.size, problem);
    free(bytes.data);
    if (is_new)
        hand_in->reports[hand_in->report_count++] = report;
    return taken;
}

static bool is_report(const char *name, bool must_say_so)
{
    FileKind kind = name_kind(name);
    return (kind == MARKDOWN || kind == DOCUMENT) && name_says_report(name) == must_say_so &&
           !strstr(name_stem(name).text, "readme") && !name_is_under(name, "assets") &&
           !name_is_under(name, "course");
}

/* The picture that the report shows, or else any but a game's sprites. */
static void copy_screenshot(const Class *class, HandIn *hand_in, int shown)
{
    Path stem = path_print("screenshots/%s", hand_in->label.text);
    hand_in->screenshot = copy_picture(
        class, hand_in, shown != NO_FILE ? shown : find_picture(hand_in, NO_FILE, "screenshot.png"),
        stem.text);
    for (int i = 0; !hand_in->screenshot.text[0] && i < hand_in->files.count; i++)
        if (name_kind(hand_in_name(hand_in, i)) == PICTURE &&
            !name_is_under(hand_in_name(hand_in, i), "assets"))
            hand_in->screenshot = copy_picture(class, hand_in, i, stem.text);
}

bool class_take_reports(const Class *class, HandIn *hand_in, Problem *problem)
{
    hand_in->reports = calloc(MOST_REPORTS, sizeof(Report));
    if (!hand_in->reports)
        return problem_out_of_memory(problem);
    char *template = text_file_read(template_path(WRITE_UP_FILE ".in").text, MIB, problem);
    if (!template)
        return false;
    name_squeeze(template);
    bool taken = true;
    int shown = NO_FILE;
    for (int pass = 0; pass < 2; pass++)
        for (int i = 0; taken && i < hand_in->files.count; i++) {
            if (!is_report(hand_in_name(hand_in, i), pass == 0))
                continue;
            if (hand_in->report_count == MOST_REPORTS)
                hand_in_flag(hand_in, "only the first %d reports are shown",
                             "レポートは、最初の %d 個だけを載せました", MOST_REPORTS);
            else if (name_kind(hand_in_name(hand_in, i)) == MARKDOWN)
                take_markdown(class, hand_in, i, template, &shown);
            else
                taken = take_document(class, hand_in, i, problem);
        }
    free(template);
    copy_screenshot(class, hand_in, shown);
    return taken;
}
