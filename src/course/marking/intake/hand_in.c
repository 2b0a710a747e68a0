#include "hand_in.h"

#include "names.h"
#include "note.h"

#include <stdlib.h>
#include <string.h>

/* docs/marking.md states these. */
#define UNPACKED_LIMIT (128 * MIB)
enum { MOST_ENTRIES = 10000, CLUTTER_PER_FILE = 20, MOST_NESTING = 3, MOST_FAILURES = 20 };

enum { FLAG_WIDTH = 240, MOST_OF_A_KIND = 3 };

const FateNames GAME_FATES[] = {
    [GAME_NONE] = {"none", "absent", {"no game", "ゲームなし"}},
    [GAME_RUNS] = {"runs", "pass", {"runs", "動きます"}},
    [GAME_CRASHES] = {"crashes", "wrong", {"crashes", "異常終了します"}},
    [GAME_DOES_NOT_BUILD] = {"does not build", "broken", {"does not build", "ビルドできません"}}};

Phrase label_from(const char *name)
{
    Phrase label = text_made_plain(name, LABEL_WIDTH);
    for (char *bad = label.text; (bad = strpbrk(bad, "/\\:*?\"<>|."));)
        *bad = '_';
    return label;
}

void hand_in_flag(HandIn *hand_in, const char *en, const char *ja, ...)
{
    char words[2 * PATH_SIZE] = "";
    va_list arguments;
    va_start(arguments, ja);
    text_append_list(words, sizeof words, text_in((kado_text){en, ja}, hand_in->language),
                     arguments);
    va_end(arguments);
    Phrase flag = text_made_plain(words, FLAG_WIDTH);
    Flags *flags = &hand_in->flags;
    int alike = 0;
    for (int i = 0; i < flags->count; i++)
        alike += strcmp(flags->kinds[i], en) == 0;
    if (strstr(flags->text, flag.text) || alike > MOST_OF_A_KIND || flags->count == MOST_FLAGS)
        return;
    bool fits = strlen(flags->text) + strlen(flag.text) + strlen("; ; ...") < FLAGS_SIZE;
    text_append(flags->text, FLAGS_SIZE, "%s%s", flags->count > 0 ? "; " : "",
                fits && alike < MOST_OF_A_KIND ? flag.text : "...");
    flags->kinds[flags->count++] = en;
}

Path hand_in_stored(const HandIn *hand_in, int file)
{
    return path_print("%s/%d", hand_in->store.text, file);
}

char *hand_in_text(const HandIn *hand_in, int file)
{
    return file_source(hand_in_stored(hand_in, file).text);
}

void hand_in_lay_out(const HandIn *hand_in, int file, const char *path)
{
    /* The list of results has a name on each line, and they may be moved to a longer path. */
    if (strpbrk(path, "\r\n") || strlen(path) > PATH_SIZE / 2)
        return;
    char *text =
        name_kind(hand_in_name(hand_in, file)) <= MARKDOWN ? hand_in_text(hand_in, file) : NULL;
    if (text)
        tree_write_text(path, text, IGNORED);
    else
        tree_copy_file(hand_in_stored(hand_in, file).text, path, EXTRA_LIMIT, IGNORED);
    free(text);
}

void hand_in_free(HandIn *hand_in)
{
    tree_free(&hand_in->files);
    for (int i = 0; i < hand_in->report_count; i++) {
        free(hand_in->reports[i].text);
        free(hand_in->reports[i].html);
    }
    for (int i = 0; i < hand_in->program_count; i++) {
        free(hand_in->programs[i].remarks);
        free(hand_in->programs[i].changes);
    }
    free(hand_in->reports);
    free(hand_in->programs);
}

static bool is_clutter(const char *name)
{
    return name_is_litter(name) || name_is_under(name, "build");
}

static void flag_unreadable(HandIn *hand_in, const char *name, const Problem *cause)
{
    hand_in_flag(hand_in, "cannot read %s: %s", "%s を読めません: %s", path_base_name(name),
                 problem_in(cause, hand_in->language));
    hand_in->failures++;
}

static bool is_within_limits(HandIn *hand_in)
{
    if (hand_in->is_refused)
        return false;
    if (hand_in->entries > MOST_ENTRIES * CLUTTER_PER_FILE)
        hand_in_flag(hand_in, "refused: more than %d files",
                     "採点できません: ファイルが %d 個を超えています", MOST_ENTRIES);
    else if (hand_in->unpacked > UNPACKED_LIMIT)
        hand_in_flag(hand_in, "refused: more than %d MiB unpacked",
                     "採点できません: 展開すると %d MiB を超えます", (int)(UNPACKED_LIMIT / MIB));
    else if (hand_in->failures > MOST_FAILURES)
        hand_in_flag(hand_in, "refused: more than %d files that cannot be read",
                     "採点できません: 読めないファイルが %d 個を超えています", MOST_FAILURES);
    else
        return true;
    hand_in->is_refused = true;
    return false;
}

