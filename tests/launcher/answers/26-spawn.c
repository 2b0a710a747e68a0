#include <kado/exercise.h>
#include <math.h>

kado_circle_list spawn(kado_circle_list list, kado_circle item)
{
    if (list.count < KADO_MAX_ITEMS) {
        list.items[list.count] = item;
        list.count++;
    }
    return list;
}
