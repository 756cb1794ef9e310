/* The table of a league that has been rated, on stdout. `header` is that of its first duel. */
#ifndef CLI_LEAGUE_REPORT_H
#define CLI_LEAGUE_REPORT_H

#include "arena/league.h"

/* `matches` is how many duels each two players fought. */
void league_print_text(const struct league *league, const struct header *header, int matches);
void league_print_json(const struct league *league, const struct header *header, int matches);

#endif
