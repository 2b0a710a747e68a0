/* The files that the command line asks for. */
#ifndef KADO_EXPORTS_H
#define KADO_EXPORTS_H

#include "gif.h"
#include "painter.h"
#include "view/view.h"

typedef enum { EXPORT_CSV, EXPORT_GIF, EXPORT_PICTURE, EXPORT_REPLAY, EXPORT_COUNT } Export;

typedef struct {
    const char *paths[EXPORT_COUNT]; /* NULL if not asked for */
    int width, height;               /* of the pictures */
} ExportRequest;

typedef struct {
    ExportRequest request;
    Painter *painter;
    Output outputs[EXPORT_COUNT];
    Gif *gif;
    Pixels frame; /* of the GIF */
} Exports;

bool exports_need_pictures(const ExportRequest *request);

/* Opens them all first, so that a bad path is found before the run and not after it. Call
 * exports_close() afterwards, whether it succeeds or not: that abandons whatever is unfinished. */
bool exports_open(Exports *exports, ExportRequest request, Painter *painter, Problem *problem);
void exports_close(Exports *exports);

/* Steps the view's runs from their start at full speed, and writes them all. If that is cut short,
 * the replay is still saved, as far as it got. */
bool exports_run(Exports *exports, View *view, int64_t steps, Problem *problem);
/* Writes them all for runs that have been played in a window. */
bool exports_write_played(Exports *exports, const View *view, Problem *problem);

/* Writes a replay, and finishes or abandons the output. */
bool export_replay(Output *output, const View *view, ImageCache *images, Problem *problem);

#endif
