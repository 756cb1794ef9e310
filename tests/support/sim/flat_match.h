/* A match on flat ground with no wind, for trying one rule at a time. */
#ifndef SUPPORT_SIM_FLAT_MATCH_H
#define SUPPORT_SIM_FLAT_MATCH_H

#include "format/problems.h"
#include "sim/turn.h"

#include <jansson.h>

enum { FLAT_MATCH_SURFACE = 400, FLAT_MATCH_FLOOR = 530 }; /* rows: bedrock begins at the floor */

struct flat_match {
    struct rules *rules;
    struct match match;
    struct turn turn;
};

/* JSON in which ' stands for ". */
json_t *flat_match_json(const char *text);
/* Checks that a mod is refused with a message that contains `cause`, and drops the reference. */
void assert_mod_refused(json_t *mod, const char *cause);
/* Loads a mod, written as for flat_match_json(), which must have no mistake. */
struct rules *flat_match_rules(const char *mod);

/*
 * Begins round 1 with a tank for each digit of `teams`, the first at column 100 and each 150
 * columns right of the last.
 */
struct flat_match *flat_match_new(const char *mod, const char *teams, enum material material);
/* Like flat_match_new(), but the match is still in its first shop. */
struct flat_match *flat_match_shop(const char *mod, const char *teams, enum material material);
void flat_match_free(struct flat_match *flat);

/* The first edition of frontier with nothing dropped, no flood, and these further members. */
#define FRONTIER(members)                                                                          \
    "{'extends': 'frontier', 'drops': [], 'flood': null, 'opening_status': null" members "}"

/* The second edition of frontier with nothing dropped, no flood, and these further members. */
#define FRONTIER_2(members)                                                                        \
    "{'extends': 'frontier@2', 'drops': [], 'flood': null, 'opening_status': null" members "}"

/* Begins a duel on rock between a tank of `tank_class` and one of the rules' first class. */
struct flat_match *flat_match_duel(const char *mod, const char *tank_class);

/* Stands an object on top of a column, and returns it. */
struct tank *flat_match_object(struct flat_match *flat, const char *type, int owner, int column);

/* Plays a command's move and skill, with a shell that leaves the map. */
void flat_match_move(struct flat_match *flat, struct command command);

/* Fills a rectangle of cells, edges included. */
void flat_match_fill(struct flat_match *flat, int left, int top, int right, int bottom,
                     enum material material);
/* Stands a tank on top of a column. */
void flat_match_place(struct flat_match *flat, int slot, int column);
void flat_match_give(struct flat_match *flat, int slot, const char *shop_item, int count);
enum refusal flat_match_refusal(const struct flat_match *flat, int slot, const char *shop_item);

/*
 * flat_match_play(), _fire() and _hit() each play a turn. flat_match_hit() aims a high shot as near
 * to a column as it can.
 */
void flat_match_play(struct flat_match *flat, struct command command);
void flat_match_fire(struct flat_match *flat, const char *weapon, int angle, int power);
void flat_match_hit(struct flat_match *flat, const char *weapon, int column);
/* A shell off the left of the map, with these items used. */
void flat_match_pass(struct flat_match *flat, unsigned use);

/* The last turn's first event of this kind for a slot, or NULL. */
const struct event *flat_match_event(const struct flat_match *flat, enum event_kind kind, int slot);
/* How many events of this kind the last turn had, for anyone. */
int flat_match_events(const struct flat_match *flat, enum event_kind kind);
int flat_match_cells(const struct flat_match *flat, enum material material);

#endif
