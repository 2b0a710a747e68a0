/* Someone else's program, on the core alone. */
#include <kado/kado.h>
#include <stdio.h>

int main(void)
{
    /* The centre is (3, 4) from the corner, so 5 away, and the radius of 6 goes 1 deep. */
    kado_circle ball = {.center = {13, 14}, .radius = 6};
    kado_contact contact = kado_collide_circle_aabb(ball, (kado_aabb){{0, 0}, {10, 10}});
    printf("normal (%g, %g), depth %g\n", contact.normal.x, contact.normal.y, contact.depth);
    return 0;
}
