/* A run's probes as CSV: step, t, then a column for each. A comparison adds its key in front. */
#ifndef KADO_CSV_H
#define KADO_CSV_H

#include "comparison.h"

void csv_write_header(FILE *stream, const Comparison *comparison);
/* A row for each run, at its present step. */
void csv_write_rows(FILE *stream, const Comparison *comparison);

#endif
