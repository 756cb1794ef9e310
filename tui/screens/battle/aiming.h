/* A shot in the making: what the aiming keys do to a command, within what the rules allow. */
#ifndef SCREENS_BATTLE_AIMING_H
#define SCREENS_BATTLE_AIMING_H

#include "input/action.h"
#include "view/narration/narration.h"

/* Starts as zeroes. */
struct aiming {
    struct command commands[MAX_PLAYERS]; /* each player's own; the power is the pin */
    char weapons[MAX_PLAYERS][KEY_SIZE];  /* their keys, which outlast a reload of the rules */
    unsigned begun;                       /* a bit for each slot that has aimed before */
    int rounds[MAX_PLAYERS];              /* in which each slot last aimed */
    bool typed_ahead;     /* a shot was typed out of turn, and sets the next barrel and pin */
    struct command typed; /* that shot; its power is -1 if only an angle was typed */
    enum action held;
    int64_t held_since, held_last;
};

/* The active player's command, which is the one that all the functions below work on. */
struct command *aiming_command(struct aiming *aiming, const struct match *match);

/* Takes up the player's angle, pin and weapon where they left them. A tank in a new place turns to
 * its opponents, and lifts its barrel over any wall before it. */
void aiming_open(struct aiming *aiming, const struct match *match);

/* Mirrors the barrel if every opponent would be behind the tank at `x`, in units. */
void aiming_face_opponents(struct aiming *aiming, const struct match *match, int x);

/*
 * Does what an aiming key does. Here and in aiming_choose(), `reply` gets what the player should be
 * told, which may be nothing.
 */
bool aiming_do(struct aiming *aiming, const struct match *match, enum action action, int64_t time,
               char reply[NARRATION_SIZE]);
/* Chooses a weapon, or takes up or puts back an item. */
void aiming_choose(struct aiming *aiming, const struct match *match, int shop_item,
                   char reply[NARRATION_SIZE]);

/* Reads "52.5 640", or an angle alone. `*has_power` says which it was. */
bool aiming_parse(struct command *command, bool *has_power, const char *text, struct error *error);

#endif
