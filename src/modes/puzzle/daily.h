/*
 * The daily puzzle, which is made from the date alone and so is the same on every machine. A day is
 * a date by UTC as one number, such as 20261225.
 */
#ifndef MODES_PUZZLE_DAILY_H
#define MODES_PUZZLE_DAILY_H

#include "format/replay.h"

/* Writes the name of a day's puzzle, such as "daily-2026-12-25". */
void daily_puzzle_name(char name[KEY_SIZE], uint32_t day);

/* The day that a puzzle's name stands for, or 0 if it is not the name of a daily puzzle. */
uint32_t daily_puzzle_day(const char *name);

/* Makes the file of a day's puzzle. It takes about a second. */
json_t *daily_puzzle_make(uint32_t day, struct error *error);

#endif
