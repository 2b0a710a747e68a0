#include "png.h"

#include <SDL_image.h>
#include <stdlib.h>

/* IMG_SavePNG reports success on a full disk, so it writes to memory and the file is ours. */
bool png_write(Output *output, SDL_Surface *frame, Problem *problem)
{
    int capacity = 5 * frame->w * frame->h + 4096; /* more than noise would need */
    uint8_t *bytes = malloc((size_t)capacity);
    SDL_RWops *memory = bytes ? SDL_RWFromMem(bytes, capacity) : NULL;
    bool encoded = memory && IMG_SavePNG_RW(frame, memory, 0) == 0;
    if (encoded)
        fwrite(bytes, 1, (size_t)SDL_RWtell(memory), output->stream);
    if (memory)
        SDL_RWclose(memory);
    free(bytes);
    if (encoded)
        return output_finish(output, problem);
    output_abandon(output);
    return problem_fail(problem, "cannot make '%s': %s", "'%s' を作れません: %s", output->name.text,
                        SDL_GetError());
}
