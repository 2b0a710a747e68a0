#include "diagnosis.h"

#include "tree.h"

#include <stdlib.h>
#include <string.h>

#define UNDEFINED_SIGN ": runtime error: "
#define FRAME_SIGN "    #"

enum { CODE_WIDTH = 100 };

const kado_text BAD_ADDRESS = {
    "It used memory that is not its own: a pointer that is NULL or was never set, or an index\n"
    "far outside its array.",
    "使えないメモリーを読み書きしました。NULL や初期化していないポインター、または配列の範囲を\n"
    "大きく外れた添字が原因です。"};
const kado_text DIVISION_BY_ZERO = {"It divided a whole number by 0, with / or %.",
                                    "整数を 0 で割りました (/ または %)。"};
const kado_text FAILED_ASSERTION = {
    "An assert() failed, or abort() was called.",
    "assert() の条件が成り立たなかったか、abort() が呼ばれました。"};

static const kado_text NULL_POINTER = {
    "It used a pointer that is NULL, and so points to nothing.",
    "NULL のポインター (何も指していないポインター) を使いました。"};
static const kado_text OVERRUN = {
    "It read or wrote outside an array. An array of n elements has the indices 0 to n - 1, and a\n"
    "string needs one more element than it has letters.",
    "配列の範囲外を読み書きしました。要素が n 個の配列の添字は 0 から n - 1 までです。\n"
    "文字列には、文字数より 1 つ多い要素が必要です。"};
static const kado_text TOO_LARGE = {
    "A whole number grew too large for its type. An int holds up to 2147483647.",
    "整数が、その型で表せる範囲を超えました (オーバーフロー)。int の最大値は 2147483647 です。"};
static const kado_text BAD_SHIFT = {"A shift, << or >>, went beyond what its type can hold.",
                                    "シフト演算 (<< や >>) が、その型で表せる範囲を超えました。"};
static const kado_text FULL_STACK = {
    "The stack is full: a function calls itself without end, or a local array is too large.",
    "スタックがあふれました。関数が自分自身を呼び続けているか、ローカル変数の配列が大きすぎます。"};
static const kado_text FREED = {"It used memory that free() had already given back.",
                                "free() ですでに解放したメモリーを使いました。"};
static const kado_text NOT_ALLOCATED = {
    "It gave free() something that malloc() had not made.",
    "malloc() で確保していないメモリーを free() に渡しました。"};
static const kado_text GONE = {
    "It used a local variable, through a pointer, after that variable's block had ended.",
    "すでに終わったブロックのローカル変数を、ポインターを通して使いました。"};
static const kado_text NOT_A_BOOL = {
    "It read a bool that is neither true nor false. Was it ever given a value?",
    "true でも false でもない bool を読みました。初期化を忘れていませんか?"};
static const kado_text BAD_LENGTH = {"It made an array with a length of 0 or less.",
                                     "長さが 0 以下の配列を作ろうとしました。"};

/* By the sanitizers' own words. The first that fits is taken. */
static const struct {
    const char *sign;
    const kado_text *cause;
} CAUSES[] = {
    {"null pointer", &NULL_POINTER},
    {"on unknown address 0x000000000", &NULL_POINTER},
    {"on unknown address", &BAD_ADDRESS},
    {"misaligned address", &BAD_ADDRESS},
    {"division by zero", &DIVISION_BY_ZERO},
    {"stack-overflow", &FULL_STACK},
    {"-buffer-", &OVERRUN},
    {"out of bounds", &OVERRUN},
    {"insufficient space", &OVERRUN},
    {"shift", &BAD_SHIFT},
    {"cannot be represented", &TOO_LARGE},
    {"use-after-free", &FREED},
    {"double-free", &FREED},
    {"not malloc()-ed", &NOT_ALLOCATED},
    {"stack-use-after-", &GONE},
    {"not a valid value for type", &NOT_A_BOOL},
    {"variable length array", &BAD_LENGTH},
};

static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

/* The earlier of two places, either of which may be NULL. */
static const char *earlier(const char *a, const char *b)
{
    return a && (!b || a < b) ? a : b;
}

const char *diagnosis_find_report(const char *printed)
{
    static const char *const SIGNS[] = {
        UNDEFINED_SIGN, "Sanitizer:", FRAME_SIGN "0 0x",
        "=================================================================\n=="};
    const char *first = NULL;
    for (int i = 0; i < COUNT_OF(SIGNS); i++)
        first = earlier(first, strstr(printed, SIGNS[i]));
    return first ? line_start(printed, first) : NULL;
}

