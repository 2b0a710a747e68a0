#include "snapshot.h"

#include "render.h"
#include "screen.h"
#include "svg.h"

void snapshot_draw(Painter *painter, const View *view, int width, int height)
{
    Screen screen;
    if (view->look.shows[SHOW_FIGURE])
        height = screen_figure_height(painter, view, (Viewport){width, height});
    screen_draw(&screen, painter, view, (Viewport){width, height});
}

static bool write_png(FILE *stream, Painter *painter, Problem *problem)
{
    Pixels pixels = pixels_new(painter->list.width, painter->list.height);
    if (!pixels.data)
        return problem_out_of_memory(problem);
    render_all(painter, pixels);
    Bytes png = host_encode_png(pixels, false);
    free(pixels.data);
    if (!png.data)
        return problem_out_of_memory(problem);
    fwrite(png.data, 1, png.size, stream);
    free(png.data);
    return true;
}

bool snapshot_write(Output *output, Painter *painter, Problem *problem)
{
    bool written = path_has_extension(output->name.text, ".svg")
                       ? svg_write(output->stream, painter, 0, problem)
                       : write_png(output->stream, painter, problem);
    return output_close(output, written, problem);
}
