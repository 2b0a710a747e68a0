#include "staging.h"

#include "tree.h"

#include <string.h>

enum { STAGED_SIZE = 4096 };

/* The pragmas make old and new compilers agree on what is an error. gcc finds a variable that is
 * never set only if it optimises, and symbols.c needs each function to keep its name.
 *
 * The prototype makes a changed signature an error at the student's own line, and #line does the
 * same for a missing brace. A main() that they try things in does no harm. */
static const char STAGED[] =
    "#include <kado/exercise.h>\n"
    "#pragma GCC diagnostic error \"-Wimplicit-int\"\n"
    "#pragma GCC diagnostic error \"-Wint-conversion\"\n"
    "#pragma GCC diagnostic error \"-Wincompatible-pointer-types\"\n"
    "#ifdef __clang__\n"
    "#pragma clang diagnostic warning \"-Wincompatible-pointer-types-discards-qualifiers\"\n"
    "#else\n"
    "#pragma GCC optimize(\"Og\", \"no-inline\", \"fp-contract=off\")\n"
    "#endif\n"
    "%s %s(%s);\n"
    "void kado_enrol(const char *exercise, kado_value (*solver)(kado_question));\n"
    "static kado_value kado_ask(kado_question q) { return (kado_value){.%s = %s(%s)}; }\n"
    "__attribute__((constructor)) static void kado_join(void) { kado_enrol(\"%s\", kado_ask); }\n"
    "#define main(...) __attribute__((unused)) students_main(__VA_ARGS__)\n"
    "#include \"%s\"\n"
    "#line %d \"%s\"\n"
    "\n";

bool staging_write(const kado_exercise *exercise, const char *source, const char *folder,
                   const char *name, Problem *problem)
{
    Phrase parameters = {""}, arguments = {""};
    for (int i = 0; i < exercise_input_count(exercise); i++) {
        ValueType type = VALUE_TYPES[exercise->inputs[i].type];
        const char *comma = i > 0 ? ", " : "";
        text_append(parameters.text, PHRASE_SIZE, "%s%s %s", comma, type.in_c,
                    exercise->inputs[i].name);
        text_append(arguments.text, PHRASE_SIZE, "%sq.in[%d].%s", comma, i, type.member);
    }
    ValueType output = VALUE_TYPES[exercise->output];
    int last_line = 1;
    for (const char *at = source; (at = strchr(at, '\n')) && at[1]; at++)
        last_line++;
    Path file = exercise_file(exercise);
    char text[STAGED_SIZE] = "";
    text_append(text, sizeof text, STAGED, output.in_c, exercise->function, parameters.text,
                output.member, exercise->function, arguments.text, exercise->name, file.text,
                last_line, file.text);
    return tree_write_text(path_print("%s/%s", folder, name).text, text, problem) &&
           tree_write_text(path_print("%s/%s", folder, file.text).text, source, problem);
}
