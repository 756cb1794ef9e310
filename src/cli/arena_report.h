/* The arena's findings, on stdout. */
#ifndef CLI_ARENA_REPORT_H
#define CLI_ARENA_REPORT_H

#include "arena/arena.h"

void arena_print_text(const struct mode_findings *findings, const struct arena_totals *totals);
void arena_print_json(const struct mode_findings *findings, const struct arena_totals *totals);

#endif
