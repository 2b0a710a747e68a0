/* The programs in a student's folder, games and plain ones: finding one, and building it. */
#ifndef KADO_GAME_H
#define KADO_GAME_H

#include "folder.h"

typedef struct {
    Phrase name;
    Phrase target; /* CMake's, and the name of the program */
    Path project;  /* the folder whose CMakeLists.txt builds it, from the top; empty for the top */
} Game;

/* One that a CMakeLists.txt makes by kado_add_lesson(). NULL asks for the main one. */
bool game_find(const Folder *folder, const char *name, Game *game, Problem *problem);
/* One that plain/CMakeLists.txt makes. */
bool game_find_plain(const Folder *folder, const char *name, Game *game, Problem *problem);
/* What the compiler says goes to standard error, with advice. */
bool game_build(const Folder *folder, const Game *game, Language language, Path *program,
                Problem *problem);

#endif
