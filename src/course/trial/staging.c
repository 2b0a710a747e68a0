#include "staging.h"

#include <stdlib.h>
#include <string.h>

enum { PRELUDE_SIZE = 4096 };

/* The prototype makes a changed signature an error at the student's own line, and #line makes the
 * compiler speak of the student's own file. A main() that they try things in does no harm. */
static const char PRELUDE[] =
    "#include <kado/exercise.h>\n"
    "%s %s(%s);\n"
    "void kado_enrol(const char *exercise, kado_value (*solver)(kado_question));\n"
    "static kado_value kado_ask(kado_question q) { return (kado_value){.%s = %s(%s)}; }\n"
    "__attribute__((constructor)) static void kado_join(void) { kado_enrol(\"%s\", kado_ask); }\n"
    "#define main(...) __attribute__((unused)) students_main(__VA_ARGS__)\n"
    "#line 1 \"%s\"\n"
    "%s\n";

Path exercise_file(const kado_exercise *exercise)
{
    return path_print("exercises/%02d-%s.c", exercise->number, exercise->name);
}

char *staging_text(const kado_exercise *exercise, const char *source)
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
    size_t size = strlen(source) + PRELUDE_SIZE;
    char *text = calloc(size, 1);
    if (text)
        text_append(text, size, PRELUDE, output.in_c, exercise->function, parameters.text,
                    output.member, exercise->function, arguments.text, exercise->name,
                    exercise_file(exercise).text, source);
    return text;
}
