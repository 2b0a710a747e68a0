/* A scene: the bodies that a run starts with, in a square room. */
#ifndef STACK_SCENE_H
#define STACK_SCENE_H

#include <kado/bodies.h>
#include <kado/lesson.h>

#define BOX_SIDE 20.0 /* px. Such a box has a mass of 1, and sink and overlap are shares of it */

enum { MOST_BODIES = 200 };

typedef struct {
    double room; /* px, its width and height */
    int count;
    kado_body bodies[MOST_BODIES];
} BodyScene;

/* scene_file.c */
kado_mistake scene_read(BodyScene *scene, const char *text);

#endif
