#include "address.h"

#include "escape.h"
#include "number.h"
#include "option_names.h"
#include "quoting.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Whether a first word, with its dashes, says what to open and is no option. */
static bool is_name(const char *word)
{
    Option option;
    Problem unshown;
    return strncmp(word + 2, ADDRESS_LECTURE, strlen(ADDRESS_LECTURE)) == 0 ||
           (!strchr(word, '=') && !option_find(word, &option, &unshown));
}

bool address_read(Arguments *arguments, const char *address, Problem *problem)
{
    *arguments = (Arguments){.argc = 1, .argv = {arguments->letters}};
    char *out = arguments->letters + 1;
    bool fits = strlen(address) < ADDRESS_SIZE - 2;
    for (const char *word = address; fits && *(word += strspn(word, "&"));) {
        size_t length = strcspn(word, "&");
        char *argument = out;
        *out++ = '-';
        *out++ = '-';
        out = percent_decode(out, word, length) + 1;
        if (arguments->argc == 1 && !arguments->name && is_name(argument))
            arguments->name = argument + 2;
        else
            arguments->argv[arguments->argc++] = argument;
        word += length;
        fits = arguments->argc < MOST_WORDS;
    }
    return fits || problem_refuse(problem, "an address is limited to %d letters and %d options",
                                  "アドレスは %d 文字、オプションは %d 個までです",
                                  ADDRESS_SIZE - 3, MOST_WORDS - 2);
}

static bool is_spared(uint32_t character)
{
    return percent_spares_in_path(character) || character == '=' || character == ',' ||
           character == '+';
}

void address_add(Address *address, const char *format, ...)
{
    Address word = {""};
    va_list arguments;
    va_start(arguments, format);
    text_append_list(word.text, ADDRESS_SIZE, format, arguments);
    va_end(arguments);
    if (address->text[0])
        text_append(address->text, ADDRESS_SIZE, "&");
    percent_encode(address->text, ADDRESS_SIZE, word.text, is_spared);
}

static void add_comparison(Address *address, const Plan *plan)
{
    Address values = {""};
    for (int side = 0; side < plan->count; side++) {
        Path value = setup_write_value(&plan->sides[side], plan->compared);
        text_append(values.text, ADDRESS_SIZE, "%s%s", side > 0 ? "," : "",
                    value_is_plain(value.text) ? value.text : value_quote(value.text).text);
    }
    address_add(address, "compare=%s=%s", param_at(plan->sides[0].lesson, plan->compared)->key,
                values.text);
}

static void add_plan(Address *address, const Plan *plan)
{
    const Setup *setup = &plan->sides[0];
    const kado_lesson *lesson = setup->lesson;
    Setup usual = setup_default(lesson, "");
    if (plan->compared != NOT_FOUND)
        add_comparison(address, plan);
    for (int i = 0; i < param_count(lesson); i++) {
        Path value = setup_write_value(setup, i);
        if (i != plan->compared && param_at(lesson, i)->timing != KADO_CARRIED &&
            strcmp(value.text, setup_write_value(&usual, i).text) != 0)
            address_add(address, "set=%s=%s", param_at(lesson, i)->key, value.text);
    }
    address_add(address, "seed=%" PRIu64, setup->seed);
}

/* Whether its parameters and its step are enough to make the same run again. */
static bool is_untouched(const Run *run)
{
    for (int i = 0; i < run->inputs.count; i++) {
        Change change = run->inputs.changes[i];
        if (change.step < run->now.step && (change.kind != CHANGE_AUTOPLAY || change.step > 0))
            return false;
    }
    return run->inputs.forgotten == 0;
}

static void add_look(Address *address, const View *view)
{
    const Look *look = &view->look;
    Look usual = look_default(view->lesson, look->language);
    for (Show show = SHOW_PANEL; show < NAMED_SHOWS; show++)
        if (look->shows[show] != usual.shows[show])
            address_add(address, "%s=%s", look->shows[show] ? "show" : "hide", SHOW_NAMES[show]);
    Phrase plots = {""};
    for (int i = 0; i < KADO_MAX_PLOTS; i++)
        text_append(plots.text, PHRASE_SIZE, "%s%s", i > 0 ? "," : "",
                    look->plots[i] == NOT_FOUND ? "none"
                                                : view->lesson->probes[look->plots[i]].key);
    if (look->plots_asked)
        address_add(address, "plot=%s", plots.text);
    if (look->zoom > 1)
        address_add(address, "zoom=%s", number_exact(look->zoom).text);
    if (look->shows[SHOW_DARK])
        address_add(address, "theme=dark");
    address_add(address, "lang=%s", look->language == JAPANESE ? "ja" : "en");
}

Address address_of(const View *view)
{
    const Run *run = view_run(view);
    Address address = {""};
    address_add(&address, "%s", view->lesson->name);
    Plan plan = comparison_present_plan(&view->comparison);
    add_plan(&address, &plan);
    if (run->now.autoplay)
        address_add(&address, "autoplay");
    /* Even 0 steps keep a lesson from opening in a way of its own. */
    address_add(&address, "steps=%" PRId64, view->paused && is_untouched(run) ? run->now.step : 0);
    if (view->paused)
        address_add(&address, "paused");
    add_look(&address, view);
    return address;
}
