#include "sdl_host.h"

#include <string.h>

static SDL_AudioDeviceID device; /* 0 if there is none */
static bool has_failed;

/* What is yet to be played is samples[played] up to samples[count]. */
static struct {
    int16_t *samples;
    int played, count;
} mix;

static void SDLCALL feed(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    int count = SDL_min(size / (int)sizeof(int16_t), mix.count - mix.played);
    memset(stream, 0, (size_t)size);
    if (count > 0)
        memcpy(stream, mix.samples + mix.played, (size_t)count * sizeof(int16_t));
    mix.played += count;
}

/* Not by SDL_AudioStream, which keeps back the end of a sound. */
static Sound converted(const Uint8 *data, Uint32 size, SDL_AudioSpec spec)
{
    SDL_AudioCVT job;
    if (size == 0 || SDL_BuildAudioCVT(&job, spec.format, spec.channels, spec.freq, AUDIO_S16SYS, 1,
                                       SOUND_RATE) < 0)
        return (Sound){NULL, 0};
    int16_t *samples = malloc((size_t)size * (size_t)job.len_mult);
    if (!samples)
        return (Sound){NULL, 0};
    job.buf = memcpy(samples, data, size);
    job.len = (int)size;
    if (SDL_ConvertAudio(&job) == 0)
        return (Sound){samples, job.len_cvt / (int)sizeof(int16_t)};
    free(samples);
    return (Sound){NULL, 0};
}

Sound host_decode_sound(Bytes file, int most)
{
    SDL_AudioSpec spec;
    Uint8 *data = NULL;
    Uint32 size = 0;
    Sound sound = {NULL, 0};
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &spec, &data, &size))
        return sound;
    double seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
    if (seconds * SOUND_RATE <= most)
        sound = converted(data, size, spec);
    SDL_FreeWAV(data);
    return sound;
}

void host_prepare_sound(void)
{
    if (device || has_failed)
        return;
    SDL_AudioSpec wanted = {.freq = SOUND_RATE,
                            .format = AUDIO_S16SYS,
                            .channels = 1,
                            .samples = 1024,
                            .callback = feed};
    /* With no sound card, ALSA fills the terminal with complaints before it fails. */
    if ((SDL_WasInit(SDL_INIT_AUDIO) || SDL_InitSubSystem(SDL_INIT_AUDIO) == 0) &&
        (strcmp(SDL_GetCurrentAudioDriver(), "alsa") != 0 ||
         platform_path_kind("/dev/snd") != PATH_MISSING))
        device = SDL_OpenAudioDevice(NULL, 0, &wanted, NULL, 0);
    has_failed = !device;
    if (device)
        SDL_PauseAudioDevice(device, 0);
}

void host_play(const int16_t samples[], int count)
{
    host_prepare_sound();
    if (!device || count <= 0)
        return;
    SDL_LockAudioDevice(device);
    int left = mix.count - mix.played, total = SDL_max(left, count);
    int16_t *both = calloc((size_t)total, sizeof(int16_t));
    if (both) {
        memcpy(both, samples, (size_t)count * sizeof(int16_t));
        if (left > 0)
            SDL_MixAudioFormat((Uint8 *)both, (const Uint8 *)(mix.samples + mix.played),
                               AUDIO_S16SYS, (Uint32)left * sizeof(int16_t), SDL_MIX_MAXVOLUME);
        free(mix.samples);
        mix.samples = both;
        mix.played = 0;
        mix.count = total;
    }
    SDL_UnlockAudioDevice(device);
}

bool sdl_sound_is_playing(void)
{
    if (!device)
        return false;
    SDL_LockAudioDevice(device);
    bool playing = mix.played < mix.count;
    SDL_UnlockAudioDevice(device);
    return playing;
}

void sdl_close_sound(void)
{
    if (device)
        SDL_CloseAudioDevice(device);
    device = 0;
    free(mix.samples);
    SDL_zero(mix);
}
