/* A game as one web page, for `kado pack --web`. */
#ifndef KADO_PACK_WEB_H
#define KADO_PACK_WEB_H

#include "games/game.h"
#include "request.h"

bool pack_web(const Request *request, const Folder *folder, const Game *game, const char *out,
              Problem *problem);

#endif
