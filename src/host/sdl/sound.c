#include "sdl_host.h"

#include <string.h>

static SDL_AudioDeviceID device; /* 0 if there is none */
static bool has_failed;

/* What is yet to be played is samples[played] up to samples[count]. */
static struct {
    int16_t *samples;
    int played, count;
} mix;

static struct {
    Sound sound; /* the caller's */
    int played;
    double volume;
} music;

static void add_music(Uint8 *stream, int count)
{
    while (music.sound.samples && count > 0) {
        int part = SDL_min(count, music.sound.count - music.played);
        SDL_MixAudioFormat(stream, (const Uint8 *)(music.sound.samples + music.played),
                           AUDIO_S16SYS, (Uint32)part * sizeof(int16_t),
                           (int)(SDL_MIX_MAXVOLUME * music.volume));
        music.played = (music.played + part) % music.sound.count;
        stream += (size_t)part * sizeof(int16_t);
        count -= part;
    }
}

static void SDLCALL feed(void *unused, Uint8 *stream, int size)
{
    (void)unused;
    int count = SDL_min(size / (int)sizeof(int16_t), mix.count - mix.played);
    memset(stream, 0, (size_t)size);
    if (count > 0)
        memcpy(stream, mix.samples + mix.played, (size_t)count * sizeof(int16_t));
    mix.played += count;
    add_music(stream, size / (int)sizeof(int16_t));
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

/* With no device, locking does nothing. */
void host_play_music(Sound piece, int from)
{
    if (piece.samples)
        host_prepare_sound();
    SDL_LockAudioDevice(device);
    music.sound = piece;
    music.played = from;
    SDL_UnlockAudioDevice(device);
}

void host_set_music_volume(double volume)
{
    SDL_LockAudioDevice(device);
    music.volume = volume;
    SDL_UnlockAudioDevice(device);
}

void host_stop_sound(void)
{
    SDL_LockAudioDevice(device);
    mix.played = mix.count;
    music.sound = (Sound){NULL, 0};
    SDL_UnlockAudioDevice(device);
}

void sdl_close_sound(void)
{
    if (device)
        SDL_CloseAudioDevice(device);
    device = 0;
    free(mix.samples);
    SDL_zero(mix);
}

void sdl_close_idle_sound(void)
{
    SDL_LockAudioDevice(device);
    bool playing = mix.played < mix.count || music.sound.samples;
    SDL_UnlockAudioDevice(device);
    if (!playing)
        sdl_close_sound();
}
