#include "note.h"

#include <string.h>

enum { LOG_WIDTH = 180, LONGEST_CHARACTER = 4 };

void note_add(Note *note, kado_text text)
{
    for (const char *line = text_in(text, note->language); *line; line = text_line_after(line))
        text_append(note->text, NOTE_SIZE, "%s%.*s\n", note->indent, (int)strcspn(line, "\n"),
                    line);
}

void note_say(Note *note, const char *en, const char *ja, ...)
{
    char lines[NOTE_SIZE] = "";
    va_list arguments;
    va_start(arguments, ja);
    text_append_list(lines, sizeof lines, text_in((kado_text){en, ja}, note->language), arguments);
    va_end(arguments);
    note_add(note, (kado_text){lines, lines});
}

Phrase text_made_plain(const char *text, int width)
{
    Phrase plain = {""};
    char *out = plain.text, *end = plain.text + PHRASE_SIZE - LONGEST_CHARACTER;
    for (; *text && *text != '\n' && width > 0 && out < end; width--) {
        uint32_t character = text_next(&text);
        bool is_control = character < ' ' || (character >= 0x7F && character < 0xA0);
        out = text_put(out, is_control ? ' ' : character);
    }
    return plain;
}

void note_quote(Note *note, const char *printed, int width)
{
    text_append(note->text, NOTE_SIZE, "%s  %s\n", note->indent,
                text_made_plain(printed, width).text);
}

const char *text_past_folder(const char *text, const char *folder)
{
    if (folder && text_starts_with(text, folder) && text[strlen(folder)] == '/')
        text += strlen(folder) + 1;
    return text_starts_with(text, "./") ? text + 2 : text;
}

static bool is_remark(const char *line)
{
    static const char *const starts[] = {"make:",
                                         "make[",
                                         "gmake",
                                         "mingw32-make",
                                         "ninja:",
                                         "FAILED:",
                                         "collect2",
                                         "cc1: some",
                                         "-- ",
                                         "[",
                                         "Not searching",
                                         "In file included from",
                                         "\n",
                                         "                 from "};
    if (strstr(text_made_plain(line, LOG_WIDTH).text, "No rule to make"))
        return false;
    for (int i = 0; i < COUNT_OF(starts); i++)
        if (text_starts_with(line, starts[i]))
            return true;
    return false;
}

void note_quote_log(Note *note, const char *log, const char *folder, int most_lines)
{
    bool is_command = false; /* Ninja repeats the command after the line that says it failed */
    for (const char *line = log; *line && most_lines > 0; line = text_line_after(line)) {
        if (!is_command && !is_remark(line)) {
            note_quote(note, text_past_folder(line, folder), LOG_WIDTH);
            most_lines--;
        }
        is_command = text_starts_with(line, "FAILED:");
    }
}

void note_print_log(const char *log, const char *folder, int most_lines)
{
    Note note = {.indent = ""};
    note_quote_log(&note, log, folder, most_lines);
    fputs(note.text, stderr);
}
