/* What a hand-in earns: its exercises' points, as the instructor has corrected and added to them.
 */
#include "grades.h"

#include <math.h>

double class_points(const Class *class, const HandIn *hand_in, int task)
{
    const Correction *correction = hand_in->amendments.exercises[task];
    if (correction_gives_points(correction))
        return correction->points;
    return hand_in->results[task].earns_mark ? class->course->tasks[task].points : 0;
}

double class_total(const Class *class, const HandIn *hand_in)
{
    const Amendments *amendments = &hand_in->amendments;
    double total = amendments->whole ? amendments->whole->points : 0;
    for (int i = 0; i < class->course->count; i++)
        total += class_points(class, hand_in, i);
    for (int i = 0; i < class->corrections.criterion_count; i++)
        total += amendments->criteria[i] ? amendments->criteria[i]->points : 0;
    return fmax(total, 0);
}

double class_full_marks(const Class *class)
{
    double full = 0;
    for (int i = 0; i < class->course->count; i++)
        full += class->course->tasks[i].points;
    for (int i = 0; i < class->corrections.criterion_count; i++)
        full += class->corrections.criteria[i]->points;
    return full;
}

Phrase points_written(double points)
{
    return text_print("%.10g", round(100 * points) / 100);
}
