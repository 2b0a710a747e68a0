/* A lesson's two tables: finding rows, and moving their values in and out of a state.
 *
 * Every parameter's value is a double: a choice is its index, and a colour is 0xRRGGBB. */
#ifndef KADO_PARAMS_H
#define KADO_PARAMS_H

#include "text.h"

#include <kado/lesson.h>

enum { NOT_FOUND = -1, PARAM_SLOTS = KADO_MAX_PARAMS + 2 };
#define HIGHEST_BEST 1e9 /* which an int can hold */

/* The lesson's own parameters, and then the runner's: dt and, for a .best_score, best. */
int param_count(const kado_lesson *lesson);
int param_dt(const kado_lesson *lesson);
bool has_best_score(const kado_lesson *lesson);
bool param_is_dt(const kado_param *param);
const kado_param *param_at(const kado_lesson *lesson, int index);
int param_find(const kado_lesson *lesson, const char *key);
int param_find_file(const kado_lesson *lesson, kado_file_kind kind);
/* The first parameter that has choices, or NOT_FOUND. */
int param_method(const kado_lesson *lesson);
/* The parameters that have controls, in the panel's order. Returns how many. */
int param_rows(const kado_lesson *lesson, int rows[PARAM_SLOTS]);
int choice_count(const kado_param *param);
/* NULL unless the value is one of the parameter's choices. */
const kado_choice *choice_at(const kado_param *param, double value);

int probe_count(const kado_lesson *lesson);
int probe_find(const kado_lesson *lesson, const char *key);
double probe_read(const kado_probe *probe, const kado_state *state);

double member_read(kado_member member, const kado_state *state);
void member_write(kado_member member, kado_state *state, double value);

kado_color color_from_hex(uint32_t hex);

#endif
