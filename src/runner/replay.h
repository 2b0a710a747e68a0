/* Replays: a set-up and an input log as text. docs/files.md gives the format. */
#ifndef KADO_REPLAY_H
#define KADO_REPLAY_H

#include "comparison.h"
#include "quoting.h"

#define REPLAY_LIMIT (64 * MIB)
enum { REPLAY_VERSION = 3 }; /* the newest; a replay is written in the oldest that can hold it */

/* Room for the longest line: a comparison of files, each in quotes. */
typedef struct {
    char text[PHRASE_SIZE + MAX_SIDES * QUOTED_SIZE];
} ReplayLine;

/* The fingerprint that a file had when the replay was made, and the line that says so (or 0). */
typedef struct {
    uint64_t hash;
    int line;
} Fingerprint;

typedef struct {
    Path path;
    int version;
    Setup setup;
    ReplayLine compare; /* KEY=A,B, or empty */
    InputLog inputs;    /* the caller frees it */
    Fingerprint level, picture;
} Replay;

/* `defaults` gives the lesson, and the values of whatever the replay does not set. */
bool replay_read(Replay *replay, const char *path, const Setup *defaults, Problem *problem);
/* The same, from decoded text. */
bool replay_parse(Replay *replay, const char *path, const char *text, const Setup *defaults,
                  Problem *problem);

/* False if the level of a run made from the replay is not the one that was recorded. */
bool replay_level_matches(const Replay *replay, const Run *run, Problem *problem);
bool replay_picture_matches(const Replay *replay, uint64_t picture_hash, Problem *problem);

bool replay_write(FILE *stream, const Comparison *comparison, uint64_t picture_hash,
                  Problem *problem);

#endif
