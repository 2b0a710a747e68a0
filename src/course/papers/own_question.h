/* A question made of one of an exercise's cases, with its known mistakes as the wrong answers. */
#ifndef KADO_OWN_QUESTION_H
#define KADO_OWN_QUESTION_H

#include "key.h"
#include "question.h"

/* As question_pose(). It asks for one number of the result. */
bool own_question_pose(Question *q, const Key *key);

#endif
