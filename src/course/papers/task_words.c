#include "task_words.h"

#include "c_text.h"

#include <string.h>

typedef struct {
    const char *title;
    char paragraph[TASK_SIZE];
    char words[2][TASK_SIZE]; /* by Language */
} Gathered;

static bool is_japanese(uint32_t character)
{
    return (character >= 0x3000 && character <= 0x9FFF) || character >= 0xFF00;
}

static Language language_of(const char *words)
{
    while (*words)
        if (is_japanese(text_next(&words)))
            return JAPANESE;
    return ENGLISH;
}

/* Ours begin with "Title / 題名". */
static bool is_title(const char *paragraph, const char *title)
{
    return strcmp(paragraph, title) == 0 ||
           text_starts_with(paragraph, text_print("%s / ", title).text);
}

static void end_paragraph(Gathered *all)
{
    char *words = all->words[language_of(all->paragraph)];
    if (all->paragraph[0] && !is_title(all->paragraph, all->title))
        text_append(words, TASK_SIZE, "%s%s", words[0] ? "\n" : "", all->paragraph);
    all->paragraph[0] = '\0';
}

/* Without the marks of a comment, and the spaces around it. */
static Phrase bare_line(const char *start, const char *end)
{
    start += strspn(start, " \t/*");
    while (end > start && strchr(" \t\r/*", end[-1]))
        end--;
    return text_print("%.*s", end > start ? (int)(end - start) : 0, start);
}

/* Japanese has no space between its words. */
static bool needs_space(const char *before, const char *after)
{
    uint32_t last = 0;
    while (*before)
        last = text_next(&before);
    return last != 0 && !is_japanese(last) && !is_japanese(text_next(&after));
}

/* The task ends where the commands begin. */
static void read_comments(Gathered *all, const char *at, const char *end)
{
    while (at < end) {
        const char *stop = memchr(at, '\n', (size_t)(end - at));
        stop = stop ? stop : end;
        Phrase line = bare_line(at, stop);
        if (text_starts_with(line.text, "@KADO@"))
            break;
        if (line.text[0])
            text_append(all->paragraph, TASK_SIZE, "%s%s",
                        needs_space(all->paragraph, line.text) ? " " : "", line.text);
        else
            end_paragraph(all);
        at = stop + 1;
    }
    end_paragraph(all);
}

/* The length of a declaration of constants that starts here, to the end of its line; or 0. */
static size_t constants_length(const char *at)
{
    static const char *const starts[] = {"enum", "typedef enum", "const double", "static const"};
    if (text_starts_with(at, "#define"))
        return strcspn(at, "\r\n");
    size_t length = strcspn(at, ";(");
    for (int i = 0; at[length] == ';' && i < COUNT_OF(starts); i++)
        if (text_starts_with(at, starts[i]))
            return length + strcspn(at + length, "\r\n");
    return 0;
}

void task_words(char words[TASK_SIZE], const char *blank, const char *title, Language language)
{
    Gathered all = {title};
    char constants[TASK_SIZE] = "";
    for (int depth = 0; *blank;) {
        const char *token = c_skip_spacing(blank);
        if (depth == 0)
            read_comments(&all, blank, token);
        size_t declared = depth == 0 ? constants_length(token) : 0;
        if (declared > 0)
            text_append(constants, TASK_SIZE, "\n%.*s", (int)declared, token);
        depth += (*token == '{') - (*token == '}');
        blank = token + (declared > 0 || !*token ? declared : c_token_length(token));
    }
    Language other = language == ENGLISH ? JAPANESE : ENGLISH;
    memcpy(words, all.words[all.words[language][0] ? language : other], TASK_SIZE);
    text_append(words, TASK_SIZE, "%s", words[0] ? constants : "");
}
