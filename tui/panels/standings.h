/* Players side by side, best first: as a table, and as a chart over the rounds. */
#ifndef PANELS_STANDINGS_H
#define PANELS_STANDINGS_H

#include "view/player_style.h"

struct column {
    const char *title;
    bool strong;
    char cells[MAX_PLAYERS][24];
};

void standings_cell(struct column *column, int slot, const char *format, ...) PRINTF_LIKE(3, 4);

/* Takes a row for the titles and one for each player. With teams, their scores are added. */
void standings_draw(struct canvas *canvas, struct rect room, const struct player_names *names,
                    const struct match *match, const struct column *columns, int count);

/* Each player's score from nothing through `results`, one for each round that the match has had. */
void standings_chart(struct canvas *canvas, struct rect room, const struct match *match,
                     const struct round_result *results);

#endif
