#include <kado/exercise.h>
#include <math.h>

kado_circle_list remove_at(kado_circle_list list, int index)
{
    for (int i = index; i < list.count - 1; i++)
        list.items[i] = list.items[i + 1];
    list.count--;
    return list;
}
