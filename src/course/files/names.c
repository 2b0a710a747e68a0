#include "names.h"

#include "c_text.h"
#include "text_file.h"
#include "tree.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* Japanese Windows stores names in CP932. A name is converted whole, since a part of one, such as
 * the 邊 of 渡邊, can pass for UTF-8. */
static Path in_utf8(const char *stored)
{
    Path name = path_print("%s", stored);
    Bytes bytes = {(uint8_t *)name.text, strlen(name.text)};
    Bytes converted = c_is_utf8(bytes) ? (Bytes){NULL, 0} : text_convert(bytes, SHIFT_JIS);
    /* One that is not CP932 either keeps its bytes, so that it stays apart from every other. */
    if (converted.data && !strstr((const char *)converted.data, "\xEF\xBF\xBD"))
        name = path_print("%s", (const char *)converted.data);
    free(converted.data);
    return name;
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

bool name_is_litter(const char *name)
{
    static const char *const PARTS[] = {"/.", "/~$", "/__macosx/", "/thumbs.db/", "/desktop.ini/"};
    Path whole = path_print("/%s/", name);
    text_fold(whole.text);
    for (int i = 0; i < COUNT_OF(PARTS); i++)
        if (strstr(whole.text, PARTS[i]))
            return true;
    return false;
}

bool name_is_under(const char *name, const char *folder)
{
    return strstr(path_print("/%s", name).text, text_print("/%s/", folder).text) != NULL;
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
                 {".gif", PICTURE},       {".pdf", DOCUMENT},      {".docx", DOCUMENT},
                 {".doc", DOCUMENT},      {".odt", DOCUMENT},      {".zip", ZIP},
                 {".rar", OTHER_ARCHIVE}, {".7z", OTHER_ARCHIVE},  {".tar", OTHER_ARCHIVE},
                 {".gz", OTHER_ARCHIVE},  {".tgz", OTHER_ARCHIVE}, {".lzh", OTHER_ARCHIVE}};
    if (strcmp(path_base_name(name), "CMakeLists.txt") == 0)
        return BUILD_LIST;
    Phrase bare = bare_name(name);
    const char *extension = strrchr(bare.text, '.');
    for (int i = 0; extension && i < COUNT_OF(KINDS); i++)
        if (strcmp(extension, KINDS[i].extension) == 0)
            return KINDS[i].kind;
    return OTHER_FILE;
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

bool name_is_numbered(const char *name)
{
    Phrase stem = name_stem(name);
    return name_kind(name) == C_SOURCE && strspn(stem.text, DIGITS) == 2 && stem.text[2] == '-';
}

bool name_says_report(const char *name)
{
    Phrase stem = name_stem(name);
    return strstr(stem.text, "report") || strstr(stem.text, text_folded("レポート").text);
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

Phrase name_first_given(const char *name)
{
    Phrase whole = text_print("%s", path_base_name(name));
    char *dot = strrchr(whole.text, '.');
    if (dot && path_has_extension(whole.text, ".txt"))
        *dot = '\0';
    dot = strrchr(whole.text, '.');
    Phrase stem = text_print("%.*s", dot ? (int)(dot - whole.text) : 0, whole.text);
    if (name_take_revision(&stem) == 0)
        return whole;
    return text_print("%.*s%s", (int)strlen(stem.text), whole.text, dot ? dot : "");
}

void name_squeeze(char *text)
{
    text_fold(text);
    for (const char *in = text; *in; in++)
        if ((unsigned char)*in >= 0x80 || isalnum((unsigned char)*in))
            *text++ = *in;
    *text = '\0';
}

Phrase name_squeezed(const char *name)
{
    Phrase squeezed = text_print("%s", name);
    name_squeeze(squeezed.text);
    return squeezed;
}
