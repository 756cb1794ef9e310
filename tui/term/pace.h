/*
 * How fast frames may go, so that a slow link shows the present late by a frame and not by minutes.
 *
 * SSH buffers megabytes, so a write blocks far too late to tell that the link is full. Instead a
 * status query follows each frame. The terminal answers only after it has taken in the frame, so
 * the unanswered queries give the bytes on their way. The quickest answer ever seen is the bare
 * round trip, and the time that another takes beyond it gives the link's rate. The next frame waits
 * while more is on its way than that rate clears in a round trip and a little more; on a slow link
 * a frame also keeps to a budget of bytes. If the terminal never answers, or stops answering,
 * frames go by the clock.
 */
#ifndef TERM_PACE_H
#define TERM_PACE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { PACE_QUERIES = 16 }; /* the most that are ever unanswered */

struct pace_query {
    int64_t sent;
    int64_t bytes; /* the size of the frame that it followed */
    int64_t load;  /* the bytes of all frames that were then on their way */
};

struct pace {
    struct pace_query queries[PACE_QUERIES]; /* oldest first */
    int count;
    int lost;       /* queries that were given up on */
    bool answering; /* the terminal answers queries; if not, frames go by the clock */
    bool remote;
    bool was_quick;     /* `rate` has at some time been enough for pictures */
    int backlogs;       /* late answers seen; until the first, `rate` is only a lower bound */
    int64_t rate;       /* in bytes a second */
    int64_t round_trip; /* the shortest seen, in ms */
    int64_t last_frame, last_bytes;
    int64_t behind_since; /* when pictures fell behind, if `bytes_behind` is not 0 */
    int64_t bytes_behind; /* of pictures, sent since they fell behind */
};

void pace_init(struct pace *pace, bool remote);

/* When the next frame may go, unless an answer comes first. One that shows a key is `urgent`. */
int64_t pace_next_frame(const struct pace *pace, bool urgent);
/* How many bytes the next frame should keep to, or SIZE_MAX. */
size_t pace_budget(const struct pace *pace);
/* How many bytes of pictures the next frame should keep to, or SIZE_MAX. */
size_t pace_picture_budget(const struct pace *pace);

/* Notes a frame, and returns whether a query is to follow it. */
bool pace_sent(struct pace *pace, size_t bytes, int64_t now);
void pace_answered(struct pace *pace, int64_t now);
/*
 * Notes the `bytes` of pictures in a frame, and whether they were the `whole` of what had changed.
 * Returns false if the link is too slow for pictures: they have been behind for seconds on end.
 */
bool pace_pictures_sent(struct pace *pace, size_t bytes, bool whole, int64_t now);

/* Whether there is a network between here and the keyboard. */
bool pace_distant(const struct pace *pace);
/* Whether the link has no room for ambience. */
bool pace_slow(const struct pace *pace);

#endif
