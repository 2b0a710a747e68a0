#include "options.h"

#include "number.h"
#include "option_names.h"
#include "option_word.h"

#include <inttypes.h>
#include <string.h>

enum { LARGEST_SIDE = 8192 };

Language options_language(int argc, char **argv)
{
    const char *value = "";
    for (int i = argc - 1; i > 0; i--)
        if (option_value(argv[i], i + 1 < argc ? argv[i + 1] : NULL, "--lang", &value) && *value)
            return word_names(value, "ja", 0) ? JAPANESE : ENGLISH;
    return host_language();
}

static bool read_shows(Opening *opening, Option option, const char *list, Problem *problem)
{
    Look *look = &opening->look;
    for (Phrase word; list;) {
        list = text_split(list, ',', &word);
        int show = option_pick(OPTIONS[option].name, word.text, SHOW_NAMES, NAMED_SHOWS, problem);
        if (show == NOT_FOUND)
            return false;
        look->shows[show] = option == OPT_SHOW;
        opening->asks_for_tools |= show == SHOW_PLAY && option == OPT_HIDE;
    }
    look->shows[SHOW_EXPLAIN] |= look->shows[SHOW_CODE];
    return true;
}

static bool read_plots(Look *look, const kado_lesson *lesson, const char *list, Problem *problem)
{
    const char *names[KADO_MAX_PROBES + 1] = {"none"};
    for (int i = 0; i < probe_count(lesson); i++)
        names[i + 1] = lesson->probes[i].key;
    for (int i = 0; i < KADO_MAX_PLOTS; i++) {
        Phrase word = {"none"};
        list = list ? text_split(list, ',', &word) : NULL;
        int found = option_pick("--plot", word.text, names, probe_count(lesson) + 1, problem);
        if (found == NOT_FOUND)
            return false;
        look->plots[i] = found == 0 ? NOT_FOUND : found - 1;
    }
    return !list || problem_refuse(problem, "--plot takes at most %d probes",
                                   "--plot に指定できるのは %d つまでです", KADO_MAX_PLOTS);
}

static bool read_zoom(Look *look, const char *text, Problem *problem)
{
    return (number_read(text, &look->zoom) && look->zoom >= 1 && look->zoom <= MOST_ZOOM) ||
           problem_refuse(problem, "--zoom cannot be '%s'; give a number from 1 to %g",
                          "--zoom に '%s' は使えません。1 から %g までの数にしてください", text,
                          MOST_ZOOM);
}

bool options_read_size(const char *text, WindowSize *size, Problem *problem)
{
    Phrase first;
    const char *second = text_split(text, 'x', &first);
    uint64_t width = 0, height = 0;
    if (!second || !number_read_count(first.text, LARGEST_SIDE, &width) ||
        !number_read_count(second, LARGEST_SIDE, &height) || width < SMALLEST_WIDTH ||
        height < SMALLEST_HEIGHT)
        return problem_refuse(
            problem, "--size cannot be '%s'; write it like 1280x720, from %dx%d to %dx%d",
            "--size に '%s' は使えません。1280x720 のように、%dx%d から %dx%d までで指定してください",
            text, SMALLEST_WIDTH, SMALLEST_HEIGHT, LARGEST_SIDE, LARGEST_SIDE);
    *size = (WindowSize){(int)width, (int)height};
    return true;
}

static bool read_count(Option option, const char *text, uint64_t limit, uint64_t *count,
                       Problem *problem)
{
    return number_read_count(text, limit, count) ||
           problem_refuse(problem, "%s cannot be '%s'; give a whole number from 0 to %" PRIu64,
                          "%s に '%s' は使えません。0 から %" PRIu64 " までの整数にしてください",
                          OPTIONS[option].name, text, limit);
}

static bool take(Options *options, Option option, const char *value, Problem *problem)
{
    Opening *opening = &options->opening;
    const char **paths = options->exports.paths;
    bool *shows = opening->look.shows;
    bool *const flags[OPT_COUNT] = {
        [OPT_AUTOPLAY] = &opening->autoplay, [OPT_HEADLESS] = &options->headless,
        [OPT_PAUSED] = &opening->paused,     [OPT_HELP] = &options->help,
        [OPT_VERSION] = &options->version,   [OPT_FULLSCREEN] = &shows[SHOW_FULLSCREEN],
        [OPT_BARE] = &shows[SHOW_BARE],      [OPT_SEED] = &opening->has_seed,
        [OPT_STEPS] = &opening->has_steps};
    const char **const strings[OPT_COUNT] = {[OPT_DT] = &opening->dt,
                                             [OPT_COMPARE] = &opening->compare,
                                             [OPT_REPLAY] = &opening->replay,
                                             [OPT_FONT] = &opening->font,
                                             [OPT_CSV] = &paths[EXPORT_CSV],
                                             [OPT_GIF] = &paths[EXPORT_GIF],
                                             [OPT_SCREENSHOT] = &paths[EXPORT_PICTURE],
                                             [OPT_RECORD] = &paths[EXPORT_REPLAY]};
    if (flags[option])
        *flags[option] = true;
    if (strings[option] && *strings[option] && option != OPT_DT)
        return problem_refuse(problem, "%s may be given only once", "%s は 1 回しか指定できません",
                              OPTIONS[option].name);
    if (strings[option])
        *strings[option] = value;

    switch (option) {
    case OPT_SET:
        if (opening->setting_count == MAX_SETTINGS)
            return problem_refuse(problem, "--set is given more than %d times",
                                  "--set は %d 回までです", MAX_SETTINGS);
        opening->settings[opening->setting_count++] = value;
        return true;
    case OPT_SEED:
        return read_count(option, value, UINT64_MAX, &opening->seed, problem);
    case OPT_STEPS:
        return read_count(option, value, STEP_LIMIT, &opening->steps, problem);
    case OPT_LANG:
        return option_pick("--lang", value, LANGUAGE_CODES, 2, problem) != NOT_FOUND;
    case OPT_THEME:
        shows[SHOW_DARK] = word_names(value, "dark", 0);
        return option_pick("--theme", value, THEME_NAMES, 2, problem) != NOT_FOUND;
    case OPT_SIZE:
        return options_read_size(value, &options->size, problem);
    case OPT_MUTE:
        shows[SHOW_SOUND] = false;
        return true;
    case OPT_SHOW:
    case OPT_HIDE:
        return read_shows(opening, option, value, problem);
    case OPT_ZOOM:
        return read_zoom(&opening->look, value, problem);
    case OPT_PLOT:
        opening->look.plots_asked = opening->asks_for_tools = true;
        return read_plots(&opening->look, opening->program->lesson, value, problem);
    default:
        return true;
    }
}

