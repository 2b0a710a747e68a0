/* Something that can step a scene of rigid bodies: one of our methods, or Box2D. */
#ifndef BENCH_ENGINE_H
#define BENCH_ENGINE_H

#include <kado/bodies.h>

typedef struct {
    const char *name;
    void *(*open)(const kado_world *scene); /* makes its own copy of the bodies, at rest */
    void (*step)(void *copy);
    void (*read_pose)(const void *copy, int index, kado_body *body);
    size_t (*bytes)(const void *copy);
    void (*close)(void *copy);
} engine;

/* box2d.c, which is built only if KADO_BOX2D is given. */
extern const engine BOX2D;

#endif
