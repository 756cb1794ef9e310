/* The state that the parts of the battle screen share. Other folders use battle.h. */
#ifndef SCREENS_BATTLE_BATTLE_STATE_H
#define SCREENS_BATTLE_BATTLE_STATE_H

#include "game/match_source.h"
#include "game/own_files.h"
#include "library/scorebook.h"
#include "screens/battle/aiming.h"
#include "screens/battle/tutorial.h"
#include "screens/field/field.h"

enum { FIRE_IGNORED_MS = 1500 }; /* how long the gauge says why a key did not fire */

struct battle {
    struct screen screen;
    struct match_source *source;
    unsigned epoch; /* the source's `epoch` when the screen last followed it */
    struct field field;
    struct aiming aiming;
    struct tutorial tutorial;
    void *mode_state; /* the mode's own: see `state_size` in struct mode_battle */

    int aimed_turn; /* the turn that was last opened for aiming at this keyboard */
    bool fired;     /* the shot of `aimed_turn` has been fired */
    int64_t fired_at;
    struct record unsent;   /* a shot that is on the disk and in the air; its kind may be NULL */
    int watched_turn;       /* the last turn whose aiming was seen, here or from afar */
    struct aim sent_aim;    /* what the source was last told of the aim */
    int64_t banner_until;   /* in hotseat, whose turn it is stands across the field */
    int64_t aim_left;       /* milliseconds of the turn, where the header limits it */
    int64_t aim_counted_at; /* when `aim_left` was true, or CLOCK_NEVER while a menu stops it */
    int64_t mouse_down;     /* when the button was pressed on the field, or 0 */

    bool fast, skipping_round, explaining;
    int rounds_reported;   /* how many rounds have had their results shown */
    int moments_shown_at;  /* the turn after which a round's moments were last shown */
    bool end_noted;        /* the match's end has gone into `wins` and `scorebook` */
    int wins[MAX_PLAYERS]; /* of the matches played in this sitting */
    int matches;
    struct scorebook_news scorebook; /* what came of counting the match's result */

    size_t shown;                /* how many records the screen has shown, as the source is told */
    unsigned shopped;            /* a bit for each slot whose basket has gone to the source */
    unsigned classed;            /* a bit for each slot that has chosen its class */
    size_t promotion_offered_at; /* how many records there were at the last offer */
    struct screen *between_rounds; /* the shop or the results, while they lie on top */
    int slot_in_question;          /* of a seat dialog */
    struct name_list candidates;   /* the opponents that a seat dialog offers */
};

/* A bit for each seat that is played from this keyboard, and has not given up. */
unsigned battle_own_seats(const struct battle *battle);
/* Whether all records have been shown, and the active player is at this keyboard. */
bool battle_my_turn(const struct battle *battle);
/* Whether the keys now make the active player's shot. */
bool battle_aiming(const struct battle *battle);
/* Whether everybody at this keyboard is out of a round that goes on. */
bool battle_all_out(const struct battle *battle);

/* When the turn or the shop runs out, by a room's clock or by this keyboard's; or CLOCK_NEVER. */
int64_t battle_deadline(const struct battle *battle, int64_t now);
/* Gives a turn that opens at this keyboard the header's time to aim. */
void battle_start_clock(struct battle *battle, int64_t now);
/* Counts the time that the player has had. Returns true if none is left. */
bool battle_run_clock(struct battle *battle, int64_t now);

void battle_fire(struct battle *battle, int power, int64_t now);
/* Submits the active player's turn with its moves, but with no shot. */
void battle_hold_fire(struct battle *battle, int64_t now);
/*
 * Moves a shot that was fired here on toward its landing. Returns true while it has work left for
 * the next tick.
 */
bool battle_follow_shot(struct battle *battle);
/* Gives the source a shot that is still being worked out. Call it before any other change. */
void battle_send_shot(struct battle *battle);
/* Shows `text`, unless it is empty, in the row of messages. It does not go to other players. */
void battle_say(struct battle *battle, const char *text);
/* Jumps to the present of the source's game, which may be another one than before. */
void battle_follow_source(struct battle *battle);
void battle_rematch(struct battle *battle);

#endif
