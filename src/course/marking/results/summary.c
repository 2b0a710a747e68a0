/* What `kado mark` prints when it has finished. */
#include "results.h"

#include "folders.h"

#include <string.h>

static void tell_of_replies(const Class *class)
{
    if (!zip_is_built_in())
        text_say(stdout, class->language,
                 "There is no feedback.zip, since this kado was built without libarchive.\n",
                 "この kado は libarchive なしでビルドされたので、feedback.zip は作れません。\n");
    FOR_EACH_HAND_IN (each, class)
        if (each->is_unreached)
            text_say(
                stdout, class->language,
                "feedback.zip cannot reach %s; send feedback/%s.txt yourself.\n",
                "%s には feedback.zip で返却できません。feedback/%s.txt を個別に送ってください。\n",
                each->name.text, each->label.text);
}

static void tell_of_unscored(const Class *class)
{
    int unscored = 0;
    FOR_EACH_HAND_IN (each, class) {
        bool is_scored = true;
        for (int i = 0; i < class->corrections.criterion_count; i++)
            is_scored &= correction_gives_points(each->amendments.criteria[i]);
        unscored += !is_scored;
    }
    if (unscored > 0)
        text_say(stdout, class->language,
                 "Hand-ins that still lack a score for some criterion, which counts as 0: %d.\n",
                 "評価項目に未入力がある提出物が %d 件あります。未入力は 0 点として数えました。\n",
                 unscored);
}

/* A browser saves a second download as "corrections (1).csv". */
static void tell_of_other_corrections(const Class *class)
{
    OpenFolder *folder = platform_open_folder(class->out.text);
    for (Path name; folder && platform_next_in_folder(folder, &name);)
        if (text_starts_with(name.text, "corrections") && path_has_extension(name.text, ".csv") &&
            strcmp(name.text, CORRECTIONS_FILE) != 0)
            text_say(stdout, class->language, "'%s' was not read. To use it, rename it %s.\n",
                     "'%s' は読んでいません。使うには、名前を %s に変えてください。\n", name.text,
                     CORRECTIONS_FILE);
    if (folder)
        platform_close_folder(folder);
}

void class_print_summary(const Class *class, const char *out)
{
    static const char *const SHOWN[] = {"index.html",   "marks.csv", "upload.csv",    "feedback/",
                                        "feedback.zip", "sources/",  CORRECTIONS_FILE};
    int flagged = 0;
    FOR_EACH_HAND_IN (each, class)
        flagged += each->flags.text[0] != '\0';
    text_say(stdout, class->language, "Hand-ins marked: %d. With a flag: %d.\n",
             "%d 件を採点しました。確認が必要なものは %d 件です。\n", class->count, flagged);
    for (int i = 0; i < COUNT_OF(SHOWN); i++)
        if (path_exists(path_print("%s/%s", class->out.text, SHOWN[i]).text))
            printf("  %s/%s\n", out, SHOWN[i]);
    tell_of_replies(class);
    tell_of_unscored(class);
    tell_of_other_corrections(class);
    if (class->book.sheet.rows)
        class_tell_of_upload(class);
}
