/* --help, made from the lesson's own tables. */
#include "number.h"
#include "option_names.h"
#include "options.h"
#include "view/bindings.h"

static Phrase range_of(const kado_param *param, Language language)
{
    static const kado_text PICTURE = {"a PNG or JPEG file", "PNG か JPEG のファイル"},
                           LEVEL = {"a file, or one of these", "ファイル、または次のどれか"},
                           CHOICE = {"one of these", "次のどれか"};
    if (param->file == KADO_PICTURE_FILE)
        return text_print("%s", text_in(PICTURE, language));
    Phrase range = {"R,G,B | #RRGGBB"};
    if (param->file == KADO_LEVEL_FILE || choice_count(param) > 0)
        range =
            text_print("%s", text_in(param->file == KADO_LEVEL_FILE ? LEVEL : CHOICE, language));
    else if (param->at.type != KADO_AS_COLOR)
        range =
            text_print("%s%s%s%s%s", number_exact(param->min).text,
                       text_in((kado_text){" to ", "〜"}, language), number_exact(param->max).text,
                       param->unit ? " " : "", param->unit ? param->unit : "");
    if (text_is_given(param->zero))
        text_append(range.text, PHRASE_SIZE, ", 0 = %s", text_in(param->zero, language));
    return text_print("%s (%s %s)", range.text, text_in((kado_text){"default", "既定値"}, language),
                      setup_write_number(param, param->initial).text);
}

static void print_param(FILE *stream, const kado_param *param, Language language)
{
    fprintf(stream, "  %-14s %s: %s\n", param->key, text_in(param->label, language),
            range_of(param, language).text);
    for (int i = 0; i < choice_count(param); i++) {
        const kado_choice *choice = &param->choices[i];
        fprintf(stream, "      %-22s %s%s\n", choice->key,
                text_in(text_is_given(choice->note) ? choice->note : choice->label, language),
                choice->wrong
                    ? text_in((kado_text){" (wrong on purpose)", " (わざと誤った例)"}, language)
                    : "");
    }
}

static void print_options(FILE *stream, Language language)
{
    for (Option option = OPT_SET; option < OPT_COUNT; option++) {
        const char *argument = OPTIONS[option].argument;
        fprintf(stream, "  %-22s %s\n",
                text_print("%s %s", OPTIONS[option].name, argument ? argument : "").text,
                text_in(OPTIONS[option].what, language));
    }
}

void usage_print(FILE *stream, const kado_lesson *lesson, Language language)
{
    text_say(stream, language, "%s: %s\n\nUsage: kado-%s [OPTIONS]\n",
             "%s: %s\n\n使い方: kado-%s [オプション]\n", text_in(lesson->title, language),
             text_in(lesson->question, language), lesson->name);
    if (lesson->number > 0)
        text_say(stream, language, "Its chapter: kado book %s\n", "教科書の章: kado book %s\n",
                 lesson->name);
    text_say(stream, language, "\nOptions:\n", "\nオプション:\n");
    print_options(stream, language);

    text_say(stream, language, "\nParameters, for --set and --compare:\n",
             "\nパラメーター (--set と --compare で指定):\n");
    for (int i = 0; i < param_count(lesson); i++)
        print_param(stream, param_at(lesson, i), language);

    text_say(stream, language, "\nProbes, for --csv and --plot:\n",
             "\n測定値 (--csv と --plot で使用):\n");
    for (int i = 0; i < probe_count(lesson); i++) {
        const kado_probe *probe = &lesson->probes[i];
        fprintf(stream, "  %-14s %s%s%s\n", probe->key, text_in(probe->label, language),
                probe->unit ? ", " : "", probe->unit ? probe->unit : "");
    }

    text_say(stream, language, "\nKeys:\n", "\nキー:\n");
    if (text_is_given(lesson->controls))
        fprintf(stream, "  %s\n", text_in(lesson->controls, language));
    if (lesson->uses_keys)
        fprintf(stream, "  %s\n", text_in(SHORTCUTS_TAKE_CTRL, language));
    for (int i = 0; i < KADO_MAX_PRESETS && lesson->presets[i].settings; i++)
        fprintf(stream, "  %-8d %s (%s)\n", i + 1, text_in(lesson->presets[i].label, language),
                lesson->presets[i].settings);
    for (int i = 0; i < BINDING_COUNT; i++)
        fprintf(stream, "  %-8s %s\n", BINDINGS[i].name, text_in(BINDINGS[i].what, language));
}
