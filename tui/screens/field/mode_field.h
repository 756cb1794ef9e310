/* What a mode adds to the screens and the reports that tell of a game, played or replayed. */
#ifndef SCREENS_FIELD_MODE_FIELD_H
#define SCREENS_FIELD_MODE_FIELD_H

#include "app/app.h"
#include "host/counted_source.h"
#include "view/mode_tui.h"

#include <stdio.h>

struct mode_field {
    /* Opens a screen in place of the scoreboard. May be NULL. */
    void (*open_scores)(struct app *app, const struct match *match);
    /* What the menu calls that screen; marked for translation. May be NULL. */
    const char *scores_title;

    /* Charts a game's first `turns`, for its report and in place of the results' chart of scores.
     * May be NULL. */
    void (*draw_chart)(struct canvas *canvas, struct rect room, const struct game *game, int turns);
    const char *chart_title; /* the heading of that chart in a report; marked for translation */
    int chart_notes;         /* the rows of text that `draw_chart` puts under the chart */

    /* Prints an account of a game, in place of the usual report. May be NULL. */
    void (*print_account)(FILE *out, const struct game *game);
    /* Keeps the account of a game that has ended at this keyboard. May be NULL. */
    account_saver *save_account;
    /* Describes a game in the library, in place of its map and its seed. May be NULL. */
    void (*describe_listed)(char *text, size_t size, const struct header *header);

    /*
     * Why a game that has not ended cannot be taken over; marked for translation. NULL if it can.
     */
    const char *takeover_refusal;
    /*
     * What a takeover says in place of the choice of rivals; marked for translation. May be NULL.
     */
    const char *takeover_note;
};

/* A mode's table, or one with nothing in it. */
static inline const struct mode_field *mode_field(const struct mode *mode)
{
    static const struct mode_field none;

    return mode_tui(mode)->field ? mode_tui(mode)->field : &none;
}

#endif
