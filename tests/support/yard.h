/* A match on flat ground with no wind, for trying one rule at a time. */
#ifndef TESTS_YARD_H
#define TESTS_YARD_H

#include "format/problems.h"
#include "sim/turn.h"

#include <jansson.h>

enum { YARD_SURFACE = 400, YARD_FLOOR = 530 }; /* rows: bedrock begins at the floor */

struct yard {
    struct rules *rules;
    struct match match;
    struct turn turn;
};

/* JSON in which ' stands for ". */
json_t *yard_json(const char *text);
/* Loads a mod written so, which must be right. */
struct rules *yard_rules(const char *mod);

/*
 * Begins round 1 with a tank for each digit of `teams`, the first at column 100 and each 150
 * columns right of the last.
 */
struct yard *yard_new(const char *mod, const char *teams, enum material material);
/* The same, still in its first shop. */
struct yard *yard_shop(const char *mod, const char *teams, enum material material);
void yard_free(struct yard *yard);

/* Fills a rectangle of cells, edges included. */
void yard_fill(struct yard *yard, int left, int top, int right, int bottom, enum material material);
/* Stands a tank on top of a column. */
void yard_place(struct yard *yard, int slot, int column);
void yard_give(struct yard *yard, int slot, const char *ware, int count);
enum refusal yard_refusal(const struct yard *yard, int slot, const char *ware);

/* Each plays a turn. yard_hit() aims a high shot as near to a column as it can. */
void yard_play(struct yard *yard, struct command command);
void yard_fire(struct yard *yard, const char *weapon, int angle, int power);
void yard_hit(struct yard *yard, const char *weapon, int column);
/* A shell off the left of the map, with these items used. */
void yard_pass(struct yard *yard, unsigned use);

/* The last turn's first such event for a slot, or NULL; and how many it had for anyone. */
const struct event *yard_event(const struct yard *yard, enum event_kind kind, int slot);
int yard_events(const struct yard *yard, enum event_kind kind);
int yard_cells(const struct yard *yard, enum material material);

#endif
