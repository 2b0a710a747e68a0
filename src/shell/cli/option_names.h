/* The options that every lesson takes, and what --help says of each. */
#ifndef KADO_OPTION_NAMES_H
#define KADO_OPTION_NAMES_H

#include "problem.h"

typedef enum {
    OPT_SET,
    OPT_DT,
    OPT_SEED,
    OPT_COMPARE,
    OPT_AUTOPLAY,
    OPT_HEADLESS,
    OPT_STEPS,
    OPT_CSV,
    OPT_GIF,
    OPT_SCREENSHOT,
    OPT_RECORD,
    OPT_REPLAY,
    OPT_LANG,
    OPT_THEME,
    OPT_SIZE,
    OPT_FULLSCREEN,
    OPT_PAUSED,
    OPT_MUTE,
    OPT_SHOW,
    OPT_HIDE,
    OPT_PLOT,
    OPT_ZOOM,
    OPT_BARE,
    OPT_FONT,
    OPT_HELP,
    OPT_VERSION,
    OPT_COUNT
} Option;

typedef struct {
    const char *name, *argument; /* NULL if it takes none */
    kado_text what;
} OptionName;

extern const OptionName OPTIONS[OPT_COUNT];

/* Abbreviations are refused, since an option added later could make one ambiguous. */
bool option_find(const char *word, Option *option, Problem *problem);

#endif
