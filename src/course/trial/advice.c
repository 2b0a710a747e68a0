#include "advice.h"

#include "c_text.h"

#include <string.h>

enum { MOST_SIGNS = 6 };

/* Each is given if the source has one of its tokens, and the log one of its phrases, which are
 * gcc's and clang's. A list that is left out asks nothing. */
static const struct {
    const char *tokens[MOST_SIGNS], *phrases[MOST_SIGNS];
    kado_text advice;
} RULES[] = {
    // clang-format off
    {{"^"}, {NULL},
     {"In C, ^ is not a power. Write dx * dx, or pow(dx, 2).",
      "C の ^ は累乗ではありません。dx * dx か pow(dx, 2) と書きます。"}},
    {{"**"}, {"unary '*'", "indirection requires"},
     {"C has no **. Write dx * dx, or pow(dx, 2).",
      "C に ** はありません。dx * dx か pow(dx, 2) と書きます。"}},
    {{"and", "or", "not"}, {"error"},
     {"C writes 'and' as &&, 'or' as ||, and 'not' as !.",
      "C では、and は &&、or は ||、not は ! と書きます。"}},
    {{"True", "False", "TRUE", "FALSE"}, {"undeclared"},
     {"C writes true and false in small letters.", "C では、true と false は小文字で書きます。"}},
    {{"elif"}, {"error"}, {"C writes 'elif' as 'else if'.", "C では、elif は else if と書きます。"}},
    {{NULL}, {"(have 'kado_vec2' and", "and 'kado_", "expression ('kado_", "wrong type argument to unary",
              "invalid argument type 'kado_"},
     {"+, -, * and += do not work on a struct. Do x and y one at a time, or use kado_add(),\n"
      "kado_sub() and kado_scale().",
      "構造体には +、-、*、+= を使えません。x と y を別々に計算するか、kado_add()、kado_sub()、\n"
      "kado_scale() を使います。"}},
    {{NULL}, {"expected ';'", "or ';'"},
     {"Each statement ends with a semicolon (;). Look just before the place that is named.",
      "文の終わりにはセミコロン (;) が必要です。示された場所の直前を見てください。"}},
    {{NULL}, {"argument of '->'", "is not a pointer"},
     {"-> is for a pointer. This is the struct itself, so write a dot: a.x.",
      "-> はポインター用です。これは構造体そのものなので、a.x のようにドットを使います。"}},
    {{NULL}, {"no member named"},
     {"That struct has no such member. A kado_ball has position.x, position.y, velocity.x,\n"
      "velocity.y and radius. The task at the top of the file names those of the others.",
      "その名前のメンバーはありません。kado_ball にあるのは position.x、position.y、velocity.x、\n"
      "velocity.y、radius です。ほかの構造体のメンバーは、ファイルの先頭の問題文にあります。"}},
    {{"printf"}, {"function 'printf'"},
     {"printf() needs #include <stdio.h> at the top of the file.",
      "printf() を使うには、ファイルの先頭に #include <stdio.h> が必要です。"}},
    {{"abs"}, {"absolute-value]", "function 'abs'"},
     {"abs() is for an int, and cuts off the fraction. For a double, use fabs().",
      "abs() は int 用で、小数部分を切り捨てます。double には fabs() を使います。"}},
    {{"min", "max"}, {"function 'min'", "function 'max'"},
     {"For doubles, C has fmin() and fmax().", "double の最小値と最大値は fmin() と fmax() です。"}},
    {{NULL}, {"empty-body]"},
     {"A ; straight after if (...) ends the if, so what follows always runs. Take it out.",
      "if (...) の直後に ; があると if はそこで終わり、次の文はいつも実行されます。; を消しましょう。"}},
    {{NULL}, {"assignment used as truth", "assignment as a condition"},
     {"= stores a value. To compare, write ==.", "= は代入です。比べるときは == と書きます。"}},
    {{NULL}, {"operand of comma"},
     {"In C, (x, y) is just y. For a vector, write (kado_vec2){x, y}.",
      "C では、(x, y) はただの y です。ベクトルは (kado_vec2){x, y} と書きます。"}},
    {{NULL}, {"at end of input", "expected '}'", "function definition is not allowed",
              "invalid storage class for function"},
     {"A } is missing. Each opening brace needs its own; indenting the code shows which one has none.",
      "} が足りません。開いた波かっこは、必ず閉じます。字下げをそろえると、どこで足りないかがわかります。"}},
    {{NULL}, {"invalid suffix", "invalid digit"},
     {"C needs the * written out: 2 * a, and not 2a.",
      "C では、かけ算の * を省略できません。2a ではなく 2 * a と書きます。"}},
    {{NULL}, {"uninitialized]"},
     {"A variable holds rubbish until it is given a value. Give it one where it is declared. A\n"
      "smallest-so-far can start as the first value, or as INFINITY.",
      "変数は、値を入れるまで中身が不定です。宣言するときに初期値を入れましょう。\n"
      "最小値を探す変数なら、最初の値か INFINITY から始めます。"}},
    {{NULL}, {"multiple definition of", "duplicate symbol"},
     {"Two files define the same name. A header should only declare; define it in one .c file.",
      "同じ名前が 2 つのファイルで定義されています。ヘッダーには宣言だけを書き、定義は 1 つの .c に書きます。"}},
    // clang-format on
};

