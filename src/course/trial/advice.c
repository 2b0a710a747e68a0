#include "advice.h"

#include "c_text.h"

#include <string.h>

enum { MOST_SIGNS = 6 };

/* Each is given if the source has one of its tokens, and the log one of its phrases, which are
 * gcc's and clang's. A list that is left out asks nothing. */
typedef struct {
    const char *tokens[MOST_SIGNS], *phrases[MOST_SIGNS];
    kado_text advice;
} Rule;

static const Rule RULES[] = {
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
    {{"%"}, {"binary % (have", "binary expression ('double' and"},
     {"% is for whole numbers. For a double, use fmod(a, b).",
      "% は整数用です。double の余りは fmod(a, b) で求めます。"}},
    {{NULL}, {"expected ')'"},
     {"A ) is missing, or a comma or an operator inside the brackets.",
      ") が足りないか、かっこの中でコンマや演算子が抜けています。"}},
    {{NULL}, {"expected ';'", "or ';'"},
     {"Each statement ends with a semicolon (;). Look just before the place that is named.",
      "文の終わりにはセミコロン (;) が必要です。示された場所の直前を見てください。"}},
    {{NULL}, {"argument of '->'", "is not a pointer"},
     {"-> is for a pointer. This is the struct itself, so write a dot: a.x.",
      "-> はポインター用です。これは構造体そのものなので、a.x のようにドットを使います。"}},
    {{NULL}, {"did you mean to use '->'"},
     {"This is a pointer to a struct, so write an arrow in place of the dot: s->score.",
      "これは構造体へのポインターなので、ドットではなく s->score のように -> を使います。"}},
    {{NULL}, {"no member named"},
     {"That struct has no such member. Check the spelling. If the struct is your own, add the member to it.",
      "その名前のメンバーはありません。つづりを確かめましょう。自分の構造体なら、その定義に足します。"}},
    {{"kado_ball"}, {"no member named"},
     {"A kado_ball has position.x, position.y, velocity.x, velocity.y and radius.",
      "kado_ball にあるのは position.x、position.y、velocity.x、velocity.y、radius です。"}},
    {{NULL}, {"';', '}' or '__attribute__' before '='"},
     {"A struct's definition cannot give a member a value. In a game, give it in start().",
      "構造体の定義の中では、メンバーに値を入れられません。ゲームでは start() の中で入れます。"}},
    {{NULL}, {"subscripted value"},
     {"[] is for an array. If the array is inside a struct, name it too: list.items[i].",
      "[] を付けられるのは配列です。構造体の中の配列なら、list.items[i] のようにメンバー名も書きます。"}},
    {{NULL}, {"in read-only object", "of read-only location", "with const-qualified type",
              "read-only variable is not"},
     {"What is const cannot be changed. In a game, draw() only reads the state; change it in step().",
      "const の付いたものは変更できません。ゲームの draw() は状態を読むだけなので、変更は step() で行います。"}},
    {{NULL}, {"'canvas' undeclared", "identifier 'canvas'", "'input' undeclared", "identifier 'input'",
              "'report' undeclared", "identifier 'report'"},
     {"Only draw() is given canvas, and only step() is given input and report. Pass them on to any\n"
      "function of yours that needs them.",
      "canvas は draw() だけに、input と report は step() だけに渡されます。そこから呼び出す自分の関数で\n"
      "使うときは、引数として渡します。"}},
    {{NULL}, {"'PI' undeclared", "identifier 'PI'", "'pi' undeclared", "identifier 'pi'"},
     {"For pi, write KADO_PI.", "円周率は KADO_PI と書きます。"}},
    {{NULL}, {"arguments to function", "incompatible type for argument", "parameter of incompatible type"},
     {"The arguments differ in number or type from what the function takes. The book's reference\n"
      "has an example of each kado_ function.",
      "引数の個数か型が、関数の宣言と合っていません。kado_ で始まる関数の使用例は、教科書の\n"
      "リファレンスにあります。"}},
    {{NULL}, {"-Wformat=]", "-Wformat]"},
     {"Each % in the format needs a value of its own type: %d an int, %g or %f a double, %s a string.",
      "書式の % と値が合っていません。int には %d、double には %g か %f、文字列には %s を使います。"}},
    {{NULL}, {"mathematical meaning", "chained comparison"},
     {"In C, a < x < b does not mean 'between'. Write a < x && x < b.",
      "C の a < x < b は「a と b の間」という意味になりません。a < x && x < b と書きます。"}},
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
    {{NULL}, {"or '(' before '}'", "or '(' before 'return'", "extraneous closing brace"},
     {"The function has ended too soon. Before the place that is named, a } is extra or an opening brace\n"
      "is missing.",
      "関数が途中で終わっています。示された場所より前で、} が多いか、開く波かっこが足りません。"}},
    {{NULL}, {"invalid suffix", "invalid digit", "called object"},
     {"C needs the * written out: 2 * a, and not 2a; a * (b + c), and not a(b + c).",
      "C では、かけ算の * を省略できません。2a は 2 * a、a(b + c) は a * (b + c) と書きます。"}},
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

/* Many other slips end in these too, so they are for when no rule above fits. */
static const Rule LAST_RESORTS[] = {
    // clang-format off
    {{NULL}, {"implicit-function-declaration"},
     {"Is an #include missing, or a name misspelt? A function of your own must be defined or declared\n"
      "above its call, and another file's is not known here.",
      "#include を忘れたか、名前が違っていませんか? 自分の関数は、呼び出す場所より上で定義か宣言をします。\n"
      "ほかのファイルの関数は、ここからは見えません。"}},
    {{NULL}, {"unknown type name"},
     {"That type is not known here. Check the spelling, and define a type above where it is used.",
      "その型が見つかりません。つづりを確かめましょう。自分で作る型は、使う場所より上で定義します。"}},
    {{NULL}, {"undeclared (first", "undeclared here", "undeclared identifier"},
     {"That name is not declared here. Check the spelling. A new variable needs its type, as in\n"
      "double d = 0; and a member needs its struct, as in ball.radius or s->score.",
      "その名前は宣言されていません。つづりを確かめましょう。新しい変数は double d = 0; のように型を付けて\n"
      "宣言し、構造体のメンバーは ball.radius や s->score のように書きます。"}},
    {{NULL}, {"error: conflicting types"},
     {"The function's types differ from its declaration's. In an exercise, keep its first line as given.",
      "関数の引数や戻り値の型が、宣言と違います。演習では、関数の 1 行目は書き換えずに使います。"}},
    {{NULL}, {"or '(' before '{'"},
     {"Where a function is defined, no semicolon (;) comes between its first line and its body.",
      "関数を定義するときは、1 行目の終わりにセミコロン (;) を付けません。"}},
    {{NULL}, {"expected expression before '{'"},
     {"Except where a variable is declared, braces need their type in front: (kado_vec2){x, y}.",
      "変数の宣言以外では、波かっこの前に型名が必要です: (kado_vec2){x, y}"}},
    // clang-format on
};

static bool has_any(const char *text, const char *const signs[MOST_SIGNS], bool as_tokens)
{
    for (int i = 0; i < MOST_SIGNS && signs[i]; i++)
        if (as_tokens ? c_find(text, signs[i]) > 0 : strstr(text, signs[i]) != NULL)
            return true;
    return !signs[0];
}

/* Returns whether any fits. */
static bool add_fitting(Note *note, const Rule rules[], int count, const char *source,
                        const char *log)
{
    bool fits = false;
    for (const Rule *rule = rules; rule < rules + count; rule++)
        if (has_any(source, rule->tokens, true) && has_any(log, rule->phrases, false)) {
            note_add(note, rule->advice);
            fits = true;
        }
    return fits;
}

/* Whether it has 1 / 2 on its own. In x * 1 / 2, 0.1 / 2 and 1 / 2.0 there may be a double. */
static bool has_whole_half(const char *source)
{
    for (const char *before = "", *at = c_skip_spacing(source); *at;
         before = at, at = c_next_token(at))
        if (c_is_name_before(at, "1", '/') && !strchr("*/%.", *before)) {
            const char *under = c_next_token(c_next_token(at));
            if (*under == '2' && c_name_length(under) == 1 && under[1] != '.')
                return true;
        }
    return false;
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
    bool advised = add_fitting(note, RULES, COUNT_OF(RULES), source, log);
    bool returns_struct = strstr(log, "error") && !strstr(log, "operand of comma") &&
                          (returns_list(source, '{') || returns_list(source, '('));
    if (returns_struct)
        note_say(note, "To return a struct, put its type in front: return (kado_vec2){x, y};",
                 "構造体を返すときは、前に型名を書きます: return (kado_vec2){x, y};");
    else if (lacks_return(log))
        note_say(note, "The function must give its answer with return, whichever way each if goes.",
                 "関数は、if のどの分かれ道を通っても、return で答えを返す必要があります。");
    if (!advised && !returns_struct)
        add_fitting(note, LAST_RESORTS, COUNT_OF(LAST_RESORTS), source, log);
    if (has_whole_half(source) &&
        !strstr(note->text, "1 / 2")) /* as a known mistake may have said */
        note_say(note, "In C, 1 / 2 divides whole numbers, and is 0. Write 0.5.",
                 "C では 1 / 2 は整数の割り算で、0 になります。0.5 と書きます。");
}
