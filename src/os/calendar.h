/* Dates as people type and read them, in their own time zone. */
#ifndef OS_CALENDAR_H
#define OS_CALENDAR_H

#include <stdbool.h>
#include <stdint.h>
#include <time.h>

enum { CALENDAR_SIZE = 24, DAY_SECONDS = 86400 };

/*
 * The present time, in seconds since 1970. If NEODEOL_CLOCK names a file that holds a number, that
 * many seconds are added, so that a test can move the calendar of processes that are running.
 */
time_t calendar_now(void);

/*
 * Reads "today", "yesterday", or 2026-12-25 with an optional time such as 17:40 or T17:40:21. It is
 * local time unless it ends in Z.
 */
bool calendar_parse(const char *text, time_t *when);

/* Writes a local time, such as "2026-12-25 17:40". */
void calendar_format(char text[CALENDAR_SIZE], time_t when);

/* Writes a span of time in the player's language, such as "2 d 23 h" or "45 min", rounded up. */
void calendar_format_span(char text[CALENDAR_SIZE], long long seconds);

/* The date by UTC as one number, such as 20261225. */
uint32_t calendar_utc_day(time_t when);

/* Writes a time by UTC, such as "2026-12-25T17:40:21Z"; or "" if it cannot. */
void calendar_format_utc(char text[CALENDAR_SIZE], time_t when);

#endif
