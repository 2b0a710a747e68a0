#include <kado/exercise.h>
#include <math.h>

int first_touch(kado_circle player, kado_circle_list coins)
{
    for (int i = 0; i < coins.count; i++) {
        kado_circle coin = coins.items[i];
        if (kado_distance(player.center, coin.center) <= player.radius + coin.radius)
            return i;
    }
    return -1;
}
