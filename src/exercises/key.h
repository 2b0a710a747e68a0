/* An exercise's answer key: its cases, and what the model and each mistake answer to them.
 *
 * All judging is done from a key. It holds numbers and no code, so an instructor's can be handed
 * to students without giving the solution away. */
#ifndef KADO_EXERCISES_KEY_H
#define KADO_EXERCISES_KEY_H

#include "file.h"
#include "value.h"

enum { RIGHT = 0, CASE_COUNT = 400, HIGHEST_NUMBER = 99 };

/* Students always get the same cases, from this seed. */
#define STUDENTS_SEED 0

typedef struct {
    kado_exercise exercise;          /* one that is read from a file has no functions */
    kado_question cases[CASE_COUNT]; /* the simplest first */
    kado_value answers[KADO_MAX_MISTAKES + 1][CASE_COUNT];
    char *text; /* of the file, which the exercise's words point into */
} Key;

/* These two return NULL with a problem, if the exercise is not one that can be set. */
Key *key_make(const kado_exercise *exercise, uint64_t seed, Problem *problem);
Key *key_read(const char *path, Problem *problem);
bool key_write(const Key *key, const char *path, Problem *problem);
void key_free(Key *key);

int exercise_input_count(const kado_exercise *exercise);
int exercise_mistake_count(const kado_exercise *exercise);
bool exercise_has_mistake(const kado_exercise *exercise, int mistake, Problem *problem);
bool exercise_is_fair(const kado_exercise *exercise, kado_question question);
/* Refuses names and types that a file or a program could not be made from. */
bool exercise_check(const kado_exercise *exercise, Problem *problem);

/* names.c */

/* From the top of a student's folder: "exercises/01-distance.c". */
Path exercise_file(const kado_exercise *exercise);
/* The index of the one with this name, number, function or file; or -1, with a problem. The list
 * ends with NULL, and the word may be NULL. */
int exercise_find(const kado_exercise *const list[], const char *word, Problem *problem);

#endif