static bool check_together(const Options *options, Problem *problem)
{
    const Opening *opening = &options->opening;
    const char *const *paths = options->exports.paths;
    if (options->headless && !opening->has_steps && !opening->replay)
        return problem_refuse(problem, "--headless needs --steps N, or a --replay",
                              "--headless には --steps N か --replay が必要です");
    const char *ending = paths[EXPORT_PICTURE] ? strrchr(paths[EXPORT_PICTURE], '.') : NULL;
    if (ending && text_lists(".jpg .jpeg .gif .bmp .webp .pdf", text_folded(ending).text))
        return problem_refuse(
            problem, "--screenshot writes PNG or SVG; end its name with .png or .svg, not %s",
            "--screenshot は PNG か SVG で保存します。名前は %s ではなく .png か .svg にしてください",
            ending);
    if (opening->autoplay && opening->replay)
        return problem_refuse(problem,
                              "--autoplay and --replay both supply the input; give only one",
                              "--autoplay と --replay は同時に使えません");
    for (Export a = EXPORT_CSV; a < EXPORT_COUNT; a++)
        for (Export b = EXPORT_CSV; b < a; b++)
            if (paths[a] && paths[b] && strcmp(paths[a], paths[b]) == 0 &&
                platform_path_kind(paths[a]) != PATH_STREAM)
                return problem_refuse(
                    problem, "two outputs are both '%s'; give each its own file",
                    "2 つの出力先がどちらも '%s' です。別々のファイルにしてください", paths[a]);
    return true;
}

bool options_same_file(const char *a, const char *b)
{
    return a && b && path_is_file(a) && platform_same_file(a, b);
}

/* Recording over the replay that is being played is allowed: that is how to carry one on. */
bool options_spare_inputs(const Options *options, const Comparison *comparison, Problem *problem)
{
    for (Export kind = EXPORT_CSV; kind < EXPORT_COUNT; kind++) {
        const char *path = options->exports.paths[kind];
        bool is_input = options_same_file(path, options->opening.font) ||
                        (kind != EXPORT_REPLAY && options_same_file(path, options->opening.replay));
        for (int side = 0; side < comparison->count; side++) {
            const Setup *setup = &comparison->runs[side].setup;
            is_input |= options_same_file(path, setup->level.text) ||
                        options_same_file(path, setup->picture.text);
        }
        if (is_input)
            return problem_refuse(
                problem, "'%s' is one of this run's inputs; write to another file",
                "'%s' は入力に使っているファイルです。別のファイルに保存してください", path);
    }
    return true;
}

bool options_read(Options *options, const kado_program *program, int argc, char **argv,
                  Problem *problem)
{
    *options = (Options){
        .opening = {program, .look = look_default(program->lesson, options_language(argc, argv))},
        .size = {FIRST_WIDTH, FIRST_HEIGHT, .may_shrink = true}};
    for (int i = 1, filled = 1; i < argc; i += filled) {
        Option option = OPT_HELP;
        if (strcmp(argv[i], "-h") == 0)
            return take(options, option, "", problem);
        if (!option_find(argv[i], &option, problem))
            return false;
        const char *name = OPTIONS[option].name, *argument = OPTIONS[option].argument, *value = "";
        filled =
            argument ? option_value(argv[i], i + 1 < argc ? argv[i + 1] : NULL, name, &value) : 1;
        if (argument && (!value[0] || text_starts_with(value, "--")))
            return problem_refuse(problem, "%s needs a value: %s", "%s には値が必要です: %s", name,
                                  argument);
        if (!argument && !option_is_flag(argv[i], name))
            return problem_refuse(problem, "%s takes no value", "%s に値は付けられません", name);
        if (!take(options, option, value, problem))
            return false;
    }
    options->exports.width = options->size.width;
    options->exports.height = options->size.height;
    if (options->headless)
        options->opening.audience =
            exports_need_pictures(&options->exports) ? FOR_PICTURES : FOR_NUMBERS;
    return options->help || options->version || check_together(options, problem);
}
