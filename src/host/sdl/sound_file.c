/* Sound files, as samples. SDL reads WAV, and libsndfile reads Ogg and MP3. */
#include "sdl_host.h"

#include <string.h>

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

#ifdef KADO_HAS_SNDFILE
#include <sndfile.h>

static sf_count_t size_of(void *file)
{
    return SDL_RWsize(file);
}

static sf_count_t seek_in(sf_count_t offset, int whence, void *file)
{
    return SDL_RWseek(file, offset, whence);
}

static sf_count_t read_from(void *to, sf_count_t size, void *file)
{
    return (sf_count_t)SDL_RWread(file, to, 1, (size_t)size);
}

static sf_count_t place_in(void *file)
{
    return SDL_RWtell(file);
}

static Sound decode_compressed(Bytes file, int most)
{
    SF_VIRTUAL_IO calls = {size_of, seek_in, read_from, NULL, place_in};
    SF_INFO info = {.format = 0};
    SDL_RWops *memory = SDL_RWFromConstMem(file.data, (int)file.size);
    SNDFILE *opened = memory ? sf_open_virtual(&calls, SFM_READ, &info, memory) : NULL;
    size_t frame = (size_t)info.channels * sizeof(float);
    bool fits = opened && info.frames > 0 &&
                (double)info.frames / info.samplerate * SOUND_RATE <= most &&
                (double)info.frames * (double)frame < INT32_MAX / 4.0;
    float *levels = fits ? malloc((size_t)info.frames * frame) : NULL;
    Sound sound = {NULL, 0};
    if (levels)
        sound = converted((const Uint8 *)levels,
                          (Uint32)((size_t)sf_readf_float(opened, levels, info.frames) * frame),
                          (SDL_AudioSpec){info.samplerate, AUDIO_F32SYS, (Uint8)info.channels});
    free(levels);
    if (opened)
        sf_close(opened);
    if (memory)
        SDL_RWclose(memory);
    return sound;
}
#else
static Sound decode_compressed(Bytes file, int most)
{
    (void)file, (void)most;
    return (Sound){NULL, 0};
}
#endif

Sound host_decode_sound(Bytes file, int most)
{
    SDL_AudioSpec spec;
    Uint8 *data = NULL;
    Uint32 size = 0;
    Sound sound = {NULL, 0};
    if (!SDL_LoadWAV_RW(SDL_RWFromConstMem(file.data, (int)file.size), 1, &spec, &data, &size))
        return decode_compressed(file, most);
    double seconds = 8.0 * size / SDL_AUDIO_BITSIZE(spec.format) / spec.channels / spec.freq;
    if (seconds * SOUND_RATE <= most)
        sound = converted(data, size, spec);
    SDL_FreeWAV(data);
    return sound;
}
