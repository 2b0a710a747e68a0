/* The code is read, since a short run never reaches the last stage's pictures. */
#include "review.h"

#include "c_text.h"
#include "self.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_ENDINGS = 4 };

/* Each call takes the name as its second argument. */
static const struct {
    const char *calls, *endings[MOST_ENDINGS], *built_in;
} KINDS[] = {
    {"kado_draw_sprite kado_draw_sprite_turned kado_draw_sprite_posed kado_draw_picture",
     {".png", ".jpg", ".jpeg", ""},
     ""},
    {"kado_report_sound kado_report_music",
     {".wav", ".ogg", ".mp3", ""},
     "bounce jump break pickup lose win"},
};

typedef struct {
    const Request *request;
    const Folder *folder;
    const Game *game;
    Tree *missing;
} Search;

static bool is_file(Path stem, const char *ending)
{
    return path_is_file(platform_any_case(path_print("%s%s", stem.text, ending).text).text);
}

static bool exists(const Search *search, int kind, const char *name)
{
    Path own = game_path(search->folder, search->game, path_print("assets/%s", name).text);
    Path ours = self_path(path_print("share/kadobounce/sprites/%s", name).text);
    bool found = text_lists(KINDS[kind].built_in, name);
    for (int i = 0; i < MOST_ENDINGS && KINDS[kind].endings[i]; i++) {
        const char *ending = KINDS[kind].endings[i];
        found |= is_file(own, ending) || is_file(ours, ending);
    }
    return found;
}

static void look_for(const Search *search, int kind, const char *name)
{
    if (!name[0] || exists(search, kind, name) || tree_has(search->missing, name))
        return;
    tree_add(search->missing, name, ENTRY_FILE, IGNORED);
    tree_sort(search->missing);
    const char *home = search->game->home.text;
    Path file = path_print("%s%sassets/%s%s", home, home[0] ? "/" : "", name,
                           strchr(name, '.') ? "" : KINDS[kind].endings[0]);
    review_fault(search->request, "%s uses '%s', and there is no %s",
                 "%s は '%s' を使いますが、%s がありません", search->game->name.text, name,
                 file.text);
}

/* From the call's bracket. A name that is worked out is left to the run. */
static void read_call(const Search *search, int kind, const char *at)
{
    int depth = 0, commas = 0;
    for (char before = '\0'; *at && commas < 2; before = *at, at = c_next_token(at)) {
        depth += (*at == '(') - (*at == ')');
        commas += depth == 1 && *at == ',';
        if (depth <= 0)
            return;
        if (depth == 1 && commas == 1 && *at == '"' && strchr(",?:", before) &&
            strchr(",:)", *c_next_token(at)))
            look_for(search, kind, text_print("%.*s", (int)c_token_length(at) - 2, at + 1).text);
    }
}

int review_assets(const Request *request, const Folder *folder, const Game *game, Tree *missing)
{
    Search search = {request, folder, game, missing};
    Path path;
    for (int i = 0; game_source(folder, game, i, &path); i++) {
        char *code = file_source(path.text);
        for (const char *at = c_skip_spacing(code ? code : ""); *at; at = c_next_token(at))
            for (int kind = 0; c_name_length(at) > 0 && kind < COUNT_OF(KINDS); kind++)
                if (text_lists(KINDS[kind].calls,
                               text_print("%.*s", (int)c_name_length(at), at).text))
                    read_call(&search, kind, c_next_token(at));
        free(code);
    }
    return missing->count;
}
