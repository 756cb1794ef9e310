/* Filling a header's seats from what the user typed. */
#ifndef GAME_ROSTER_H
#define GAME_ROSTER_H

#include "game/content.h"

/* Seats a person by name, or "ai:" and an opponent, in place of whoever sat there. */
enum lookup roster_seat(struct seat *seat, const char *player, struct error *error);

/* Tells apart players who share a name: Hard, Hard 2, Hard 3. */
void roster_number_seats(struct seat seats[], int count);
/* Does roster_number_seats() to the seats of a header. */
void roster_number_twins(struct header *header);

/* Reads a team for each seat from a list such as "1,1,2,2", "a b a b" or "1122". */
bool roster_teams(struct header *header, const char *list, struct error *error);

/* Reads classes for the first seats from a list such as "scout,any,sapper". Needs the rules set. */
bool roster_classes(struct header *header, const char *list, struct error *error);

/*
 * Sets the header's mode. If that needs teams and no seat has one, the seats are split evenly into
 * teams, in their order.
 */
void roster_set_mode(struct header *header, const struct mode *mode);

/* Whether there is anyone to fight: not everybody is in one team. */
bool roster_has_sides(const struct header *header);

/* What follows "ai:" in a player as it was typed, or NULL for a person. */
const char *roster_opponent_name(const char *player);
/* What follows "bot:" in a player as it was typed, or NULL. Only the command line heeds that. */
const char *roster_bot_command(const char *player);

#endif
