#include "slide_picture.h"

#include "child.h"
#include "folders.h"
#include "tree.h"

#include <string.h>

#define DRAWING_SECONDS 20.0

/* draw.io adds a link that says "Text is not SVG", for any viewer that is not a browser. */
static const char STYLE[] = "switch > a[target] { display: none }";

static bool draw_svg(const char *path, const char *style, const char *png, Problem *problem)
{
    Phrase side = text_print("%d", IMAGE_LARGE_SIDE), said = {""};
    Path svg = platform_full_path(path);
    const char *const words[] = {SVG_PROGRAM,    "--keep-aspect-ratio",
                                 "--width",      side.text,
                                 "--height",     side.text,
                                 "--stylesheet", style,
                                 "--output",     png,
                                 svg.text,       NULL};
    ChildEnd end = child_run((Child){words, said.text, PHRASE_SIZE, DRAWING_SECONDS});
    if (end.fate == CHILD_TIMED_OUT)
        return problem_refuse(problem, "'%s' takes over %g s to draw; save it as a PNG",
                              "'%s' の描画に %g 秒以上かかります。PNG で保存してください", path,
                              DRAWING_SECONDS);
    return child_succeeded(end) ||
           problem_refuse(problem, "'%s' cannot be drawn (%.*s)", "'%s' を描画できません (%.*s)",
                          path, (int)strcspn(said.text, "\r\n"), said.text);
}

Pixels slide_picture_load(const char *path, uint64_t *hash, Problem *problem)
{
    if (!path_has_extension(path, ".svg") || platform_path_kind(path) != PATH_FILE ||
        !platform_find_program(SVG_PROGRAM).text[0])
        return image_load_large(path, hash, problem);
    Pixels pixels = {.data = NULL};
    Path folder;
    if (!tree_make_temporary(&folder, problem))
        return pixels;
    Path style = path_print("%s/style.css", folder.text);
    Path png = path_print("%s/drawn.png", folder.text);
    if (tree_write_text(style.text, STYLE, problem) &&
        draw_svg(path, style.text, png.text, problem))
        pixels = image_load_large(png.text, hash, problem);
    tree_remove(folder.text);
    return pixels;
}
