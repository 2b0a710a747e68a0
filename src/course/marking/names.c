#include "names.h"

#include "c_text.h"
#include "note.h"
#include "tree.h"

#include <ctype.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

enum { LONGEST_NAME = 120 /* characters */, REVISION_DIGITS = 2 };

/* Japanese Windows stores names in CP932. A name is converted whole, since a part of one, such as
 * the 邊 of 渡邊, can pass for UTF-8. */
static Path in_utf8(const char *stored)
{
    Path name = path_print("%s", stored), converted = {""};
    size_t left = strlen(name.text), room = PATH_SIZE - 1;
    if (c_is_utf8((Bytes){(uint8_t *)name.text, left}))
        return name;
    iconv_t converter = iconv_open("UTF-8", "CP932");
    if ((intptr_t)converter == -1)
        return name;
    char *in = name.text, *out = converted.text;
    iconv(converter, &in, &left, &out, &room);
    iconv_close(converter);
    return left == 0 ? converted : name;
}

Path name_decode(const char *stored)
{
    Path whole = in_utf8(stored), name = {""};
    if (whole.text[0] == '/' || whole.text[0] == '\\')
        name = (Path){"/"};
    for (const char *at = whole.text; *at; at += strspn(at, "/\\")) {
        int length = (int)strcspn(at, "/\\");
        bool follows = name.text[0] && strcmp(name.text, "/") != 0;
        if (length > 1 || (length == 1 && *at != '.'))
            text_append(name.text, PATH_SIZE, "%s%.*s", follows ? "/" : "", length, at);
        at += length;
    }
    return name;
}

bool name_points_outside(const char *name)
{
    bool has_drive = name[0] && strncmp(name + 1, ":/", 2) == 0;
    return name[0] == '/' || has_drive || strstr(path_print("/%s/", name).text, "/../");
}

bool name_is_clutter(const char *name)
{
    static const char *const PARTS[] = {"/.", "/__macosx/", "/build/", "/thumbs.db/",
                                        "/desktop.ini/"};
    Path whole = path_print("/%s/", name);
    text_fold(whole.text);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strstr(whole.text, PARTS[i]))
            return true;
    return false;
}

/* Without its folders, in lower case, and without the ".txt" that Notepad adds. */
static Phrase bare_name(const char *name)
{
    Phrase bare = text_folded(path_base_name(name));
    if (path_has_extension(bare.text, ".txt"))
        *strrchr(bare.text, '.') = '\0';
    return bare;
}

FileKind name_kind(const char *name)
{
    static const struct {
        const char *extension;
        FileKind kind;
    } KINDS[] = {{".c", C_SOURCE},        {".h", C_HEADER},        {".md", MARKDOWN},
                 {".png", PICTURE},       {".jpg", PICTURE},       {".jpeg", PICTURE},
                 {".zip", ZIP},           {".rar", OTHER_ARCHIVE}, {".7z", OTHER_ARCHIVE},
                 {".tar", OTHER_ARCHIVE}, {".gz", OTHER_ARCHIVE},  {".tgz", OTHER_ARCHIVE},
                 {".lzh", OTHER_ARCHIVE}};
    Phrase bare = bare_name(name);
    const char *extension = strrchr(bare.text, '.');
    for (int i = 0; extension && i < COUNT_OF(KINDS); i++)
        if (strcmp(extension, KINDS[i].extension) == 0)
            return KINDS[i].kind;
    return OTHER_FILE;
}

/* What follows "_123"; NULL if that is not here. */
static const char *after_number(const char *at)
{
    size_t digits = at && *at == '_' ? strspn(at + 1, DIGITS) : 0;
    return digits > 0 ? at + 1 + digits : NULL;
}

static void name_from(Sender *sender, const char *start, const char *end)
{
    Path name = path_print("%.*s", (int)(end - start), start);
    for (char *line_end = name.text; (line_end = strchr(line_end, '\n'));)
        *line_end = ' ';
    sender->name = text_made_plain(name.text[0] ? name.text : "?", LONGEST_NAME);
}

/* "Full Name_123_assignsubmission_file", which is a folder, or has the file's name after it. */
static bool read_moodle(const char *top, Sender *sender, const char **file)
{
    static const char MARK[] = "_assignsubmission_";
    for (const char *at = top; (at = strchr(at, '_')); at++) {
        const char *end = after_number(at);
        if (end && strncmp(end, MARK, strlen(MARK)) == 0) {
            name_from(sender, top, at);
            sender->id = text_print("%.*s", (int)(end - at - 1), at + 1);
            end += strlen(MARK);
            end += strcspn(end, "_");
            *file = end + (*end == '_');
            return true;
        }
    }
    return false;
}

/* What Canvas puts in place of "_456_file.c" for a student who typed an answer or gave a link. */
static bool is_typed_in(const char *rest)
{
    return rest && (strcmp(rest, "_text.html") == 0 || strcmp(rest, "_link.html") == 0);
}

/* "surnamefirstname_LATE_123_456_file.c". */
static bool read_canvas(const char *top, Sender *sender, const char **file)
{
    static const char LATE[] = "_late";
    for (const char *at = top; (at = strchr(at, '_')); at++) {
        const char *id_end = after_number(at);
        const char *end = is_typed_in(id_end) ? id_end : after_number(id_end);
        if (end && *end == '_') {
            const char *late = at - top > (int)strlen(LATE) ? at - strlen(LATE) : at;
            sender->is_late =
                strcmp(text_folded(text_print("%.*s", (int)(at - late), late).text).text, LATE) ==
                0;
            name_from(sender, top, sender->is_late ? late : at);
            sender->id = text_print("%.*s", (int)(id_end - at - 1), at + 1);
            *file = end + 1;
            return true;
        }
    }
    return false;
}

Sender name_sender(const char *name, bool is_folder)
{
    size_t length = strcspn(name, "/");
    Path top = path_print("%.*s", (int)length, name);
    bool is_loose = !name[length] && !is_folder;
    Sender sender = {.is_late = false};
    const char *file = is_loose ? top.text : "";
    if (!read_moodle(top.text, &sender, &file) && !read_canvas(top.text, &sender, &file)) {
        const char *dot = is_loose ? strrchr(top.text, '.') : NULL;
        name_from(&sender, top.text, dot ? dot : top.text + length);
    }
    sender.file = path_print("%s%s", file, name + length + (!file[0] && name[length]));
    return sender;
}

Phrase name_stem(const char *name)
{
    Phrase stem = bare_name(name);
    char *dot = strrchr(stem.text, '.');
    if (dot)
        *dot = '\0';
    for (char *line = stem.text; (line = strchr(line, '_'));)
        *line = '-';
    return stem;
}

int name_take_revision(Phrase *stem)
{
    char *end = stem->text + strlen(stem->text);
    bool bracketed = end > stem->text && end[-1] == ')';
    char *digits = end - bracketed;
    while (digits > stem->text && isdigit((unsigned char)digits[-1]))
        digits--;
    int count = (int)(end - bracketed - digits);
    if (count == 0 || count > REVISION_DIGITS || digits == stem->text ||
        digits[-1] != (bracketed ? '(' : '-'))
        return 0;
    int revision = (int)strtol(digits, NULL, 10);
    digits[-1] = '\0';
    *stem = text_folded(stem->text);
    return revision;
}