static bool take(HandIn *hand_in, Bundle *bundle, const char *name, int nesting, Problem *problem);

/* Frees the bytes. */
static bool unpack(HandIn *hand_in, Bytes bytes, const char *name, int nesting, Problem *problem)
{
    Bundle inner;
    Problem cause;
    bool stored = true;
    ZipStep step =
        bundle_open_bytes(&inner, bytes, &cause) ? bundle_next(&inner, &cause) : ZIP_BROKEN;
    for (; step == ZIP_ENTRY && stored && !hand_in->is_refused;
         step = bundle_next(&inner, &cause)) {
        Path inside = path_print("%s/%s", name, inner.name.text);
        stored = take(hand_in, &inner, inside.text, nesting, problem);
    }
    if (step == ZIP_BROKEN)
        flag_unreadable(hand_in, name, &cause);
    bundle_close(&inner);
    return stored;
}

/* An answer, a game or a report that has been saved as a kind of file that marking cannot use. */
static bool is_work_of_another_kind(const char *name)
{
    static const char *const ENDINGS[] = {".cpp", ".cc", ".rtf", ".pages", ".ppt", ".pptx"};
    if (hand_in_limit_for(name) > 0)
        return false;
    Phrase folded = text_folded(path_base_name(name));
    for (int i = 0; i < COUNT_OF(ENDINGS); i++)
        if (path_has_extension(folded.text, ENDINGS[i]))
            return true;
    return path_has_extension(folded.text, ".txt") &&
           (name_says_report(name) ||
            name_is_numbered(text_print("%s.c", name_stem(name).text).text));
}

static bool is_wanted(HandIn *hand_in, const Bundle *bundle, const char *name, int nesting)
{
    if (name_points_outside(bundle->name.text)) {
        hand_in_flag(hand_in, "left out an entry that points outside: %s",
                     "外を指している項目を除きました: %s", bundle->name.text);
        return false;
    }
    if (bundle->kind == ENTRY_FOLDER || is_clutter(name))
        return false;
    if (strcmp(bundle->name.text, ZIP_NO_NAME) == 0)
        hand_in_flag(hand_in, "left out a file whose name is not the UTF-8 that its zip says it is",
                     "zip の中で UTF-8 とされているのに、そう読めない名前のファイルを除きました");
    else if (hand_in_counts_as_extra(name) && hand_in->extras > UNPACKED_LIMIT)
        hand_in_flag(hand_in, "left out documents and assets beyond %d MiB",
                     "%d MiB を超えた分の文書と素材を除きました", (int)(UNPACKED_LIMIT / MIB));
    else if (bundle->kind == ENTRY_OTHER)
        hand_in_flag(hand_in, "left out a link, or what cannot be read: %s",
                     "リンクか、読めない項目を除きました: %s", name);
    else if (name_kind(name) == ZIP && nesting == MOST_NESTING)
        hand_in_flag(hand_in, "left out zips that are nested more than %d deep",
                     "%d 重を超えて入れ子になった zip を除きました", MOST_NESTING);
    else if (name_kind(name) == OTHER_ARCHIVE)
        hand_in_flag(hand_in, "only zips are opened, and not %s", "開けるのは zip だけです: %s",
                     path_base_name(name));
    else if (is_work_of_another_kind(name))
        hand_in_flag(hand_in, "left out a kind of file that kado does not read: %s",
                     "kado が読まない種類のファイルを除きました: %s", path_base_name(name));
    else
        return hand_in_limit_for(name) > 0;
    return false;
}

static bool take(HandIn *hand_in, Bundle *bundle, const char *name, int nesting, Problem *problem)
{
    /* A build that was left in is only passed over, so it counts for much less. */
    hand_in->entries += is_clutter(name) ? 1 : CLUTTER_PER_FILE;
    if (!is_within_limits(hand_in) || !is_wanted(hand_in, bundle, name, nesting))
        return true;
    Bytes bytes;
    Problem cause;
    if (!bundle_read(bundle, hand_in_limit_for(name), &bytes, &cause)) {
        flag_unreadable(hand_in, name, &cause);
        return true;
    }
    if (hand_in_counts_as_extra(name))
        hand_in->extras += bytes.size;
    else
        hand_in->unpacked += bytes.size;
    bool is_kept = is_within_limits(hand_in);
    if (is_kept && name_kind(name) == ZIP)
        return unpack(hand_in, bytes, name, nesting + 1, problem);
    Path stored = hand_in_stored(hand_in, hand_in->files.count);
    bool done = !is_kept || (tree_write(stored.text, bytes.data, bytes.size, problem) &&
                             tree_add(&hand_in->files, name, ENTRY_FILE, problem));
    free(bytes.data);
    return done;
}

bool hand_in_take(HandIn *hand_in, Bundle *bundle, const char *name, Problem *problem)
{
    return take(hand_in, bundle, name, 0, problem);
}
