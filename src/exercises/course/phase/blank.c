/* A game's phases / ゲームの状態
 *
 * Return the phase that comes next. A press turns READY into PLAYING. A crash turns PLAYING
 * into GAME_OVER. A press turns GAME_OVER into READY. Nothing else changes the phase, and one
 * call makes at most one change.
 *
 * 次の状態を返してください。READY でボタンが押されたら (pressed) PLAYING に、
 * PLAYING でぶつかったら (crashed) GAME_OVER に、
 * GAME_OVER でボタンが押されたら READY になります。それ以外では変わりません。
 * 1 回の呼び出しで変わるのは 1 回までです。
 *
 *     @KADO@ check phase
 *     @KADO@ hint phase
 *     @KADO@ show phase
 *
 * The chapter that teaches this: / この内容を説明している章:
 *
 *     @KADO@ book flappy
 */
#include <kado/kado.h>
#include <math.h>

enum { READY, PLAYING, GAME_OVER }; /* 0, 1, 2 */

int next_phase(int phase, bool pressed, bool crashed)
{
    /* Your code goes here. / ここに書きます。 */
    return phase;
}
