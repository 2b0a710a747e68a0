/* feedback.zip: each student's feedback, named as the learning system wants it back. */
#include "results.h"

#include "names.h"

#include <string.h>

#define FEEDBACK_LIMIT (16 * MIB)

typedef struct {
    const Class *class;
    Path folder;          /* where they are gathered */
    bool is_for_a_system; /* some hand-in is from Canvas or Moodle */
    Tree names;
} Replies;

/* Returns false if the disk cannot take that name. */
static bool add(Replies *replies, const HandIn *hand_in, const char *name)
{
    Path own = class_draft(replies->class, "feedback/%s.txt", hand_in->label.text);
    Path reply = path_print("%s/%s", replies->folder.text, name);
    char inner[] = "feedback.txt";
    Path alone = path_print("%s/%s", replies->class->scratch.text, inner);
    bool is_zip = name_kind(name) == ZIP;
    return tree_copy_file(own.text, (is_zip ? alone : reply).text, FEEDBACK_LIMIT, IGNORED) &&
           (!is_zip || zip_write(reply.text, replies->class->scratch.text,
                                 &(Tree){&(Entry){inner}, 1}, "", FEEDBACK_LIMIT, IGNORED)) &&
           tree_add(&replies->names, name, ENTRY_FILE, IGNORED);
}

/* Moodle splits the name at underscores, and skips one that begins with . or ~. */
static bool add_for_moodle(Replies *replies, const HandIn *hand_in, const char *name,
                           const char *id)
{
    Phrase plain = label_from(name);
    for (char *bad = plain.text; (bad = strpbrk(bad, "_~"));)
        *bad = ' ';
    const char *start = text_skip_spaces(plain.text);
    return id[0] && add(replies, hand_in,
                        path_print("%s_%s_assignsubmission_file_/feedback.txt",
                                   start[0] ? start : "Participant", id)
                            .text);
}

static bool add_reply(Replies *replies, const HandIn *hand_in)
{
    const Gradebook *book = &replies->class->book;
    const Sender *sender = &hand_in->sender;
    if (book->origin == FROM_MOODLE) { /* then each member of a group gets it */
        bool added = false;
        for (int row = 1; row < book->sheet.count; row++)
            if (book->owners[row] == hand_in) {
                const char *name = sheet_cell(book->sheet.rows[row], book->name);
                added = add_for_moodle(replies, hand_in, name[0] ? name : sender->name.text,
                                       gradebook_id(book, row).text);
            }
        return added;
    }
    if (sender->origin == FROM_MOODLE)
        return add_for_moodle(replies, hand_in, sender->name.text, sender->id.text);
    if (sender->origin == FROM_CANVAS)
        return hand_in->reply_to.text[0] && add(replies, hand_in, hand_in->reply_to.text);
    return !replies->is_for_a_system &&
           add(replies, hand_in, path_print("%s.txt", hand_in->label.text).text);
}

bool class_pack_replies(const Class *class, Problem *problem)
{
    if (!zip_is_built_in())
        return true;
    Replies replies = {class, path_print("%s/replies", class->scratch.text),
                       class_count_from(class, FROM_ANYWHERE) < class->count};
    if (!tree_make(replies.folder.text, problem))
        return false;
    FOR_EACH_HAND_IN (each, class)
        each->is_unreached = !add_reply(&replies, each);
    bool packed = zip_write(class_draft(class, "feedback.zip").text, replies.folder.text,
                            &replies.names, "", FEEDBACK_LIMIT, problem);
    tree_free(&replies.names);
    return packed;
}
