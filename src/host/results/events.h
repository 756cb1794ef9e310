/*
 * What a host tells the program that `gate --on-event` names. An event waits as a file in
 * host/events, and a process of its own, `admin events`, runs the program for each in turn. So
 * whoever has something to tell waits neither for the program nor for the database.
 */
#ifndef HOST_RESULTS_EVENTS_H
#define HOST_RESULTS_EVENTS_H

#include "os/dirs.h"

#include <time.h>

/* Tells of the result with this ID at the time `public_at`, or now if that has passed. */
void events_result(const char *id, time_t public_at);
/*
 * Tells that the room `code` waits for the visitor with the ID `player`. `opponent` is a visitor's
 * ID or "", and `deadline` is 0 if the turn has none by the calendar.
 */
void events_turn_due(const char *player, const char *opponent, const char *code, time_t deadline);

/* Starts `admin events` if any event is due. */
void events_wake(void);

/* Finds the file of the oldest event that is due. It holds JSON with a "result" or a "player". */
bool events_find_due(char path[PATH_SIZE]);

#endif
