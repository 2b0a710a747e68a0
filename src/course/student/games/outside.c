#include "outside.h"

#include "c_text.h"
#include "diagnosis.h"

#include <stdlib.h>
#include <string.h>

#define LISTING_SIZE MIB

enum { MOST_TOLD = 8 };

typedef enum { VARIABLE, RANDOM, CLOCK, FILES, HEAP, KIND_COUNT } Kind;

static const struct {
    const char *functions;
    kado_text advice;
} KINDS[KIND_COUNT] = {
    [VARIABLE] =
        {"",
         {"Move such a variable into struct kado_state. If it never changes, make it const.",
          "こうした変数は struct kado_state の中に移します。変えない値なら const を付けます。"}},
    [RANDOM] = {"rand random drand48 lrand48 arc4random",
                {"Keep start()'s kado_random in the state, and use kado_random_range(&s->random, "
                 "low, high).",
                 "start() が受け取る kado_random を状態に入れておき、kado_random_range(&s->random, "
                 "最小, 最大) を使います。"}},
    [CLOCK] = {"time clock clock_gettime gettimeofday timespec_get SDL_GetTicks",
               {"To measure time, add up dt in the state: s->time += dt;",
                "時間は、状態の中で dt を足して測ります: s->time += dt;"}},
    [FILES] =
        {"fopen open freopen",
         {"In a web page, no file can be opened. For stages use .own_levels, and for a best score "
          ".best_score.",
          "ウェブページではファイルを開けず、NULL が返ります。ステージには .own_levels、ベストスコアには "
          ".best_score を使います。"}},
    [HEAP] = {"malloc calloc realloc strdup",
              {"Put an array of a fixed size in the state, with a count of how many are in use.",
               "大きさの決まった配列と、使っている個数を、状態の中に入れます。"}},
};

typedef struct {
    Phrase name, code;
    Place place;
    Kind kind;
} Finding;

/* A static variable of a function's is "count.0" to gcc, and "step.count" to clang. */
static Phrase name_in_source(const char *symbol)
{
    const char *dot = strchr(symbol, '.');
    const char *name = dot && (dot[1] < '0' || dot[1] > '9') ? dot + 1 : symbol;
    return text_print("%.*s", (int)strcspn(name, "."), name);
}

/* "score |0004| B |OBJECT|0004| |.bss<tab>/home/me/pong.c:7", where B is the kind of symbol. */
static bool read_finding(const char *line, const Folder *folder, Finding *finding)
{
    Phrase symbol = text_print("%.*s", (int)strcspn(line, " |"), line);
    const char *bar = strchr(line, '|'), *tab = strchr(line, '\t');
    const char *rest = bar ? strchr(bar + 1, '|') : NULL;
    if (!rest || !tab || symbol.text[0] == '_' || symbol.text[0] == '.' ||
        strstr(line, "|.data.rel.ro"))
        return false;
    rest += 1 + strspn(rest + 1, " ");
    finding->name = name_in_source(symbol.text);
    finding->kind = VARIABLE;
    for (Kind kind = RANDOM; *rest == 'U' && kind < KIND_COUNT; kind++)
        if (text_lists(KINDS[kind].functions, symbol.text))
            finding->kind = kind;
    if ((finding->kind == VARIABLE && !strchr("bBCdD", *rest)) ||
        !place_read(tab + 1, folder->path.text, &finding->place, &finding->code))
        return false;
    /* In `const char *names[]` only the letters are constant, but it is meant as a table. */
    return !strchr("dD", *rest) || c_find(finding->code.text, "const") == 0;
}

static void add_finding(Note *note, const Finding *finding)
{
    if (finding->kind == VARIABLE)
        note_say(note, "%s:%d: the variable %s is outside the state",
                 "%s:%d: 変数 %s が状態の外にあります", finding->place.file.text,
                 finding->place.line, finding->name.text);
    else if (finding->kind == HEAP)
        note_say(note, "%s:%d: the memory from %s() is outside the state",
                 "%s:%d: %s() で確保したメモリーは、状態の外にあります", finding->place.file.text,
                 finding->place.line, finding->name.text);
    else
        note_say(note, "%s:%d: %s() can give another answer each time",
                 "%s:%d: %s() の結果は、呼ぶたびに変わることがあります", finding->place.file.text,
                 finding->place.line, finding->name.text);
}

int outside_warn(Note *note, const Folder *folder, const char *library)
{
    char *listing = malloc(LISTING_SIZE);
    if (!listing)
        return 0;
    child_run(
        (Child){(const char *[]){"nm", "-f", "sysv", "-l", library, NULL}, listing, LISTING_SIZE});
    int count = 0;
    bool has_kind[KIND_COUNT] = {false};
    for (char *end, *line = listing; (end = strchr(line, '\n')); line = end + 1) {
        *end = '\0';
        Finding finding;
        if (!read_finding(line, folder, &finding))
            continue;
        if (count++ == 0)
            note_say(note, "Warning: these will make rewinding and replays go wrong.",
                     "警告: 次のものがあると、巻き戻しやリプレイが正しく動きません。");
        note->indent = "  ";
        if (count <= MOST_TOLD || !has_kind[finding.kind])
            add_finding(note, &finding);
        has_kind[finding.kind] = true;
    }
    note->indent = "";
    for (Kind kind = VARIABLE; kind < KIND_COUNT; kind++)
        if (has_kind[kind])
            note_add(note, KINDS[kind].advice);
    free(listing);
    return count;
}
