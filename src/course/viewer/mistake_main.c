/* kado-mistake, which shows a known mistake. It is built already, so a class need not wait. */
#include "viewer.h"

#include <stddef.h>

int main(int argc, char **argv)
{
    return viewer_main(NULL, "", NULL, argc, argv);
}
