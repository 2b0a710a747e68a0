/* The whole core: 2D motion and collision, with no heap, I/O or globals.
 *
 * It has no units of its own. "Top" and "up" mean toward smaller y, as on a screen. */
#ifndef KADO_KADO_H
#define KADO_KADO_H

#include <kado/clock.h>
#include <kado/contact.h>
#include <kado/discs.h>
#include <kado/flight.h>
#include <kado/gas.h>
#include <kado/grid.h>
#include <kado/motion.h>
#include <kado/move.h>
#include <kado/parabola.h>
#include <kado/polygon.h>
#include <kado/random.h>
#include <kado/response.h>
#include <kado/shapes.h>
#include <kado/sweep.h>
#include <kado/vec2.h>
#include <kado/walk.h>

#endif