static void read_cause(const char *words, Problem *cause)
{
    /* "index 4 out of bounds for type 'double [4]'" */
    const char *bracket = strchr(words, '[');
    long long length = bracket ? strtoll(bracket + 1, NULL, 10) : 0;
    kado_text text = {words, words};
    for (int i = COUNT_OF(CAUSES) - 1; i >= 0; i--)
        if (strstr(words, CAUSES[i].sign))
            text = *CAUSES[i].cause;
    if (text_starts_with(words, "index ") && length > 0)
        problem_add(
            cause, "It used index %lld of an array of %lld, whose indices are 0 to %lld.",
            "添字 %lld は配列の範囲外です。要素は %lld 個なので、添字は 0 から %lld までです。",
            strtoll(words + strlen("index "), NULL, 10), length, length - 1);
    else
        problem_add_text(cause, text);
}

/* Cuts ":12" off the end, and returns the number; or 0. */
static int take_number(char *text)
{
    char *colon = strrchr(text, ':');
    if (!colon || strspn(colon + 1, "0123456789") != strlen(colon + 1))
        return 0;
    *colon = '\0';
    return (int)strtol(colon + 1, NULL, 10);
}

bool place_read(const char *text, const char *folder, Place *place, Phrase *code)
{
    Path path = path_print("%.*s", (int)strcspn(text, "\n"), text);
    int last = take_number(path.text), before = take_number(path.text);
    const char *name = text_past_folder(path.text, folder);
    /* A student's program can print a report of its own, so the name must not lead outside. */
    bool is_own = (path_has_extension(name, ".c") || path_has_extension(name, ".h")) &&
                  !strstr(name, "..") && !text_starts_with(name, "build/") &&
                  !text_starts_with(name, "try-");
    char *source = is_own && last > 0 ? file_source(path_print("%s/%s", folder, name).text) : NULL;
    if (!source)
        return false;
    *place = (Place){text_made_plain(name, PHRASE_SIZE), .line = before > 0 ? before : last};
    const char *line = source;
    for (int i = 1; i < place->line && strchr(line, '\n'); i++)
        line = strchr(line, '\n') + 1;
    *code = text_made_plain(line + strspn(line, " \t"), CODE_WIDTH);
    free(source);
    return true;
}

/* "    #1 0x4011d6 in step /home/me/pong.c:42". A function that calls itself is listed once. */
static void read_frame(const char *frame, const char *folder, Diagnosis *diagnosis)
{
    Path line = path_print("%.*s", (int)strcspn(frame, "\n"), frame);
    const char *function = strstr(line.text, " in ");
    function = function ? function + strlen(" in ") : "";
    int length = (int)strcspn(function, " "), count = diagnosis->place_count;
    Place place;
    Phrase code;
    if (!function[length] || !place_read(function + length + 1, folder, &place, &code))
        return;
    place.function = text_made_plain(function, length);
    if (count > 0 && strcmp(place.function.text, diagnosis->places[count - 1].function.text) == 0)
        return;
    diagnosis->places[diagnosis->place_count++] = place;
    if (count == 0)
        diagnosis->code = code;
}

Diagnosis diagnosis_of(const char *printed, const char *folder)
{
    Diagnosis diagnosis = {.place_count = 0};
    const char *report = diagnosis_find_report(printed);
    if (!report)
        return diagnosis;
    const char *undefined = strstr(report, UNDEFINED_SIGN), *error = strstr(report, "ERROR: ");
    const char *sign = earlier(undefined, error);
    if (sign)
        read_cause(text_made_plain(strchr(sign + strlen("ERROR"), ':') + 2, PHRASE_SIZE).text,
                   &diagnosis.cause);
    /* Only the first stack is the crash's. Later ones tell where the memory came from. */
    const char *frame = strstr(report, FRAME_SIGN "0 ");
    while (frame && text_starts_with(frame, FRAME_SIGN) && diagnosis.place_count < MOST_PLACES) {
        read_frame(frame, folder, &diagnosis);
        frame = text_line_after(frame);
    }
    if (diagnosis.place_count == 0 && undefined) {
        const char *start = line_start(report, undefined);
        diagnosis.place_count = place_read(path_print("%.*s", (int)(undefined - start), start).text,
                                           folder, diagnosis.places, &diagnosis.code);
    }
    return diagnosis;
}

static void place_add(Note *note, const Place *place, const char *code)
{
    if (place->function.text[0])
        note_say(note, "%s:%d, in %s():", "%s:%d (関数 %s の中):", place->file.text, place->line,
                 place->function.text);
    else
        note_say(note, "%s:%d:", "%s:%d:", place->file.text, place->line);
    note_say(note, "    %s", "    %s", code);
}

void diagnosis_add(Note *note, const Diagnosis *diagnosis)
{
    note_add(note, (kado_text){diagnosis->cause.en, diagnosis->cause.ja});
    if (diagnosis->place_count > 0)
        place_add(note, diagnosis->places, diagnosis->code.text);
    for (const Place *place = diagnosis->places + 1;
         place < diagnosis->places + diagnosis->place_count; place++)
        note_say(note, "called from %s:%d, in %s()", "呼び出し元: %s:%d (関数 %s の中)",
                 place->file.text, place->line, place->function.text);
}
