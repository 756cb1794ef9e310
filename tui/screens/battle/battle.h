/* What the files of the battle screen share. Others come in by battle_open(), in screens.h. */
#ifndef SCREENS_BATTLE_BATTLE_H
#define SCREENS_BATTLE_BATTLE_H

#include "screens/battle/aiming.h"
#include "screens/battle/coach.h"
#include "screens/field/field.h"
#include "screens/screens.h"

enum { DOUBT_MS = 1500 }; /* for which the gauge says why a key did not fire */

struct battle {
    struct screen screen;
    struct match_source *source;
    unsigned epoch;
    struct field field;
    struct aiming aiming;
    struct coach coach;

    int aimed_turn; /* the turn that was last opened for aiming at this keyboard */
    bool fired;     /* its shot has gone to the table */
    int64_t fired_at;
    int watched_turn;     /* the last turn whose aiming was seen, here or from afar */
    struct aim told;      /* what the table last heard of the aim */
    int64_t banner_until; /* in hotseat, whose turn it is stands across the field */
    int64_t mouse_down;   /* when the button was pressed on the field, or 0 */

    bool fast, skipping_round, explaining;
    int rounds_told;       /* whose results have been shown */
    bool counted;          /* the match's end has gone into the tally and the records */
    int wins[MAX_PLAYERS]; /* of the matches played in this sitting */
    int matches;
    char records[NARRATION_SIZE]; /* what the match did to the local records */

    size_t shown;             /* records that the table may follow with more */
    unsigned shopped;         /* a bit for each slot whose basket has gone to the table */
    struct screen *interlude; /* the shop or the results, while they lie on top */
    int slot_in_question;     /* of a seat dialog */
};

/* Whether the keys now make the active player's shot. */
bool battle_aiming(const struct battle *battle);
/* Whether everybody at this keyboard is out of a round that goes on. */
bool battle_bystanding(const struct battle *battle);

void battle_fire(struct battle *battle, int power, int64_t now);
void battle_say(struct battle *battle, const char *text);
void battle_rematch(struct battle *battle);

/* battle_keys.c */
void battle_key(struct screen *screen, const struct key *key, enum action action);
void battle_act(struct battle *battle, enum action action);

/* battle_draw.c */
void battle_draw(struct screen *screen, struct canvas *canvas, int64_t now);

/* Each opens on top of the battle. */
void battle_open_menu(struct battle *battle);
void battle_ask_to_leave(struct battle *battle);
void battle_open_inventory(struct battle *battle);
void battle_open_chat(struct battle *battle);
void shop_open(struct battle *battle, int slot);
void results_open(struct battle *battle);

#endif
