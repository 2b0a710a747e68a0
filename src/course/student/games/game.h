/* The programs in a student's folder, games and plain ones: finding one, and building it. */
#ifndef KADO_GAME_H
#define KADO_GAME_H

#include "folder.h"

enum { MOST_GAMES = 32 };

typedef struct {
    Phrase name;
    Phrase target;  /* CMake's, and the name of the program */
    Path project;   /* the folder whose CMakeLists.txt builds it, from the top; empty for the top */
    Path home;      /* the folder whose CMakeLists.txt names it, and which has its assets/ */
    Path sources;   /* as they are named there, with a space after each */
    bool is_simple; /* those are all that goes into it, with no options of its own */
} Game;

typedef struct {
    Game games[MOST_GAMES];
    int count;
} Games;

/* All that a CMakeLists.txt makes by kado_add_lesson(). */
bool games_list(const Folder *folder, Games *games, Problem *problem);
/* Adds all that plain/CMakeLists.txt makes. */
void games_add_plain(const Folder *folder, Games *games);
/* One that is made by kado_add_lesson(). NULL asks for the main one. */
bool game_find(const Folder *folder, const char *name, Game *game, Problem *problem);
/* One that plain/CMakeLists.txt makes. */
bool game_find_plain(const Folder *folder, const char *name, Game *game, Problem *problem);

bool game_is_plain(const Game *game);
/* The full path of a file that is named from its home. */
Path game_path(const Folder *folder, const Game *game, const char *name);
/* That of its source with this index. False after the last. */
bool game_source(const Folder *folder, const Game *game, int index, Path *path);

/* game_build.c */

typedef struct {
    Path program;
    int warnings; /* of what would break its replays */
} Built;

/* What the compiler says goes to standard error, with advice. The sanitizers may be NULL. */
bool game_build(const Folder *folder, const Game *game, const Sanitizers *sanitizers,
                Language language, Built *built, Problem *problem);

#endif
