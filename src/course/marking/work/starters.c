#include "starters.h"

#include "c_text.h"
#include "names.h"
#include "self.h"
#include "templates.h"
#include "text_file.h"

#include <stdlib.h>
#include <string.h>

/* How much of a starter must be left in a file: with the same name, and with another. */
#define SHARE_IF_NAMED 0.1
#define SHARE_IF_RENAMED 0.4

/* Students keep the folders that earlier releases made. These are code_hash() of their starters. */
static const uint64_t RELEASED[] = {
    UINT64_C(0x84DD3B151EB247D3), /* 1.0 pong.c */
    UINT64_C(0x8C683B348C59CF46), /* 1.1 duel.c */
    UINT64_C(0x6A69A0A093F53FAC), /* 1.1 ball.c */
    UINT64_C(0xD94E881E3B01207E), /* 1.1 breaker.c */
    UINT64_C(0x074F8245EAB3D91C), /* 1.1 flappy.c */
    UINT64_C(0x1CD2403584C8F89A), /* 1.1 paddle.c */
};

/* Hashes up to the next semicolon or brace, and returns what follows. */
static const char *take_statement(const char *at, uint64_t *hash)
{
    *hash = HASH_START;
    for (bool ends = false; *at && !ends; at = c_next_token(at)) {
        *hash = hash_bytes(*hash, (const uint8_t *)at, c_token_length(at));
        ends = strchr(";{}", *at) != NULL;
    }
    return at;
}

uint64_t code_hash(const char *code)
{
    uint64_t hash = HASH_START;
    for (const char *at = c_skip_spacing(code); *at; at = c_next_token(at))
        hash = hash_bytes(hash, (const uint8_t *)at, c_token_length(at));
    return hash;
}

static int compare_hashes(const void *a, const void *b)
{
    uint64_t first = *(const uint64_t *)a, second = *(const uint64_t *)b;
    return (first > second) - (first < second);
}

static bool read_one(Starter *starter, Problem *problem)
{
    char *code = text_file_read(starter->path.text, SOURCE_LIMIT, problem);
    if (!code)
        return false;
    starter->whole = code_hash(code);
    starter->statements = calloc(strlen(code) + 1, sizeof(uint64_t));
    for (const char *at = c_skip_spacing(code); starter->statements && *at;)
        at = take_statement(at, &starter->statements[starter->count++]);
    free(code);
    if (!starter->statements)
        return problem_out_of_memory(problem);
    qsort(starter->statements, starter->count, sizeof(uint64_t), compare_hashes);
    return true;
}

static bool read_folder(Starters *starters, Path folder, Problem *problem)
{
    Tree tree;
    bool read = tree_list(folder.text, NULL, &tree, problem);
    Starter *grown =
        realloc(starters->all, (size_t)(starters->count + tree.count + 1) * sizeof *grown);
    starters->all = grown ? grown : starters->all;
    read = read && (grown || problem_out_of_memory(problem));
    for (int i = 0; grown && read && i < tree.count; i++)
        if (name_kind(tree.entries[i].name) <= C_HEADER) {
            grown[starters->count] =
                (Starter){path_print("%s/%s", folder.text, tree.entries[i].name)};
            read = read_one(&grown[starters->count++], problem);
        }
    tree_free(&tree);
    return read;
}

bool starters_read(Starters *starters, Problem *problem)
{
    *starters = (Starters){NULL};
    return read_folder(starters, template_path("."), problem) &&
           read_folder(starters, self_path("share/kadobounce/plain"), problem);
}

void starters_free(Starters *starters)
{
    for (int i = 0; i < starters->count; i++)
        free(starters->all[i].statements);
    free(starters->all);
}

bool starters_include(const Starters *starters, const char *code)
{
    uint64_t hash = code_hash(code);
    for (int i = 0; i < starters->count + COUNT_OF(RELEASED); i++)
        if (hash == (i < starters->count ? starters->all[i].whole : RELEASED[i - starters->count]))
            return true;
    return false;
}

static bool has(const Starter *starter, uint64_t statement)
{
    return bsearch(&statement, starter->statements, starter->count, sizeof statement,
                   compare_hashes);
}

void starters_take_away(const Starters *starters, const char *code, Print *print)
{
    for (const char *at = c_skip_spacing(code); *at;) {
        uint64_t statement = 0;
        at = take_statement(at, &statement);
        bool is_given = false;
        for (int i = 0; i < starters->count; i++)
            is_given |= has(&starters->all[i], statement);
        print->sum += is_given ? 0 : statement;
        print->count += !is_given;
    }
}

const Starter *starters_nearest(const Starters *starters, const char *name, const char *code)
{
    const Starter *nearest = NULL;
    double best = 1;
    for (const Starter *each = starters->all; each < starters->all + starters->count; each++) {
        double shared = 0;
        for (const char *at = c_skip_spacing(code); *at;) {
            bool is_bare = strchr(";{}", *at); /* any code has those */
            uint64_t statement = 0;
            at = take_statement(at, &statement);
            shared += !is_bare && has(each, statement);
        }
        bool is_named = strcmp(path_base_name(each->path.text), path_base_name(name)) == 0;
        double score =
            shared / (double)each->count / (is_named ? SHARE_IF_NAMED : SHARE_IF_RENAMED);
        if (score > best) {
            best = score;
            nearest = each;
        }
    }
    return nearest;
}
