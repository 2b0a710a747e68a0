#include <kado/kado.h>
#include <math.h>

enum { READY, PLAYING, GAME_OVER }; /* 0, 1, 2 */

int next_phase(int phase, bool pressed, bool crashed)
{
    if (phase == READY && pressed)
        return PLAYING;
    if (phase == PLAYING && crashed)
        return GAME_OVER;
    if (phase == GAME_OVER && pressed)
        return READY;
    return phase;
}
