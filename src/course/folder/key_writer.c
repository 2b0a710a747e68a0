/* The program that is built around an instructor's exercise.c: PROGRAM SEED FILE writes its key.
 * If there can be none, it prints why: a line in English, and one in Japanese. */
#include "key.h"

#include <stdlib.h>

int main(int argc, char **argv)
{
    if (argc != 3)
        return EXIT_FAILURE;
    Problem problem;
    Key *key = key_make(&kado_this_exercise, strtoull(argv[1], NULL, 10), &problem);
    bool written = key && key_write(key, argv[2], &problem);
    key_free(key);
    if (!written)
        printf("%s\n%s\n", problem.en, problem.ja);
    return written ? EXIT_OK : EXIT_BAD_INPUT;
}
