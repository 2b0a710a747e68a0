#include "link.h"

#include "inputs.h"
#include "number.h"
#include "quoting.h"

#include <inttypes.h>
#include <string.h>

#define LONGEST_CATCH_UP 2.0 /* s of stepping, to reach a step that nobody has paused at */
enum {
    LONGEST_INPUTS =
        7000, /* letters, so that a link stays under the 8000 that mail and sites take */
    LONGEST_IN_TAB = 1000000,
    SHORTEST_INPUT = 8
};

typedef struct {
    Address address;
    char *inputs; /* the value of a last word, which may be too long for an Address; or NULL */
    kado_text lack;
} Draft;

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

static void add_language_and_theme(Address *address, Language language, bool dark)
{
    if (dark)
        address_add(address, "theme=dark");
    address_add(address, "lang=%s", language == JAPANESE ? "ja" : "en");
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
    if (view->speed != 0)
        address_add(address, "speed=%s", number_exact(ldexp(1, view->speed)).text);
    add_language_and_theme(address, look->language, look->shows[SHOW_DARK]);
}

/* Whether options alone make the same run again. */
static bool is_untouched(const InputLog *inputs)
{
    for (int i = 0; i < inputs->count; i++)
        if (inputs->changes[i].kind != CHANGE_AUTOPLAY || inputs->changes[i].step > 0)
            return false;
    return inputs->forgotten == 0;
}

static double seconds_to_catch_up(const View *view)
{
    double a_step = 0;
    for (int side = 0; side < view->comparison.count; side++)
        a_step += view->step_seconds[side];
    return a_step * (double)view_run(view)->now.step;
}

/* Returns whether the link can have the run as far as it has come, and not only its settings. */
static bool take_run(Draft *link, const View *view, AddressUse use)
{
    const InputLog *inputs = &view_run(view)->inputs;
    int longest = use == FOR_THIS_TAB ? LONGEST_IN_TAB : LONGEST_INPUTS;
    if (!view->paused && (use == FOR_THE_BAR || seconds_to_catch_up(view) > LONGEST_CATCH_UP)) {
        link->lack = (kado_text){
            "It starts from step 0, with these settings. To link to a step, pause there first.",
            "このリンクは、今の設定でステップ 0 から始まります。途中の場面を渡すには、一時停止してからコピーしてください。"};
        return false;
    }
    if (is_untouched(inputs))
        return true;
    if (inputs->count < LONGEST_IN_TAB / SHORTEST_INPUT)
        link->inputs = inputs_write(&view->comparison);
    if (link->inputs && strlen(link->inputs) <= (size_t)longest)
        return true;
    free(link->inputs);
    link->inputs = NULL;
    link->lack = (kado_text){
        "What you did in this run is too long for a link, so it starts from step 0, with these "
        "settings. To pass on the run itself, save a replay.",
        "操作の記録が長すぎて入らないため、このリンクは今の設定でステップ 0 から始まります。操作も渡すには、リプレイを保存してください。"};
    return false;
}

static void link_to_lesson(Draft *link, const View *view, AddressUse use)
{
    const Run *run = view_run(view);
    Address *address = &link->address;
    bool has_run = take_run(link, view, use);
    Plan plan =
        has_run ? comparison_plan(&view->comparison) : comparison_present_plan(&view->comparison);
    address_add(address, "%s", view->lesson->name);
    add_plan(address, &plan);
    if (run->now.autoplay && !link->inputs)
        address_add(address, "autoplay");
    if (view->is_demo && run->now.autoplay)
        address_add(address, "demo");
    /* Even 0 steps keep a lesson from opening in a way of its own. */
    address_add(address, "steps=%" PRId64, has_run ? run->now.step : 0);
    if (view->paused)
        address_add(address, "paused");
    add_look(address, view);
}

static void link_to_lecture(Draft *link, const WebPage *page)
{
    Look room = app_room(page->app);
    if (page->arguments.name)
        address_add(&link->address, "%s", page->arguments.name);
    if (page->menu.syllabus == WHOLE_TERM)
        address_add(&link->address, ADDRESS_TERM);
    address_add(&link->address, "stop=%d", app_view(page->app)->slide.number);
    if (room.shows[SHOW_LARGE])
        address_add(&link->address, "show=large");
    add_language_and_theme(&link->address, room.language, room.shows[SHOW_DARK]);
    if (!app_is_as_written(page->app))
        link->lack = (kado_text){"It opens this stop as it was written, without your changes.",
                                 "このリンクは、変更する前の状態でこの停止点を開きます。"};
}

static Link finish(Draft *link)
{
    static char text[ADDRESS_SIZE + sizeof "&" ADDRESS_INPUTS + LONGEST_IN_TAB];
    snprintf(text, sizeof text, "%s%s%s", link->address.text,
             link->inputs ? "&" ADDRESS_INPUTS : "", link->inputs ? link->inputs : "");
    free(link->inputs);
    return (Link){text, link->lack};
}

Link link_to(const WebPage *page, AddressUse use)
{
    Draft link = {.inputs = NULL};
    if (page->app && page->lecture.text) {
        link_to_lecture(&link, page);
    } else if (page->app) {
        link_to_lesson(&link, app_view(page->app), use);
        if (link.inputs && use == FOR_THIS_TAB && app_is_own(page->app))
            address_add(&link.address, "own");
    } else if (page->menu_window && use != FOR_THIS_TAB) {
        if (page->menu.syllabus == WHOLE_TERM)
            address_add(&link.address, ADDRESS_TERM);
        add_language_and_theme(&link.address, page->menu.language, page->menu.dark);
        if (page->menu.large)
            address_add(&link.address, "show=large");
    }
    return finish(&link);
}

Link link_to_view(const View *view)
{
    Draft link = {.inputs = NULL};
    link_to_lesson(&link, view, FOR_A_LINK);
    return finish(&link);
}
