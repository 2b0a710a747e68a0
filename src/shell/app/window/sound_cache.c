#include "sound_cache.h"

#include "assets.h"
#include "number.h"
#include "sound.h"

#include <math.h>
#include <string.h>

#define SOUND_BYTE_LIMIT (64 * MIB)
enum { LONGEST_FILE = 600 };        /* s */
enum { WHILE_PAUSED = SOUND_RATE }; /* samples of a sound that a single step plays */

static Sound read_sound(const char *path, Problem *problem)
{
    Bytes bytes;
    if (!file_read(path, SOUND_BYTE_LIMIT, &bytes, problem))
        return (Sound){NULL, 0};
    Sound sound = host_decode_sound(bytes, LONGEST_FILE * SOUND_RATE);
    free(bytes.data);
    if (!sound.samples)
        problem_refuse(
            problem, "cannot play '%s'; save it again as a WAV file (PCM) of at most %d s",
            "'%s' を再生できません。%d 秒以内の WAV ファイル (PCM) として保存し直してください",
            path, LONGEST_FILE);
    if (!sound.samples && !strstr(text_folded(path_base_name(path)).text, ".wav"))
        problem_add(
            problem, ". Ogg and MP3 need a kado built with libsndfile, or a recent browser",
            "。Ogg と MP3 には、libsndfile 付きでビルドした kado か、新しいブラウザーが必要です");
    return sound;
}

static Sound effect_named(const char *name)
{
    static const char *const names[] = {
        [KADO_EVENT_BOUNCE] = "bounce", [KADO_EVENT_JUMP] = "jump", [KADO_EVENT_BREAK] = "break",
        [KADO_EVENT_PICKUP] = "pickup", [KADO_EVENT_LOSE] = "lose", [KADO_EVENT_WIN] = "win"};
    for (kado_event event = KADO_EVENT_BOUNCE; event <= KADO_EVENT_WIN; event++)
        if (strcmp(name, names[event]) == 0) {
            int16_t *samples = malloc(LONGEST_SOUND * sizeof(int16_t));
            return (Sound){samples, samples ? sound_synthesise(event, samples) : 0};
        }
    return (Sound){NULL, 0};
}

static Sound find_sound(const Setup *setup, const char *name, Problem *problem)
{
    static const char *const endings[] = {".wav", ".ogg", ".mp3"};
    const char *folder = setup->own_assets ? setup->own_assets : "assets";
    for (int i = 0; i < COUNT_OF(endings); i++) {
        Path path = platform_any_case(asset_path(folder, name, endings[i]).text);
        if (path_exists(path.text))
            return read_sound(path.text, problem);
    }
    problem_refuse(problem, "no sound '%s': looked for %s, .ogg and .mp3",
                   "音 '%s' がありません。探した場所: %s、.ogg、.mp3", name,
                   asset_path(folder, name, endings[0]).text);
    return effect_named(name);
}

/* One that fails is complained of, and is not tried again. */
static Sound sound_cache_get(SoundCache *cache, const Setup *setup, const SoundName *name,
                             Complaints *complaints)
{
    for (const KeptSound *kept = cache->first; kept; kept = kept->next)
        if (strcmp(kept->name.text, name->text) == 0)
            return kept->sound;
    KeptSound *kept = malloc(sizeof(KeptSound));
    if (!kept)
        return (Sound){NULL, 0};
    Problem problem;
    *kept = (KeptSound){*name, find_sound(setup, name->text, &problem), cache->first};
    cache->first = kept;
    if (!kept->sound.samples)
        complaints_add(complaints, &problem);
    return kept->sound;
}

void sound_cache_close(SoundCache *cache)
{
    sound_stop(cache);
    for (KeptSound *kept = cache->first, *next; kept; kept = next) {
        next = kept->next;
        free(kept->sound.samples);
        free(kept);
    }
    cache->first = NULL;
}

bool sound_play_cues(SoundCache *cache, const Run *run, int64_t after, bool audible,
                     Complaints *complaints)
{
    bool any = false;
    for (const Cue *cue = run->cues.list; cue < run->cues.list + run->cues.count; cue++) {
        if (cue->step <= after)
            continue;
        any = true;
        Sound sound = sound_cache_get(cache, &run->setup, &cue->name, complaints);
        if (audible && sound.samples)
            host_play(sound.samples,
                      cache->is_running ? sound.count : int_min(sound.count, WHILE_PAUSED));
    }
    return any;
}

void sound_stop(SoundCache *cache)
{
    if (cache->is_running)
        host_stop_sound();
    cache->is_running = false;
}

/* What is left of each sound that a pause has cut short. */
static void resume_cues(SoundCache *cache, const Run *run, Complaints *complaints)
{
    for (const Cue *cue = run->cues.list; cue < run->cues.list + run->cues.count; cue++) {
        double played = round((double)(run->now.step - cue->step) * run_dt(run) * SOUND_RATE);
        Sound sound = sound_cache_get(cache, &run->setup, &cue->name, complaints);
        if (cue->step > 0 && played >= 0 && played < sound.count)
            host_play(sound.samples + (int)played, sound.count - (int)played);
    }
}

static Sound music_of(SoundCache *cache, const Run *run, Complaints *complaints)
{
    const SoundName *name = &run->now.report.music.name;
    return name->text[0] ? sound_cache_get(cache, &run->setup, name, complaints) : (Sound){NULL, 0};
}

void sound_follow(SoundCache *cache, const Run *run, Complaints *complaints)
{
    const Music *music = &run->now.report.music;
    if (!cache->is_running)
        resume_cues(cache, run, complaints);
    host_set_music_volume(music->volume);
    if (!cache->is_running || cache->music_changes != music->changes) {
        Sound sound = music_of(cache, run, complaints);
        if (sound.count > 0)
            host_play_music(sound, (int)fmod(round(music->age * SOUND_RATE), sound.count));
        else
            host_play_music((Sound){NULL, 0}, 0);
    }
    cache->is_running = true;
    cache->music_changes = music->changes;
}

void sound_check_cues(const Run *run, Complaints *complaints)
{
    SoundCache cache = {NULL};
    sound_play_cues(&cache, run, -1, false, complaints);
    music_of(&cache, run, complaints);
    sound_cache_close(&cache);
}
