#include "sound.h"

#include <math.h>

#define LOUDNESS 7000 /* of 32767 */
#define ATTACK 0.003  /* s: a tone that starts at once clicks */
enum { MOST_TONES = 4 };

typedef struct {
    double from, to; /* Hz */
    double seconds;
} Tone;

static const Tone EFFECTS[][MOST_TONES] = {
    [KADO_EVENT_BOUNCE] = {{440, 392, 0.05}},
    [KADO_EVENT_JUMP] = {{330, 740, 0.12}},
    [KADO_EVENT_BREAK] = {{880, 587, 0.08}},
    [KADO_EVENT_PICKUP] = {{784, 784, 0.05}, {1175, 1175, 0.16}},
    [KADO_EVENT_LOSE] = {{392, 370, 0.12}, {311, 294, 0.12}, {247, 123, 0.3}},
    [KADO_EVENT_WIN] = {{523, 523, 0.1}, {659, 659, 0.1}, {784, 784, 0.1}, {1047, 1047, 0.35}},
};

int sound_synthesise(kado_event event, int16_t samples[LONGEST_SOUND])
{
    int count = 0;
    for (int t = 0; t < MOST_TONES; t++) {
        Tone tone = EFFECTS[event][t];
        double phase = 0;
        for (int i = 0, length = (int)(tone.seconds * SOUND_RATE); i < length; i++) {
            double done = (double)i / length, envelope = fmin(i / (ATTACK * SOUND_RATE), 1 - done);
            phase += 2 * KADO_PI * (tone.from + (tone.to - tone.from) * done) / SOUND_RATE;
            samples[count++] = (int16_t)(LOUDNESS * envelope * (sin(phase) + sin(3 * phase) / 4));
        }
    }
    return count;
}

void sound_play(Events events)
{
    if (!events)
        return;
    kado_event event = KADO_EVENT_WIN;
    while (!(events & EVENT_BIT(event)))
        event--;
    static int16_t samples[LONGEST_SOUND];
    host_play(samples, sound_synthesise(event, samples));
}
