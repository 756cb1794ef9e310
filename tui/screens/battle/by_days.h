/* What the battle screen does for a match by days, whose players come for one turn at a time. */
#ifndef SCREENS_BATTLE_BY_DAYS_H
#define SCREENS_BATTLE_BY_DAYS_H

#include "app/menu.h"
#include "os/calendar.h"
#include "screens/battle/battle_state.h"

/* Goes back to just after this keyboard's last shot, so that what has happened since is shown. */
void by_days_show_missed_turns(struct battle *battle);

/* Whether the player has nothing more to do in this match for now. */
bool by_days_may_move_on(const struct battle *battle);
/* The hint for the key that then leads to their next match, or out of this one. */
struct hint by_days_move_on_hint(const struct battle *battle);

/* Writes the `left` milliseconds of a clock: in days and hours, or in seconds in any other match.
 */
void by_days_describe_clock(const struct battle *battle, int left, char text[CALENDAR_SIZE]);
/* Writes how long the other player has to move, if the screen is waiting for that. */
bool by_days_describe_wait(const struct battle *battle, int64_t now, char text[NARRATION_SIZE]);
/* Writes the other player's latest note, if it is recent. */
void by_days_describe_note(const struct battle *battle, char text[NARRATION_SIZE]);

#endif
