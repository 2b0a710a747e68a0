/* Trying each of a student's games, and which of them counts. */
#include "work.h"

#include "kit.h"
#include "templates.h"

#include <stdlib.h>
#include <string.h>

static uint64_t hash_of_files(const Class *class, const HandIn *hand_in)
{
    Phrase ours =
        text_print(KADO_VERSION " %d %d", (int)class->language, class->web_kit.text[0] != '\0');
    uint64_t hash = hash_text(HASH_START, ours.text);
    for (int i = 0; i < hand_in->files.count; i++) {
        const char *name = hand_in_name(hand_in, i);
        Bytes bytes = file_bytes(hand_in_stored(hand_in, i).text, EXTRA_LIMIT);
        hash = hash_bytes(hash_bytes(hash, (const uint8_t *)name, strlen(name) + 1), bytes.data,
                          bytes.size);
        free(bytes.data);
    }
    return hash;
}

/* Of two copies of one game the better counts, and so does a game that is listed over one that was
 * only left lying about. */
static bool counts(const HandIn *hand_in, const Program *program)
{
    for (const Program *other = hand_in->programs;
         other < hand_in->programs + hand_in->program_count; other++)
        if ((other->is_listed && !program->is_listed) ||
            (other->fate < program->fate && other->is_listed == program->is_listed &&
             (text_starts_with(other->name.text, program->name.text) ||
              text_starts_with(program->name.text, other->name.text))))
            return false;
    return true;
}

bool class_try_games(const Class *class, HandIn *hand_in, Problem *problem)
{
    uint64_t hash = hash_of_files(class, hand_in);
    for (int i = 0; i < hand_in->program_count; i++)
        if (!class_try_program(class, hand_in, &hand_in->programs[i],
                               path_print("games/%s/%d-%016llx", hand_in->label.text, i + 1,
                                          (unsigned long long)hash),
                               problem))
            return false;
    for (int i = 0; i < hand_in->program_count; i++) {
        const Program *program = &hand_in->programs[i];
        if (counts(hand_in, program) && program->fate > hand_in->game)
            hand_in->game = program->fate;
        if (program->fate != GAME_RUNS)
            hand_in_flag(hand_in, "%s %s", "%s は%s", program->name.text,
                         text_in(GAME_FATES[program->fate].words, class->language));
        if (!program->is_changed)
            hand_in_flag(hand_in, "the game is still the starter", "ゲームがひな形のままです");
    }
    if (hand_in->program_count == 0)
        hand_in_flag(hand_in, "no game was found", "ゲームが見つかりません");
    return true;
}

/* Were the tools not to work in the sandbox, the whole class would be blamed for it. */
static bool try_starter(const Class *class, Problem *problem)
{
    Class unpublished = *class;
    unpublished.draft = unpublished.out = path_print("%s/starter-results", class->scratch.text);
    unpublished.web_kit = (Path){""};
    HandIn starter = {.store = path_print("%s/starter", class->scratch.text)};
    Program program = {.files = {0}, .file_count = 1, .source_count = 1};
    bool tried = tree_copy_file(template_path("pong.c").text, hand_in_stored(&starter, 0).text, MIB,
                                problem) &&
                 tree_add(&starter.files, "pong.c", ENTRY_FILE, problem) &&
                 class_try_program(&unpublished, &starter, &program, (Path){"pong"}, problem);
    if (tried && program.fate != GAME_RUNS)
        tried = problem_fail(problem, "even the starter game cannot be built and run here:\n%s",
                             "ひな形のゲームでさえ、ここではビルドして実行できません:\n%s",
                             program.remarks ? program.remarks : "");
    free(program.remarks);
    free(program.changes);
    hand_in_free(&starter);
    return tried;
}

bool class_prepare_games(Class *class, Problem *problem)
{
    class->kit = path_print("%s/kit", class->scratch.text);
    if (!kit_prepare(class->kit.text, problem) || !try_starter(class, problem))
        return false;
    class->web_kit = kit_web_place();
    if (!class->web_kit.text[0] || !tree_make(class->web_kit.text, IGNORED))
        class->web_kit = path_print("%s/web-kit", class->scratch.text);
    text_say(stderr, class->language,
             "Preparing to build games for the browser. The first time takes a minute.\n",
             "ブラウザー用のビルドを準備しています。初回は 1 分ほどかかります。\n");
    Problem cause;
    if (!kit_prepare_web(class->web_kit.text, &cause) && !platform_interrupted()) {
        class->web_kit = (Path){""};
        text_say(
            stderr, class->language,
            "The games will be run and pictured, but cannot be played in the page. That needs "
            "the tools for the web (Debian: " KIT_WEB_TOOLS ").\n%s\n",
            "ゲームの実行と撮影は行いますが、ページの中では遊べません。それにはウェブ用のツールが"
            "必要です (Debian では " KIT_WEB_TOOLS ")。\n%s\n",
            problem_in(&cause, class->language));
    }
    return true;
}
