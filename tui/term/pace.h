/*
 * How fast frames may go. SSH buffers megabytes, so a write blocks far too late to tell. Instead a
 * status query follows each frame, and the time of its answer gives the backlog and the rate.
 */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PACE_QUERIES = 16 }; /* the most that are ever unanswered */

struct pace_query {
    int64_t sent;
    int64_t bytes; /* of its own frame */
    int64_t load;  /* of all that were then on their way */
};

struct pace {
    struct pace_query queries[PACE_QUERIES]; /* oldest first */
    int count;
    int lost;       /* queries that were given up on */
    bool answering; /* else frames go by the clock */
    bool remote;
    int backlogs;       /* seen; from the first on, `rate` is more than a lower bound */
    int64_t rate;       /* in bytes a second */
    int64_t round_trip; /* the shortest seen */
    int64_t last_frame, last_bytes;
};

void pace_init(struct pace *pace, bool remote);

/* When the next frame may go, unless an answer comes first. One that shows a key is `urgent`. */
int64_t pace_next_frame(const struct pace *pace, bool urgent);
/* How many bytes it should keep to. */
size_t pace_budget(const struct pace *pace);

/* Notes a frame, and returns whether a query is to follow it. */
bool pace_sent(struct pace *pace, size_t bytes, int64_t now);
void pace_answered(struct pace *pace, int64_t now);

/* Whether there is a network between here and the keyboard. */
bool pace_distant(const struct pace *pace);
/* Whether the link has no room for ambience. */
bool pace_slow(const struct pace *pace);

#endif
