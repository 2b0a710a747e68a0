#include "touch.h"

#include <ctype.h>
#include <string.h>

/* The first that matches is taken. */
static const struct {
    const char *desk, *touch;
} WORDS[] = {
    {"Right-click", "◆"},
    {"right-click", "◆"},
    {"右クリック", "◆"},
    {"Click or press Space", "Tap"},
    {"Click or Space", "Tap"},
    {"the button or Space", "●"},
    {"Click", "Tap"},
    {"click", "tap"},
    {"The mouse", "A finger"},
    {"the mouse", "a finger"},
    {"arrow keys", "arrow buttons"},
    {"Space", "●"},
    {"クリックかスペース", "タップ"},
    {"ボタンかスペース", "●"},
    {"クリック", "タップ"},
    {"マウス", "指"},
    {"矢印キー", "矢印ボタン"},
    {"スペースキー", "●"},
    {"スペース", "●"},
};

/* A whole word, so that "Spaceship" stays a spaceship. */
static bool has_word_at(const char *text, const char *word)
{
    if (!text_starts_with(text, word))
        return false;
    uint8_t last = (uint8_t)word[strlen(word) - 1], next = (uint8_t)text[strlen(word)];
    return last >= 0x80 || next >= 0x80 || !(isalnum(next) || next == '_');
}

static bool has_word(const char *text, const char *word)
{
    for (const char *at = text; (at = strstr(at, word)); at++)
        if (has_word_at(at, word))
            return true;
    return false;
}

/* With the space or the line's end after it. */
static Phrase take_sentence(const char **text)
{
    const char *start = *text, *end = start;
    for (bool ended = false; *end && !ended;) {
        uint32_t character = text_next(&end);
        ended = character == '\n' || character == 0x3002 || (character == '.' && *end == ' ');
    }
    *text = end + (*end == ' ' || *end == '\n');
    return text_print("%.*s", (int)(*text - start), start);
}

static void add_reworded(Phrase *words, const char *sentence)
{
    while (*sentence) {
        int i = 0;
        while (i < COUNT_OF(WORDS) && !has_word_at(sentence, WORDS[i].desk))
            i++;
        const char *start = sentence;
        if (i < COUNT_OF(WORDS)) {
            text_append(words->text, PHRASE_SIZE, "%s", WORDS[i].touch);
            sentence += strlen(WORDS[i].desk);
        } else {
            text_next(&sentence);
            text_append(words->text, PHRASE_SIZE, "%.*s", (int)(sentence - start), start);
        }
    }
}

Phrase touch_words(const char *hint, bool has_touch)
{
    Phrase words = text_print("%s", has_touch ? "" : hint);
    while (has_touch && *hint) {
        Phrase sentence = take_sentence(&hint);
        if (!strstr(sentence.text, "keyboard") && !strstr(sentence.text, "キーボード"))
            add_reworded(&words, sentence.text);
    }
    return words;
}

static kado_keys arrows_in(const char *hint)
{
    static const char *const arrows[] = {"←", "→", "↑", "↓"};
    bool all = strstr(hint, "the arrows") || strstr(hint, "arrow keys") ||
               strstr(hint, "arrow buttons") || strstr(hint, "矢印キー") ||
               strstr(hint, "矢印ボタン");
    kado_keys keys = 0;
    for (int i = 0; i < COUNT_OF(arrows); i++)
        keys |= all || strstr(hint, arrows[i]) ? kado_key_bit((kado_key)(KADO_KEY_LEFT + i)) : 0;
    return keys;
}

static kado_keys keys_in_source(const char *source)
{
    static const char *const named[] = {"LEFT",  "RIGHT", "UP",    "DOWN",
                                        "SPACE", "ENTER", "SHIFT", "RIGHT_BUTTON"};
    kado_keys keys = 0;
    for (int key = KADO_KEY_A; key <= KADO_KEY_RIGHT_BUTTON; key++) {
        Phrase name = key >= KADO_KEY_LEFT ? text_print("KADO_KEY_%s", named[key - KADO_KEY_LEFT])
                      : key >= KADO_KEY_0  ? text_print("KADO_KEY_%d", key - KADO_KEY_0)
                                           : text_print("KADO_KEY_%c", 'A' + key);
        keys |= has_word(source, name.text) ? kado_key_bit((kado_key)key) : 0;
    }
    return keys;
}

kado_keys touch_pad_keys(const kado_program *program)
{
    const kado_lesson *lesson = program->lesson;
    const char *controls = text_in(lesson->controls, ENGLISH);
    Phrase hint = touch_words(controls, true);
    kado_keys keys = lesson->uses_keys ? keys_in_source(program->source) : 0;
    if (lesson->uses_pointer && strstr(program->source, "KADO_KEY_RIGHT_BUTTON"))
        keys |= kado_key_bit(KADO_KEY_RIGHT_BUTTON);
    if (lesson->uses_arrows) /* controls that name none leave it open which are needed */
        keys |= arrows_in(arrows_in(controls) ? hint.text : "←→↑↓");
    /* A finger on the field is the button too, unless that finger is needed for the arrows. */
    if (lesson->uses_button &&
        (strstr(hint.text, "●") || (lesson->uses_arrows && !lesson->uses_pointer)))
        keys |= kado_key_bit(KADO_KEY_SPACE);
    return keys;
}

bool touch_only_points(const kado_lesson *lesson)
{
    return lesson->uses_pointer && !lesson->uses_button &&
           has_word(text_folded(text_in(lesson->controls, ENGLISH)).text, "click");
}
