/* The arena's findings about expeditions, on stdout. */
#ifndef CLI_RUNS_REPORT_H
#define CLI_RUNS_REPORT_H

#include "arena/runs.h"

void runs_print_text(const struct header *header, const struct rules *rules,
                     const struct run_totals *totals);
void runs_print_json(const struct header *header, const struct rules *rules,
                     const struct run_totals *totals);

#endif
