/* Someone else's program, on the bodies. */
#include <kado/bodies.h>
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    kado_world *world = malloc(kado_world_size(2));
    if (!world)
        return 1;
    kado_world_start(world, 2, (kado_vec2){0, 200});

    /* The ground's top is at 100, so a box 20 high comes to rest with its centre at 90. */
    kado_body ground = kado_body_box((kado_vec2){0, 110}, (kado_vec2){400, 20});
    ground.kind = KADO_BODY_FIXED;
    kado_world_add(world, ground);
    int box = kado_world_add(world, kado_body_box((kado_vec2){0, 0}, (kado_vec2){20, 20}));
    for (int step = 0; step < 300; step++)
        kado_world_step(world, 1.0 / 60);

    printf("rests at %.0f\n", world->bodies[box].position.y);
    free(world);
    return 0;
}