static bool has_any(const char *text, const char *const signs[MOST_SIGNS], bool as_tokens)
{
    for (int i = 0; i < MOST_SIGNS && signs[i]; i++)
        if (as_tokens ? c_find(text, signs[i]) > 0 : strstr(text, signs[i]) != NULL)
            return true;
    return !signs[0];
}

/* An error in a return statement makes gcc say, later, that there is none. */
static bool lacks_return(const char *log)
{
    const char *error = strstr(log, "error"), *complaint = strstr(log, "return-mismatch]");
    complaint = complaint ? complaint : strstr(log, "return-type]");
    return complaint && (!error || error + strcspn(error, "\n") > complaint);
}

/* Whether a return is followed by this sign and then, at no greater depth, by a comma. The
 * compilers have no one way to speak of that. */
static bool returns_list(const char *source, char opening)
{
    int depth = 0;
    for (const char *before = "", *at = c_skip_spacing(source); *at;
         before = at, at = c_next_token(at)) {
        if (depth == 1 && *at == ',')
            return true;
        if (depth > 0 || c_is_name_before(before, "return", opening))
            depth += (strchr("({", *at) != NULL) - (strchr(")}", *at) != NULL);
    }
    return false;
}

void advice_add(Note *note, const char *source, const char *log)
{
    int wide_line = c_find_wide_character(source);
    if (wide_line > 0 && strstr(log, "error")) {
        note_say(note, "Line %d has a full-width space or another character that is not ASCII.",
                 "%d 行目に、全角スペースなどの全角文字があります。半角に直してください。",
                 wide_line);
        return; /* whatever else the compiler says may follow from that */
    }
    bool advised = false;
    for (int i = 0; i < COUNT_OF(RULES); i++)
        if (has_any(source, RULES[i].tokens, true) && has_any(log, RULES[i].phrases, false)) {
            note_add(note, RULES[i].advice);
            advised = true;
        }
    if (strstr(log, "error") && !strstr(log, "operand of comma") &&
        (returns_list(source, '{') || returns_list(source, '(')))
        note_say(note, "To return a struct, put its type in front: return (kado_vec2){x, y};",
                 "構造体を返すときは、前に型名を書きます: return (kado_vec2){x, y};");
    else if (lacks_return(log))
        note_say(note, "The function must give its answer with return, whichever way each if goes.",
                 "関数は、if のどの分かれ道を通っても、return で答えを返す必要があります。");
    if (!advised && strstr(log, "implicit-function-declaration"))
        note_say(
            note,
            "Is an #include missing, or a name misspelt? Another file's function is not known here.",
            "#include を忘れたか、名前が違っていませんか? ほかのファイルの関数は、ここからは見えません。");
}
