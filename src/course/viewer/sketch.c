/* Scenes that are one drawing of a case, with the two answers over it. */
#include "scene.h"

#include <string.h>

const SceneKind *sketch_for(const char *exercise)
{
    const Sketch *const lists[] = {MOTION_SKETCHES, CHOICE_SKETCHES};
    for (int i = 0; i < COUNT_OF(lists); i++)
        for (const Sketch *sketch = lists[i]; sketch->exercise; sketch++)
            if (strcmp(sketch->exercise, exercise) == 0)
                return &sketch->scene;
    return NULL;
}

void sketch_start(kado_state *s, Subject subject)
{
    s->camera = camera_on(subject.scene->frame(s->question, s->expected));
}

void sketch_draw(const kado_state *s, Subject subject, Paper paper, kado_pen pen)
{
    subject.scene->draw_answer(paper, s->question, s->expected, GHOST_PEN);
    subject.scene->draw_surroundings(paper, s->question);
    subject.scene->draw_answer(paper, s->question, s->answer, pen);
}
