/* Looking over a student's work for whatever would cost marks. Each function prints what it finds,
 * and returns how many things are still to do. */
#ifndef KADO_REVIEW_H
#define KADO_REVIEW_H

#include "games/game.h"
#include "request.h"
#include "tree.h"

/* These print a line that begins "[todo]", and return 1. */
int review_fault(const Request *request, const char *en, const char *ja, ...) PRINTF_LIKE(2, 4);
int review_problem(const Request *request, const Problem *problem);

int review_write_up(const Request *request, const Folder *folder);
int review_exercises(const Request *request, const Folder *folder);
int review_sizes(const Request *request, const Folder *folder, const Tree *files, const char *zip);

/* review_games.c: builds each game and plays it as marking will. */
int review_games(const Request *request, const Folder *folder);
/* review_assets.c: the sprites and sounds that a game's code names, and that are not there. Their
 * names are added to `missing`. */
int review_assets(const Request *request, const Folder *folder, const Game *game, Tree *missing);

#endif
