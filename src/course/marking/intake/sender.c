#include "sender.h"

#include "names.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { FEW_GROUPS = 10 };

static Phrase between(const char *start, const char *end)
{
    return text_print("%.*s", (int)(end - start), start);
}

bool sender_from_moodle(const char *part, Sender *sender)
{
    static const char MARK[] = "_assignsubmission_";
    const char *mark = strstr(part, MARK), *digits = mark;
    if (!mark)
        return false;
    while (digits > part && strchr(DIGITS, digits[-1]))
        digits--;
    bool has_id = digits > part && digits[-1] == '_'; /* the default group has no number */
    const char *file = mark + strlen(MARK) + strcspn(mark + strlen(MARK), "_");
    *sender = (Sender){FROM_MOODLE, between(part, has_id ? digits - 1 : mark),
                       between(has_id ? digits : mark, mark),
                       .file = text_print("%s", file + (*file == '_'))};
    return true;
}

/* The "_" after "_123"; NULL if that is not here. Canvas's numbers never begin with 0. */
static const char *after_number(const char *at)
{
    size_t digits = at && at[0] == '_' && at[1] != '0' ? strspn(at + 1, DIGITS) : 0;
    return digits > 0 && at[1 + digits] == '_' ? at + 1 + digits : NULL;
}

/* What Canvas puts in place of "_456_file.c" for a student who typed an answer or gave a link. */
static bool is_typed_in(const char *rest)
{
    return rest && (strcmp(rest, "_text.html") == 0 || strcmp(rest, "_link.html") == 0);
}

/* Takes what follows the student's id. */
static bool take_attachment(const char *rest, Sender *sender)
{
    const char *end = is_typed_in(rest) ? rest : after_number(rest);
    if (!end)
        return false;
    sender->attachment = end == rest ? (Phrase){""} : between(rest + 1, end);
    sender->file = text_print("%s", end + 1);
    return true;
}

static bool read_anonymous(const char *part, Sender *sender)
{
    static const char LATE[] = "LATE_", ANONYMOUS[] = "anon_";
    sender->is_late = text_starts_with(part, LATE);
    part += sender->is_late ? strlen(LATE) : 0;
    if (!text_starts_with(part, ANONYMOUS))
        return false;
    const char *id = part + strlen(ANONYMOUS), *end = id + strcspn(id, "_");
    sender->name = between(part, end);
    sender->id = between(id, end);
    return strspn(id, DIGITS) < (size_t)(end - id) && strcmp(sender->id.text, "LATE") != 0 &&
           take_attachment(end, sender);
}

/* Of "_1_22_333_", is the 1 a part of the name? Attachments of one download have like numbers. */
static bool name_ends_in_number(const char *name, const char *first, double other_attachment)
{
    static const char *const GROUPS[] = {"group", "team", "グループ", "チーム", "班"};
    const char *second = after_number(first), *third = after_number(second);
    if (other_attachment > 0)
        return fabs(log(strtod(third + 1, NULL) / other_attachment)) <
               fabs(log(strtod(second + 1, NULL) / other_attachment));
    for (int i = 0; i < COUNT_OF(GROUPS); i++)
        if (strstr(text_folded(name).text, text_folded(GROUPS[i]).text))
            return true;
    return strtod(first + 1, NULL) < FEW_GROUPS;
}

bool sender_from_canvas(const char *part, double other_attachment, Sender *sender)
{
    static const char LATE[] = "_late";
    *sender = (Sender){FROM_CANVAS};
    if (read_anonymous(part, sender))
        return true;
    for (const char *at = part; (at = strchr(at, '_')); at++) {
        const char *id_end = after_number(at), *next = after_number(id_end);
        if (!take_attachment(id_end, sender) || is_typed_in(next))
            continue;
        const char *late = at - part > (int)strlen(LATE) ? at - strlen(LATE) : at;
        sender->is_late = strcmp(text_folded(between(late, at).text).text, LATE) == 0;
        sender->name = between(part, sender->is_late ? late : at);
        sender->id = between(at + 1, id_end);
        bool has_choice = !sender->is_late && after_number(next);
        sender->is_guess |= has_choice;
        if (!has_choice || !name_ends_in_number(sender->name.text, at, other_attachment))
            return true;
    }
    return false;
}
