/* The benchmark: the core beside Chipmunk2D, on the same scenes. docs/benchmark.md has the method.
 */
#include "bench.h"
#include "peer.h"

#include <stdio.h>

int main(void)
{
    peer_free(peer_new((kado_vec2){0, 0})); /* a debug build's greeting comes before the tables */
    print_accuracy();
    print_speed();
    print_pyramids();
    return 0;
}
